"""The one way in which a rule is written: validated, versioned, and kept in history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F, Model, ProtectedError, Q
from django.db.models.deletion import Collector
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.common.nudges import nudge
from apps.common.text.script import fold
from apps.rules.library.base_rates import count_natal_rules
from apps.rules.library.records import BILINGUAL, LINKS, PLAIN, SYMMETRIC_LINKS, Record, record_of
from apps.rules.library.validation import References, check_can_be_active, clean_record
from apps.rules.models import Citation, LibraryState, Rule, RuleChange, School
from apps.rules.tasks import count_base_rates
from apps.rules.vocabulary import State, Visibility


class RecordErrors(Exception):  # noqa: N818
    """What is wrong with each bad record of a batch, by its place in the batch."""

    def __init__(self, errors: dict[int, ValidationError]) -> None:
        super().__init__({place: error.detail for place, error in errors.items()})
        self.errors = errors


@dataclass(frozen=True, slots=True)
class Edit:
    """A valid record, the rule that it is for, and that rule's record until now (None if it is new)."""

    rule: Rule
    record: Record
    was: Record | None
    condition: Condition

    @property
    def changed_keys(self) -> list[str]:
        return [key for key, value in self.record.items() if self.was is None or self.was[key] != value]


def save_rule(record: Mapping[str, Any], *, by: User | None, reason: str = "") -> Rule:
    """Create or replace one rule. Raises `ValidationError`, by field."""
    try:
        return save_rules([record], by=by, reason=reason)[0]
    except RecordErrors as batch:
        raise batch.errors[0] from None


@transaction.atomic
def save_rules(records: Sequence[Mapping[str, Any]], *, by: User | None, reason: str = "") -> list[Rule]:
    """All or nothing; the records may link to each other. `by` is None for the shipped library."""
    LibraryState.touch()
    edits = plan_edits(records, by=by)
    changed = [edit for edit in edits if edit.changed_keys]
    for edit in changed:
        _write(edit)
    relinked = _write_links(changed)
    _record_history({edit.rule.pk for edit in changed} | relinked, by, reason)
    if uncounted := [edit.rule.pk for edit in changed if edit.rule.base_rate is None]:
        if by:  # an expert's active rule has just been checked against the census
            count_natal_rules(Rule.objects.filter(pk__in=uncounted, state=State.ACTIVE))
        nudge(count_base_rates)
    saved = Rule.objects.in_bulk([edit.rule.pk for edit in edits])
    return [saved[edit.rule.pk] for edit in edits]


def plan_edits(records: Sequence[Mapping[str, Any]], *, by: User | None) -> list[Edit]:
    """What saving would do, with nothing written. Raises `RecordErrors`."""
    ids = [str(record.get("id")).replace("\0", "") if isinstance(record, Mapping) else "" for record in records]
    existing, references = Rule.objects.whole().in_bulk(ids), References(by, ids)
    references.rules -= {pk for pk, rule in existing.items() if by and not rule.is_readable_by(by)}
    edits: dict[str, Edit] = {}
    errors: dict[int, ValidationError] = {}
    for place, data in enumerate(records):
        try:
            record, condition = clean_record(data, references.patterns)
            if record["id"] in edits:
                raise ValidationError({"id": [_("This id is given twice.")]})
            rule = existing.get(record["id"]) or Rule.objects.filter(pk=record["id"]).first()
            edits[record["id"]] = _plan(record, condition, rule, by, references)
        except ValidationError as error:
            errors[place] = error
    if errors:
        raise RecordErrors(errors)
    return list(edits.values())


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
    """Only one's own, and none that a reading has used. All or nothing; raises `ValidationError`."""
    LibraryState.touch()
    rules = Rule.objects.readable_by(by).filter(pk__in=ids)
    if any(rule.owner_id != by.pk for rule in rules):
        raise ValidationError({"id": [_("Only its author can delete a rule. Retire it instead.")]})
    if any(map(is_in_use, rules)):
        raise ValidationError({"id": [_("A rule that a reading has used is never deleted. Retire it instead.")]})
    linking = Q(related_rules__in=rules) | Q(conflicts_with__in=rules) | Q(supersedes__in=rules)
    linked = set(Rule.objects.filter(linking).values_list("pk", flat=True))
    rules.delete()
    _record_history(linked, by, gettext_noop("A linked rule was deleted"))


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


