"""An expert's actions on stored rules. Each makes records, and saves them through `apps.rules.library.editing`."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from secrets import token_hex

from apps.accounts.models import User
from apps.common.errors import InputErrors, each_error
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.editing import save_record, save_records
from apps.rules.library.planning import BatchError
from apps.rules.library.records import LINKS, Json, RuleRecord, record_for
from apps.rules.library.refinements import Lineage
from apps.rules.models import Axis, Rule, RuleChange, School, Source
from apps.rules.vocabulary import State, Visibility

_NOT_RESTORED = (*LINKS, "state", "visibility", "requires_human_review")


def set_state(ids: Sequence[str], state: State, *, by: User, reason: str) -> list[Rule]:
    """All or nothing. Raises `InputError`, whose fields are a rule's id, a dot and a key."""
    if not reason.strip():
        raise InputError("reason", Message(gettext_noop("Say why the state changes.")))
    return _save([replace(record, state=state) for record in _records(ids, by)], by, reason)


def copy_rules(ids: Sequence[str], *, by: User) -> list[Rule]:
    """Drafts of one's own, of these rules and of their active refinements.

    Once active, each takes its original's place in the readings of those who can see it.
    """
    records = _records(ids, by)
    lineage, chosen = Lineage.stored(), {record.id for record in records}
    below = {each.id: each for each in _records(lineage.with_descendants(chosen) - chosen, by)}
    for pk in sorted(below, key=lineage.depth):
        if below[pk].state is State.ACTIVE and below[pk].refines in chosen:
            records.append(below[pk])
            chosen.add(pk)
    copies = {record.id: f"{record.id[:64]}-{token_hex(3)}" for record in records}
    drafts = [
        replace(
            record,
            id=copies[record.id],
            refines=record.refines and copies.get(record.refines, record.refines),
            state=State.DRAFT,
            visibility=Visibility.MEMBERS if record.visibility is Visibility.PUBLIC else record.visibility,
            supersedes=record.supersedes | {record.id, *(copies[pk] for pk in record.supersedes if pk in copies)},
            requires_human_review=False,
        )
        for record in records
    ]
    return _save(drafts, by, gettext_noop("Copied"))


def restore(change: RuleChange, *, by: User, revision: int) -> Rule:
    """Bring back what the rule then said, as a new edit, and with it that version's record.

    Its state, visibility and links stay as they are. Raises `InputError`.
    """
    restored = _restored(change, record_for(change.rule, by), by)
    restored = replace(restored, revision=revision, restores_version=change.version.number)
    return save_record(restored, by=by, reason=gettext_noop("Restored") + f": #{change.revision}")


def revert(change: RuleChange, *, by: User, reason: str) -> Rule:
    """Like `restore`, but the rule's state and flag come back too. Raises `InputError`."""
    then, restored = RuleRecord.from_json(change.record), _restored(change, record_for(change.rule, by), by)
    marks: Json = {"state": then.state, "requires_human_review": then.requires_human_review}
    return save_record(replace(restored, restores_version=change.version.number, **marks), by=by, reason=reason)


def restorable(changes: Sequence[RuleChange], *, by: User) -> list[RuleChange]:
    """Those of one rule's changes that `restore` would not leave it as it is."""
    if not changes:
        return []
    rule = changes[0].rule
    now = record_for(rule, by)
    return [each for each in changes if each.version_id != rule.current_id or _restored(each, now, by) != now]


def _restored(change: RuleChange, now: RuleRecord, by: User) -> RuleRecord:
    then = RuleRecord.from_json(change.record)
    sources = set(Source.objects.readable_by(by).values_list("pk", flat=True))
    axes = Axis.objects.in_bulk(then.stances)
    return replace(
        then,
        source_refs=tuple(ref for ref in then.source_refs if ref.source in sources),
        stances={axis: side for axis, side in then.stances.items() if axis in axes},
        school=then.school if School.objects.filter(pk=then.school).exists() else now.school,
        revision=now.revision,
        **{key: getattr(now, key) for key in _NOT_RESTORED},
    )


def _records(ids: Collection[str], viewer: User) -> list[RuleRecord]:
    return [record_for(rule, viewer) for rule in Rule.objects.readable_by(viewer).filter(pk__in=ids).whole()]


def _save(records: list[RuleRecord], by: User, reason: str) -> list[Rule]:
    try:
        return save_records(records, by=by, reason=reason)
    except BatchError as batch:
        raise InputErrors(
            each.at(f"{records[place].id}.{each.field}")
            for place, error in batch.errors.items()
            for each in each_error(error)
        ) from None
