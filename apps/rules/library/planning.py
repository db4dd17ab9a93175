"""What saving some records would change, in those rules and in their refinements. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.additions import Additions
from apps.rules.library.patterns import check_not_more_visible, every_pattern
from apps.rules.library.records import Json, RuleRecord, UnreadRecord, record_of
from apps.rules.library.refinements import MAX_DEPTH, Lineage
from apps.rules.library.validation import References, check_can_be_active, parse_condition, with_condition
from apps.rules.library.versions import patterns_tested
from apps.rules.models import Rule
from apps.rules.vocabulary import State, Visibility


class BatchError(Exception):
    """What is wrong with each bad record of a batch, by its place in the batch."""

    def __init__(self, errors: dict[int, InputError]) -> None:
        super().__init__({place: str(error) for place, error in errors.items()})
        self.errors = errors


@dataclass(frozen=True)
class Edit:
    """A valid record, the rule that it is for, and that rule's record until now (None if it is new)."""

    rule: Rule
    record: RuleRecord
    was: RuleRecord | None
    condition: Condition
    is_submitted: bool = True  # else it is a refinement that follows its parent

    @cached_property
    def patterns(self) -> Json:
        return patterns_tested(self.condition)

    @cached_property
    def changed_keys(self) -> list[str]:
        """As the record's JSON names them. `condition` also changes with a pattern that it tests."""
        was = self.was.as_json() if self.was else {}
        if self.rule.current and self.rule.current.patterns != self.patterns:
            del was["condition"]
        now = replace(self.record, revision=None).as_json()
        return [key for key, value in now.items() if key not in was or was[key] != value]


def plan_records(
    records: Sequence[RuleRecord | UnreadRecord], *, by: User | None, additions: Additions | None = None
) -> list[Edit]:
    """An edit for each record, then one for each other refinement that they change. Raises `BatchError`."""
    return _Planner(records, by, additions or Additions()).edits()


