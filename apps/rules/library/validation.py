"""What a rule's record must satisfy, however it arrived."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from apps.accounts.models import User
from apps.charts.conditions.census import is_impossible
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.switches import Preset
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.additions import Additions
from apps.rules.library.patterns import every_pattern, patterns_for
from apps.rules.library.records import LINKS, Json, RuleRecord
from apps.rules.library.refinements import whole_condition
from apps.rules.models import Axis, Rule, School, Source
from apps.rules.vocabulary import State, TextMode


def parse_condition(data: Mapping[str, Any]) -> Condition:
    """A stored condition, which may name any expert's pattern. What someone sends may name only those they can read."""
    try:
        return parse(data, every_pattern(refresh=False))
    except InputError:
        return parse(data, every_pattern(refresh=True))


def with_condition(
    record: RuleRecord, parent: RuleRecord | None, patterns: Mapping[str, Pattern]
) -> tuple[RuleRecord, Condition]:
    """The record with its whole condition in canonical form, and that condition. Raises `InputError`."""
    condition = _refined(record, parent, patterns) if parent else _stated(record, patterns)
    if record.predicts and condition.scope is Scope.BASE:
        raise InputError("predicts", Message(gettext_noop("Only a rule about a period predicts an event.")))
    whole = condition.as_json()
    if parent and not whole["all"][-1]:
        raise _adds_nothing()
    own, mode = (whole["all"][-1], record.text_mode) if parent else (None, TextMode.CONTINUES)
    return replace(record, scope=condition.scope, condition=whole, own_condition=own, text_mode=mode), condition


def _stated(record: RuleRecord, patterns: Mapping[str, Pattern]) -> Condition:
    stated = record.condition.get("scope")
    if stated and record.scope and Scope.find(str(stated)) is not record.scope:
        raise InputError("scope", Message(gettext_noop("The rule and its condition have different scopes.")))
    return parse(record.condition | {"scope": stated or record.scope or Scope.BASE}, patterns)


def _refined(record: RuleRecord, parent: RuleRecord, patterns: Mapping[str, Pattern]) -> Condition:
    own = dict(record.own_condition or {})
    if (stated := own.pop("scope", None)) and Scope.find(str(stated)) is not parent.scope:
        text = gettext_noop("A refinement has its parent's scope. To test another period, name its layer.")
        raise InputError("own_condition", Message(text))
    if not own:
        raise _adds_nothing()
    try:
        return parse_refined(parent.condition, own, patterns)
    except InputError as error:
        raise error.at("own_condition") from error


def parse_refined(parents: Json, own: Any, patterns: Mapping[str, Pattern]) -> Condition:
    """A refinement's whole condition. A fault's place is given within its own clause, which is what its author sees."""
    try:
        return parse(whole_condition(parents, own), patterns)
    except InputError as error:
        if "place" in error.message.values:
            parse(own, patterns)
        raise


def _adds_nothing() -> InputError:
    text = gettext_noop("Say what this refinement adds to its parent's condition.")
    return InputError("own_condition", Message(text), "required")


class References:
    """The schools, sources, axes, patterns and rules that one editor may name. With no editor, all of them."""

    def __init__(self, editor: User | None, arriving: Collection[str]) -> None:
        sources = Source.objects.readable_by(editor) if editor else Source.objects.all()
        rules = Rule.objects.readable_by(editor) if editor else Rule.objects.all()
        self.schools = {pk: Preset(preset) for pk, preset in School.objects.values_list("pk", "preset")}
        self.patterns = patterns_for(editor) if editor else every_pattern(refresh=True)
        self.axes = set(Axis.objects.values_list("pk", flat=True))
        self.sources = set(sources.values_list("pk", flat=True))
        self.rules = {*rules.values_list("pk", flat=True), *arriving}

    def add(self, additions: Additions) -> None:
        self.schools |= {school.pk: Preset(school.preset) for school in additions.schools}
        self.patterns = {**self.patterns, **additions.parsed}
        self.axes.update(axis.pk for axis in additions.axes)
        self.sources.update(source.pk for source in additions.sources)

    def check(self, record: RuleRecord) -> None:
        if faults := list(self._faults(record)):
            raise InputErrors(faults)

    def _faults(self, record: RuleRecord) -> Iterator[InputError]:
        links = {key: getattr(record, key) for key in LINKS} | {"refines": [record.refines] if record.refines else []}
        named: dict[str, tuple[Collection[str], Collection[str]]] = {
            "school": ([record.school], self.schools),
            "source_refs": ([ref.source for ref in record.source_refs], self.sources),
            "stances": (record.stances, self.axes),
            **{key: (ids, self.rules) for key, ids in links.items()},
        }
        for key, (ids, known) in named.items():
            if key in links and record.id in ids:
                yield InputError(key, Message(gettext_noop("A rule cannot be linked to itself.")))
            elif unknown := sorted(each for each in ids if each not in known):
                text = gettext_noop("There is nothing with the id %(ids)s.")
                yield InputError(key, Message(text, ids=", ".join(unknown)))

    def with_unseen(self, record: RuleRecord, was: RuleRecord) -> RuleRecord:
        """An editor cannot remove the citations and links that they were never shown."""
        unseen = tuple(ref for ref in was.source_refs if ref.source not in self.sources)
        links = {key: getattr(record, key) | {pk for pk in getattr(was, key) if pk not in self.rules} for key in LINKS}
        return replace(record, source_refs=record.source_refs + unseen, **links)


def check_can_be_active(record: RuleRecord, condition: Condition, preset: Preset | None) -> None:
    """`preset` is its school's, or None to trust the condition and spare the census."""
    if record.state != State.ACTIVE:
        return
    if not record.source_refs:
        raise InputError("source_refs", Message(gettext_noop("A rule cannot be active without a source.")))
    if preset and is_impossible(condition, preset):
        text = gettext_noop("No chart meets this condition under either preset, so the rule cannot be active.")
        raise InputError("own_condition" if record.refines else "condition", Message(text), "impossible")
