"""The one way in which a rule is written: validated, versioned, and kept in history."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from django.db.models import F, Model, ProtectedError, Q
from django.db.models.deletion import Collector
from django.utils import timezone

from apps.accounts.models import User
from apps.common.nudges import nudge
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.rules.library.base_rates import count_natal_rules
from apps.rules.library.planning import BatchError, Edit, plan_records
from apps.rules.library.records import LINKS, SYMMETRIC_LINKS, TEXT_PARTS, RuleRecord, UnreadRecord, record_of
from apps.rules.library.versions import version_for, wording_of
from apps.rules.models import (
    Axis,
    Citation,
    LibraryState,
    Rule,
    RuleChange,
    RulePreference,
    RuleText,
    RuleVersion,
    School,
)
from apps.rules.tasks import count_base_rates
from apps.rules.vocabulary import State

_COPIED_FIELDS = (
    *("description", "scope", "condition", "own_condition", "text_mode", "source_language", "valence", "stances"),
    *("topics", "dimension_tags", "keywords", "consensus_label", "state", "visibility"),
    *("requires_human_review", "model_written"),
)


def save_record(record: RuleRecord, *, by: User | None, reason: str = "") -> Rule:
    """Create or replace one rule. Raises `InputError`."""
    try:
        return save_records([record], by=by, reason=reason)[0]
    except BatchError as batch:
        raise batch.errors[0] from None


@transaction.atomic
def save_records(records: Sequence[RuleRecord | UnreadRecord], *, by: User | None, reason: str = "") -> list[Rule]:
    """All or nothing; the records may name each other. `by` is None for the shipped library. Raises `BatchError`."""
    LibraryState.touch()
    changed = [edit for edit in plan_records(records, by=by) if edit.changed_keys]
    _write_versions(changed)
    _write_rules(changed)
    _write_texts([edit for edit in changed if edit.was is None or edit.was.texts != edit.record.texts])
    _write_citations([edit for edit in changed if "source_refs" in edit.changed_keys])
    relinked = {pk for key in LINKS for pk in _write_links(changed, key)}
    submitted = {edit.rule.pk for edit in changed if edit.is_submitted} | relinked
    _record_history(submitted, by, reason, reworded={edit.rule.pk for edit in changed if _is_reworded(edit)})
    _record_history(
        {edit.rule.pk for edit in changed} - submitted, by, gettext_noop("The rule that it refines changed")
    )
    if uncounted := [edit.rule.pk for edit in changed if edit.rule.base_rate is None]:
        if by:  # an expert's active rule has just been checked against the census
            count_natal_rules(Rule.objects.filter(pk__in=uncounted, state=State.ACTIVE))
        nudge(count_base_rates)
    saved = Rule.objects.in_bulk([record.id for record in records])
    return [saved[record.id] for record in records]


@transaction.atomic
def mark_reviewed(ids: Sequence[str], *, by: User) -> None:
    LibraryState.touch()
    rules = Rule.objects.readable_by(by).filter(pk__in=ids)
    rules.update(reviewed_by=by.get_username(), reviewed_at=timezone.now(), requires_human_review=False)
    _record_history(set(rules.values_list("pk", flat=True)), by, gettext_noop("Marked as reviewed"))


@transaction.atomic
def flag_for_review(rule: Rule, *, by: User, reason: str) -> None:
    """A practitioner's one way to touch a rule: it changes nothing that a reading shows."""
    LibraryState.touch()
    Rule.objects.filter(pk=rule.pk).update(requires_human_review=True)
    _record_history({rule.pk}, by, gettext_noop("Flagged") + f": {reason}")


@transaction.atomic
def delete_rules(ids: Sequence[str], *, by: User) -> None:
    """Only one's own, and none that a reading has used. All or nothing; raises `InputError`."""
    LibraryState.touch()
    rules = Rule.objects.readable_by(by).filter(pk__in=ids)
    if any(rule.owner_id != by.pk for rule in rules):
        raise InputError("id", Message(gettext_noop("Only its author can delete a rule. Retire it instead.")))
    if Rule.objects.filter(refines__in=rules).exclude(pk__in=rules).exists():
        raise InputError("id", Message(gettext_noop("This rule has refinements. Delete them first, or retire it.")))
    if any(map(is_in_use, rules)):
        text = gettext_noop("A rule that a reading has used is never deleted. Retire it instead.")
        raise InputError("id", Message(text))
    linking = Q(related_rules__in=rules) | Q(conflicts_with__in=rules) | Q(supersedes__in=rules)
    linked = set(Rule.objects.filter(linking).values_list("pk", flat=True))
    rules.delete()
    _record_history(linked, by, gettext_noop("A linked rule was deleted"))


@transaction.atomic
def add_axis(axis: Axis) -> Axis:
    """Raises `InputError`."""
    LibraryState.touch()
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


