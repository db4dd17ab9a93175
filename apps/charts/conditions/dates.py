"""Finding the real dates and hours that have a chart. Where the instant matters, as at 立春, they are at UTC+8."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import compress, islice
from typing import Any

from apps.almanac.calendar.cycle import BRANCHES, Branch, year_pillar
from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR
from apps.almanac.calendar.lunar import LunarDate, LunarMonth, month_holding, months_of
from apps.almanac.calendar.moment import TimeBasis, resolve
from apps.charts.conditions._populations import CHART_SHAPE, index_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.facts import NatalFacts, counted_month, natal_facts
from apps.charts.ziwei.switches import YearBoundary
from apps.charts.ziwei.vocabulary import Gender

_ZONE = "Etc/GMT-8"  # UTC+8, with no daylight saving
_MINUTE = 20  # past the middle of a double hour, so that the equation of time cannot move 子 to the day before
_NEAREST_YEARS = sorted(range(FIRST_YEAR + 1, LAST_YEAR), key=lambda year: abs(year - 1985))
_LICHUN_DAYS = ((2, 3), (2, 5))  # it always falls from 3 to 5 February

Hit = tuple[date, Branch]


@dataclass(frozen=True, slots=True)
class Hits(Sequence[Hit]):
    """Dates and double hours in order, kept by the day. 子 is the one that begins at 00:00."""

    _days: list[tuple[int, tuple[Branch, ...]]]  # each day's ordinal, and its hours

    def __len__(self) -> int:
        return sum(len(hours) for _, hours in self._days)

    def __iter__(self) -> Iterator[Hit]:
        return ((date.fromordinal(day), hour) for day, hours in self._days for hour in hours)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, int):
            return next(islice(self, range(len(self))[index], None))
        start, stop, step = index.indices(len(self))
        return list(islice(self, start, stop, step)) if step > 0 else list(self)[index]


@dataclass(frozen=True, slots=True)
class _Run:
    """Days in which only the lunar day changes, with the facts of the first one's 子 hour.

    A day on which 立春 may turn the year is a run by itself, and has no `facts`.
    """

    first: date
    length: int
    facts: NatalFacts | None


def hits_between(charts: bytes, conventions: Conventions, start: date, end: date, gender: Gender) -> Hits:
    """The days and hours whose chart is in `charts`, which has a bit for each natal chart."""
    import numpy as np  # slow to import, and most commands make no search

    matches = np.unpackbits(np.frombuffer(charts, dtype=np.uint8), bitorder="little")
    by_facts = matches.reshape(CHART_SHAPE)
    found = []
    for run in _runs(start, end, gender, conventions):
        if facts := run.facts:
            lunar_days = slice(facts.day - 1, facts.day - 1 + run.length)
            days = by_facts[lunar_days, facts.year.order, facts.month, :, gender.order].tolist()
        else:
            days = [[matches[index_of(_facts_on(run.first, hour, gender, conventions))] for hour in BRANCHES]]
        for day, hours in enumerate(days, run.first.toordinal()):
            if any(hours):
                found.append((day, tuple(compress(BRANCHES, hours))))
    return Hits(found)


def _runs(start: date, end: date, gender: Gender, conventions: Conventions) -> Iterator[_Run]:
    by_lichun = conventions.year_boundary is YearBoundary.LICHUN
    day = start
    while day <= end:
        month = month_holding(day, conventions.lunar_calendar)
        number = (day - month.start).days + 1
        last, year = min(end, _end_of_run(month, number)), month.year
        if by_lichun:
            earliest, latest = (date(day.year, *parts) for parts in _LICHUN_DAYS)
            if earliest <= day <= latest:
                yield _Run(day, 1, None)
                day += timedelta(days=1)
                continue
            year = day.year - 1 if day < earliest else day.year
            last = min(last, earliest.replace(year=year + 1) - timedelta(days=1))
        counted = counted_month(LunarDate(month.year, month.number, number, month.leap), conventions.leap_month)
        yield _Run(day, (last - day).days + 1, NatalFacts(year_pillar(year), counted, number, Branch.ZI, gender))
        day = last + timedelta(days=1)


def _end_of_run(month: LunarMonth, day: int) -> date:
    """A leap month may count as two, split after its fifteenth."""
    return month.start + timedelta(days=(15 if month.leap and day <= 15 else month.length) - 1)


def birth_at(day: date, hour: Branch, gender: Gender, conventions: Conventions) -> Birth:
    """A birth that stands for one hit of a search."""
    longitude = 120.0 if conventions.time_basis is TimeBasis.TRUE_SOLAR else None
    return Birth(day.year, day.month, day.day, 2 * hour.order, _MINUTE, gender, _ZONE, longitude=longitude)


def birth_for(facts: NatalFacts, conventions: Conventions) -> Birth | None:
    """A birth, as near to 1985 as there is one, that has these facts."""
    for year in _NEAREST_YEARS:
        if year_pillar(year) is not facts.year:
            continue
        for month in months_of(year, conventions.lunar_calendar):
            day = month.start + timedelta(days=facts.day - 1)
            if _facts_on(day, facts.hour, facts.gender, conventions) == facts:
                return birth_at(day, facts.hour, facts.gender, conventions)
    return None


def _facts_on(day: date, hour: Branch, gender: Gender, conventions: Conventions) -> NatalFacts:
    moment = resolve(datetime.combine(day, time(2 * hour.order, _MINUTE)), _ZONE)
    return natal_facts(moment, gender, conventions)
