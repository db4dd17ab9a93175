"""Bringing some people's event tallies into line with their life events."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from uuid import UUID

from django.db.models import QuerySet

from apps.charts.models import SavedChart
from apps.charts.services.people import recast
from apps.common.text.messages import InputError
from apps.feedback.evidence.events import Event, Prediction, Predictions
from apps.feedback.models import EventTally, LifeEvent
from apps.feedback.statistics.people import DerivedRow, bring_into_line, rows_of
from apps.feedback.statistics.totals import Changes
from apps.rules.library.validation import parse_condition
from apps.rules.models import LibraryState, RuleVersion

COUNTS = ("matched_years", "matched_years_with_event", "other_years", "other_years_with_event")


@dataclass(frozen=True)
class _TallyRow(DerivedRow):
    matched_years: int
    matched_years_with_event: int
    other_years: int
    other_years_with_event: int

    def note(self, totals: Changes, sign: int) -> None:
        totals.note(sign, self.version_id, {"event_people": 1, **{name: getattr(self, name) for name in COUNTS}})


def retally(person_ids: Collection[UUID], witnesses: Collection[UUID]) -> set[int]:
    """Returns the versions whose event figure changed."""
    return bring_into_line(EventTally, _TallyRow, person_ids, _rows(witnesses))


def note_stored_tallies(totals: Changes, version_ids: Collection[int]) -> None:
    for row in rows_of(EventTally.objects.filter(version__in=version_ids), _TallyRow):
        row.note(totals, +1)


def predictions_digest() -> str:
    """Changes when the library predicts anything else, and every life must be tallied again."""
    rows = _predicting().values_list("pk", "rule__event_type", "rule__event_valence")
    return sha256(repr(list(rows)).encode()).hexdigest()


def _rows(person_ids: Collection[UUID]) -> Iterator[_TallyRow]:
    events: dict[UUID, list[Event]] = defaultdict(list)
    for event in LifeEvent.objects.filter(person__in=list(person_ids)).defer("description"):
        events[event.person_id].append(Event(event.event_type, event.valence, event.date_occurred))
    if not events:
        return
    predictions = _predictions(LibraryState.current_stamp())
    newest_first = SavedChart.objects.filter(person__in=list(events)).order_by("-created_at")
    for person, first_chart in {saved.person_id: saved for saved in newest_first}.items():
        with suppress(InputError):  # one life that no longer casts must not hold up the queue
            for version, figure in predictions.figures(recast(first_chart).chart, events[person]).items():
                yield _TallyRow(person, version, **{name: getattr(figure, name) for name in COUNTS})


def _predicting() -> QuerySet[RuleVersion]:
    return RuleVersion.objects.exclude(rule__event_type="").order_by("pk")


@lru_cache(maxsize=1)
def _predictions(library_stamp: UUID | None) -> Predictions[int]:
    found = {}
    for pk, data, event_type, valence in _predicting().values_list(
        "pk", "condition", "rule__event_type", "rule__event_valence"
    ):
        with suppress(InputError):  # an old version may name a pattern that is gone
            if (condition := parse_condition(data)).is_timing:
                found[pk] = Prediction(condition, event_type, valence)
    return Predictions(found)
