"""The date and age that a reading is for."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from apps.charts.conditions.condition import Condition
from apps.charts.conditions.vocabulary import LifeStage, Scope
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.common.text.messages import InputError
from apps.rules.reading.composer.spans import Span, birth_year, decade_span, first_day, luck_in, month_span, year_span

ADULT_FROM = 18  # nominal; a younger person's reading speaks to the parent


@dataclass(frozen=True)
class Timing:
    """`luck.age` is the age that rules are asked about; `age_on_date` is what the calendar says."""

    chart: Chart
    day: date
    luck: Luck
    age_on_date: int
    today: date

    @property
    def is_child(self) -> bool:
        return self.luck.age < ADULT_FROM

    @cached_property
    def spans(self) -> dict[Scope, Span]:
        return {
            Scope.DECADE: decade_span(self.chart, self.luck),
            Scope.ANNUAL: year_span(self.chart, self.luck.year),
            Scope.MONTHLY: month_span(self.chart, self.luck, self.day),
        }

    def in_span(self, span: Span) -> "Timing":
        """The same person in another year or month."""
        luck = luck_in(self.chart, span)
        return Timing(self.chart, first_day(self.chart, span) if span.month else span.end, luck, luck.age, self.today)

    def in_year(self, year: int) -> "Timing":
        return self if year == self.luck.year else self.in_span(year_span(self.chart, year))

    def period(self, scope: Scope) -> date | None:
        """The day on which the period that a rule speaks of begins. None for a natal rule."""
        return None if scope is Scope.BASE else self.spans[scope].start

    def judged_from(self, condition: Condition) -> date | None:
        """The same, but a natal rule about an age that is not the present one waits for that age."""
        if condition.scope is Scope.BASE and condition.is_timing:
            is_other_age = not condition.matches(self.chart.natal, self._present)
            return year_span(self.chart, birth_year(self.chart) + self.luck.age - 1).start if is_other_age else None
        return self.period(condition.scope)

    @cached_property
    def _present(self) -> Luck:
        return self.chart.luck(self.today)


def timing_of(
    chart: Chart, today: date, at: date | datetime | None, age: int | None, stage: LifeStage | None
) -> Timing:
    """Without a date: today, or if today is at another age or stage, a day at the one that was asked for."""
    today = max(today, chart.moment.clock.date())
    when = at or today
    luck = _luck(chart, when, "target_date")
    wanted = age or (_nearest_age(stage, luck.age) if stage else luck.age)
    if at is None and wanted != luck.age:
        when = max(date(birth_year(chart) + wanted - 1, 12, 1), chart.moment.clock.date())
        luck = _luck(chart, when, "current_age" if age else "life_stage")
    day = when.date() if isinstance(when, datetime) else when
    return Timing(chart, day, replace(luck, age=wanted), luck.age, today)


def _nearest_age(stage: LifeStage, age: int) -> int:
    return min((each for each in range(1, 202) if LifeStage.of(each) is stage), key=lambda each: abs(each - age))


def _luck(chart: Chart, when: date | datetime, field: str) -> Luck:
    try:
        return chart.luck(when)
    except InputError as error:
        raise error.at(field) from error
