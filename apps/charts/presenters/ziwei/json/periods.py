"""Periods of luck in JSON. Charts share every part that they can, so never change one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import BRANCHES, Branch, Stem, year_pillar
from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.json.palaces import PALACE_IDS, Json, StarsByBranch
from apps.charts.presenters.ziwei.json.patterns import patterns_active_json
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import (
    Decade,
    Period,
    annual_period,
    decade_at_age,
    flowing_name,
    flowing_positions,
    nth_decade,
)
from apps.charts.ziwei.rings import jiangqian_at, suiqian_at
from apps.charts.ziwei.switches import KuiYue, MinorStars
from apps.charts.ziwei.transformations import Row
from apps.charts.ziwei.vocabulary import PALACES, TRANSFORMATIONS, Layer, Palace
from apps.common.i18n import label


@dataclass(frozen=True, slots=True)
class Periods:
    """One chart's periods. `born` is the lunar year in which its nominal age is 1."""

    natal: NatalChart
    born: int
    stars: StarsByBranch
    _awaiting: list[tuple[Period, list[Json]]] = field(default_factory=list)

    def add_patterns(self, patterns: Mapping[str, Pattern]) -> None:
        """Fill in `patterns_active` for every period given so far: together they cost far less than one by one."""
        if self._awaiting:
            periods, lists = zip(*self._awaiting, strict=True)
            for empty, active in zip(lists, patterns_active_json(self.natal, periods, patterns), strict=True):
                empty += active

    def childhood(self) -> list[Json]:
        return [self._decade(decade_at_age(self.natal, age)) for age in range(1, self.natal.bureau.number)]

    def decades(self, count: int) -> list[Json]:
        return [self._decade(nth_decade(self.natal, number + 1)) for number in range(count)]

    def years(self, first: int, count: int) -> list[Json]:
        rows, decade, language = [], None, get_language()
        for year in range(first, first + count):
            age = year - self.born + 1
            if decade is None or age > decade.age_end:
                decade = decade_at_age(self.natal, age)
            rows.append(self._year(year, age, decade, language))
        return rows

    def months(self, months: list[tuple[date, Luck]]) -> list[Json]:
        return [
            self._month(luck) | {"start_date": day.isoformat(), "lunar": luck.lunar.as_json()} for day, luck in months
        ]

    def days(self, days: list[tuple[date, Luck]]) -> list[Json]:
        return [
            self._period(luck.daily) | {"date": day.isoformat(), "lunar": luck.lunar.as_json()} for day, luck in days
        ]

    def at(self, luck: Luck) -> Json:
        common_names = self.natal.conventions.minor_stars is MinorStars.COMMON
        annual = self._year(luck.year, luck.age, luck.decade, get_language())
        return {
            "age": luck.age,
            "lunar": luck.lunar.as_json(),
            "decade": self._decade(luck.decade),
            "minor": self._period(luck.minor),
            "annual": annual | {"rings": _annual_rings(luck.annual.branch, common_names)},
            "monthly": self._month(luck),
            "daily": self._period(luck.daily),
            "hourly": self._period(luck.hourly),
        }

    def _decade(self, decade: Decade) -> Json:
        found = self._period(decade)
        found["decade_number"], found["age_start"], found["age_end"] = decade.number, decade.age_start, decade.age_end
        return found

    def _year(self, year: int, age: int, decade: Decade, language: str | None) -> Json:
        natal, period = self.natal, _annual(year % 60)
        found = self._period(period)
        lu, _quan, _ke, ji = natal.conventions.transformation_table[period.stem]
        start, seats = decade.life.order, natal.positions
        found["year"], found["age"], found["decade_number"] = year, age, decade.number
        found["year_stem"], found["year_branch"] = found["stem"], found["branch"]
        found["interaction_with_decade"] = _interaction(
            language,
            PALACES[start - period.life.order],
            PALACES[start - seats[lu].order],
            PALACES[start - seats[ji].order],
        )
        return found

    def _month(self, luck: Luck) -> Json:
        return self._period(luck.monthly) | {"year": luck.year, "month": luck.month + 1}

    def _period(self, period: Period) -> Json:
        natal, life = self.natal, period.life
        conventions = natal.conventions
        row = conventions.transformation_table[period.stem]
        found = _on_any_chart(period.layer, life, period.stem, period.branch, row, conventions.kui_yue).copy()
        found["palace_governing"] = PALACE_IDS[natal.life.order - life.order]
        found["stars_involved"] = self.stars[life.order]
        found["patterns_active"] = []
        self._awaiting.append((period, found["patterns_active"]))
        return found


@cache
def _annual(year_in_cycle: int) -> Period:
    return annual_period(year_pillar(year_in_cycle))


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
    """`language` is only the cache's key."""
    text = _("Among the decade's palaces, the year stands in %(life)s; its Lu falls in %(lu)s and its Ji in %(ji)s.")
    return text % {"life": label(life), "lu": label(lu), "ji": label(ji)}