def recount_school(school: School) -> None:
    """After a change of its preset."""
    school.rules.update(base_rate=None, census_fingerprint="")
    nudge(count_base_rates)


def _write_versions(edits: Sequence[Edit]) -> None:
    stored: defaultdict[str, list[RuleVersion]] = defaultdict(list)
    for version in RuleVersion.objects.filter(rule__in=[edit.rule.pk for edit in edits if edit.was]):
        stored[version.rule_id].append(version)
    versions = [version_for(edit.record, edit.patterns, edit.rule.current, stored[edit.rule.pk]) for edit in edits]
    RuleVersion.objects.bulk_update([each for each in versions if each.pk], ["wordings", "claims"], batch_size=100)
    RuleVersion.objects.bulk_create([each for each in versions if not each.pk])
    for edit, version in zip(edits, versions, strict=True):
        edit.rule.current = version


def _write_rules(edits: Sequence[Edit]) -> None:
    for edit in edits:
        _fill(edit.rule, edit)
    fields = [field.name for field in Rule._meta.fields if field.name not in ("id", "created_at")]
    rules = [edit.rule for edit in edits]
    Rule.objects.bulk_create(rules, update_conflicts=True, unique_fields=["id"], update_fields=fields)
    # A rule that is made private leaves client links, whatever its author chose when it was last private.
    if moved := [edit.rule.pk for edit in edits if edit.was and "visibility" in edit.changed_keys]:
        RulePreference.objects.filter(rule__in=moved).update(on_client_links=False)


def _fill(rule: Rule, edit: Edit) -> None:
    record, condition, changed = edit.record, edit.condition, set(edit.changed_keys)
    data = record.as_json()
    for name in _COPIED_FIELDS:
        setattr(rule, name, data[name])
    rule.refines_id, rule.school_id = record.refines, record.school
    rule.event_type = record.predicts.event_type if record.predicts else ""
    rule.event_valence = (record.predicts.valence or "") if record.predicts else ""
    rule.titles = record.by_language("title")
    rule.mentions = f" {' '.join(sorted({*condition.stars, *condition.palaces, *condition.patterns}))} "
    said = (part for text in record.texts.values() for part in text)
    rule.search_text = fold("\n".join([rule.id, rule.description, *said, *rule.keywords]))
    if changed & {"condition", "school"}:
        rule.base_rate, rule.census_fingerprint = None, ""
    if changed & {"condition", *TEXT_PARTS}:
        rule.reviewed_by, rule.reviewed_at = "", None


def _write_texts(edits: Sequence[Edit]) -> None:
    RuleText.objects.filter(rule__in=[edit.rule.pk for edit in edits if edit.was]).delete()
    RuleText.objects.bulk_create(
        RuleText(rule_id=edit.rule.pk, language=language, **text._asdict())
        for edit in edits
        for language, text in edit.record.texts.items()
    )


def _write_citations(edits: Sequence[Edit]) -> None:
    Citation.objects.filter(rule__in=[edit.rule.pk for edit in edits if edit.was]).delete()
    Citation.objects.bulk_create(
        Citation(rule_id=edit.rule.pk, source_id=ref.source, locator=ref.locator, quotation=ref.quotation)
        for edit in edits
        for ref in edit.record.source_refs
    )


def _write_links(edits: Sequence[Edit], key: str) -> set[str]:
    """Applies the additions and removals of one kind of link, and returns the rules whose records they change."""
    added: set[tuple[str, str]] = set()
    removed: set[tuple[str, str]] = set()
    for edit in edits:
        wanted, had = getattr(edit.record, key), getattr(edit.was, key) if edit.was else frozenset()
        added |= {(edit.rule.pk, other) for other in wanted - had}
        removed |= {(edit.rule.pk, other) for other in had - wanted}
    if key in SYMMETRIC_LINKS:
        added, removed = (pairs | {(other, pk) for pk, other in pairs} for pairs in (added, removed))
    link: Any = getattr(Rule, LINKS[key]).through
    rows = link.objects.filter(from_rule__in={pk for pk, _ in removed})
    link.objects.filter(pk__in=[row.pk for row in rows if (row.from_rule_id, row.to_rule_id) in removed]).delete()
    link.objects.bulk_create(link(from_rule_id=pk, to_rule_id=other) for pk, other in sorted(added))
    return {pk for pk, _ in added | removed}


def _is_reworded(edit: Edit) -> bool:
    """Whether the editor's mark is what kept the version."""
    if edit.was is None or not edit.record.is_rewording or "condition" in edit.changed_keys:
        return False
    return wording_of(edit.was) != wording_of(edit.record)


def _record_history(ids: set[str], by: User | None, reason: str, reworded: Collection[str] = ()) -> None:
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
            is_rewording=rule.pk in reworded,
        )
        for rule in Rule.objects.filter(pk__in=ids).whole()
    )
