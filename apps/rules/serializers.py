"""What a rule or a source may hold, in a file or a request. `library.validation` checks conditions and references."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from apps.charts.conditions.vocabulary import Scope
from apps.common.api.errors import faults
from apps.common.api.fields import BoundedDict, BoundedList, Input, TermField, validated
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message
from apps.common.text.script import fold
from apps.rules.library.records import MAX_CITATIONS, RuleRecord, UnreadRecord
from apps.rules.models import Axis
from apps.rules.sources.editing import DescribedRef, Work
from apps.rules.vocabulary import (
    Consensus,
    Dimension,
    EventType,
    RuleValence,
    SourceType,
    State,
    TextLanguage,
    TextMode,
    Topic,
    Valence,
    Visibility,
)

MAX_STANCES = 2


def read(shape: type[serializers.Serializer[Any]], data: Any) -> Any:
    """The valid form of `data`. Raises `InputError`, whose fields are dotted paths."""
    try:
        return validated(shape, data)
    except serializers.ValidationError as error:
        raise InputErrors(
            InputError(fault.attr or "", Message("%(text)s", text=fault.detail), fault.code) for fault in faults(error)
        ) from error


def read_record(data: Any) -> RuleRecord:
    """Raises `InputError`."""
    return RuleRecord.from_json(read(RuleRecordInput, data))


def try_record(data: Any) -> RuleRecord | UnreadRecord:
    try:
        return read_record(data)
    except InputError as error:
        return UnreadRecord(id_of(data), error)


def id_of(data: Any, key: str = "id") -> str:
    """The id that an unchecked entry gives, in a form that is safe to look up."""
    return str(data.get(key) or "").strip().replace("\0", "?") if isinstance(data, Mapping) else ""


def id_field(limit: int, *, required: bool = True) -> serializers.RegexField:
    messages = {"invalid": _("Use letters, digits, _ and - only.")}
    return serializers.RegexField(r"^[A-Za-z0-9_-]+$", max_length=limit, required=required, error_messages=messages)


class LinesField(serializers.CharField):
    """Browsers and spreadsheets send CRLF, which would make every save look like an edit."""

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).replace("\r\n", "\n").replace("\r", "\n")


class _SidesField(BoundedDict):
    """Ids, each with 1 or -1."""

    def __init__(self, **options: Any) -> None:
        super().__init__(child=serializers.ChoiceField([1, -1]), default=dict, **options)

    def to_internal_value(self, data: Any) -> dict[str, int]:
        sides = {self.read_id(key): side for key, side in super().to_internal_value(data).items()}
        if len(sides) < len(data):
            raise serializers.ValidationError(_("One of these is given twice."))
        return sides

    def read_id(self, key: str) -> str:
        return fold(key[:60])


class _TopicsField(_SidesField):
    def read_id(self, key: str) -> str:
        return str(TermField(Topic).to_internal_value(key))


text_field = partial(LinesField, allow_blank=True, default="")


def _ids() -> BoundedList:
    return BoundedList(child=serializers.CharField(max_length=72), max_length=100, default=list)


class TitleInput(Input):
    zh = text_field(max_length=200)
    en = text_field(max_length=200)
    ja = text_field(max_length=200)
    vi = text_field(max_length=200)


class SentenceInput(Input):
    zh = text_field(max_length=300)
    en = text_field(max_length=300)
    ja = text_field(max_length=300)
    vi = text_field(max_length=300)


class InterpretationInput(Input):
    zh = text_field(max_length=4000)
    en = text_field(max_length=8000)
    ja = text_field(max_length=8000)
    vi = text_field(max_length=8000)


class CitationInput(Input):
    source = serializers.CharField(max_length=64)  # type: ignore[assignment]
    locator = text_field(max_length=200)
    quotation = text_field(max_length=2000)


class _WorkInput(Input):
    type = TermField(SourceType, required=False, help_text="Default: book")
    work = serializers.CharField(max_length=200, allow_blank=True, required=False)
    work_en = serializers.CharField(max_length=200, allow_blank=True, required=False)
    author = serializers.CharField(max_length=100, allow_blank=True, required=False)
    year = serializers.IntegerField(min_value=0, max_value=32767, allow_null=True, required=False)
    url = serializers.URLField(max_length=500, allow_blank=True, required=False)
    note = serializers.CharField(max_length=2000, allow_blank=True, required=False)
    visibility = TermField(Visibility, required=False)


class SourceInput(_WorkInput):
    id = id_field(64, required=False)
    work = serializers.CharField(max_length=200)

    def validate(self, attrs: dict[str, Any]) -> Work:
        return Work(**attrs)


class SourceRefInput(_WorkInput, CitationInput):
    """A source's id, or a description of it. A description never edits a source that exists."""

    source = id_field(64, required=False)

    def validate(self, attrs: dict[str, Any]) -> DescribedRef:
        locator, quotation = attrs.pop("locator"), attrs.pop("quotation")
        work = Work(id=attrs.pop("source", ""), **attrs)
        if not work.id and not work.name:
            fault = _("Give the id of a source, or name the work or its author.")
            raise serializers.ValidationError({"work": [fault]}, "required")
        return DescribedRef(work, locator, quotation)


