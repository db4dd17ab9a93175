"""Writing rules from Python, with records as plain mappings and faults as DRF's `ValidationError`.

These names are published. Xuanji itself uses `rules.library.editing`, which takes typed records.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rest_framework.exceptions import ErrorDetail, ValidationError

from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.common.errors import each_error
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.rules.library import editing
from apps.rules.library.editing import flag_for_review, is_in_use, mark_reviewed, recount_school
from apps.rules.library.planning import BatchError, plan_records
from apps.rules.models import Rule
from apps.rules.serializers import try_record

__all__ = [
    "Edit",
    "RecordErrors",
    "delete_rules",
    "flag_for_review",
    "is_in_use",
    "mark_reviewed",
    "plan_edits",
    "recount_school",
    "save_rule",
    "save_rules",
]


class RecordErrors(Exception):  # noqa: N818
    """What is wrong with each bad record of a batch, by its place in the batch."""

    def __init__(self, errors: dict[int, ValidationError]) -> None:
        super().__init__({place: error.detail for place, error in errors.items()})
        self.errors = errors


@dataclass(frozen=True, slots=True)
class Edit:
    """A valid record, the rule that it is for, and that rule's record until now (None if it is new)."""

    rule: Rule
    record: dict[str, Any]
    was: dict[str, Any] | None
    condition: Condition

    @property
    def changed_keys(self) -> list[str]:
        return [key for key, value in self.record.items() if self.was is None or self.was.get(key) != value]


def save_rule(record: Mapping[str, Any], *, by: User | None, reason: str = "") -> Rule:
    """Create or replace one rule. Raises `ValidationError`, by field."""
    try:
        return save_rules([record], by=by, reason=reason)[0]
    except RecordErrors as batch:
        raise batch.errors[0] from None


def save_rules(records: Sequence[Mapping[str, Any]], *, by: User | None, reason: str = "") -> list[Rule]:
    """All or nothing; the records may name each other. Raises `RecordErrors`."""
    with _published_errors():
        return editing.save_records(list(map(try_record, records)), by=by, reason=reason)


def plan_edits(records: Sequence[Mapping[str, Any]], *, by: User | None) -> list[Edit]:
    """What saving would do to each record's rule, with nothing written. Raises `RecordErrors`."""
    with _published_errors():
        planned = plan_records(list(map(try_record, records)), by=by)
    return [
        Edit(
            edit.rule,
            replace(edit.record, revision=None).as_json(),
            edit.was.as_json() if edit.was else None,
            edit.condition,
        )
        for edit in planned
        if edit.is_submitted
    ]


def delete_rules(ids: Sequence[str], *, by: User) -> None:
    """Only one's own, and none that a reading has used. All or nothing; raises `ValidationError`."""
    with _published_errors():
        editing.delete_rules(ids, by=by)


@contextmanager
def _published_errors() -> Iterator[None]:
    try:
        yield
    except BatchError as batch:
        raise RecordErrors({place: _nested(error) for place, error in batch.errors.items()}) from None
    except InputError as error:
        raise _nested(error) from None


def _nested(error: InputError) -> ValidationError:
    """In the shape that a serializer gives: a fault at `source_refs.0.source` is three mappings deep."""
    detail: dict[Any, Any] = {}
    for each in each_error(error):
        *path, last = (int(key) if key.isdecimal() else key for key in each.field.split("."))
        within = detail
        for key in path:
            within = within.setdefault(key, {})
        within.setdefault(last, []).append(ErrorDetail(say(each.message), each.code))
    return ValidationError(detail)
