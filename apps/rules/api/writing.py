"""Writing a rule from the specification's shape, which is the one that `rule_json` gives."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.common.api.fields import TermField, validated
from apps.rules.library.editing import save_rule
from apps.rules.library.presenters import rule_json
from apps.rules.library.records import InterpretationInput, RuleRecordInput, new_rule_id
from apps.rules.models import LibraryState, Rule, School
from apps.rules.sources.editing import SourceFinder, SourceRefInput
from apps.rules.vocabulary import State, Visibility

LONGEST_REASON = 500
_READ_ONLY = (
    *("version", "created_at", "updated_at", "reviewed_at", "provenance"),
    *("statistics", "earlier_versions", "base_rate", "base_rate_is_estimate"),
)
_MERGED = ("interpretation", "claim")


class RuleTextInput(InterpretationInput):
    short_form = serializers.CharField(max_length=300, allow_blank=True, default="")
    short_form_en = serializers.CharField(max_length=300, allow_blank=True, default="")


class RuleInput(RuleRecordInput):
    """The keys that only a reply has, such as `statistics` and `version`, may be sent and are ignored."""

    title = serializers.CharField(max_length=200, allow_blank=True, default="")  # type: ignore[assignment]
    title_en = serializers.CharField(max_length=200, allow_blank=True, default="")
    interpretation = RuleTextInput()
    short_form = None  # type: ignore[assignment]
    source_refs = serializers.ListField(child=SourceRefInput(), max_length=20, default=list)
    state = TermField(State, required=False, help_text="A new rule is a draft")
    is_active = serializers.BooleanField(required=False, help_text="False retires an active rule")
    visibility = TermField(Visibility, required=False, help_text="A new rule is for members")
    model_written = serializers.BooleanField(required=False)
    reason = serializers.CharField(max_length=LONGEST_REASON, allow_blank=True, default="", help_text="Kept in history")

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        fields["id"].required = False
        return fields | {name: serializers.JSONField(read_only=True) for name in _READ_ONLY}


@transaction.atomic
def write_rule(body: Any, *, by: User, rule: Rule | None = None) -> Rule:
    """Create one, or replace `rule`, which keeps its state, visibility and `model_written` unless they are given."""
    record = dict(validated(RuleInput, body))
    LibraryState.touch()
    record["id"] = _id(record.get("id"), rule)
    record["state"] = _state(record.get("state"), record.pop("is_active", None), rule)
    record.setdefault("visibility", rule.visibility if rule else Visibility.MEMBERS)
    record.setdefault("model_written", bool(rule and rule.model_written))
    text, sources, reason = record["interpretation"], SourceFinder(by), record.pop("reason")
    record["title"] = {"zh": record["title"], "en": record.pop("title_en")}
    record["short_form"] = {"zh": text.pop("short_form"), "en": text.pop("short_form_en")}
    record["source_refs"] = [sources.citation(ref, record["visibility"]) for ref in record["source_refs"]]
    if school := School.find(record["school"]):
        record["school"] = school.pk
    sources.create_missing()
    return save_rule(record, by=by, reason=reason)


def patch_rule(rule: Rule, changes: Any, *, by: User) -> Rule:
    """`interpretation` and `claim` are merged key by key; any other key is replaced whole."""
    if not isinstance(changes, Mapping):
        return write_rule(changes, by=by, rule=rule)
    stored = rule_json(rule, by)
    stored["condition"] = {key: value for key, value in stored["condition"].items() if key != "scope"}
    del stored["state"], stored["is_active"]
    if isinstance(changes.get("condition"), Mapping) and "scope" in changes["condition"]:
        del stored["scope"]
    merged = {key: stored[key] | changes[key] for key in _MERGED if isinstance(changes.get(key), dict)}
    return write_rule({**stored, **changes, **merged}, by=by, rule=rule)


def _id(given: str | None, rule: Rule | None) -> str:
    if rule and given not in (None, rule.pk):
        raise ValidationError({"id": [_("An id never changes.")]})
    if not rule and given and Rule.objects.filter(pk=given).exists():
        raise ValidationError({"id": [_("This id is taken.")]}, "unique")
    return rule.pk if rule else given or new_rule_id()


def _state(state: State | None, is_active: bool | None, rule: Rule | None) -> State:
    """A reply holds both keys, so when they disagree, the one that was edited counts."""
    was = State(rule.state) if rule else State.DRAFT
    wanted = state or was
    if is_active is None or is_active == (wanted is State.ACTIVE):
        return wanted
    if state is None or (rule and state is was):
        return State.ACTIVE if is_active else State.RETIRED
    if rule and is_active == (was is State.ACTIVE):
        return state
    raise ValidationError({"is_active": [_("This disagrees with the state. Give one of the two.")]})
