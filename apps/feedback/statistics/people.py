"""Whose feedback counts, and rewriting the derived rows of those whose feedback has changed."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import F, QuerySet

from apps.charts.models import TimeSource
from apps.feedback.evidence.sampling import was_chosen_to_fit
from apps.feedback.models import BlindSample, EventTally, Respondent
from apps.feedback.statistics.totals import Changes


@dataclass(frozen=True, slots=True)
class Witness:
    """A person whose feedback counts, and the account to which it counts."""

    account_id: int
    birth_changed_at: datetime | None

    def stands_by(self, reading_made_at: datetime | None) -> bool:
        """Whether answers on a reading count. One made before the birth data was corrected is of another chart."""
        return reading_made_at is None or self.birth_changed_at is None or reading_made_at > self.birth_changed_at


def witnesses(person_ids: Collection[UUID]) -> dict[UUID, Witness]:
    """Leaves out whoever was deleted, belongs to an excluded account, or has a chart that was chosen to fit."""
    respondents = Respondent.objects.filter(pk__in=person_ids, person__owner__feedback_exclusion=None)
    rows = respondents.annotate(
        account=F("person__owner"), time_source=F("person__time_source"), changed_at=F("person__birth_changed_at")
    )
    return {
        row.pk: Witness(row.account, row.changed_at)
        for row in rows
        if not was_chosen_to_fit(
            rectified=row.time_source == TimeSource.RECTIFIED,
            birth_changed_at=row.changed_at,
            first_feedback_at=row.first_feedback_at,
        )
    }


@dataclass(frozen=True)
class DerivedRow:
    """A subclass adds the other columns of its table."""

    person_id: UUID
    version_id: int

    def note(self, totals: Changes, sign: int) -> None:
        raise NotImplementedError


_Row = TypeVar("_Row", bound=DerivedRow)


def bring_into_line(
    table: type[BlindSample | EventTally], row_type: type[_Row], person_ids: Collection[UUID], rows: Iterable[_Row]
) -> set[int]:
    """Makes `rows` all that these people have in the table, and returns the versions whose totals changed."""
    wanted, stored = set(rows), table.objects.filter(person_id__in=person_ids)
    differing = wanted ^ set(rows_of(stored, row_type))
    if people := {row.person_id for row in differing}:
        stored.filter(person_id__in=people).delete()
        fresh: list[Any] = [table(**vars(row)) for row in wanted if row.person_id in people]
        table.objects.bulk_create(fresh, batch_size=2000)
    totals = Changes()
    for row in differing:
        row.note(totals, +1 if row in wanted else -1)
    return totals.apply()


def rows_of(stored: QuerySet[Any], row_type: type[_Row]) -> Iterator[_Row]:
    return (row_type(**values) for values in stored.values(*(column.name for column in fields(row_type))).iterator())
