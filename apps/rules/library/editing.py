"""The one way in which a rule is written: validated, versioned, and kept in history."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import PROTECT, Exists, F, Model, OuterRef, ProtectedError, Q, QuerySet
from django.db.models.deletion import Collector
from django.utils import timezone

from apps.accounts.models import User
from apps.common.database.failures import BusyError
from apps.common.database.locks import giving_way, let_writers_in, lock_with_dependents
from apps.common.errors import InputErrors
from apps.common.nudges import nudge
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.additions import Additions
from apps.rules.library.base_rates import count_natal_rules
from apps.rules.library.planning import BatchError, Edit, plan_records
from apps.rules.library.records import RuleRecord, UnreadRecord, record_of
from apps.rules.library.staging import Grounds, StagedEdits
from apps.rules.models import Axis, LibraryState, Rule, RuleChange, RuleVersion, School
from apps.rules.tasks import count_base_rates
from apps.rules.vocabulary import State

_ATTEMPTS = 5
_MARKED_A_BATCH = 200


def save_record(record: RuleRecord, *, by: User | None, reason: str = "") -> Rule:
    """Create or replace one rule. Raises `InputError`."""
    try:
        return save_records([record], by=by, reason=reason)[0]
    except BatchError as batch:
        raise batch.errors[0] from None


def save_records(records: Sequence[RuleRecord | UnreadRecord], *, by: User | None, reason: str = "") -> list[Rule]:
    """All or nothing; the records may name each other. `by` is None for the shipped library. Raises `BatchError`."""
    for _ in range(_ATTEMPTS):
        grounds = Grounds.now()
        changed = [edit for edit in plan_records(records, by=by) if edit.changed_keys]
        if save_edits(changed, grounds, by=by, reason=reason):
            saved = Rule.objects.in_bulk([record.id for record in records])
            return [saved[record.id] for record in records]
    raise BusyError


def save_edits(
    edits: Sequence[Edit], grounds: Grounds, *, by: User | None, reason: str, additions: Additions | None = None
) -> bool:
    """Write them in one short transaction. False, with nothing written, if what they were planned on has changed."""
    additions = additions or Additions()
    staged = StagedEdits(edits, by, reason, additions)
    with transaction.atomic():
        LibraryState.touch(staged.ids)
        if additions.is_any_taken() or not grounds.still_hold_for(staged.ids):
            return False
        staged.write()
    if uncounted := [edit.rule.pk for edit in edits if edit.rule.base_rate is None]:
        if by:  # an expert's active rule has just been checked against the census
            count_natal_rules(Rule.objects.filter(pk__in=uncounted, state=State.ACTIVE))
        nudge(count_base_rates)
    return True


def mark_reviewed(ids: Sequence[str], *, by: User, seen_at: datetime | None = None, note: str = "") -> None:
    """A batch at a time. Raises `InputError`, and marks no more, if one has changed since the reviewer saw them."""
    _check_seen(Rule.objects.readable_by(by).filter(pk__in=ids), seen_at)
    reason = gettext_noop("Marked as reviewed") + (f": {note}" if note else "")
    for start in range(0, len(ids), _MARKED_A_BATCH):
        if start:
            let_writers_in()
        with transaction.atomic():
            LibraryState.touch(())
            rules = Rule.objects.readable_by(by).filter(pk__in=ids[start : start + _MARKED_A_BATCH])
            _check_seen(rules, seen_at)
            rules.update(reviewed_by=by.get_username(), reviewed_at=timezone.now(), requires_human_review=False)
            _record_history(set(rules.values_list("pk", flat=True)), by, reason)


@transaction.atomic
def restore_review_mark(pk: str, name: str, at: datetime | None, *, by: User, reason: str) -> None:
    """Put back the mark that a rule had before, or with no `at`, its lack of one."""
    LibraryState.touch(())
    rule = Rule.objects.readable_by(by).filter(pk=pk)
    if rule.exclude(reviewed_at=at).update(reviewed_by=name, reviewed_at=at):
        _record_history({pk}, by, reason)


def _check_seen(rules: QuerySet[Rule], seen_at: datetime | None) -> None:
    if seen_at and (unseen := rules.filter(changes__created_at__gt=seen_at).distinct()):
        text = gettext_noop("It changed after you opened the page. Read it again before you mark it.")
        raise InputErrors(InputError(f"{rule.pk}.revision", Message(text), "stale") for rule in unseen)


@transaction.atomic
def flag_for_review(rule: Rule, *, by: User, reason: str) -> None:
    """A practitioner's one way to touch a rule: it changes nothing that a reading shows."""
    LibraryState.touch(())
    Rule.objects.filter(pk=rule.pk).update(requires_human_review=True)
    _record_history({rule.pk}, by, gettext_noop("Flagged") + f": {reason}")


