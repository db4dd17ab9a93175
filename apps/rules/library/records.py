"""A rule as one plain record: the form in which it is shipped, edited, imported and kept in history."""

from collections.abc import Mapping
from hashlib import sha256
from secrets import token_hex
from typing import Any

import orjson
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.api.fields import Input, TermField
from apps.rules.models import Rule
from apps.rules.vocabulary import Consensus, Dimension, EventType, State, Valence, Visibility

Record = dict[str, Any]

BILINGUAL = ("title", "interpretation", "short_form", "claim")
LINKS = {"related_rule_ids": "related_rules", "conflicts_with": "conflicts_with", "supersedes": "supersedes"}
SYMMETRIC_LINKS = ("related_rule_ids", "conflicts_with")
PLAIN = (
    "description",
    "scope",
    "condition",
    "dimension_tags",
    "keywords",
    "consensus_label",
    "state",
    "visibility",
    "requires_human_review",
    "model_written",
)


def id_field(limit: int, *, required: bool = True) -> serializers.RegexField:
    faults = {"invalid": _("Use letters, digits, _ and - only.")}
    return serializers.RegexField(r"^[A-Za-z0-9_-]+$", max_length=limit, required=required, error_messages=faults)


def new_rule_id() -> str:
    return f"rule-{token_hex(4)}"


class _Lines(serializers.CharField):
    """Browsers and spreadsheets send CRLF, which would make every save look like an edit."""

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(data).replace("\r\n", "\n").replace("\r", "\n")


def _text(limit: int) -> serializers.CharField:
    return _Lines(max_length=limit, allow_blank=True, default="")


def _blank() -> dict[str, str]:
    return {"zh": "", "en": ""}


def _ids() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(max_length=72), max_length=100, default=list)


class TitleInput(Input):
    zh = _text(200)
    en = _text(200)


class SentenceInput(Input):
    zh = _text(300)
    en = _text(300)


class InterpretationInput(Input):
    zh = _Lines(max_length=4000)
    en = _text(8000)


class CitationInput(Input):
    source = serializers.CharField(max_length=64)  # type: ignore[assignment]
    locator = _text(200)
    quotation = _text(2000)


class PredictionInput(Input):
    event_type = TermField(EventType)
    valence = TermField(Valence, allow_null=True, default=None)


class RuleRecordInput(Input):
    """A record's shape. `apps.rules.library.editing` checks the rest: its condition, and what it refers to."""

    id = id_field(72)
    title = TitleInput(default=_blank)
    description = _text(4000)
    scope = TermField(Scope, required=False)
    condition = serializers.DictField()
    interpretation = InterpretationInput()
    short_form = SentenceInput(default=_blank)
    claim = SentenceInput(default=_blank)
    dimension_tags = serializers.ListField(child=TermField(Dimension), min_length=1, max_length=len(Dimension))
    keywords = serializers.ListField(child=serializers.CharField(max_length=40), max_length=30, default=list)
    school = serializers.CharField(max_length=40)
    consensus_label = TermField(Consensus, default=Consensus.CONSENSUS)
    source_refs = serializers.ListField(child=CitationInput(), max_length=20, default=list)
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


def record_of(rule: Rule) -> Record:
    """The whole record, links to others' private rules included. Fetch many rules with `.whole()`."""
    return {
        "id": rule.id,
        **{key: {"zh": getattr(rule, f"{key}_zh"), "en": getattr(rule, f"{key}_en")} for key in BILINGUAL},
        **{key: getattr(rule, key) for key in PLAIN},
        "school": rule.school_id,
        "source_refs": [
            {"source": cited.source_id, "locator": cited.locator, "quotation": cited.quotation}
            for cited in rule.citations.all()
        ],
        "predicts": rule.prediction,
        **{key: sorted(other.pk for other in getattr(rule, link).all()) for key, link in LINKS.items()},
    }


def record_for(rule: Rule, viewer: User | None) -> Record:
    """The record as one reader may see it, with its revision. Saving it keeps what was left out."""
    record = record_of(rule)
    sources = {cited.source_id for cited in rule.citations.all() if cited.source.is_readable_by(viewer)}
    record["source_refs"] = [ref for ref in record["source_refs"] if ref["source"] in sources]
    for key, link in LINKS.items():
        record[key] = sorted(other.pk for other in getattr(rule, link).all() if other.is_readable_by(viewer))
    return record | {"revision": rule.revision}


def content_hash(record: Mapping[str, Any]) -> str:
    """Of what an expert would have edited. Others' links to the rule, and flags, do not count."""
    ignored = {*SYMMETRIC_LINKS, "requires_human_review", "revision"}
    content = {key: value for key, value in record.items() if key not in ignored}
    return sha256(orjson.dumps(content, option=orjson.OPT_SORT_KEYS)).hexdigest()