class CitationsInput(serializers.Serializer[Any]):
    """Of a file's entry, the citations alone."""

    source_refs = BoundedList(child=SourceRefInput(), max_length=MAX_CITATIONS, default=list)


class SideInput(Input):
    zh = serializers.CharField(max_length=60)
    en = serializers.CharField(max_length=80, allow_blank=True, default="")


class AxisInput(Input):
    id = id_field(40)
    positive = SideInput()
    negative = SideInput()

    def validate(self, attrs: dict[str, Any]) -> Axis:
        sides = {f"{side}_{each}": text for side in ("positive", "negative") for each, text in attrs[side].items()}
        return Axis(id=attrs["id"].lower(), **sides)


class PredictionInput(Input):
    event_type = TermField(EventType)
    valence = TermField(Valence, allow_null=True, default=None)


class RuleRecordInput(Input):
    id = id_field(72)
    title = TitleInput(default=dict)
    description = text_field(max_length=4000)
    refines = serializers.CharField(max_length=72, allow_null=True, default=None, help_text="Its parent's id")
    scope = TermField(Scope, required=False, help_text="A refinement has its parent's")
    condition = serializers.DictField(required=False, help_text="Required, except that a refinement's is ignored")
    own_condition = serializers.DictField(allow_null=True, default=None, help_text="The clause that a refinement adds")
    text_mode = TermField(TextMode, default=TextMode.CONTINUES, help_text="What a refinement's does to its parent's")
    source_language = TermField(TextLanguage, default=TextLanguage.ZH)
    interpretation = InterpretationInput(help_text="Required in the source language")
    short_form = SentenceInput(default=dict)
    claim = SentenceInput(default=dict)
    valence = TermField(RuleValence, default=RuleValence.NEUTRAL)
    stances = _SidesField(most=MAX_STANCES, help_text="Up to two axes, each with 1 or -1")
    topics = _TopicsField(most=len(Topic), help_text="Topics, each with 1 or -1")
    dimension_tags = BoundedList(child=TermField(Dimension), min_length=1, max_length=len(Dimension))
    keywords = BoundedList(child=serializers.CharField(max_length=40), max_length=30, default=list)
    school = serializers.CharField(max_length=40)
    consensus_label = TermField(Consensus, default=Consensus.CONSENSUS)
    source_refs = BoundedList(child=CitationInput(), max_length=MAX_CITATIONS, default=list)
    predicts = PredictionInput(allow_null=True, default=None)
    related_rule_ids = _ids()
    conflicts_with = _ids()
    supersedes = _ids()
    state = TermField(State, default=State.DRAFT)
    visibility = TermField(Visibility, default=Visibility.MEMBERS)
    requires_human_review = serializers.BooleanField(default=False)
    model_written = serializers.BooleanField(default=False)
    revision = serializers.IntegerField(
        required=False, help_text="The revision that was edited; a stale one is refused"
    )
    is_rewording = serializers.BooleanField(
        default=False, help_text="The new claim and interpretation mean what the old did, so the version stays"
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        required, source = self.error_messages["required"], attrs["source_language"]
        if not attrs["interpretation"][source]:
            raise serializers.ValidationError({"interpretation": {source.value: [required]}}, "required")
        if attrs["refines"] is None and "condition" not in attrs:
            raise serializers.ValidationError({"condition": [required]}, "required")
        return {"condition": {}} | attrs
