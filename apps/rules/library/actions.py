"""An expert's actions on stored rules. Each makes records, and saves them through `apps.rules.library.editing`."""

from collections.abc import Sequence
from secrets import token_hex

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.rules.library.editing import RecordErrors, save_rule, save_rules
from apps.rules.library.records import LINKS, Record, record_for
from apps.rules.models import Rule, RuleChange, School, Source
from apps.rules.vocabulary import State, Visibility

_NOT_RESTORED = (*LINKS, "state", "visibility", "requires_human_review", "revision")


def set_state(ids: Sequence[str], state: State, *, by: User, reason: str) -> list[Rule]:
    """All or nothing. Raises `ValidationError`, by rule id and then by field."""
    if not reason.strip():
        raise ValidationError({"reason": [_("Say why the state changes.")]})
    return _save([record | {"state": state} for record in _records(ids, by)], by, reason)


def copy_rules(ids: Sequence[str], *, by: User) -> list[Rule]:
    """Drafts of one's own. Once active, each takes its original's place in the readings of those who can see it."""
    records = _records(ids, by)
    copies = {record["id"]: f"{record['id'][:64]}-{token_hex(3)}" for record in records}
    for record in records:
        original, superseded = record["id"], record["supersedes"]
        record |= {
            "id": copies[original],
            "state": State.DRAFT,
            "visibility": Visibility.MEMBERS if record["visibility"] == Visibility.PUBLIC else record["visibility"],
            "supersedes": [original, *superseded, *(copies[pk] for pk in superseded if pk in copies)],
            "requires_human_review": False,
        }
    return _save(records, by, gettext_noop("Copied"))


def restore(change: RuleChange, *, by: User, revision: int) -> Rule:
    """Bring back what the rule then said, as a new edit. Its state, visibility and links stay as they are."""
    now = record_for(change.rule, by) | {"revision": revision}
    sources = set(Source.objects.readable_by(by).values_list("pk", flat=True))
    record = change.record | {key: now[key] for key in _NOT_RESTORED}
    record["source_refs"] = [ref for ref in record["source_refs"] if ref["source"] in sources]
    if not School.objects.filter(pk=record["school"]).exists():
        record["school"] = now["school"]
    return save_rule(record, by=by, reason=gettext_noop("Restored") + f": #{change.revision}")


def _records(ids: Sequence[str], viewer: User) -> list[Record]:
    return [record_for(rule, viewer) for rule in Rule.objects.readable_by(viewer).filter(pk__in=ids).whole()]


def _save(records: list[Record], by: User, reason: str) -> list[Rule]:
    try:
        return save_rules(records, by=by, reason=reason)
    except RecordErrors as batch:
        raise ValidationError({records[place]["id"]: error.detail for place, error in batch.errors.items()}) from None
