"""Lunar dates, answered from a table of month starts."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from operator import attrgetter

from apps.almanac.calendar import _tables, vietnamese
from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR, check_month, check_year
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

_MONTH_NAMES = "正 二 三 四 五 六 七 八 九 十 十一 十二".split()
_DIGITS = "一二三四五六七八九"
_DAY_NAMES = [
    *(f"初{digit}" for digit in _DIGITS), "初十",
    *(f"十{digit}" for digit in _DIGITS), "二十",
    *(f"廿{digit}" for digit in _DIGITS), "三十",
]  # fmt: skip


class LunarCalendar(Term):
    CHINESE = "chinese", "中國農曆"
    VIETNAMESE = "vietnamese", "越南陰曆"


@dataclass(frozen=True, slots=True)
class LunarDate:
    year: int
    month: int
    day: int
    leap: bool = False
    calendar: LunarCalendar = LunarCalendar.CHINESE

    @property
    def month_zh(self) -> str:
        return f"{'閏' if self.leap else ''}{_MONTH_NAMES[self.month - 1]}月"

    @property
    def day_zh(self) -> str:
        return _DAY_NAMES[self.day - 1]

    @property
    def zh(self) -> str:
        return self.month_zh + self.day_zh

    def as_json(self) -> dict[str, int | bool]:
        return {"year": self.year, "month": self.month, "day": self.day, "leap": self.leap}


@dataclass(frozen=True, slots=True)
class LunarMonth:
    year: int
    number: int
    leap: bool
    start: date
    length: int


@cache
def months_of(year: int, calendar: LunarCalendar = LunarCalendar.CHINESE) -> tuple[LunarMonth, ...]:
    starts = [*_month_starts(year, calendar), _month_starts(year + 1, calendar)[0]]
    return tuple(
        LunarMonth(year, number, leap, start, (end - start).days)
        for (number, leap, start), (_, _, end) in pairwise(starts)
    )


_START = attrgetter("start")


def month_holding(day: date, calendar: LunarCalendar = LunarCalendar.CHINESE) -> LunarMonth:
    months = months_of(day.year, calendar)
    if day < months[0].start:
        months = months_of(day.year - 1, calendar)
    return months[bisect_right(months, day, key=_START) - 1]


def to_lunar(day: date, calendar: LunarCalendar = LunarCalendar.CHINESE) -> LunarDate:
    month = month_holding(day, calendar)
    return LunarDate(month.year, month.number, (day - month.start).days + 1, month.leap, calendar)


def to_gregorian(lunar: LunarDate) -> date:
    """The day, from 1900 to 2100, of a lunar date; or an `InputError` that says why there is none."""
    if (lunar.year, lunar.month) != (FIRST_YEAR - 1, 12):  # that month is January 1900
        check_year(lunar.year)
    if (day := civil_day(lunar)).year > LAST_YEAR:
        text = gettext_noop("That lunar date is %(date)s, and dates end with the year %(last)s.")
        raise InputError("year", Message(text, date=day, last=LAST_YEAR), "out_of_range")
    return day


def civil_day(lunar: LunarDate) -> date:
    """The same for a date that was worked out, which a clock correction can put just outside those years."""
    month = find_month(lunar)
    if not 1 <= lunar.day <= month.length:
        text = gettext_noop("That lunar month of %(year)s has %(length)s days, so it has no day %(day)s.")
        raise InputError("day", Message(text, year=lunar.year, length=month.length, day=lunar.day), "no_such_day")
    return month.start + timedelta(days=lunar.day - 1)


def find_month(lunar: LunarDate) -> LunarMonth:
    check_month(lunar.month)
    months = months_of(lunar.year, lunar.calendar)
    for month in months:
        if (month.number, month.leap) == (lunar.month, lunar.leap):
            return month
    leap = next((month.number for month in months if month.leap), None)
    text = (
        gettext_noop("The lunar year %(year)s has no leap month %(month)s: its leap month is %(leap)s.")
        if leap
        else gettext_noop("The lunar year %(year)s has no leap month.")
    )
    raise InputError("is_leap_month", Message(text, year=lunar.year, month=lunar.month, leap=leap), "no_such_month")


@cache
def _month_starts(year: int, calendar: LunarCalendar) -> list[_tables.MonthStart]:
    if calendar is LunarCalendar.VIETNAMESE and year >= vietnamese.FIRST_YEAR_AT_UTC7:
        return vietnamese.month_starts(year)
    return _tables.month_starts("chinese", year)
