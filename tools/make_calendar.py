"""Write the calendar's tables, so that running Xuanji needs no compiled astronomy.

    python -m tools.make_calendar

Solar terms and Chinese months are sxtwl's. Vietnamese and Japanese months are reckoned from its terms and
PyEphem's new moons.
"""

from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import pairwise

import ephem
import sxtwl

from apps.almanac.calendar._tables import FOLDER, MonthStart
from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR

# A date at either end of the range needs its neighbours, and a month needs the terms around it.
MONTH_YEARS = range(FIRST_YEAR - 2, LAST_YEAR + 3)
TERM_YEARS = range(FIRST_YEAR - 3, LAST_YEAR + 4)
_J2000 = datetime(2000, 1, 1, 12, tzinfo=UTC)
_J2000_IN_SXTWL = 2451545 + 8 / 24  # sxtwl's Julian dates are in UTC+8
_DONGZHI = 21  # its place, counting from 立春
_MONTH_COLUMNS = "The lunar year, its leap month or 0, and each month's first day."


@cache
def terms(year: int) -> list[datetime]:
    return [_J2000 + timedelta(days=found.jd - _J2000_IN_SXTWL) for found in sxtwl.getJieQiByYear(year)[:24]]


def chinese_months(year: int) -> list[MonthStart]:
    """sxtwl answers impossible dates silently, so it is asked only for months that exist."""
    leap_month = sxtwl.getRunMonth(year)
    months = [(number, leap) for number in range(1, 13) for leap in (False, True) if not leap or number == leap_month]
    days = ((number, leap, sxtwl.fromLunar(year, number, 1, leap)) for number, leap in months)
    return [(*month, date(day.getSolarYear(), day.getSolarMonth(), day.getSolarDay())) for *month, day in days]


def vietnamese_months(year: int) -> list[MonthStart]:
    return _reckoned_months(year, timedelta(hours=7))


def japanese_months(year: int) -> list[MonthStart]:
    """The rule gives 2033 a leap month 11, which is what 暦文協 advises."""
    return _reckoned_months(year, timedelta(hours=9))


def _reckoned_months(year: int, offset: timedelta) -> list[MonthStart]:
    return [month for month in _between_solstices(year, offset) if month[0] < 11] + [
        month for month in _between_solstices(year + 1, offset) if month[0] >= 11
    ]


@cache
def _between_solstices(year: int, offset: timedelta) -> list[MonthStart]:
    """From the month 11 that holds the 冬至 before this year, up to the next month 11."""
    first, last = ((terms(each)[_DONGZHI] + offset).date() for each in (year - 1, year))
    moons = _new_moon_days(first - timedelta(days=32), last, offset)
    moons = moons[sum(day <= first for day in moons) - 1 :]
    zhongqi = [(instant + offset).date() for each in (year - 1, year) for instant in terms(each)[1::2]]
    months: list[MonthStart] = []
    number, leap_is_due = 10, len(moons) - 1 == 13
    for start, end in pairwise(moons):
        leap = leap_is_due and not any(start <= day < end for day in zhongqi)
        if leap:
            leap_is_due = False
        else:
            number = number % 12 + 1
        months.append((number, leap, start))
    return months


def _new_moon_days(after: date, until: date, offset: timedelta) -> list[date]:
    days = []
    moon = ephem.next_new_moon(after)
    while (day := (moon.datetime() + offset).date()) <= until:
        days.append(day)
        moon = ephem.next_new_moon(moon + 1)
    return days


def _month_rows(months_of: Callable[[int], list[MonthStart]]) -> Iterable[list[object]]:
    for year in MONTH_YEARS:
        months = months_of(year)
        yield [year, next((number for number, leap, _ in months if leap), 0), *(start for *_, start in months)]


def _write(name: str, columns: str, rows: Iterable[list[object]]) -> None:
    lines = [f"# {columns} Written by tools/make_calendar.py.", *("\t".join(map(str, row)) for row in rows)]
    (FOLDER / f"{name}.tsv").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def main() -> None:
    instants = ([year, *(f"{instant:%Y-%m-%dT%H:%M:%S.%f}Z" for instant in terms(year))] for year in TERM_YEARS)
    _write("terms", "The year, and each term's instant from Lichun.", instants)
    _write("chinese", _MONTH_COLUMNS, _month_rows(chinese_months))
    _write("vietnamese", _MONTH_COLUMNS, _month_rows(vietnamese_months))
    _write("japanese", _MONTH_COLUMNS, _month_rows(japanese_months))


if __name__ == "__main__":
    main()
