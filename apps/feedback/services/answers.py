"""Storing verdicts, ratings and events. Each function commits what was said with a note for the worker."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from apps.charts.models import SavedChart
from apps.charts.ziwei.conventions import PRESETS, Conventions
from apps.feedback.evidence.sampling import Fit, is_still_to_come
from apps.feedback.models import LifeEvent, Rating, Respondent, Verdict
from apps.feedback.statistics.queue import queue_people
from apps.rules.models import Reading

_EVENT_DETAILS = ("valence", "dimension", "severity", "description")


@transaction.atomic(savepoint=False)
def record_verdicts(chart: SavedChart, fits: Mapping[int, Fit], reading: Reading | None = None) -> None:
    """By version id. With no reading they are a blind test's answers to the person's own claims, never to controls."""
    shared = {
        "chart": chart,
        "reading": reading,
        "conventions": _conventions_key(reading.conventions if reading else chart.options),
        "received_at": timezone.now(),
    }
    note_feedback(chart.person_id)
    Verdict.objects.bulk_create(
        # In one order, so that two submissions on one reading cannot deadlock.
        [Verdict(version_id=version, fit=fit, **shared) for version, fit in sorted(fits.items())],
        update_conflicts=True,
        unique_fields=["reading", "version"],
        update_fields=["fit", "received_at"],
    )


@transaction.atomic(savepoint=False)
def record_rating(reading: Reading, **fields: Any) -> None:
    """Replaces those of `stars`, `areas`, `comment` and `evaluator_notes` that are given, and leaves the rest."""
    rating = Rating(
        reading=reading, conventions=_conventions_key(reading.conventions), received_at=timezone.now(), **fields
    )
    replaced = [*fields, "received_at"] if fields.keys() & {"stars", "areas"} else list(fields)
    note_feedback(reading.chart.person_id)
    Rating.objects.bulk_create([rating], update_conflicts=True, unique_fields=["reading"], update_fields=replaced)


@transaction.atomic(savepoint=False)
def record_events(person_id: UUID, events: Iterable[Mapping[str, Any]]) -> None:
    """Valid events. One of the same type and date is the same event, and gets the details that are given."""
    note_feedback(person_id)
    for event in sorted(events, key=lambda event: (event["date_occurred"], event["event_type"])):
        details = {name: event[name] for name in _EVENT_DETAILS if name in event}
        LifeEvent.objects.update_or_create(
            person_id=person_id, event_type=event["event_type"], date_occurred=event["date_occurred"], defaults=details
        )


@transaction.atomic
def delete_event(event: LifeEvent) -> None:
    event.delete()
    queue_people([event.person_id])


def note_feedback(person_id: UUID, evaluation_id: UUID | None = None) -> None:
    """Call it in the transaction that stores any kind of feedback."""
    respondent = Respondent(person_id=person_id, first_feedback_at=timezone.now())
    Respondent.objects.bulk_create([respondent], ignore_conflicts=True)
    queue_people([person_id], evaluation_id)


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


@dataclass(frozen=True, slots=True)
class Shown:
    version_id: int
    dimensions: list[str]
    is_still_to_come: bool


def statements_of(reading: Reading) -> dict[str, Shown]:
    """By rule id, in the order in which they were stored."""
    rows = reading.statements.order_by("pk").values_list("version__rule", "version", "dimensions", "period_start")
    now = timezone.now()
    return {rule: Shown(version, dimensions, is_still_to_come(start, now)) for rule, version, dimensions, start in rows}


def give_verdicts(reading: Reading, shown: Mapping[str, Shown], fits: Mapping[str, Fit]) -> None:
    """Stores those that are not on a period still to come."""
    due = {shown[rule].version_id: fit for rule, fit in fits.items() if not shown[rule].is_still_to_come}
    if due:
        record_verdicts(reading.chart, due, reading)
