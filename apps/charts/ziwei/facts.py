"""From a moment to the five facts that determine a natal chart."""

from dataclasses import dataclass
from datetime import date, timedelta

from apps.almanac.calendar.cycle import Branch, Pillar, hour_branch, year_pillar
from apps.almanac.calendar.lunar import LunarDate, to_lunar
from apps.almanac.calendar.moment import Moment
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.switches import LateZi, LeapMonth, YearBoundary
from apps.charts.ziwei.vocabulary import Gender

CHART_COUNT = 60 * 12 * 30 * 12 * 2


@dataclass(frozen=True, slots=True)
class NatalFacts:
    """One of the 518,400. `month` counts from 0 (正月) and `day` from 1."""

    year: Pillar
    month: int
    day: int
    hour: Branch
    gender: Gender


def counted_time(moment: Moment, conventions: Conventions) -> tuple[date, Branch]:
    """The day and the double hour that Ziwei counts from."""
    local = moment.local
    day = local.date()
    if local.hour == 23 and conventions.late_zi is LateZi.NEXT_DAY:
        day += timedelta(days=1)
    return day, hour_branch(local.hour)


def counted_month(lunar: LunarDate, rule: LeapMonth) -> int:
    """The month, from 0, that places the stars. If a leap 12th month counts as the next, it is the same year's 1st."""
    moves = lunar.leap and (rule is LeapMonth.NEXT or (rule is LeapMonth.SPLIT and lunar.day > 15))
    return (lunar.month - 1 + moves) % 12


def natal_facts(moment: Moment, gender: Gender, conventions: Conventions) -> NatalFacts:
    day, hour = counted_time(moment, conventions)
    lunar = to_lunar(day, conventions.lunar_calendar)
    year = moment.term.year if conventions.year_boundary is YearBoundary.LICHUN else lunar.year
    return NatalFacts(year_pillar(year), counted_month(lunar, conventions.leap_month), lunar.day, hour, gender)
