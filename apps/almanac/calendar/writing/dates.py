"""The dates in typed text, in every order, era and calendar that people write."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from apps.almanac.calendar.cycle import BRANCHES, STEMS
from apps.almanac.calendar.writing import words
from apps.almanac.calendar.writing.scan import CJK, LETTER, NUMERALS, Scan, any_of, compiled, number


class Order(StrEnum):
    YEAR_FIRST = "year_first"
    DAY_FIRST = "day_first"
    MONTH_FIRST = "month_first"


@dataclass(frozen=True, slots=True)
class Digits:
    """One way to take a date's numbers. A year below 1000 names no era; with None, there is no year."""

    year: int | None
    month: int
    day: int
    order: Order = Order.YEAR_FIRST


@dataclass(frozen=True, slots=True)
class WrittenDate:
    """`is_lunar` is None where the words don't say. `day_word` marks a day written as lunar ones are: 十五, mùng."""

    start: int
    end: int
    words: str
    readings: tuple[Digits, ...]
    is_lunar: bool | None = None
    is_leap_month: bool = False
    is_minguo: bool = False
    day_word: str = ""
    is_past_its_era: bool = False
    has_year_pillar: bool = False


@dataclass(frozen=True, slots=True)
class WrittenDates:
    """With what is given of the year's 干支 and animal (as orders in their cycles) and the weekday (Monday is 0)."""

    dates: tuple[WrittenDate, ...] = ()
    year_pillars: tuple[tuple[int, int], ...] = ()
    weekdays: tuple[int, ...] = ()
    names_both_calendars: bool = False
    animals: tuple[int, ...] = ()


MINGUO, SHOWA, HEISEI = 1911, 1925, 1988  # the year before each era's first
_MINGUO_NAMES = ("中華民國", "民國", "民", "roc", "r.o.c.", "minguo")
_ERAS = {
    **dict.fromkeys(_MINGUO_NAMES, MINGUO),
    **dict.fromkeys(("明治", "明", "meiji", "m"), 1867),
    **dict.fromkeys(("大正", "大", "taisho", "t"), 1911),
    **dict.fromkeys(("昭和", "昭", "showa", "s"), SHOWA),
    **dict.fromkeys(("平成", "平", "heisei", "h"), HEISEI),
    **dict.fromkeys(("令和", "令", "reiwa", "r"), 2018),
    **dict.fromkeys(("西元", "公元", "ad"), 0),
}
_ERA_LENGTHS = {1867: 45, SHOWA: 64, HEISEI: 31}
_BEFORE_MINGUO = ("民國前", "民前")
_STEMS, _BRANCHES = ("".join(each.zh for each in cycle) for cycle in (STEMS, BRANCHES))
_UNITS = "一二三四五六七八九"