@giving_way
def delete_rules(ids: Sequence[str], *, by: User) -> None:
    """Only one's own, and none that a reading has used. All or nothing; raises `InputError`."""
    LibraryState.lock()
    rules = Rule.objects.readable_by(by).filter(pk__in=ids)
    if any(rule.owner_id != by.pk for rule in rules):
        raise InputError("id", Message(gettext_noop("Only its author can delete a rule. Retire it instead.")))
    if Rule.objects.filter(refines__in=rules).exclude(pk__in=rules).exists():
        raise InputError("id", Message(gettext_noop("This rule has refinements. Delete them first, or retire it.")))
    lock_with_dependents(Rule.objects.filter(pk__in=rules))
    if rules_in_use(rules):
        text = gettext_noop("A rule that a reading has used is never deleted. Retire it instead.")
        raise InputError("id", Message(text))
    linking = Q(related_rules__in=rules) | Q(conflicts_with__in=rules) | Q(supersedes__in=rules)
    linked = set(Rule.objects.filter(linking).values_list("pk", flat=True))
    rules.delete()
    LibraryState.touch(ids)
    _record_history(linked, by, gettext_noop("A linked rule was deleted"))


@transaction.atomic
def add_axis(axis: Axis) -> Axis:
    """Raises `InputError`."""
    LibraryState.touch(())
    if Axis.objects.filter(pk=axis.pk).exists():
        raise InputError("id", Message(gettext_noop("This id is taken.")), "unique")
    axis.save()
    return axis


def is_in_use(row: Model) -> bool:
    """Whether something that must last refers to this rule, source or school."""
    try:
        Collector(using="default").collect([row])
    except ProtectedError:
        return True
    return False


def rules_in_use(rules: QuerySet[Rule]) -> set[str]:
    """Those of them that `is_in_use` would find, refinements aside, in a few queries however many they are."""
    versions = RuleVersion.objects.filter(rule__in=rules)
    relations: list[Any] = list(RuleVersion._meta.get_fields(include_hidden=True))
    keys = [each.field for each in relations if getattr(each, "on_delete", None) is PROTECT]
    uses = (Exists(key.model._base_manager.filter(**{key.name: OuterRef("pk")})) for key in keys)
    return set(versions.filter(Q(*uses, _connector=Q.OR)).values_list("rule", flat=True))


def recount_school(school: School) -> None:
    """After a change of its preset."""
    school.rules.update(base_rate=None, census_fingerprint="")
    LibraryState.touch()
    nudge(count_base_rates)


def _record_history(ids: set[str], by: User | None, reason: str) -> None:
    LibraryState.touch(ids)
    Rule.objects.filter(pk__in=ids).update(revision=F("revision") + 1)
    name = by.get_username() if by else ""
    RuleChange.objects.bulk_create(
        RuleChange(
            rule=rule,
            revision=rule.revision,
            version=rule.current,
            record=record_of(rule).as_json(),
            user_name=name,
            reason=reason,
        )
        for rule in Rule.objects.filter(pk__in=ids).whole()
    )
