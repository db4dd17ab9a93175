"""Writing a rule from the specification's shape, which is the one that `rule_json` gives."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.db import transaction
from rest_framework import serializers

from apps.accounts.models import User
from apps.common.api.fields import BoundedList, TermField
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.editing import save_record
from apps.rules.library.presenters import rule_json, text_key
from apps.rules.library.records import Json, RuleRecord, new_rule_id, record_for
from apps.rules.library.refinements import with_inherited
from apps.rules.models import LibraryState, Rule, School
from apps.rules.serializers import InterpretationInput, RuleRecordInput, SourceRefInput, id_of, read, text_field
from apps.rules.sources.editing import SourceFinder
from apps.rules.vocabulary import State, TextLanguage, Visibility

LONGEST_REASON = 500
_READ_ONLY = (
    *("version", "created_at", "updated_at", "reviewed_at", "provenance"),
    *("statistics", "earlier_versions", "base_rate", "base_rate_is_estimate"),
)
_MERGED = ("interpretation", "claim")


class RuleTextInput(InterpretationInput):
    short_form = text_field(max_length=300)
    short_form_en = text_field(max_length=300)
    short_form_ja = text_field(max_length=300)
    short_form_vi = text_field(max_length=300)


class RuleInput(RuleRecordInput):
    """The keys that only a reply has, such as `statistics` and `version`, may be sent and are ignored."""

    title = text_field(max_length=200)  # type: ignore[assignment]
    title_en = text_field(max_length=200)
    title_ja = text_field(max_length=200)
    title_vi = text_field(max_length=200)
    interpretation = RuleTextInput()
    short_form = None  # type: ignore[assignment]
    source_refs = BoundedList(child=SourceRefInput(), max_length=20, default=list)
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
    """Create one, or replace `rule`. Raises `InputError`."""
    LibraryState.touch(())
    given = read(RuleInput, _completed(body, rule, by) if isinstance(body, Mapping) else body)
    visibility, text = given.get("visibility", Visibility.MEMBERS), given["interpretation"]
    sources, school = SourceFinder(by), School.find(given["school"])
    record = given | {
        "id": _id(given.get("id"), rule),
        "state": _state(given.get("state"), given.get("is_active"), rule),
        "visibility": visibility,
        "model_written": given.get("model_written", False),
        "title": {language: given[text_key("title", language)] for language in TextLanguage},
        "short_form": {language: text[text_key("short_form", language)] for language in TextLanguage},
        "source_refs": [asdict(sources.citation(ref, visibility)) for ref in given["source_refs"]],
        "school": school.pk if school else given["school"],
    }
    sources.create_missing()
    return save_record(RuleRecord.from_json(record), by=by, reason=given["reason"])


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


def _completed(body: Mapping[str, Any], rule: Rule | None, by: User) -> Json:
    """With what it may leave out: a stored rule's own, or what a new refinement takes from its parent."""
    if rule:
        return _with_kept(body, rule_json(rule, by))
    parent = Rule.objects.readable_by(by).filter(pk=id_of(body, "refines")).whole().first()
    if parent is None:
        return dict(body)
    return with_inherited(body, record_for(parent, by).as_json())


def _with_kept(body: Mapping[str, Any], stored: Json) -> Json:
    """A program that knows only Chinese and English texts, and nothing of refinements or stances, erases none."""
    further = (TextLanguage.JA, TextLanguage.VI)
    keys = (
        *("visibility", "model_written", "refines", "own_condition", "text_mode", "source_language"),
        *("valence", "stances", "topics", *(text_key("title", language) for language in further)),
    )
    whole = {key: stored[key] for key in keys if key in stored} | dict(body)
    for key in _MERGED:
        if isinstance(sent := whole.get(key, {}), Mapping):
            kept = {name: text for name, text in stored[key].items() if name.endswith(further)}
            whole |= {key: kept | dict(sent)} if kept else {}
    return whole


def _id(given: str | None, rule: Rule | None) -> str:
    if rule and given not in (None, rule.pk):
        raise InputError("id", Message(gettext_noop("An id never changes.")))
    if not rule and given and Rule.objects.filter(pk=given).exists():
        raise InputError("id", Message(gettext_noop("This id is taken.")), "unique")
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
    raise InputError("is_active", Message(gettext_noop("This disagrees with the state. Give one of the two.")))
