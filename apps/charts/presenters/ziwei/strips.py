"""The strips of decades, years, months, days and hours. Each step is a moment that falls in its period."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import BRANCHES, day_pillar, month_pillar, year_pillar
from apps.almanac.calendar.dates import LAST_DAY, LAST_YEAR
from apps.almanac.calendar.lunar import LunarDate, civil_day, months_of, to_lunar
from apps.almanac.calendar.moment import moment_at
from apps.almanac.calendar.solar_terms import terms_of
from apps.charts.services.ziwei import MAX_DECADES
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.periods import nth_decade
from apps.charts.ziwei.switches import AgeBoundary, FlowBoundary
from apps.charts.ziwei.vocabulary import Layer
from apps.common.i18n import in_script, is_chinese, label

DEPTHS = (Layer.NATAL, Layer.DECADE, Layer.ANNUAL, Layer.MONTHLY, Layer.DAILY, Layer.HOURLY)
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    detail: str
    at: date | datetime
    holds_moment: bool

    @property
    def when(self) -> str:
        return f"{self.at:%Y-%m-%dT%H:%M}" if isinstance(self.at, datetime) else self.at.isoformat()


@dataclass(frozen=True, slots=True)
class Strip:
    """`is_laid` says whether its period is shown on the board. `above` is the next longer layer."""

    layer: Layer
    above: Layer
    is_laid: bool
    steps: list[Step]


@dataclass(frozen=True, slots=True)
class _Month:
    title: str
    detail: str
    days: list[date]


def strips(chart: Chart, luck: Luck, depth: Layer) -> list[Strip]:
    """Decades and years, and each shorter period's strip once the longer one is on the board."""
    months, day = list(_months(chart, luck.year)), civil_day(luck.lunar)
    steps = (
        _decades(chart, luck),
        _years(chart, luck),
        (Step(month.title, month.detail, month.days[0], day in month.days) for month in months),
        (_day(chart, each, day) for month in months if day in month.days for each in month.days),
        _hours(chart, luck, day),
    )
    laid = DEPTHS.index(depth)
    return [
        Strip(DEPTHS[place + 1], DEPTHS[place], place < laid, list(row))
        for place, row in enumerate(steps[: max(2, laid + 1)])
    ]


def _decades(chart: Chart, luck: Luck) -> Iterator[Step]:
    natal, born = chart.natal, chart.counted_lunar.year
    ages = f"1–{natal.bureau.number - 1}" if natal.bureau.number > 2 else "1"
    yield Step(ages, _("Childhood"), day_in_year(chart, born), luck.decade.number == 0)
    for decade in (nth_decade(natal, number + 1) for number in range(MAX_DECADES)):
        if (year := born + decade.age_start - 1) <= LAST_YEAR:
            ages, pillar = f"{decade.age_start}–{decade.age_end}", decade.stem.zh + decade.branch.zh
            yield Step(ages, pillar, day_in_year(chart, year), decade == luck.decade)


def _years(chart: Chart, luck: Luck) -> Iterator[Step]:
    decade, born = luck.decade, chart.counted_lunar.year
    ages = range(decade.age_start, decade.age_end + 1) if decade.number else range(1, chart.natal.bureau.number)
    # Before a birthday or Lichun, the year that flows can lie just outside the decade's own.
    for year in sorted({born + age - 1 for age in ages} | {luck.year}):
        if year <= LAST_YEAR:
            detail = f"{year_pillar(year).zh} {max(1, year - born + 1)}"
            yield Step(str(year), detail, day_in_year(chart, year), year == luck.year)


def day_in_year(chart: Chart, year: int) -> date:
    """A day that is in this year under every convention: midsummer, or a later birthday if age turns on it."""
    day, born = date(year, 7, 1), chart.counted_lunar
    if chart.conventions.age_boundary is AgeBoundary.BIRTHDAY:
        month = next(month for month in months_of(year, born.calendar) if month.number == born.month)
        day = max(day, month.start + (born.day - 1) * _DAY)
    return min(max(day, chart.moment.clock.date()), LAST_DAY)


def _months(chart: Chart, year: int) -> Iterator[_Month]:
    by_terms = chart.conventions.flow_boundary is FlowBoundary.SOLAR_TERMS
    for title, detail, start, end in _solar_months(chart, year) if by_terms else _lunar_months(chart, year):
        first, last = max(start, chart.moment.clock.date()), min(end - _DAY, LAST_DAY)
        if first <= last:
            yield _Month(title, detail, [first + count * _DAY for count in range((last - first).days + 1)])


def _lunar_months(chart: Chart, year: int) -> Iterator[tuple[str, str, date, date]]:
    for month in months_of(year, chart.conventions.lunar_calendar):
        number = _("Leap %(month)s") % {"month": month.number} if month.leap else str(month.number)
        title = in_script(LunarDate(year, month.number, 1, month.leap).month_zh) if is_chinese() else number
        detail = "" if month.leap else month_pillar(year, month.number - 1).zh
        yield title, detail, month.start, month.start + month.length * _DAY


def _solar_months(chart: Chart, year: int) -> Iterator[tuple[str, str, date, date]]:
    """A day belongs to the month that holds its noon."""
    terms = (*terms_of(year)[::2], terms_of(year + 1)[0])
    firsts = [(term.instant.astimezone(chart.moment.zone) + _DAY / 2).date() for term in terms]
    for place, (start, end) in enumerate(pairwise(firsts)):
        yield label(terms[place].term), month_pillar(year, place).zh, start, end


def _day(chart: Chart, day: date, current: date) -> Step:
    lunar = to_lunar(day, chart.conventions.lunar_calendar)
    civil = f"{day.month}/{day.day}"
    title, detail = (lunar.day_zh, civil) if is_chinese() else (civil, day_pillar(day).zh)
    return Step(title, detail, day, day == current)


def _hours(chart: Chart, luck: Luck, day: date) -> Iterator[Step]:
    """The clock times that fall in each 時辰 on the chart's time basis."""
    birth = chart.moment
    for branch in BRANCHES:
        local = datetime.combine(day, time(2 * branch.order, 0 if branch.order else 30))
        moment = moment_at(local.replace(tzinfo=birth.zone), birth.zone.key, birth.basis, birth.longitude)
        clock = local - (moment.local - moment.clock)
        if birth.clock.date() <= clock.date() <= LAST_DAY:
            hours = f"{(2 * branch.order - 1) % 24}–{2 * branch.order + 1}"
            yield Step(label(branch), hours, clock, branch is luck.hourly.branch)
