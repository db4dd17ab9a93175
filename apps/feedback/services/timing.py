"""The timing test of one person, under today's trigger set. Nothing here is stored."""

from collections.abc import Iterable
from dataclasses import dataclass

from apps.charts.ziwei.chart import Chart
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.timing import MarkedEvent, MarkedTopics, Totals, mark_events, totals_of
from apps.feedback.services.event_dates import check_event_date
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.spans import luck_in, year_span
from apps.rules.vocabulary import Topic


@dataclass(frozen=True, slots=True)
class TimingResult:
    """`events` are in the order given. `totals` are this one person's, by group."""

    events: list[MarkedEvent]
    totals: dict[str, Totals]


def take_timing_test(chart: Chart, events: Iterable[tuple[Topic, EventDate]]) -> TimingResult:
    """Raises `InputError`, at `events.N`, for a date before the birth or still to come."""
    years = [
        (topic, chart.luck(check_event_date(when, chart, f"events.{place}").day).year)
        for place, (topic, when) in enumerate(events)
    ]
    marked = mark_events(chart, years, marked_topics(trigger_set(current_library())))
    return TimingResult(marked, totals_of(marked))


def marked_topics(triggers: TriggerSet) -> MarkedTopics:
    """As the timeline marks them."""

    def marked(chart: Chart, year: int) -> set[Topic]:
        marks = triggers.marks(chart.natal, luck_in(chart, year_span(chart, year)))
        return {topic for topic, mark in marks.items() if mark.is_marked}

    return marked