class _Planner:
    def __init__(self, records: Sequence[RuleRecord | UnreadRecord], by: User | None, additions: Additions) -> None:
        self._records, self._by, self._lineage = records, by, Lineage.stored()
        self._submitted = {record.id: record for record in reversed(records)}
        self._followers = sorted(self._lineage.with_descendants(self._submitted) - self._submitted.keys())
        parents = {record.refines for record in records if isinstance(record, RuleRecord) and record.refines}
        above = parents | {ancestor for pk in parents for ancestor in self._lineage.ancestors(pk)}
        self._stored = Rule.objects.whole().in_bulk({*self._submitted, *self._followers, *above})
        self._references = References(by, self._submitted)
        self._references.rules -= {pk for pk, rule in self._stored.items() if by and not rule.is_readable_by(by)}
        self._references.add(additions)
        self._additions = additions
        self._planned: dict[str, Edit] = {}

    def edits(self) -> list[Edit]:
        errors: dict[int, InputError] = {}
        places: dict[str, int] = {}
        for place, record in enumerate(self._records):
            try:
                if isinstance(record, UnreadRecord):
                    raise record.error
                if places.setdefault(record.id, place) != place:
                    raise InputError("id", Message(gettext_noop("This id is given twice.")))
                self._edit(record.id)
            except InputError as error:
                errors[place] = error
        if not errors:
            errors = self._plan_followers(places)
        if errors:
            raise BatchError(errors)
        followers = (self._planned[pk] for pk in self._followers)
        return [*(self._planned[pk] for pk in places), *(edit for edit in followers if edit.changed_keys)]

    def _plan_followers(self, places: dict[str, int]) -> dict[int, InputError]:
        """A refinement that cannot follow is a fault of the record that it would have followed."""
        errors: dict[int, InputError] = {}
        for pk in self._followers:
            try:
                self._edit(pk)
            except InputError as error:
                edited = next(ancestor for ancestor in self._lineage.ancestors(pk) if ancestor in places)
                name = pk if pk in self._references.rules else "…"
                text = gettext_noop("Its refinement “%(id)s” cannot follow this change: %(problem)s")
                field = error.field if error.field in ("visibility", "refines") else "condition"
                errors.setdefault(places[edited], InputError(field, Message(text, id=name, problem=error.message)))
        return errors

    def _edit(self, pk: str) -> Edit:
        if pk not in self._planned:
            record = self._submitted.get(pk)
            if isinstance(record, UnreadRecord):
                raise record.error
            self._planned[pk] = self._plan(record) if record else self._follow(self._stored[pk])
        return self._planned[pk]

    def _plan(self, record: RuleRecord) -> Edit:
        by, references, rule = self._by, self._references, self._stored.get(record.id)
        if rule and by and not rule.is_readable_by(by):
            raise InputError("id", Message(gettext_noop("This id is taken.")), "unique")
        references.check(record)
        if record.own_condition and not record.refines and not (rule and rule.refines_id):
            text = gettext_noop("Only a refinement has an own condition. Name the rule that it refines.")
            raise InputError("refines", Message(text), "required")
        parent = self._parent(record)
        record, condition = with_condition(record, parent.record if parent else None, references.patterns)
        check_not_more_visible(record.visibility, condition.patterns, self._additions.patterns)
        was = record_of(rule) if rule else None
        record = references.with_unseen(record, was) if was else record
        edit = Edit(rule or Rule(id=record.id, owner=by), record, was, condition)
        if not edit.changed_keys:
            return edit
        if rule and record.revision not in (None, rule.revision):
            text = gettext_noop("This rule changed after you opened it. Open it again to see the change.")
            raise InputError("revision", Message(text), "stale")
        if by and record.visibility == Visibility.PRIVATE and edit.rule.owner_id != by.pk:
            text = gettext_noop("Only its author can make a rule private. Copy it first.")
            raise InputError("visibility", Message(text))
        if parent and record.visibility.order > parent.record.visibility.order:
            text = gettext_noop("A refinement cannot be more visible than the rule that it refines.")
            raise InputError("visibility", Message(text))
        needs_census = by is not None and {"condition", "state"} & set(edit.changed_keys)
        check_can_be_active(record, condition, references.schools[record.school] if needs_census else None)
        return edit

    def _follow(self, rule: Rule) -> Edit:
        """A stored rule under its parent as that will be. It becomes no more visible than the parent."""
        was = record_of(rule)
        parent = self._parent(was)
        if parent is None or not parent.changed_keys:
            return Edit(rule, was, was, parse_condition(was.condition), is_submitted=False)
        if parent.record.visibility == Visibility.PRIVATE and rule.owner_id != parent.rule.owner_id:
            raise InputError("visibility", Message(gettext_noop("Its author could no longer read it.")))
        visibility = min(was.visibility, parent.record.visibility, key=lambda each: each.order)
        try:
            record, condition = with_condition(
                was, parent.record, every_pattern(refresh=False) | self._additions.parsed
            )
        except InputError:
            if self._by:
                raise
            # An upgrade must not stop for an expert's refinement, which waits as a draft to be put right.
            record, condition = replace(was, state=State.DRAFT), parse_condition(was.condition)
        return Edit(rule, replace(record, visibility=visibility), was, condition, is_submitted=False)

    def _parent(self, record: RuleRecord) -> Edit | None:
        if record.refines is None:
            return None
        self._check_depth(record.id)
        try:
            return self._edit(record.refines)
        except InputError as error:
            text = gettext_noop("The rule that it refines, “%(id)s”, has a fault.")
            raise InputError("refines", Message(text, id=record.refines)) from error

    def _check_depth(self, pk: str) -> None:
        for _ in range(MAX_DEPTH + 1):
            record, rule = self._submitted.get(pk), self._stored.get(pk)
            parent = record.refines if isinstance(record, RuleRecord) else rule.refines_id if rule else None
            if parent is None:
                return
            pk = parent
        text = gettext_noop("Refinements can nest at most %(limit)s deep, and never in a circle.")
        raise InputError("refines", Message(text, limit=MAX_DEPTH), "too_deep")
