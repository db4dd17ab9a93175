"""Whose feedback counts, and rewriting the derived rows of those whose feedback has changed."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from apps.charts.models import TimeSource
from apps.feedback.evidence.sampling import was_chosen_to_fit
from apps.feedback.models import BlindSample, EventTally, Respondent


@dataclass(frozen=True, slots=True)
class Witness:
    """A person whose feedback counts, and the account to which it counts."""

    account_id: int
    birth_changed_at: datetime | None

    def stands_by(self, reading_made_at: datetime | None) -> bool:
        """A reading from before their birth data was corrected is of some other chart."""
        return reading_made_at is None or self.birth_changed_at is None or reading_made_at > self.birth_changed_at


def witnesses(person_ids: Collection[UUID]) -> dict[UUID, Witness]:
    """Leaves out whoever was deleted, belongs to an excluded account, or has a chart that was chosen to fit."""
    rows = Respondent.objects.filter(pk__in=person_ids, person__owner__feedback_exclusion=None).values_list(
        "pk", "first_feedback_at", "person__owner", "person__time_source", "person__birth_changed_at"
    )
    return {
        person: Witness(account, changed)
        for person, first, account, source, changed in rows
        if not was_chosen_to_fit(
            rectified=source == TimeSource.RECTIFIED, birth_changed_at=changed, first_feedback_at=first
        )
    }


Row = tuple[Any, ...]  # a person, a version, and then the other columns


def bring_into_line(
    table: type[BlindSample | EventTally], columns: Sequence[str], person_ids: Collection[UUID], rows: Iterable[Row]
) -> set[int]:
    """Makes `rows` all that these people have in the table, and returns the versions whose rows changed."""
    names, wanted = ("person_id", "version_id", *columns), set(rows)
    stored = table.objects.filter(person_id__in=person_ids)
    differing = wanted ^ set(stored.values_list(*names))
    if people := {row[0] for row in differing}:
        stored.filter(person_id__in=people).delete()
        fresh: list[Any] = [table(**dict(zip(names, row, strict=True))) for row in wanted if row[0] in people]
        table.objects.bulk_create(fresh, batch_size=2000)
    return {row[1] for row in differing}
