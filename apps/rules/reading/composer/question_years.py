"""The years that a question names: 2027, 明年, "the next three years", 丁未年, "at 35"."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from apps.almanac.calendar.cycle import Branch, Stem
from apps.rules.reading.composer.phrases import normal, phrases
from apps.rules.reading.composer.question_words import ANIMALS, NUMBERS, RELATIVE_YEARS

_DIGITS = str.maketrans("〇零○一二三四五六七八九", "000123456789")
_ERAS = {"民国": 1911, "令和": 2018, "平成": 1988}
_YEAR = r"(?<![\d.$¥])((?:19|20|21)\d\d)(?!\d| ?(?:元|万|块|円|k\b|dollars|usd|triệu))"
_TO = r"年? ?(?:[-–—~〜至到]|to|through|until|đến|tới|から) ?(?:năm )?"


@dataclass(frozen=True, slots=True)
class Present:
    """The chart's year and month (from 0) in which a question is asked, and the year in which the age is 1."""

    year: int
    month: int
    birth_year: int

    def coming(self, count: int) -> range:
        """ "The next few years" begin with this one while half of it is left."""
        first = self.year + (self.month >= 6)
        return range(first, first + count)


_Reader = Callable[[re.Match[str], Present], Iterable[int]]


def years_named(text: str, now: Present) -> list[int]:
    """`text` is in its normal form. Words that one pattern has read are not read by a later one."""
    text = re.sub(r"[〇零○一二三四五六七八九]{4}", lambda found: found[0].translate(_DIGITS), text)
    years: set[int] = set()
    for pattern, read in _readers():
        years.update(year for found in pattern.finditer(text) for year in read(found, now))
        text = pattern.sub(" ", text)
    return sorted(years)


@cache
def _readers() -> list[tuple[re.Pattern[str], _Reader]]:
    return [(re.compile(pattern), read) for pattern, read in _patterns()]


def _patterns() -> Iterator[tuple[str, _Reader]]:
    count = "(" + "|".join([r"(?<!\d)\d\d?", *sorted(_numbers(), key=len, reverse=True)]) + ")"
    yield rf"(?:born|sinh)\D{{0,12}}{_YEAR}|(?:生于|出生于){_YEAR}|{_YEAR}年?[\d月日号]*(?:出生|生まれ|生的)", _nothing
    yield rf"between {_YEAR} and {_YEAR}", lambda m, _: range(int(m[1]), int(m[2]) + 1)
    yield rf"{_YEAR}{_TO}{_YEAR}", lambda m, _: range(int(m[1]), int(m[2]) + 1)
    yield rf"{_YEAR} ?[-–~] ?([2-9]\d)(?![-\d/])", lambda m, _: range(int(m[1]), int(m[1][:2] + m[2]) + 1)
    yield rf"\bbefore {_YEAR}", lambda m, now: range(now.year, int(m[1]))
    yield rf"\b(?:by|until) {_YEAR}", _up_to
    yield rf"{_YEAR}年?(?:之前|以前|前|までに)", _up_to
    yield _YEAR, lambda m, _: [int(m[1])]
    yield rf"({'|'.join(_ERAS)}) ?(\d{{1,3}})", lambda m, _: [_ERAS[m[1]] + int(m[2])]
    yield r"(?<!\d)(1[01]\d|1[2-6]\d)年", lambda m, _: [_ERAS["民国"] + int(m[1])]
    yield rf"([{_names(Stem)}])([{_names(Branch)}])", _pillar_year
    for order, names in enumerate(ANIMALS.split()):
        chinese, *english = normal(names).split(",")
        yield rf"{chinese}年|year of the (?:{'|'.join(english)})", _branch_year(order)
    yield r"今明两?年", lambda _, now: [now.year, now.year + 1]
    yield r"明后两?年", lambda _, now: [now.year + 1, now.year + 2]
    yield r"(?:this year and|this year or) next\b", lambda _, now: [now.year, now.year + 1]
    yield rf"(?:过去|前|\b(?:last|past) ){count}(?:年| years)", _past
    yield rf"{count} năm (?:qua|vừa qua)", _past
    for pattern in (rf"{count}年(?:之?后|以后)", rf"\bin {count} years", rf"\b{count} years from now"):
        yield pattern, lambda m, now: [now.year + _number(m[1])]
    for pattern in (rf"\bsau {count} năm", rf"\b{count} năm nữa"):
        yield pattern, lambda m, now: [now.year + _number(m[1])]
    for pattern in (
        rf"(?:未来|今后|接下来|往后|将来|これから|この先)[的の]? ?{count} ?年",
        rf"{count} ?年(?:之?内|以内)",
        rf"\b(?:next|coming|within) {count} years",
        rf"\b{count} (?:năm|nam) (?:tới|toi|sắp tới|tiếp theo|sau)",
    ):
        yield pattern, lambda m, now: now.coming(_number(m[1]))
    yield rf"(?:这|近|最近){count}年", lambda m, now: range(now.year, now.year + _number(m[1]))
    yield r"\b(?:next|coming) decade", lambda _, now: now.coming(10)
    yield r"\b(?:next|coming) years|những năm tới", lambda _, now: now.coming(3)
    yield r"(?:\bi am|\bi'm|\bim|我今年|我现在|我已经|tôi) ?\d\d?(?: ?岁| years old| tuổi)?|\d\d? years old", _nothing
    yield r"(?<!\d)(\d\d) ?(?:岁|歳|tuổi)(?:之前|以前|前|までに)", _up_to_age
    yield r"\b(?:before|by) (?:age |i turn |the age of )?(\d\d)\b", _up_to_age
    for pattern in (r"(?<!\d)(\d\d) ?(?:岁|歳|tuổi)(?!的)", r"\bat (?:age |the age of )?(\d\d)\b"):
        yield pattern, lambda m, now: [now.birth_year + int(m[1]) - 1]
    for ahead in sorted(RELATIVE_YEARS, key=abs, reverse=True):
        yield phrases(RELATIVE_YEARS[ahead]).pattern, _relative(ahead)


def _nothing(found: re.Match[str], now: Present) -> list[int]:
    """A year of birth, or the asker's present age, is not what is being asked about."""
    return []


def _up_to(found: re.Match[str], now: Present) -> range:
    return range(min(now.year, int(found[1])), int(found[1]) + 1)


def _up_to_age(found: re.Match[str], now: Present) -> range:
    return range(now.year, now.birth_year + int(found[1]))


def _past(found: re.Match[str], now: Present) -> range:
    return range(now.year - _number(found[1]), now.year)


def _relative(ahead: int) -> _Reader:
    return lambda _, now: [now.year + ahead]


def _branch_year(order: int) -> _Reader:
    return lambda _, now: [now.year + (order + 4 - now.year) % 12]


def _pillar_year(found: re.Match[str], now: Present) -> list[int]:
    """The nearest year of that name. The year 4 was 甲子."""
    stem, branch = _names(Stem).index(found[1]), _names(Branch).index(found[2])
    near = range(now.year - 25, now.year + 35)
    return [year for year in near if (year - 4) % 10 == stem and (year - 4) % 12 == branch]


def _names(kind: type[Stem] | type[Branch]) -> str:
    return "".join(member.zh for member in kind)


@cache
def _numbers() -> dict[str, int]:
    return {normal(word): number for number, words in NUMBERS.items() for word in words.split(",")}


def _number(word: str) -> int:
    return _numbers().get(word) or int(word)
