"""One key for every spelling of a place's name, and the words that only say what kind of place it is."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from apps.common.text.script import fold

EAST_ASIAN = "\u3005\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af"
_UNIT = re.compile(rf"[{EAST_ASIAN}]|[^\W_{EAST_ASIAN}]+(?:['’ʻ][a-z]+)?")
_MARKS = re.compile(r"[\u0300-\u036f'’ʻ]")
_LETTERS = str.maketrans("đðøłı県巿沢浜広徳児縄戸ヶ関﨑", "ddoli县市泽滨广德儿绳户ケ关崎")
_SHORT = {"st": "saint", "ste": "sainte", "mt": "mount", "ft": "fort"}

REGION_SUFFIXES = frozenset(
    "省 州 县 府 道 郡 自治区 自治州 地区 도 주 현 성 province state prefecture county region ken sheng".split()
)
SUFFIXES = REGION_SUFFIXES | frozenset(
    "市 区 镇 乡 村 町 都 旗 岛 市区 县城 特别行政区 特别市 广域市 直辖市 시 군 구 특별시 광역시 "
    "city town township district shi si gun ku qu xian sar".split()
)
REGION_PREFIXES = frozenset("tinh bang stateof provinceof county co negeri".split())
VIETNAMESE_PREFIXES = frozenset("tp thanhpho tx thixa tt thitran huyen quan".split())
PREFIXES = REGION_PREFIXES | VIETNAMESE_PREFIXES | {"cityof"}


@dataclass(frozen=True, slots=True)
class Unit:
    """A word, or one East Asian character: a name can begin and end only where one does."""

    key: str
    start: int
    end: int


def units(text: str) -> list[Unit]:
    return [Unit(_key(found[0]), *found.span()) for found in _UNIT.finditer(text)]


def place_key(name: str) -> str:
    """Equal whatever the case, script, marks or spacing."""
    return "".join(unit.key for unit in units(unicodedata.normalize("NFKC", name)))


def spelling_key(name: str) -> str:
    """Unlike `place_key`, it tells 新莊 from 新庄, and Hà Nam from Hanam."""
    return "".join(_UNIT.findall(name)).casefold().replace("臺", "台").replace("ð", "đ")


def is_east_asian(text: str) -> bool:
    return re.search(f"[{EAST_ASIAN}]", text) is not None


@lru_cache(maxsize=4096)
def _key(unit: str) -> str:
    # A character is folded alone, so that its neighbours cannot change its key.
    bare = _MARKS.sub("", unicodedata.normalize("NFD", fold(unit)))
    key = unicodedata.normalize("NFC", bare).translate(_LETTERS)
    return _SHORT.get(key, key)