def _plan(record: Record, condition: Condition, rule: Rule | None, by: User | None, references: References) -> Edit:
    revision = record.pop("revision", None)
    if rule and by and not rule.is_readable_by(by):
        raise ValidationError({"id": [_("This id is taken.")]}, "unique")
    references.check(record)
    was = record_of(rule) if rule else None
    if was:
        references.keep_unseen(record, was)
    edit = Edit(rule or Rule(id=record["id"], owner=by), record, was, condition)
    if rule and revision not in (None, rule.revision) and edit.changed_keys:
        fault = _("Someone else changed this rule after you opened it. Open it again to see their change.")
        raise ValidationError({"revision": [fault]}, "stale")
    if by and record["visibility"] == Visibility.PRIVATE and edit.rule.owner_id != by.pk:
        raise ValidationError({"visibility": [_("Only its author can make a rule private. Copy it first.")]})
    if edit.changed_keys:
        needs_census = by is not None and {"condition", "state"} & set(edit.changed_keys)
        check_can_be_active(record, condition, references.schools[record["school"]] if needs_census else None)
    return edit


def _write(edit: Edit) -> None:
    rule, record, changed = edit.rule, edit.record, set(edit.changed_keys)
    _fill(rule, record, edit.condition)
    if changed & {"condition", "school"}:
        rule.base_rate, rule.census_fingerprint = None, ""
    if changed & {"condition", *BILINGUAL}:
        rule.reviewed_by, rule.reviewed_at = "", None
    rule.save(force_insert=edit.was is None)
    if changed & {"condition", "claim"}:
        number = rule.current.number + 1 if rule.current else 1
        claim = {"claim_zh": rule.claim_zh, "claim_en": rule.claim_en}
        rule.current = rule.versions.create(number=number, condition=rule.condition, **claim)
        rule.save(update_fields=["current"])
    if "source_refs" in changed:
        if edit.was:
            Citation.objects.filter(rule=rule).delete()
        Citation.objects.bulk_create(
            Citation(rule=rule, source_id=ref["source"], locator=ref["locator"], quotation=ref["quotation"])
            for ref in record["source_refs"]
        )


def _fill(rule: Rule, record: Record, condition: Condition) -> None:
    texts = {f"{key}_{language}": text for key in BILINGUAL for language, text in record[key].items()}
    for name, value in (texts | {key: record[key] for key in PLAIN}).items():
        setattr(rule, name, value)
    predicts = record["predicts"] or {}
    rule.school_id = record["school"]
    rule.event_type, rule.valence = predicts.get("event_type") or "", predicts.get("valence") or ""
    rule.mentions = f" {' '.join(sorted({*condition.stars, *condition.palaces, *condition.patterns}))} "
    rule.search_text = fold("\n".join([rule.id, rule.description, *texts.values(), *rule.keywords]))


def _write_links(edits: Sequence[Edit]) -> set[str]:
    """Applies each record's additions and removals, and returns the rules at the links' other ends."""
    others: set[str] = set()
    for edit in edits:
        for key, link in LINKS.items():
            wanted, had = set(edit.record[key]), set(edit.was[key] if edit.was else ())
            if wanted != had:
                getattr(edit.rule, link).remove(*had - wanted)
                getattr(edit.rule, link).add(*wanted - had)
                others |= wanted ^ had if key in SYMMETRIC_LINKS else set()
    return others


def _record_history(ids: set[str], by: User | None, reason: str) -> None:
    Rule.objects.filter(pk__in=ids).update(revision=F("revision") + 1)
    name = by.get_username() if by else ""
    RuleChange.objects.bulk_create(
        RuleChange(
            rule=rule,
            revision=rule.revision,
            version=rule.current,
            record=record_of(rule),
            user_name=name,
            reason=reason,
        )
        for rule in Rule.objects.filter(pk__in=ids).whole()
    )