_START = rf"(?<![0-9{NUMERALS}])(?<![0-9]:)"
_END = r"(?![0-9]|:[0-9]| ?[點時])"
_ERA = rf"(?<![0-9]){any_of([*_ERAS, *_BEFORE_MINGUO])}"
_ANY_YEAR = rf"[0-9]{{1,4}}(?![0-9])|[{NUMERALS}][o{NUMERALS}]{{0,4}}|元"
_YEAR = rf"(?:(?P<era>{_ERA})[ .]*|{_START}(?<![0-9][-/.]))(?P<year>{_ANY_YEAR})"
# 1985(昭和60)年 and 民國74年(1985)
_SECOND_YEAR = rf"(?: *年? *\( *(?:(?P<era2>{_ERA}) *)?(?P<year2>{_ANY_YEAR}) *年? *\))?"
_LONG_YEAR, _LAST_YEAR = (
    "(?P<year>(?:1[89]|2[0-5])[0-9]{2})(?![0-9])",
    f"'?(?P<year>[0-9]{{4}}(?![0-9])|[0-9]{{2}}{_END})",
)
_MONTH, _DAY = "(?P<month>[0-9]{1,2})", rf"(?P<day>[0-9]{{1,2}}){_END}"
_MONTH_IN_WORDS = rf"(?P<month>[0-9]{{1,2}}|十[一二]?|[{_UNITS}{''.join(words.CHINESE_MONTHS)}])"
_DAY_IN_WORDS = (
    rf"(?P<day>初?[0-9]{{1,2}}{_END}|初[{_UNITS}十]|[〇零一二三][〇零{_UNITS}](?=[日號])|"
    rf"(?:[二三]?十|[廿卅])(?:[{_UNITS}](?![點時]))?|二[{_UNITS}](?![點時])|[{_UNITS}](?![點時十]))(?P<mark> *[日號])?"
)
_BETWEEN = "(?: *[-/.,、_]+ *| +)"
_NAME, _ORDINAL = rf"(?P<name>{any_of(words.MONTHS)})\.?", "(?:st|nd|rd|th|er)?"
_VIETNAMESE_DAY = rf"(?P<mung>{any_of('mùng|mồng')} *)?(?:{_START}(?P<day>[0-9]{{1,2}})|(?P<full_moon>{any_of('rằm')}))"
_VIETNAMESE_MONTH = rf"{any_of('tháng|thg')} *(?:{_MONTH}(?![0-9])|(?P<vietnamese>{any_of(words.VIETNAMESE_MONTHS)}))"
_PAIR = r"(?P<first>[0-9]{1,2}) *(?P<gap>[-/.]) *(?P<second>[0-9]{1,2})"
_WITH_YEAR = [
    rf"{_YEAR}{_SECOND_YEAR}(?:[ )]*年(?:(?P<cohort>次)|生)?|(?<=[0-9)]))[-/.,() ]*"
    rf"{_MONTH_IN_WORDS} *月份?[() ]*{_DAY_IN_WORDS}",
    rf"{_YEAR}{_SECOND_YEAR}[ )]*年(?P<cohort>次)?[的,() ]*"
    rf"(?:(?P<festival>{any_of(words.FESTIVALS)})[節节]?|(?P<new_year>[大新過]?年)(?P<day>初[{_UNITS}十]))",
    rf"{_START}{_VIETNAMESE_DAY}[-/, ]*{_VIETNAMESE_MONTH}[-/,() ]*(?:{any_of('năm')}[( ]*)?{_LONG_YEAR}",
    rf"{_START}{_DAY}{_ORDINAL}(?: of| de)?[-/. ]*{_NAME}(?: de)?[-/, ]*{_LAST_YEAR}",
    rf"{_START}{_LONG_YEAR}[-/., ]*{_NAME}[-/ ]*{_DAY}{_ORDINAL}",
    rf"{_NAME}[-/ ]*(?:the )?{_DAY}{_ORDINAL}[-/,. ]+{_LAST_YEAR}",
    rf"{_START}{_DAY} *[日號] *{_MONTH} *月 *{_LONG_YEAR} *年?",
    rf"{_START}{_MONTH_IN_WORDS} *月 *{_DAY_IN_WORDS}[, ]*{_LONG_YEAR} *年",
    rf"{_START}{_PAIR}(?: *(?P=gap) *|[, ]+{any_of('năm')} +){_LONG_YEAR}",
    rf"(?:(?P<era>{_ERA})[ .]*|{_START}(?=[0-9]{{3}}|[0-9]{{2}} *年))(?P<year>[0-9]{{1,4}}|元){_SECOND_YEAR}"
    rf"(?: *年(?P<cohort>次)? *|{_BETWEEN}){_MONTH}{_BETWEEN}{_DAY_IN_WORDS}",
    rf"{_START}(?<![0-9][-/.])(?P<first>[0-9]{{1,2}}){_BETWEEN}(?P<second>[0-9]{{1,2}}){_BETWEEN}\(?{_LONG_YEAR}",
]
# Only where a date is expected: elsewhere 14.30.00 and 143000 are times.
_SHORT = [
    rf"{_START}{_PAIR} *(?P=gap) *'?(?P<third>[0-9]{{1,2}}){_END}(?: *[日號])?",
    rf"{_START}(?P<year>(?:19|20)[0-9]{{2}})[-/.年 ]?(?P<month>0[1-9]|1[0-2])(?P<day>[0-3][0-9])"
    r"(?=(?:[0-9]{2}){0,3}(?![0-9]))日?",
    rf"(?:(?P<era>{_ERA}) *|{_START})(?P<run>[0-9]{{5,8}})(?![0-9])",
    r"^ *(?P<first>[0-9]{2}) +(?P<second>[0-9]{1,2}) +(?P<third>[0-9]{1,2})(?![0-9:])",
]
_YEARLESS = [
    rf"{_START}{_MONTH_IN_WORDS} *月 *{_DAY_IN_WORDS}",
    rf"{_VIETNAMESE_DAY}[, ]*{_VIETNAMESE_MONTH}",
    rf"{_START}(?P<first>[0-9]{{1,2}})/(?P<second>[0-9]{{1,2}}){_END}",
]
_AFTER_CALENDAR = rf":?{_PAIR}{_END}"  # 農1.24, which elsewhere is a time

