"""The times to ask about. All are on the clock of UTC+8, the only one that every program here knows."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from lunar_python import LunarYear, Solar

Case = dict[str, Any]  # {"ask": what Xuanji's API is sent, "expect": the other program's answer}

ZONE = "Etc/GMT-8"
# Lunar months whose new moon is minutes from midnight, or that one of the programs starts a day late.
_DOUBTFUL_MONTHS = ("1914-11-17", "1916-02-03", "1920-11-10", "1925-05-22", "2057-09-28", "2089-09-04", "2097-08-07")


def is_settled(when: datetime) -> bool:
    return not any(-1 <= (when.date() - date.fromisoformat(start)).days <= 31 for start in _DOUBTFUL_MONTHS)


def scattered(chance: Random, count: int, first: int = 1901, last: int = 2099) -> Iterator[datetime]:
    start = datetime(first, 1, 1)
    minutes = (datetime(last + 1, 1, 1) - start) // timedelta(minutes=1)
    while count:
        if is_settled(when := start + timedelta(minutes=chance.randrange(minutes))):
            count -= 1
            yield when


def around_terms(chance: Random) -> Iterator[datetime]:
    """Three minutes before and after each of the 24 solar terms, each in another year."""
    for term in range(24):
        julian_day = LunarYear.fromYear(chance.randrange(1930, 2050)).getJieQiJulianDays()[2 + term]
        start = datetime.fromisoformat(Solar.fromJulianDay(julian_day).toYmdHms()).replace(second=0)
        yield from (start - timedelta(minutes=3), start + timedelta(minutes=3))


def in_leap_months(chance: Random, count: int) -> Iterator[datetime]:
    """On their first and last days, and on each side of the split after day 15."""
    years = [year for year in range(1930, 2050) if LunarYear.fromYear(year).getLeapMonth()]
    for number, year in enumerate(map(LunarYear.fromYear, chance.sample(years, count))):
        month = year.getMonth(-year.getLeapMonth())
        first = datetime.fromisoformat(Solar.fromJulianDay(month.getFirstJulianDay()).toYmd())
        yield first + timedelta(days=(0, 14, 15, month.getDayCount() - 1)[number % 4], hours=chance.randrange(23))


def in_late_zi(chance: Random, count: int) -> Iterator[datetime]:
    return (when.replace(hour=23) for when in scattered(chance, count))


def parts(when: datetime) -> dict[str, int]:
    return {part: getattr(when, part) for part in ("year", "month", "day", "hour", "minute")}
