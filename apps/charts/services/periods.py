"""The periods of luck that a cast's options ask for."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.calendar.dates import LAST_DAY
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.periods import Decade, Period, annual_period, decade_at_age, nth_decade
from apps.charts.ziwei.timelines import days_of_month, months_of_year


@dataclass(frozen=True, slots=True)
class Year:
    year: int
    age: int
    period: Period
    decade: Decade


@dataclass(frozen=True, slots=True)
class AskedPeriods:
    """None where the options leave a list out. Each month and day comes with the date on which it starts."""

    childhood: list[Decade] | None
    decades: list[Decade] | None
    years: list[Year] | None
    months: list[tuple[date, Luck]] | None
    days: list[tuple[date, Luck]] | None
    at: Luck | None

    def every_period(self) -> list[Period]:
        return [
            *(self.childhood or ()),
            *(self.decades or ()),
            *(year.period for year in self.years or ()),
            *(luck.monthly for _start, luck in self.months or ()),
            *(luck.daily for _day, luck in self.days or ()),
            *(self.at.periods.values() if self.at else ()),
        ]


def periods_asked_for(casting: Casting) -> AskedPeriods:
    """Years, months and days are those around `casting.at`, or else today."""
    chart, natal, luck, sections = casting.chart, casting.chart.natal, casting.luck, casting.sections
    day = _day_in_life(chart, casting.at or datetime.now(UTC))
    childhood = decades = years = months = days = None
    if sections.include_decade_luck:
        childhood = [decade_at_age(natal, age) for age in range(1, natal.bureau.number)]
        decades = [nth_decade(natal, number + 1) for number in range(sections.decade_luck_years)]
    if sections.include_annual_luck:
        years = list(_years(chart, luck.year if luck else day.year, sections.annual_luck_years))
    if sections.include_monthly_luck:
        months = months_of_year(chart, (luck or chart.luck(day)).year)
    if sections.include_daily_luck:
        days = days_of_month(chart, day)
    return AskedPeriods(childhood, decades, years, months, days, luck)


def _day_in_life(chart: Chart, at: date | datetime) -> date:
    """The day at the birthplace, moved to the birth or to the calendar's last day if it lies beyond either."""
    if isinstance(at, datetime):
        at = (at.astimezone(chart.moment.zone) if at.tzinfo else at).date()
    return min(max(at, chart.moment.clock.date()), LAST_DAY)


def _years(chart: Chart, first: int, count: int) -> Iterator[Year]:
    born, decade = chart.counted_lunar.year, None
    first = max(first, born)
    for year in range(first, first + count):
        age = year - born + 1
        if decade is None or age > decade.age_end:
            decade = decade_at_age(chart.natal, age)
        yield Year(year, age, annual_period(year_pillar(year)), decade)
