"""Lay out a life's years by topic, and open one year to its reasons and its months."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.services.ziwei import Casting
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.cache import current_library
from apps.rules.library.patterns import patterns_for
from apps.rules.library.triggers import trigger_set
from apps.rules.models import RuleStatistics
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.periods import PeriodReading, read_periods
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.spans import LAST_YEAR, birth_year, halves
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.timeline import Stretch, months_of, year_of
from apps.rules.reading.composer.timing import Timing
from apps.rules.reading.selection import Selection, Wishes
from apps.rules.reading.services import check_year, timing_today, years_of
from apps.rules.vocabulary import Topic

MOST_YEARS, MOST_YEARS_BY_MONTH = 201, 30


@dataclass(frozen=True, slots=True)
class TimelineRequest:
    """By default, from the birth to the hundredth year or, by month, this year."""

    start_year: int | None = None
    end_year: int | None = None
    by_month: bool = False


@dataclass(frozen=True, slots=True)
class Timeline:
    casting: Casting
    present: Timing
    periods: Sequence[Stretch]
    triggers: TriggerSet


@dataclass(frozen=True, slots=True)
class OpenMonth:
    """A leap month that is split has two readings."""

    stretch: Stretch
    readings: Sequence[PeriodReading]


@dataclass(frozen=True, slots=True)
class OpenYear:
    """`signs` are each topic's triggers that hold and that the reader may see. `statistics` are by rule version."""

    stretch: Stretch
    decade: PeriodReading
    reading: PeriodReading
    signs: Mapping[Topic, Sequence[Statement]]
    months: Sequence[OpenMonth]
    triggers: TriggerSet
    statistics: Mapping[int, RuleStatistics]


def lay_out_years(casting: Casting, request: TimelineRequest) -> Timeline:
    """Raises `InputError`."""
    chart, triggers = casting.chart, trigger_set(current_library())
    present, possible = timing_today(chart), years_of(chart)
    usual_start = min(present.luck.year, request.end_year or LAST_YEAR) if request.by_month else possible[0]
    first = check_year(chart, request.start_year or max(usual_start, possible[0]), "start_year")
    usual_end = first if request.by_month else max(first, min(birth_year(chart) + 99, LAST_YEAR))
    last = check_year(chart, request.end_year or usual_end, "end_year")
    most = MOST_YEARS_BY_MONTH if request.by_month else MOST_YEARS
    if not 0 <= last - first < most:
        fault = gettext_noop("The last year must not be before the first, and there can be at most %(limit)s.")
        raise InputError("end_year", Message(fault, limit=most))
    years = [year_of(present, year, triggers) for year in range(first, last + 1)]
    periods = [month for year in years for month in months_of(year)] if request.by_month else years
    return Timeline(casting, present, periods, triggers)


def open_year(casting: Casting, year: int, viewer: User | None) -> OpenYear:
    """Raises `InputError`."""
    chart, library, patterns = casting.chart, current_library(), patterns_for(viewer)
    triggers, selection = trigger_set(library), Selection(library, viewer, Wishes(), Question())
    stretch = year_of(timing_today(chart), check_year(chart, year, "year"), triggers)

    def read(periods: Sequence[tuple[Scope, Timing]]) -> list[PeriodReading]:
        return read_periods(periods, selection.statements_at, patterns)

    held = {each.id: each for each in selection.statements_at(stretch.timing)}
    signs = {topic: [held[pk] for pk in mark.rule_ids if pk in held] for topic, mark in stretch.marks.items()}
    months = [
        OpenMonth(month, read([(Scope.MONTHLY, month.timing.in_span(half)) for half in halves(chart, month.span)]))
        for month in months_of(stretch)
    ]
    decade, annual = read([(Scope.DECADE, stretch.timing), (Scope.ANNUAL, stretch.timing)])
    return OpenYear(stretch, decade, annual, signs, months, triggers, selection.statistics)
