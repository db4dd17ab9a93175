"""Typed text from which patterns take what they understand, so that what is left over can be told."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

MAX_LENGTH = 100
CJK = r"[^\W\x00-\xff]"  # any letter past Latin-1: the ranges themselves are slow to compile
LETTER = "a-zà-ưạ-ỹ"  # Latin, with Vietnamese
NUMERALS = "〇零一二三四五六七八九十廿卅百"

_VARIANTS = str.maketrans(
    "农历暦歷阴阳旧闰润潤国号时点腊两兩后间约详确记凌淩钟个几过将问礼周岁华亲么从于标广湾醜念卄○년월일시분반–—−‐―〜∶︰。·・\\’",
    "農曆曆曆陰陽舊閏閏閏國號時點臘二二後間約詳確記凌凌鐘個幾過將問禮週歲華親麼從於標廣灣丑廿廿〇年月日時分半-----~::.../'",
)
_DIGITS = str.maketrans("〇零o一二三四五六七八九", "000123456789")
_BY_PLACE = re.compile(r"(?:(\d)百0?)?(?:(\d?)(十))?(\d?)")
_PUNCTUATION = " ,.;:/|()[]{}<>-~'\"_*@、「」『』【】〔〕《》〈〉“”‘"


class Scan:
    """`text` is in one width, case and script. What a pattern takes turns to spaces, so positions never move."""

    def __init__(self, typed: str) -> None:
        self.typed = unicodedata.normalize("NFC", typed)
        pieces = [_plain(character) for character in self.typed]
        self.text = "".join(pieces)
        self._origins = [index for index, piece in enumerate(pieces) for _ in piece]

    def take(self, pattern: str) -> list[re.Match[str]]:
        found = list(compiled(pattern).finditer(self.text))
        for each in found:
            self.claim(*each.span())
        return found

    def claim(self, start: int, end: int) -> None:
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def words(self, start: int, end: int) -> str:
        """That part as it was typed."""
        return self.typed[self._origins[start] : self._origins[end - 1] + 1].strip()

    def rest(self) -> str:
        """From the first character that nothing took to the last, as typed."""
        start, end = len(self.text) - len(self.text.lstrip(" ,;")), len(self.text.rstrip(" ,;"))
        return self.words(start, end) if self.text.strip(_PUNCTUATION) else ""

    def leftovers(self) -> list[str]:
        """Each run of words that nothing took, as typed. Punctuation alone says nothing."""
        runs = []
        for run in re.finditer(r"\S+(?: \S+)*", self.text):
            if inner := run[0].strip(_PUNCTUATION):
                start = run.start() + run[0].index(inner)
                runs.append(self.words(start, start + len(inner)))
        return runs


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """On first use: all the patterns together would hold up the start of every command."""
    return re.compile(pattern)


def _plain(character: str) -> str:
    if character.isspace() or unicodedata.category(character) in ("Cc", "Cf"):
        return " "
    if character.isdecimal():
        return str(int(character))
    return unicodedata.normalize("NFKC", character).lower().translate(_VARIANTS)


def number(text: str) -> int:
    """一九八五 is 1985, 廿四 is 24 and 一百零九 is 109. What is no number is -1."""
    digits = text.translate(_DIGITS).replace("廿", "2十").replace("卅", "3十")
    digits = f"1{digits}" if digits.startswith("百") else digits
    if digits.isdecimal():
        return int(digits)
    if not (found := _BY_PLACE.fullmatch(digits)):
        return -1
    hundreds, tens, has_tens, units = found.groups()
    return 100 * int(hundreds or 0) + (10 * int(tens or 1) if has_tens else 0) + int(units or 0)


def unmarked(word: str) -> str:
    """As Vietnamese is typed on a keyboard with no marks."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", letters).replace("đ", "d")


def spelled(words: str) -> list[str]:
    """Words with `|` between them, each with and without its marks."""
    return list(dict.fromkeys(spelling for word in words.split("|") for spelling in (word, unmarked(word))))


def any_of(words: str | Iterable[str]) -> str:
    """A pattern for any of the words, longest first. One in Latin letters is never part of a longer word."""
    longest_first = sorted(spelled(words) if isinstance(words, str) else words, key=len, reverse=True)
    latin = [word for word in longest_first if re.match(f"[{LETTER}]", word)]
    others = [re.escape(word) for word in longest_first if word not in latin]
    bounded = [f"(?<![{LETTER}])(?:{'|'.join(map(re.escape, latin))})(?![{LETTER}])"] if latin else []
    return f"(?:{'|'.join([*bounded, *others])})"