_NOT_A_WORD = rf"(?:(?!{CJK})|(?=[{NUMERALS}正冬臘閏民]))"
_CALENDARS = {
    is_lunar: (rf"{any_of(long)}(?! time)|(?:(?<!{CJK})|(?<=[年日號{NUMERALS}])){any_of(short)}{_NOT_A_WORD}")
    for is_lunar, long, short in (
        (True, words.LUNAR, words.LUNAR_IN_SHORT),
        (False, words.GREGORIAN, words.GREGORIAN_IN_SHORT),
    )
}
_DENIED = {
    is_lunar: rf"(?:[並并]?非|(?<!是)不是|唔係|{any_of('not|non|không phải')})[- ]*{any_of(other)}(?! time)"
    for is_lunar, other in ((True, words.GREGORIAN), (False, words.LUNAR))
}
_ANIMAL = rf"(?:生肖[:屬属]?|[屬属肖])(?P<named>{any_of(words.ANIMALS)})|(?<!{CJK})(?P<year>{any_of(words.ANIMALS)})年"
_LEAP = rf"(?:{any_of('tháng')} (?=nhu))?{any_of(words.LEAP)}(?!年| year)|(?<=年)後(?=[{NUMERALS}]{{1,2}}月)"
_NOT_LEAP = rf"[非不]閏月?|{any_of('평달|not leap|không nhuận')}"
_YEAR_PILLAR = (
    rf"(?:歲次)?(?P<stem>[{_STEMS}])(?P<branch>[{_BRANCHES}])"
    rf"(?: *年(?=\))|(?=[ )]*(?:年|$)|\)|\(?[0-9]{{4}}|[{NUMERALS}正冬臘]{{1,2}}月))"
)
_VIETNAMESE_YEAR_PILLAR = (
    rf"(?<!giờ )(?<!ngày )(?<!tháng )(?P<stem>{any_of(words.VIETNAMESE_STEMS)}) "
    rf"(?P<branch>{any_of(words.VIETNAMESE_BRANCHES)})"
)
_WEEKDAY = (
    rf"(?P<long>{any_of(words.WEEKDAYS)})|(?:星期|禮拜|週)(?P<short>[一二三四五六日天1-7])|"
    r"\((?P<bracketed>[一二三四五六日月火水木金土])\)"
)
_YEAR_WORD = rf"(?<!{CJK})年(?!{CJK}|[{LETTER}])"


