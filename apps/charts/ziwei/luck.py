"""All the periods that hold at one moment of a life."""

from dataclasses import dataclass, replace

from apps.almanac.calendar.cycle import day_pillar, hour_pillar, month_pillar, year_pillar
from apps.almanac.calendar.lunar import LunarDate, find_month, to_lunar
from apps.almanac.calendar.moment import Moment
from apps.charts.ziwei.facts import counted_month, counted_time
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Decade, Period, annual_period, decade_at_age, doujun, minor_at_age
from apps.charts.ziwei.switches import AgeBoundary, FlowBoundary, LeapMonthDays
from apps.charts.ziwei.vocabulary import Layer


@dataclass(frozen=True, slots=True)
class Luck:
    """`year` and `month` (from 0) are the 流年 and 流月. `lunar` is the moment's date, as the conventions count it."""

    age: int
    year: int
    month: int
    lunar: LunarDate
    decade: Decade
    minor: Period
    annual: Period
    monthly: Period
    daily: Period
    hourly: Period

    @property
    def periods(self) -> dict[Layer, Period]:
        layers = (self.decade, self.minor, self.annual, self.monthly, self.daily, self.hourly)
        return {period.layer: period for period in layers}


def luck_at(chart: NatalChart, born: LunarDate, moment: Moment) -> Luck:
    """`born` is the lunar date from which the chart was counted."""
    conventions = chart.conventions
    day, hour = counted_time(moment, conventions)
    lunar = to_lunar(day, conventions.lunar_calendar)
    by_terms = conventions.flow_boundary is FlowBoundary.SOLAR_TERMS
    if by_terms:
        year, month = moment.term.year, moment.term.months_since_lichun
    else:
        year, month = lunar.year, counted_month(lunar, conventions.leap_month)

    annual = annual_period(year_pillar(year))
    first_month = doujun(chart, annual.branch)
    days_in = month + lunar.day - 1
    if lunar.leap and not by_terms and conventions.leap_month_days is LeapMonthDays.CONTINUE:
        days_in = lunar.month - 1 + find_month(replace(lunar, leap=False)).length + lunar.day - 1
    of_month, of_day = month_pillar(year, month), day_pillar(day)
    monthly = Period(Layer.MONTHLY, first_month.shift(month), of_month.stem, of_month.branch)
    daily = Period(Layer.DAILY, first_month.shift(days_in), of_day.stem, of_day.branch)
    hourly = Period(Layer.HOURLY, daily.life.shift(hour.order), hour_pillar(of_day, hour).stem, hour)

    age = nominal_age(born, lunar, conventions.age_boundary)
    decade, minor = decade_at_age(chart, age), minor_at_age(chart, age)
    return Luck(age, year, month, lunar, decade, minor, annual, monthly, daily, hourly)


def nominal_age(born: LunarDate, now: LunarDate, boundary: AgeBoundary) -> int:
    """虛歲, which is 1 at birth. A leap month's birthday falls in the month that it repeats."""
    birthday_is_ahead = (now.month, now.leap, now.day) < (born.month, False, born.day)
    return max(1, now.year - born.year + 1 - (boundary is AgeBoundary.BIRTHDAY and birthday_is_ahead))
