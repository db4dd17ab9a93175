"""The date and age that a reading is for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.almanac.calendar.lunar import months_of
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.vocabulary import LifeStage, Scope
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.common.text.messages import InputError


@dataclass(frozen=True)
class Timing:
    """`luck.age` is the age that rules are asked about; `age_on_date` is what the calendar says."""

    chart: Chart
    day: date
    luck: Luck
    age_on_date: int

    def period_start(self, condition: Condition) -> date | None:
        """The day on which the decade, year or age that a rule speaks of begins. None if it speaks of a whole life."""
        if condition.scope == Scope.BASE:
            is_other_age = condition.is_timing and not condition.matches(self.chart.natal, self._present)
            return self._new_year(self._year_at(self.luck.age)) if is_other_age else None
        year = self.luck.year if condition.scope == Scope.ANNUAL else self._year_at(self.luck.decade.age_start)
        return min(self.day, self._new_year(year))

    def as_json(self) -> dict[str, object]:
        decade = self.luck.decade
        return {
            "target_date": self.day.isoformat(),
            "age": self.luck.age,
            "year": self.luck.year,
            "decade": {
                "age_start": decade.age_start,
                "age_end": decade.age_end,
                "year_start": self._year_at(decade.age_start),
                "year_end": self._year_at(decade.age_end),
            },
        }

    def notes(self) -> Iterator[str]:
        if LifeStage.of(self.luck.age) in (LifeStage.CHILDHOOD, LifeStage.YOUTH):
            yield _("Natal statements speak of a whole life. Those on work, money and marriage lie years ahead.")
        if self.luck.age != self.age_on_date:
            yield _(
                "On %(date)s the nominal age is %(actual)s. The decade and year are that date's; "
                "rules about age were read for %(given)s."
            ) % {"date": self.day, "actual": self.age_on_date, "given": self.luck.age}

    @cached_property
    def _present(self) -> Luck:
        return self.chart.luck(_today(self.chart))

    def _new_year(self, year: int) -> date:
        return months_of(min(max(year, 1900), 2100), self.chart.conventions.lunar_calendar)[0].start

    def _year_at(self, age: int) -> int:
        return self.chart.counted_lunar.year + age - 1


def timing_of(chart: Chart, at: date | datetime | None, age: int | None, stage: LifeStage | None) -> Timing:
    """Without a date: today, or if today is at another age or stage, a day at the one that was asked for."""
    when = at or _today(chart)
    luck = _luck(chart, when, "target_date")
    wanted = age or (_nearest_age(stage, luck.age) if stage else luck.age)
    if at is None and wanted != luck.age:
        when = max(date(chart.counted_lunar.year + wanted - 1, 12, 1), chart.moment.clock.date())
        luck = _luck(chart, when, "current_age" if age else "life_stage")
    day = when.date() if isinstance(when, datetime) else when
    return Timing(chart, day, replace(luck, age=wanted), luck.age)


def _today(chart: Chart) -> date:
    return max(timezone.localdate(timezone=chart.moment.zone), chart.moment.clock.date())


def _nearest_age(stage: LifeStage, age: int) -> int:
    return min((each for each in range(1, 202) if LifeStage.of(each) is stage), key=lambda each: abs(each - age))


def _luck(chart: Chart, when: date | datetime, field: str) -> Luck:
    try:
        return chart.luck(when)
    except InputError as error:
        raise error.at(field) from error