def find_dates(scan: Scan, *, is_expected: bool = True) -> WrittenDates:
    """Take the dates from the text. Unless one `is_expected` there, only those that can be nothing else."""
    before = scan.text
    scan.take(_NOT_LEAP)
    calendars = _calendars(scan)
    animals = tuple(words.ANIMALS[found["named"] or found["year"]] for found in scan.take(_ANIMAL))
    leaps = scan.take(_LEAP)
    weekdays = tuple(map(_weekday, scan.take(_WEEKDAY)))
    pillars = dict(_year_pillars(scan)) if is_expected else {}
    forms = [*_WITH_YEAR, *_SHORT, *_YEARLESS] if is_expected else [*_WITH_YEAR, _YEARLESS[0]]
    dates = [date for form in forms for found in scan.take(form) for date in _written(found, scan)]
    for (_, end), _ in calendars if dates else ():
        if found := compiled(_AFTER_CALENDAR).match(scan.text, end):
            scan.claim(*found.span())
            dates += _written(found, scan)
    if not dates:
        scan.text = before
        return WrittenDates()
    if pillars:
        scan.take(_YEAR_WORD)
    dates = [replace(date, has_year_pillar=any(date.start < at < date.end for at in pillars)) for date in dates]
    dates.sort(key=lambda date: date.start)
    clash = _name_calendars(dates, calendars, before)
    if leaps:
        index = next((index for index, date in enumerate(dates) if date.is_lunar), None)
        index = _owner(dates, leaps[0].span(), before) if index is None else index
        clash |= dates[index].is_lunar is False
        dates[index] = replace(dates[index], is_lunar=True, is_leap_month=True)
    return WrittenDates(tuple(dates), tuple(pillars.values()), weekdays, clash, animals)


def named_calendars(scan: Scan) -> tuple[set[bool], bool]:
    """For text that need hold no date: whether each calendar that it names is lunar, and if it says "leap month"."""
    scan.take(_NOT_LEAP)
    return {is_lunar for _, is_lunar in _calendars(scan)}, bool(scan.take(_LEAP))


def _calendars(scan: Scan) -> list[tuple[tuple[int, int], bool]]:
    """Where each is named, and whether it is lunar. 非農曆 names the Gregorian."""
    forms = (*_DENIED.items(), *_CALENDARS.items())
    return sorted((each.span(), is_lunar) for is_lunar, form in forms for each in scan.take(form))


def _weekday(found: re.Match[str]) -> int:
    return words.WEEKDAYS[found["long"]] if found["long"] else words.WEEKDAYS_IN_SHORT[found[found.lastindex or 0]]


