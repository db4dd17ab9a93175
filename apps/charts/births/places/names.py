"""One key for every spelling of a place's name."""

import re
import unicodedata

from apps.common.text.script import fold

_GAPS = re.compile(r"[^\w\u3099\u309a]|_")  # kana keep their voicing marks
_AFFIX = re.compile(
    r"^(?:(?:thanh pho|tp|thi xa) |tp\.|.{2,7}?(?:省|自治区)(?=..))"
    r"|[ -]shi$| city$|(?<=..)(?:特别行政区|特别市|[市县県区镇都府])$"
)
_LETTERS = str.maketrans("đðøłı", "ddoli")


def place_key(name: str) -> str:
    """Equal whatever the case, script, marks or spacing, and with or without its province, 市 or "City"."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(name))).translate(_LETTERS)
    return unicodedata.normalize("NFC", _GAPS.sub("", _AFFIX.sub("", bare)))
