"""Storing verdicts, ratings and events. Each function also queues the person, in the same transaction."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.charts.models import Person, SavedChart
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.conventions import PRESETS, Conventions
from apps.feedback.evidence.dates import EventDate, Precision
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import EventMark, LifeEvent, Rating, Respondent, Verdict
from apps.feedback.services.event_dates import check_event_date
from apps.feedback.services.event_marks import fix_marks, has_seen_timing, withdraw_marks
from apps.feedback.services.statements import Stated
from apps.feedback.statistics.queue import queue_people
from apps.feedback.vocabulary import Severity
from apps.rules.models import Reading
from apps.rules.vocabulary import Dimension, EventType, Topic, Valence


@dataclass(frozen=True, slots=True)
class RatingGiven:
    """What is None stays as it was last given."""

    stars: int | None = None
    areas: Mapping[Dimension, Fit] | None = None
    comment: str | None = None
    evaluator_notes: str | None = None

    @property
    def judges(self) -> bool:
        """Whether it says how the statements fit, and not only words."""
        return self.stars is not None or self.areas is not None


@dataclass(frozen=True, slots=True)
class EventReported:
    """A detail that is None stays as it was last given, or takes its default."""

    event_type: EventType
    date_occurred: date
    valence: Valence | None = None
    dimension: Dimension | None = None
    severity: Severity | None = None
    description: str | None = None
    own_id: str = ""
    is_from_client: bool = False
    precision: Precision = Precision.DAY
    topic: Topic | None = None

    @property
    def when(self) -> EventDate:
        return EventDate(self.date_occurred, self.precision)

    def in_life_of(self, chart: Chart, field: str) -> "EventReported":
        """With a date that was lived. Raises `InputError`, at `field`."""
        return replace(self, date_occurred=check_event_date(self.when, chart, field).day)


@transaction.atomic(savepoint=False)
def record_verdicts(reading: Reading, fits: Mapping[Stated, Fit]) -> None:
    """Each replaces the last on its statement. Those on a period still to come are not stored."""
    # Sorted, so that two submissions on one reading lock their rows in one order and cannot deadlock.
    due = sorted((each for each in fits if not each.is_still_to_come), key=lambda each: each.pk)
    if not due:
        return
    shared = {
        "chart": reading.chart,
        "reading": reading,
        "conventions": _conventions_key(reading.conventions),
        "received_at": timezone.now(),
    }
    note_feedback(reading.chart.person_id)
    Verdict.objects.bulk_create(
        [Verdict(statement_id=each.pk, version_id=each.version_id, fit=fits[each], **shared) for each in due],
        update_conflicts=True,
        unique_fields=["statement"],
        update_fields=["fit", "received_at"],
    )


@transaction.atomic(savepoint=False)
def record_blind_verdicts(chart: SavedChart, fits: Mapping[int, Fit]) -> None:
    """By version id, a blind test's answers to the person's own claims. An answer to a control is no verdict."""
    shared = {"chart": chart, "conventions": _conventions_key(chart.options), "received_at": timezone.now()}
    note_feedback(chart.person_id)
    Verdict.objects.bulk_create(Verdict(version_id=version, fit=fit, **shared) for version, fit in fits.items())


@transaction.atomic(savepoint=False)
def record_rating(reading: Reading, given: RatingGiven, shown: Collection[Stated] | None = None) -> None:
    """It counts for the statements `shown`, and by default for all of the reading's."""
    if not (fields := _given_fields(given)):
        return
    rating = Rating(
        reading=reading,
        statement_ids=None if shown is None else sorted({each.pk for each in shown}),
        conventions=_conventions_key(reading.conventions),
        received_at=timezone.now(),
        **fields,
    )
    replaced = [*fields, "statement_ids", "received_at"] if given.judges else list(fields)
    note_feedback(reading.chart.person_id)
    Rating.objects.bulk_create([rating], update_conflicts=True, unique_fields=["reading"], update_fields=replaced)


@transaction.atomic(savepoint=False)
def record_events(person_id: UUID, events: Iterable[EventReported], *, are_imported: bool = False) -> None:
    """One with the same id, or with no id and the same type and date, is the same event, and gets the details given.

    Two that name different topics are not the same. Nobody knows what was seen before an imported event was given.
    """
    _lock(person_id)
    note_feedback(person_id)
    events = list(events)
    stored = [_store_event(person_id, event) for event in events]
    if any(event.topic for event in stored):
        on_link = all(event.is_from_client for event in events)
        fix_marks(person_id, stored, is_blind=not are_imported and not has_seen_timing(person_id, on_link=on_link))


@transaction.atomic(savepoint=False)
def add_event(person_id: UUID, event: EventReported) -> None:
    """It replaces none: a second of its type and date gets an id. One that is alike in every detail is not added."""
    _lock(person_id)
    rivals, unsaid = _of_type_and_date(person_id, event), ("own_id", "is_from_client", "date_occurred")
    details = {name: value for name, value in _given_fields(event).items() if name not in unsaid}
    if not rivals.filter(**details).exists():
        record_events(person_id, [replace(event, own_id=uuid4().hex) if rivals.exists() else event])


@transaction.atomic
def delete_event(event: LifeEvent, *, on_link: bool = False) -> None:
    is_blind = not has_seen_timing(event.person_id, on_link=on_link)
    withdraw_marks(event.person_id, EventMark.objects.filter(event=event), is_blind=is_blind)
    event.delete()
    queue_people([event.person_id])


def note_feedback(person_id: UUID, evaluation_id: UUID | None = None) -> None:
    """Call it in the transaction that stores any kind of feedback."""
    respondent = Respondent(person_id=person_id, first_feedback_at=timezone.now())
    Respondent.objects.bulk_create([respondent], ignore_conflicts=True)
    queue_people([person_id], evaluation_id)


def _store_event(person_id: UUID, event: EventReported) -> LifeEvent:
    if event.own_id:
        same = LifeEvent.objects.filter(person=person_id, own_id=event.own_id).first()
    elif event.topic:
        rivals = _of_type_and_date(person_id, event).filter(own_id="", topic__in=(event.topic, ""))
        same = rivals.order_by("topic").last()
    else:
        same = _of_type_and_date(person_id, event).filter(own_id="").order_by("topic").first()
    stored = same or LifeEvent(person_id=person_id)
    for name, value in _given_fields(event).items():
        setattr(stored, name, value)
    stored.save()
    return stored


def _of_type_and_date(person_id: UUID, event: EventReported) -> QuerySet[LifeEvent]:
    return LifeEvent.objects.filter(
        person=person_id, event_type=event.event_type, precision=event.precision, date_occurred__range=event.when.ends
    )


def _lock(person_id: UUID) -> None:
    Person.objects.select_for_update(no_key=True).get(pk=person_id)


def _conventions_key(options: Mapping[str, Any]) -> str:
    """The preset, and each switch that departs from it: "zhongzhou_modern late_zi=next_day"."""
    conventions = Conventions.from_json(options)
    preset = PRESETS[conventions.algorithm_version].as_json()
    departures = (
        f"{name}={value}" if isinstance(value, str) else name
        for name, value in conventions.as_json().items()
        if value != preset[name]
    )
    return " ".join([conventions.algorithm_version, *departures])


def _given_fields(given: RatingGiven | EventReported) -> dict[str, Any]:
    return {name: value for name, value in asdict(given).items() if value is not None}