def _year_pillars(scan: Scan) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each after its position."""
    for found in scan.take(_YEAR_PILLAR):
        yield found.start(), (_STEMS.index(found["stem"]), _BRANCHES.index(found["branch"]))
    for found in scan.take(_VIETNAMESE_YEAR_PILLAR):
        yield found.start(), (words.VIETNAMESE_STEMS[found["stem"]], words.VIETNAMESE_BRANCHES[found["branch"]])


def _written(found: re.Match[str], scan: Scan) -> Iterator[WrittenDate]:
    """Two dates, where the year is given in two eras."""
    parts = {name: text for name, text in found.groupdict().items() if text}
    if "cohort" in parts:  # 74年次 is Taiwan's way to say 民國74年
        parts.setdefault("era", "民國")
    day, month = parts.get("day", ""), parts.get("month") or parts.get("vietnamese", "")
    is_lunar = day.startswith("初") or month in (*"正端冬臘", "giêng", "gieng", "chạp", "chap")
    is_lunar |= "full_moon" in parts or "festival" in parts
    date = WrittenDate(
        *found.span(),
        scan.words(*found.span()),
        tuple(_readings(parts)),
        is_lunar or None,
        is_minguo=parts.get("era") in _MINGUO_NAMES,
        is_past_its_era=number(parts.get("year", "0")) > _ERA_LENGTHS.get(_ERAS.get(parts.get("era", ""), 0), 9999),
        day_word=parts.get("mung") or ("" if "mark" in parts or day.isdecimal() else day),
    )
    yield date
    if "year2" in parts:
        yield replace(date, readings=tuple(_readings(parts | {"era": parts.get("era2", ""), "year": parts["year2"]})))


def _readings(parts: dict[str, str]) -> Iterator[Digits]:
    era = parts.get("era", "")
    year = _year(era, parts["year"]) if "year" in parts else None
    if "run" in parts:
        yield from _of_run(parts["run"], era)
    elif "festival" in parts:
        month, day = words.FESTIVALS[parts["festival"]]
        if day == words.LAST_DAY and year:  # 1985年除夕 may be the eve on which that year begins
            yield Digits(year - 1, month, day)
        yield Digits(year, month, day)
    elif "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if third := parts.get("third"):
            if len(parts["first"]) == 2 or len(third) < 2:
                yield Digits(first, second, int(third))
            if len(third) < 2:
                return
            year = int(third)
        yield Digits(year, second, first, Order.DAY_FIRST)
        yield Digits(year, first, second, Order.MONTH_FIRST)
    else:
        day = 15 if "full_moon" in parts else number(parts["day"].removeprefix("初"))
        yield Digits(year, _month(parts), day, Order.DAY_FIRST if "name" in parts else Order.YEAR_FIRST)


def _of_run(run: str, era: str) -> Iterator[Digits]:
    """740315, 1010520, 15031985, or with no noughts, 62315 and 1985315."""
    if len(run) == 8:
        year, first, second = int(run[4:]), int(run[:2]), int(run[2:4])
        if run[4:6] in ("19", "20"):
            yield from (Digits(year, second, first, Order.DAY_FIRST), Digits(year, first, second, Order.MONTH_FIRST))
        else:
            yield Digits(int(run[:4]), int(run[4:6]), int(run[6:]))
        return
    width = 4 if len(run) == 7 and run[:2] in ("19", "20") else 3 if len(run) == 7 else 2
    year, rest = _year(era, run[:width]), run[width:]
    for cut in (2,) if len(rest) == 4 else (1, 2):
        yield Digits(year, int(rest[:cut]), int(rest[cut:]))
    if len(run) == 6 and run[:2] in ("19", "20") and "0" not in run[4:]:
        yield Digits(int(run[:4]), int(run[4]), int(run[5]))


def _year(era: str, text: str) -> int:
    year = 1 if text == "元" else number(text)
    if era in _BEFORE_MINGUO:
        return MINGUO + 1 - year
    return year + _ERAS.get(era, 0) if 0 < year < 1000 else year


def _month(parts: dict[str, str]) -> int:
    if "new_year" in parts:
        return 1
    if "name" in parts:
        return words.MONTHS[parts["name"]]
    if "vietnamese" in parts:
        return words.VIETNAMESE_MONTHS[parts["vietnamese"]]
    return words.CHINESE_MONTHS.get(parts["month"]) or number(parts["month"])


def _name_calendars(dates: list[WrittenDate], calendars: list[tuple[tuple[int, int], bool]], text: str) -> bool:
    """Give each word for a calendar to its date. True if one date gets both calendars."""
    clash, first, last = False, dates[0].start, dates[-1].end
    # Those before the first date or after the last can be no other's, so they go first.
    for span, is_lunar in sorted(calendars, key=lambda each: first < each[0][0] < last):
        owner = dates[_owner(dates, span, text, is_lunar)]
        clash |= owner.is_lunar is (not is_lunar)
        dates[:] = [replace(date, is_lunar=is_lunar) if date.start == owner.start else date for date in dates]
    return clash


def _owner(dates: list[WrittenDate], span: tuple[int, int], text: str, is_lunar: bool = True) -> int:
    """A word between two dates is the second's, unless that has its calendar or a bracket or comma parts them."""
    after = next((index for index, date in enumerate(dates) if date.end > span[0]), len(dates) - 1)
    if after == 0 or dates[after].start <= span[0] or dates[after - 1].is_lunar is not None:
        return after
    if dates[after].is_lunar is not None:
        return after if dates[after].is_lunar is is_lunar else after - 1
    return after - 1 if re.search("[(),;/]", text[span[1] : dates[after].start]) else after
