"""What a rule's record must satisfy, whichever door it came through."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.charts.conditions.census import is_impossible
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.switches import Preset
from apps.common.api.errors import as_validation_error
from apps.common.api.fields import validated
from apps.common.text.messages import InputError
from apps.rules.library.patterns import check_not_more_visible, every_pattern, patterns_for
from apps.rules.library.records import LINKS, Record, RuleRecordInput
from apps.rules.models import Rule, School, Source
from apps.rules.vocabulary import State


def parse_condition(data: Mapping[str, Any]) -> Condition:
    """A stored condition, which may name any expert's pattern. What someone sends needs `patterns_for`."""
    try:
        return parse(data, every_pattern(refresh=False))
    except InputError:
        return parse(data, every_pattern(refresh=True))


def clean_record(data: Any, patterns: Mapping[str, Pattern] | None = None) -> tuple[Record, Condition]:
    """A record in its canonical form, and its condition. Raises `ValidationError`, by field.

    `patterns` are those that it may name: by default, the shipped ones.
    """
    record = dict(validated(RuleRecordInput, data))
    stated = record["condition"].get("scope")
    if stated and "scope" in record and Scope.find(str(stated)) is not record["scope"]:
        raise ValidationError({"scope": [_("The rule and its condition have different scopes.")]})
    try:
        scope = stated or record.get("scope", Scope.BASE)
        condition = parse(record["condition"] | {"scope": scope}, patterns or shipped_patterns())
        check_not_more_visible(record["visibility"], condition.patterns)
    except InputError as error:
        raise as_validation_error(error) from error
    record |= {"condition": condition.as_json(), "scope": condition.scope}
    record |= {key: sorted(set(record[key])) for key in LINKS}
    record |= {key: list(dict.fromkeys(record[key])) for key in ("dimension_tags", "keywords")}
    record["school"] = record["school"].lower()
    if record["predicts"] and record["scope"] is Scope.BASE:
        raise ValidationError({"predicts": [_("Only a decade or annual rule predicts an event.")]})
    return record, condition


class References:
    """The schools, sources, patterns and rules that one editor may name. With no editor, all of them."""

    def __init__(self, editor: User | None, arriving: Collection[str]) -> None:
        sources = Source.objects.readable_by(editor) if editor else Source.objects.all()
        rules = Rule.objects.readable_by(editor) if editor else Rule.objects.all()
        self.schools = {pk: Preset(preset) for pk, preset in School.objects.values_list("pk", "preset")}
        self.patterns = patterns_for(editor) if editor else every_pattern(refresh=True)
        self.sources = set(sources.values_list("pk", flat=True))
        self.rules = {*rules.values_list("pk", flat=True), *arriving}

    def check(self, record: Record) -> None:
        named = {
            "school": ([record["school"]], self.schools),
            "source_refs": ([ref["source"] for ref in record["source_refs"]], self.sources),
            **{key: (record[key], self.rules) for key in LINKS},
        }
        faults = {
            key: [_("There is nothing with the id %(ids)s.") % {"ids": ", ".join(unknown)}]
            for key, (ids, known) in named.items()
            if (unknown := [each for each in ids if each not in known])
        }
        faults |= {key: [_("A rule cannot be linked to itself.")] for key in LINKS if record["id"] in record[key]}
        if faults:
            raise ValidationError(faults)

    def keep_unseen(self, record: Record, was: Record) -> None:
        """An editor cannot remove the citations and links that they were never shown."""
        record["source_refs"] += [ref for ref in was["source_refs"] if ref["source"] not in self.sources]
        for key in LINKS:
            record[key] = sorted({*record[key], *(set(was[key]) - self.rules)})


def check_can_be_active(record: Record, condition: Condition, preset: Preset | None) -> None:
    """`preset` is its school's, or None to trust the condition and spare the census."""
    if record["state"] != State.ACTIVE:
        return
    if not record["source_refs"]:
        raise ValidationError({"source_refs": [_("A rule cannot be active without a source.")]})
    if preset and is_impossible(condition, preset):
        fault = _("No chart meets this condition under either preset, so the rule cannot be active.")
        raise ValidationError({"condition": [fault]}, "impossible")
