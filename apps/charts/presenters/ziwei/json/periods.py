"""Periods of luck in JSON. Cached parts are shared between replies: copy one before changing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import BRANCHES, Branch, Stem
from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.json.palaces import Json, StarsByBranch
from apps.charts.presenters.ziwei.json.patterns import patterns_active_json
from apps.charts.services.periods import AskedPeriods, Year
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import (
    Decade,
    Period,
    flowing_name,
    flowing_positions,
)
from apps.charts.ziwei.rings import jiangqian_at, suiqian_at
from apps.charts.ziwei.switches import KuiYue, MinorStars
from apps.charts.ziwei.transformations import Row
from apps.charts.ziwei.vocabulary import PALACES, TRANSFORMATIONS, Layer, Palace
from apps.common.i18n import label


def periods_json(natal: NatalChart, asked: AskedPeriods, stars: StarsByBranch, patterns: Mapping[str, Pattern]) -> Json:
    """The chart's keys `decade_luck`, `annual_luck` and so on, for the periods that were asked for."""
    periods = asked.every_period()
    if not periods:
        return {}
    writer = _PeriodWriter(natal, stars, patterns_active_json(natal, periods, patterns), get_language())
    found: Json = {}
    if asked.childhood is not None:
        found["childhood_luck"] = [writer.decade(year) for year in asked.childhood]
    if asked.decades is not None:
        found["decade_luck"] = [writer.decade(decade) for decade in asked.decades]
    if asked.years is not None:
        found["annual_luck"] = [writer.year(year) for year in asked.years]
    if asked.months is not None:
        found["monthly_luck"] = [
            writer.month(luck) | {"start_date": day.isoformat(), "lunar": luck.lunar.as_json()}
            for day, luck in asked.months
        ]
    if asked.days is not None:
        found["daily_luck"] = [
            writer.period(luck.daily) | {"date": day.isoformat(), "lunar": luck.lunar.as_json()}
            for day, luck in asked.days
        ]
    if asked.at:
        found["luck_at"] = writer.luck(asked.at)
    return found


@dataclass(frozen=True, slots=True)
class _PeriodWriter:
    natal: NatalChart
    stars: StarsByBranch
    active_patterns: Mapping[Period, list[Json]]
    language: str | None

    def luck(self, luck: Luck) -> Json:
        common_names = self.natal.conventions.minor_stars is MinorStars.COMMON
        annual = self.year(Year(luck.year, luck.age, luck.annual, luck.decade))
        return {
            "age": luck.age,
            "lunar": luck.lunar.as_json(),
            "decade": self.decade(luck.decade),
            "minor": self.period(luck.minor),
            "annual": annual | {"rings": _annual_rings(luck.annual.branch, common_names)},
            "monthly": self.month(luck),
            "daily": self.period(luck.daily),
            "hourly": self.period(luck.hourly),
        }

    def decade(self, decade: Decade) -> Json:
        ages = {"decade_number": decade.number, "age_start": decade.age_start, "age_end": decade.age_end}
        return self.period(decade) | ages

    def year(self, year: Year) -> Json:
        period, decade, seats = year.period, year.decade, self.natal.positions
        lu, _quan, _ke, ji = self.natal.conventions.transformation_table[period.stem]
        palaces = (decade.palace_at(period.life), decade.palace_at(seats[lu]), decade.palace_at(seats[ji]))
        return self.period(period) | {
            "year": year.year,
            "age": year.age,
            "decade_number": decade.number,
            "year_stem": period.stem.value,
            "year_branch": period.branch.value,
            "interaction_with_decade": _interaction(self.language, *palaces),
        }

    def month(self, luck: Luck) -> Json:
        return self.period(luck.monthly) | {"year": luck.year, "month": luck.month + 1}

    def period(self, period: Period) -> Json:
        conventions, life = self.natal.conventions, period.life
        row = conventions.transformation_table[period.stem]
        return _on_any_chart(period.layer, life, period.stem, period.branch, row, conventions.kui_yue) | {
            "palace_governing": self.natal.palace_at(life).value,
            "stars_involved": self.stars[life.order],
            "patterns_active": self.active_patterns[period],
        }


@lru_cache(maxsize=2048)
def _on_any_chart(layer: Layer, life: Branch, stem: Stem, branch: Branch, row: Row, kui_yue: KuiYue) -> Json:
    flowing = flowing_positions(Period(layer, life, stem, branch), kui_yue)
    return {
        "branch": life.value,
        "stem": stem.value,
        "palaces": {palace.value: BRANCHES[life.order - palace.order].value for palace in PALACES},
        "four_transformations": [
            {"transformation": kind.value, "star": star.as_json()}
            for kind, star in zip(TRANSFORMATIONS, row, strict=True)
        ],
        "flowing_stars": [
            dict(zip(("id", "name", "branch"), (*flowing_name(layer, star), seat.value), strict=True))
            for star, seat in flowing.items()
        ],
    }


@cache
def _annual_rings(year: Branch, common_names: bool) -> Json:
    return {
        branch.value: {
            "suiqian": suiqian_at(branch, year, common_names=common_names).as_json(),
            "jiangqian": jiangqian_at(branch, year).as_json(),
        }
        for branch in BRANCHES
    }


@lru_cache(maxsize=12**3 * 2)
def _interaction(language: str | None, life: Palace, lu: Palace, ji: Palace) -> str:
    """In the active language, which is passed so that each language is cached apart."""
    text = _("Among the decade's palaces, the year stands in %(life)s; its Lu falls in %(lu)s and its Ji in %(ji)s.")
    return text % {"life": label(life), "lu": label(lu), "ji": label(ji)}
