"""What `charts/parts/bazi.html` draws: the four pillars, with the 大運 and 流年 of the time on the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from apps.almanac.calendar.dates import LAST_DAY
from apps.charts.bazi.chart import Bazi, LuckPillar
from apps.charts.bazi.columns import Column
from apps.charts.presenters.ziwei.strips import day_in_year
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.vocabulary import Layer


@dataclass(frozen=True, slots=True)
class PanelColumn:
    """`layer` gives its colour. The day's stem is the 日主, and has no 十神."""

    title: str
    column: Column
    layer: Layer = Layer.NATAL
    is_day: bool = False


@dataclass(frozen=True, slots=True)
class PanelStep:
    """A 大運 or a 流年. `at` is a day in it, or None past the calendar's end."""

    column: Column
    year: int
    age: int
    at: date | None
    is_current: bool


@dataclass(frozen=True, slots=True)
class BaziPanel:
    """`is_off_year` says that the time lies between 立春 and lunar New Year, so the board has another 流年."""

    bazi: Bazi
    columns: list[PanelColumn]
    decades: list[PanelStep]
    years: list[PanelStep]
    current: LuckPillar | None
    is_off_year: bool


def bazi_panel(casting: Casting, *, has_year: bool) -> BaziPanel:
    bazi, chart = casting.bazi, casting.chart
    titles = {"year": _("Year"), "month": _("Month"), "day": _("Day"), "hour": _("Hour")}
    columns = [PanelColumn(titles[part], column, is_day=part == "day") for part, column in bazi.columns.items()]
    moment = chart.moment_of(casting.at) if casting.at else None
    current = bazi.luck_on(moment.clock.date()) if moment else None
    year = moment.term.year if moment and has_year else None
    if current:
        columns.append(PanelColumn(_("Luck pillar"), current.column, Layer.DECADE))
    if year:
        columns.append(PanelColumn(_("Flowing year"), bazi.annual(year), Layer.ANNUAL))
    decades = [
        PanelStep(each.column, each.start.year, each.age, _first_day(chart, each), each == current)
        for each in bazi.luck
    ]
    years = list(_years(chart, bazi, current, year)) if moment else []
    is_off_year = bool(year and casting.luck and casting.luck.year != year)
    return BaziPanel(bazi, columns, decades, years, current, is_off_year)


def _first_day(chart: Chart, luck: LuckPillar) -> date | None:
    return max(luck.start, day_in_year(chart, luck.start.year)) if luck.start <= LAST_DAY else None


def _years(chart: Chart, bazi: Bazi, luck: LuckPillar | None, current: int | None) -> Iterator[PanelStep]:
    """The years of a 大運, or those before the first. The one in which it gives way is listed only while current."""
    born = chart.counted_lunar.year
    years = range(luck.start.year, luck.start.year + 10) if luck else range(born, bazi.luck[0].start.year)
    for year in sorted({*years, current} if current else years):
        at = day_in_year(chart, year) if year <= LAST_DAY.year else None
        if at and luck and year == luck.start.year:
            at = max(at, luck.start)
        yield PanelStep(bazi.annual(year), year, max(1, year - born + 1), at, year == current)
