"""Look up days of the almanac, and the days on which a lunar anniversary falls."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from apps.almanac.calendar.dates import LAST_DAY, LAST_YEAR, check_range
from apps.almanac.days.anniversary import Anniversary
from apps.almanac.days.day import Day, almanac_day, days_between
from apps.almanac.days.ruleset import Ruleset

LONGEST_LIST = 366
_ANNIVERSARIES_AHEAD = 30


@dataclass(frozen=True, slots=True)
class DayRequest:
    """With no day, today."""

    day: date | None
    ruleset: Ruleset


@dataclass(frozen=True, slots=True)
class DayRange:
    start: date
    end: date
    ruleset: Ruleset


@dataclass(frozen=True, slots=True)
class NamedAnniversary:
    title: str
    anniversary: Anniversary

    def dates_from(self, first: date) -> list[date]:
        years = range(first.year - 1, min(first.year + _ANNIVERSARIES_AHEAD, LAST_YEAR) + 1)
        return [day for day in map(self.anniversary.in_year, years) if first <= day <= LAST_DAY]


def today(ruleset: Ruleset) -> date:
    """On the ruleset's clock."""
    return (timezone.now() + ruleset.utc_offset).date()


def coming_year(ruleset: Ruleset) -> tuple[date, date]:
    """What a feed of days covers. It starts a month back, so it holds its subscriber's today in any zone."""
    now = today(ruleset)
    return now - timedelta(days=31), now + timedelta(days=366)


def find_day(request: DayRequest) -> Day:
    return almanac_day(request.day or today(request.ruleset), request.ruleset)


def list_days(span: DayRange) -> list[Day]:
    """Both ends included. Raises `InputError`."""
    check_range(span.start, span.end, LONGEST_LIST)
    return list(days_between(span.start, span.end, span.ruleset))
