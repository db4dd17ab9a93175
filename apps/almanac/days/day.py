"""An almanac day. It runs from midnight to midnight, and the whole day of a 節 is in the new month."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta, timezone
from functools import cache
from typing import NamedTuple

from apps.almanac.calendar.cycle import PILLARS, Pillar, day_pillar, month_pillar, year_pillar
from apps.almanac.calendar.lunar import LunarDate, month_holding
from apps.almanac.calendar.luoshu import Direction
from apps.almanac.calendar.solar_terms import SolarTerm, TermStart, terms_of
from apps.almanac.days.festivals import Festival, festivals_on
from apps.almanac.days.hours import AUSPICIOUS_HOURS, Hour, hours_in
from apps.almanac.days.ruleset import MonthBasis, Ruleset, Slot, lunar_month_branch
from apps.almanac.days.taboos import Taboo, taboos_on
from apps.almanac.days.vocabulary import Animal, Mansion, Nayin, Officer, Weekday

_JIAO_DAY = date(2000, 1, 13).toordinal()
_OFFICERS, _MANSIONS = tuple(Officer), tuple(Mansion)
_SHA = Direction.row("南東北西")


class Day(NamedTuple):  # a frozen dataclass takes longer to build than the day takes to work out
    """`term` is the latest to have started by the day's end; `starting_term` is it, on its first day."""

    date: date
    ruleset: Ruleset
    lunar: LunarDate
    year_pillar: Pillar
    month_pillar: Pillar
    pillar: Pillar
    term: TermStart
    starting_term: SolarTerm | None
    deity: Slot
    officer: Officer
    mansion: Mansion
    nayin: Nayin
    clash: Pillar
    sha: Direction
    hours: tuple[Hour, ...]
    festivals: tuple[Festival, ...]
    taboos: tuple[Taboo, ...]

    @property
    def weekday(self) -> Weekday:
        return Weekday.at(self.date.weekday())

    @property
    def clash_animal(self) -> Animal:
        return Animal.of(self.clash.branch)

    @property
    def term_instant(self) -> datetime:
        """On the ruleset's clock, to the second."""
        return self.term.instant.astimezone(timezone(self.ruleset.utc_offset)).replace(microsecond=0)

    @property
    def auspicious_hours(self) -> tuple[Hour, ...]:
        if self.ruleset.own_hours:
            return tuple(hour for hour in self.hours if hour.is_auspicious)
        return AUSPICIOUS_HOURS[self.pillar.order]


def almanac_day(civil: date, ruleset: Ruleset) -> Day:
    term, starting, tomorrow = _terms_around(civil, ruleset.utc_offset)
    moon = month_holding(civil, ruleset.calendar)
    lunar = LunarDate(moon.year, moon.number, (civil - moon.start).days + 1, moon.leap, ruleset.calendar)
    year, month, day = year_pillar(term.year), month_pillar(term.year, term.months_since_lichun), day_pillar(civil)
    deity_month = lunar_month_branch(lunar.month) if ruleset.month_basis is MonthBasis.LUNAR else month.branch
    return Day(
        date=civil,
        ruleset=ruleset,
        lunar=lunar,
        year_pillar=year,
        month_pillar=month,
        pillar=day,
        term=term,
        starting_term=starting,
        deity=ruleset.day_deity(deity_month, day.branch),
        officer=_OFFICERS[day.branch.order - month.branch.order],
        mansion=_MANSIONS[(civil.toordinal() - _JIAO_DAY) % 28],
        nayin=Nayin.of(day),
        clash=PILLARS[day.order - 6],
        sha=_SHA[day.branch.order % 4],
        hours=hours_in(ruleset, day),
        festivals=festivals_on(lunar, moon.length, starting),
        taboos=tuple(taboos_on(year.branch, month.branch, day.branch, lunar, tomorrow)),
    )


def days_between(start: date, end: date, ruleset: Ruleset) -> Iterator[Day]:
    """Both ends are included."""
    return (almanac_day(start + timedelta(days=step), ruleset) for step in range((end - start).days + 1))


def term_on(civil: date, utc_offset: timedelta) -> TermStart:
    """The latest term to have started by the day's end, on that clock."""
    return _terms_around(civil, utc_offset)[0]


def differing(day: Day, rulesets: Iterable[Ruleset]) -> list[Day]:
    """The same day in each ruleset that gives it another deity, officer or lunar date. Labels don't count."""
    others = (almanac_day(day.date, ruleset) for ruleset in rulesets)
    return [other for other in others if _verdict(other) != _verdict(day)]


def _verdict(day: Day) -> tuple[object, ...]:
    return day.deity.deity, day.deity.classification, day.officer, day.lunar.month, day.lunar.day, day.lunar.leap


def _terms_around(civil: date, offset: timedelta) -> tuple[TermStart, SolarTerm | None, SolarTerm | None]:
    """The day's term, then those that start today and tomorrow."""
    terms, first_days = _term_days(civil.year, offset)
    today = civil.toordinal()
    place = bisect_right(first_days, today) - 1
    starting = terms[place].term if first_days[place] == today else None
    return terms[place], starting, terms[place + 1].term if first_days[place + 1] == today + 1 else None


@cache
def _term_days(year: int, offset: timedelta) -> tuple[tuple[TermStart, ...], tuple[int, ...]]:
    """From the 冬至 before a Gregorian year to the 大寒 after it, with the ordinal of each term's first day."""
    terms = terms_of(year - 1)[-3:] + terms_of(year)
    return terms, tuple((term.instant + offset).toordinal() for term in terms)
