"""The star of a year, a month and a day."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from apps.almanac.calendar.cycle import day_pillar
from apps.almanac.calendar.solar_terms import SolarTerm, TermStart, terms_of
from apps.charts.ninestar.stars import KiStar

_JAPAN = timedelta(hours=9)
_LAST_INDEX_TO_LOOK_BACK = 29


def year_star(year: int) -> KiStar:
    """Of the year that starts at this year's 立春. The stars count down: 1984 is 七赤 and 1985 is 六白."""
    return KiStar.numbered(11 - year)


def month_star(term: TermStart) -> KiStar:
    """The 寅 month has 8 in a year of 1, 4 or 7; 2 in one of 2, 5 or 8; and 5 in the others. Months count down.

    1985 is 六白, so its 寅 month is 五黃 and its 卯 month 四綠.
    """
    first = (8, 2, 5)[year_star(term.year).order % 3]
    return KiStar.numbered(first - term.months_since_lichun)


@dataclass(frozen=True, slots=True)
class _Run:
    """Days that count up (陽遁, from winter) or down (陰遁, from summer)."""

    start: date
    first_star: KiStar
    step: int


def day_star(day: date) -> KiStar:
    """From the 甲子 day nearest 冬至 days count up from 一白, and from that nearest 夏至 down from 九紫."""
    run = next(run for run in _runs_near(day.year) if run.start <= day)
    return run.first_star.shift(run.step * (day - run.start).days)


@cache
def _runs_near(year: int) -> tuple[_Run, ...]:
    """Latest first."""
    solstices = (SolarTerm.XIAZHI, SolarTerm.DONGZHI)
    return tuple(_run(term) for term in reversed(terms_of(year - 1) + terms_of(year)) if term.term in solstices)


def _run(solstice: TermStart) -> _Run:
    start, is_winter = _nearest_jiazi(solstice), solstice.term is SolarTerm.DONGZHI
    first = KiStar.ONE if is_winter else KiStar.NINE
    if (start - _nearest_jiazi(solstice.shift(-12))).days == 240:  # not the usual 180: a 閏 turns at 甲午
        start, first = start - timedelta(days=30), KiStar.SEVEN if is_winter else KiStar.THREE
    return _Run(start, first, 1 if is_winter else -1)


def _nearest_jiazi(solstice: TermStart) -> date:
    day = (solstice.instant + _JAPAN).date()
    index = day_pillar(day).order
    return day + timedelta(days=-index if index <= _LAST_INDEX_TO_LOOK_BACK else 60 - index)
