"""Rules and sources as the schema describes them."""

from typing import Any

from rest_framework import serializers as s

from apps.charts.conditions.vocabulary import Scope
from apps.common.api.fields import TermField
from apps.rules.library.statistics import RateBand
from apps.rules.vocabulary import (
    Confidence,
    Consensus,
    Dimension,
    EventType,
    RuleValence,
    SourceType,
    State,
    TextLanguage,
    TextMode,
    Valence,
    Visibility,
)


class LiftSerializer(s.Serializer[Any]):
    value = s.FloatField(allow_null=True)
    interval = s.ListField(child=s.FloatField(allow_null=True))
    own_answers = s.IntegerField()
    control_answers = s.IntegerField()
    supported = s.BooleanField()


class StatisticsSerializer(s.Serializer[Any]):
    sample_size = s.IntegerField()
    verdict_samples = s.IntegerField()
    rating_samples = s.IntegerField()
    match_rate = s.FloatField(allow_null=True, help_text="Null with no samples, and for guests under five")
    interval = s.ListField(child=s.FloatField(), allow_null=True, help_text="95% Wilson")
    confidence_level = TermField(Confidence)
    band = TermField(RateBand)
    last_evaluated_at = s.DateTimeField(allow_null=True)
    lift = LiftSerializer(allow_null=True)
    events = s.DictField(child=s.IntegerField(), allow_null=True, help_text="Descriptive only")
    note = s.CharField()


class RuleStatisticsSerializer(StatisticsSerializer):
    evaluation_note = s.CharField()


class EarlierVersionSerializer(s.Serializer[Any]):
    version = s.IntegerField()
    statistics = StatisticsSerializer()


class PredictionSerializer(s.Serializer[Any]):
    event_type = TermField(EventType)
    valence = TermField(Valence, allow_null=True)


class WorkSerializer(s.Serializer[Any]):
    type = TermField(SourceType)
    author = s.CharField()
    work = s.CharField()
    work_en = s.CharField()
    year = s.IntegerField(allow_null=True)
    url = s.CharField()


class SourceSerializer(WorkSerializer):
    id = s.CharField()
    note = s.CharField()
    visibility = TermField(Visibility)


class SourceRefSerializer(WorkSerializer):
    source = s.CharField()  # type: ignore[assignment]
    locator = s.CharField()
    quotation = s.CharField()


class ClaimSerializer(s.Serializer[Any]):
    zh = s.CharField()
    en = s.CharField()
    ja = s.CharField(required=False)
    vi = s.CharField(required=False)


class RuleTextSerializer(ClaimSerializer):
    short_form = s.CharField()
    short_form_en = s.CharField()
    short_form_ja = s.CharField(required=False)
    short_form_vi = s.CharField(required=False)


class RuleSerializer(s.Serializer[Any]):
    id = s.CharField()
    version = s.IntegerField()
    revision = s.IntegerField()
    created_at = s.DateTimeField()
    updated_at = s.DateTimeField()
    title = s.CharField()
    title_en = s.CharField()
    title_ja = s.CharField(required=False)
    title_vi = s.CharField(required=False)
    description = s.CharField()
    scope = TermField(Scope)
    refines = s.CharField(allow_null=True, help_text="Its parent's id")
    condition = s.DictField(help_text="The whole, with its parent's")
    own_condition = s.DictField(allow_null=True, help_text="What a refinement adds to its parent's")
    text_mode = TermField(TextMode)
    source_language = TermField(TextLanguage)
    interpretation = RuleTextSerializer()
    claim = ClaimSerializer()
    valence = TermField(RuleValence)
    stances = s.DictField(child=s.IntegerField(), help_text="Axes, each with 1 or -1")
    topics = s.DictField(child=s.IntegerField(), help_text="Topics, each with 1 or -1")
    dimension_tags = s.ListField(child=TermField(Dimension))
    keywords = s.ListField(child=s.CharField())
    predicts = PredictionSerializer(allow_null=True)
    school = s.CharField()
    consensus_label = TermField(Consensus)
    source_refs = SourceRefSerializer(many=True)
    statistics = RuleStatisticsSerializer()
    earlier_versions = EarlierVersionSerializer(many=True)
    base_rate = s.FloatField(allow_null=True)
    base_rate_is_estimate = s.BooleanField()
    related_rule_ids = s.ListField(child=s.CharField())
    conflicts_with = s.ListField(child=s.CharField())
    supersedes = s.ListField(child=s.CharField())
    state = TermField(State)
    is_active = s.BooleanField()
    visibility = TermField(Visibility)
    requires_human_review = s.BooleanField()
    model_written = s.BooleanField()
    reviewed_at = s.DateTimeField(allow_null=True)
    provenance = s.CharField()
