"""Years and months by topic: their marks, and the support and strain of each topic's palace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.meetings import FoundMeeting, MonthFlag, find_meetings, month_flags, stacked_ji
from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.vocabulary import Palace
from apps.charts.ziwei.weighing import Band, Weighing, weigh_palaces
from apps.rules.reading.composer.marks import Mark, TriggerSet
from apps.rules.reading.composer.spans import Span, month_spans, year_span
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import Timing
from apps.rules.vocabulary import Topic

_PALACES = tuple(dict.fromkeys(subject.palace for subject in SUBJECTS.values()))


@dataclass(frozen=True, eq=False)
class Stretch:
    """A year or a month of the timeline. A month has its year's marks: it only narrows a year that is marked."""

    span: Span
    timing: Timing
    marks: Mapping[Topic, Mark]

    @cached_property
    def overlay(self) -> Overlay:
        scope = Scope.MONTHLY if self.span.month else Scope.ANNUAL
        return Overlay.of(self.timing.chart.natal, self.timing.luck, scope.layer)

    @cached_property
    def weighings(self) -> dict[Palace, Weighing]:
        return weigh_palaces(self.overlay, _PALACES)

    @cached_property
    def meetings(self) -> list[FoundMeeting]:
        return find_meetings(self.overlay)

    @cached_property
    def stacks(self) -> list[FoundMeeting]:
        return stacked_ji(self.overlay)

    @cached_property
    def flags(self) -> list[MonthFlag]:
        return month_flags(self.overlay) if self.span.month else []

    def weighing(self, topic: Topic | None) -> Weighing:
        return self.weighings[SUBJECTS[topic].palace if topic else Palace.MING]

    def is_marked(self, topic: Topic) -> bool:
        """In a marked year, the months of a welcome topic are the supported ones, and of a warning the strained."""
        if not self.span.month or not self.marks[topic].is_marked:
            return self.marks[topic].is_marked
        band = self.weighing(topic).band
        return band is Band.STRAINED if SUBJECTS[topic].is_warning else band is Band.SUPPORTED and not self.flags


def year_of(timing: Timing, year: int, triggers: TriggerSet) -> Stretch:
    span = year_span(timing.chart, year)
    then = timing.in_span(span)
    return Stretch(span, then, triggers.marks(timing.chart.natal, then.luck))


def months_of(year: Stretch) -> Sequence[Stretch]:
    """A leap month that is split is read here by its first half."""
    spans = month_spans(year.timing.chart, year.span.year)
    return [Stretch(span, year.timing.in_span(span), year.marks) for span in spans]
