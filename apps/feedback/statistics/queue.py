"""The work that waits for a worker. It is committed with the change that caused it, so none is lost."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from celery import signature
from django.db import transaction
from django.utils import timezone

from apps.common.nudges import nudge
from apps.feedback.models import Counter, Pending

RECOUNT_TASK = "feedback.recount"


def queue_people(person_ids: Iterable[UUID], evaluation_id: UUID | None = None) -> None:
    _queue([Pending(person_id=person, evaluation_id=evaluation_id) for person in person_ids])


def queue_versions(version_ids: Iterable[int]) -> None:
    _queue([Pending(version_id=version) for version in version_ids])


def oldest_pending_age() -> timedelta | None:
    """How long the oldest uncounted change has waited; None when the figures are up to date."""
    oldest = Pending.objects.order_by("pk").values_list("created_at", flat=True).first()
    return None if oldest is None else timezone.now() - oldest


@contextmanager
def sole_counter() -> Iterator[Counter]:
    """A transaction in which nobody else writes figures. If its process is killed, the next one does the work."""
    with transaction.atomic():
        yield Counter.objects.select_for_update().get_or_create(pk=1)[0]


def _queue(rows: list[Pending]) -> None:
    if rows and not Pending.objects.exists():  # if rows are waiting, a worker has been told, and will count these too
        nudge(signature(RECOUNT_TASK))
    Pending.objects.bulk_create(rows, batch_size=1000)
