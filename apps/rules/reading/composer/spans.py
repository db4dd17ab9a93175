"""The civil dates of a chart's decades, years and months, and the periods of luck in each."""

from dataclasses import dataclass
from datetime import date, timedelta

from apps.almanac.calendar.lunar import LunarDate, month_holding, months_of
from apps.almanac.calendar.solar_terms import terms_of
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck, luck_at
from apps.charts.ziwei.switches import FlowBoundary, LeapMonth

FIRST_YEAR, LAST_YEAR = 1900, 2100
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Span:
    """Both ends are included. A month has its number, from 1."""

    start: date
    end: date
    year: int
    month: int | None = None
    is_leap: bool = False

    @property
    def lunar(self) -> LunarDate:
        return LunarDate(self.year, self.month or 1, 1, self.is_leap)


def birth_year(chart: Chart) -> int:
    """The year in which the nominal age is 1."""
    return chart.counted_lunar.year


def year_span(chart: Chart, year: int) -> Span:
    return Span(_new_year(chart, year), _new_year(chart, year + 1) - _DAY, year)


def decade_span(chart: Chart, luck: Luck) -> Span:
    first, last = (birth_year(chart) + age - 1 for age in (luck.decade.age_start, luck.decade.age_end))
    return Span(_new_year(chart, first), _new_year(chart, last + 1) - _DAY, first)


def month_spans(chart: Chart, year: int) -> list[Span]:
    """Twelve, or thirteen with a leap month."""
    if _by_terms(chart):
        starts = [term.instant.astimezone(chart.moment.zone).date() for term in terms_of(year)[::2]]
        ends = [*starts[1:], _new_year(chart, year + 1)]
        return [Span(start, end - _DAY, year, n) for n, (start, end) in enumerate(zip(starts, ends, strict=True), 1)]
    months = months_of(year, chart.conventions.lunar_calendar)
    return [Span(each.start, each.start + (each.length - 1) * _DAY, year, each.number, each.leap) for each in months]


def month_span(chart: Chart, luck: Luck, day: date) -> Span:
    """The month that is read on a day. Each half of a split leap month is read by itself."""
    if _by_terms(chart):
        return month_spans(chart, luck.year)[luck.month]
    month = month_holding(day, chart.conventions.lunar_calendar)
    whole = Span(month.start, month.start + (month.length - 1) * _DAY, month.year, month.number, month.leap)
    return next(half for half in halves(chart, whole) if day <= half.end)


def halves(chart: Chart, month: Span) -> list[Span]:
    """A leap month that is split counts with the month before until its 15th, and then with the one after."""
    if not month.is_leap or chart.conventions.leap_month is not LeapMonth.SPLIT:
        return [month]
    middle = month.start + 15 * _DAY
    ends = ((month.start, middle - _DAY), (middle, month.end))
    return [Span(start, end, month.year, month.month, True) for start, end in ends]


def first_day(chart: Chart, span: Span) -> date:
    """The first whose noon is surely in the span: a solar term may begin in the afternoon."""
    return span.start + _DAY if _by_terms(chart) else span.start


def luck_in(chart: Chart, span: Span) -> Luck:
    """A year is read near its end, when an age that turns on the birthday has turned."""
    day = first_day(chart, span) if span.month else span.end - _DAY
    return luck_at(chart.natal, chart.counted_lunar, chart.moment_of(day))


def _new_year(chart: Chart, year: int) -> date:
    year = min(max(year, FIRST_YEAR - 1), LAST_YEAR + 1)
    if _by_terms(chart):
        return terms_of(year)[0].instant.astimezone(chart.moment.zone).date()
    return months_of(year, chart.conventions.lunar_calendar)[0].start


def _by_terms(chart: Chart) -> bool:
    return chart.conventions.flow_boundary is FlowBoundary.SOLAR_TERMS
