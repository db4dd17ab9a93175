"""Known life events against what each candidate's timing rules predict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from apps.charts.conditions.matching import Matcher
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.feedback.evidence.events import years_of_life
from apps.feedback.models import LifeEvent
from apps.rules.library.cache import Entry
from apps.rules.vocabulary import Valence

_OPPOSITES = {Valence.FAVOURABLE, Valence.UNFAVOURABLE}


@dataclass(frozen=True, slots=True)
class EventReason:
    """`points` is the mark of the event's year minus the mean, so a chart that predicts it every year gains 0."""

    event: LifeEvent
    foretelling: list[Entry]
    contrary: list[Entry]
    points: float


class EventJudge:
    """Build it once for a person's events, and give it one chart after another."""

    def __init__(self, entries: Iterable[Entry], events: Sequence[LifeEvent]) -> None:
        types = {event.event_type for event in events}
        self._events = events
        self._entries = [each for each in entries if each.condition.is_timing and each.rule.event_type in types]
        self._matcher = Matcher(entry.condition for entry in self._entries)

    def reasons(self, chart: Chart) -> list[EventReason]:
        born = chart.moment.clock.date()
        dated = [(event, chart.luck(event.date_occurred)) for event in self._events if event.date_occurred >= born]
        if not dated or not self._entries:
            return []
        life = [self._holding(chart, luck) for luck in years_of_life(chart, max(luck.year for _, luck in dated))]
        reasons = []
        for event, luck in dated:
            sides = _sides(event, self._holding(chart, luck))
            usual = fmean(_mark(*_sides(event, year)) for year in life)
            reasons.append(EventReason(event, *sides, _mark(*sides) - usual))
        return reasons

    def _holding(self, chart: Chart, luck: Luck) -> list[Entry]:
        return [self._entries[index] for index in self._matcher.matching(chart.natal, luck)]


def _sides(event: LifeEvent, holding: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The rules that predict the event, and those that predict its opposite."""
    about = [entry for entry in holding if entry.rule.event_type == event.event_type]
    return (
        [entry for entry in about if entry.rule.event_valence in ("", event.valence)],
        [entry for entry in about if {entry.rule.event_valence, event.valence} == _OPPOSITES],
    )


def _mark(foretelling: list[Entry], contrary: list[Entry]) -> int:
    return bool(foretelling) - bool(contrary)
