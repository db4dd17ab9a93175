"""A reading and a timeline, as the schema describes them."""

from typing import Any

from rest_framework import serializers as s

from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.vocabulary import Palace
from apps.charts.ziwei.weighing import Band
from apps.common.api.fields import TermField
from apps.rules.api.shapes import PredictionSerializer, StatisticsSerializer
from apps.rules.vocabulary import Consensus, Dimension, RuleValence, Topic


class AlternativeViewSerializer(s.Serializer[Any]):
    rule_id = s.CharField()
    school = s.CharField()
    school_name = s.CharField()
    interpretation_text = s.CharField()
    consensus_label = TermField(Consensus)
    accuracy_info = StatisticsSerializer()
    source_summary = s.CharField()
    provenance = s.CharField()


class CitedWorkSerializer(s.Serializer[Any]):
    id = s.CharField()
    work = s.CharField()
    locator = s.CharField()


class ReasonSerializer(s.Serializer[Any]):
    stars = s.ListField(child=s.DictField(), help_text="id, name, branch, layer and transformation of each")
    branches = s.ListField(child=s.CharField())


class SegmentSerializer(AlternativeViewSerializer):
    version = s.IntegerField()
    refines = s.CharField(allow_null=True)
    period = s.DateField(allow_null=True, help_text="The day on which its period starts; null if natal")
    valence = TermField(RuleValence)
    stances = s.DictField(child=s.IntegerField(), help_text="1 or -1, by axis")
    title = s.CharField()
    short_form = s.CharField()
    life_dimensions = s.ListField(child=TermField(Dimension))
    scope = TermField(Scope)
    predicts = PredictionSerializer(allow_null=True)
    shown_as = TermField(Consensus, help_text="A tested rule under 0.60 is shown as a minority view")
    sources = CitedWorkSerializer(many=True)
    model_written = s.BooleanField()
    reviewed = s.BooleanField()
    base_rate = s.FloatField(allow_null=True)
    base_rate_is_estimate = s.BooleanField()
    alternative_views = AlternativeViewSerializer(many=True)
    condition_text = s.CharField(required=False, help_text="In detailed mode")
    reason = ReasonSerializer(required=False, help_text="In detailed mode: what satisfied the condition")


class ToldSentenceSerializer(s.Serializer[Any]):
    text = s.CharField()
    rule_id = s.CharField(required=False, help_text="With `period`, the segment that it tells")
    period = s.DateField(required=False, allow_null=True)
    branches = s.ListField(child=s.CharField(), required=False, help_text="Of a sentence that reports the chart")


class PassageSerializer(s.Serializer[Any]):
    text = s.CharField()
    rule_ids = s.ListField(child=s.CharField())
    sentences = ToldSentenceSerializer(many=True)


class LayerPassageSerializer(PassageSerializer):
    layer = s.CharField()
    name = s.CharField()


class WeighingSerializer(s.Serializer[Any]):
    palace = TermField(Palace)
    support = s.IntegerField()
    strain = s.IntegerField()
    band = TermField(Band)


class MeetingSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    branch = s.CharField()
    layers = s.ListField(child=s.CharField())


class PeriodPassageSerializer(LayerPassageSerializer, WeighingSerializer):
    start = s.DateField()
    end = s.DateField()
    meetings = MeetingSerializer(many=True)


class ReadingAnswerSerializer(s.Serializer[Any]):
    topic = TermField(Topic, allow_null=True)
    years = s.ListField(child=s.IntegerField(), help_text="Those asked for or, for “when?”, the best marked")
    text = s.CharField(help_text="The verdict, and then a line for each reason")
    rule_ids = s.ListField(child=s.CharField())
    verdict = PassageSerializer()
    reasons = LayerPassageSerializer(many=True)


class UnderstoodQuestionSerializer(s.Serializer[Any]):
    is_understood = s.BooleanField()
    topic = TermField(Topic, allow_null=True)
    years = s.ListField(child=s.IntegerField())
    dimension = TermField(Dimension, allow_null=True)
    other_topics = s.ListField(child=TermField(Topic))
    asks_months = s.BooleanField()


class ShownSerializer(s.Serializer[Any]):
    rule_id = s.CharField()
    period = s.DateField(allow_null=True)


class DimensionGroupSerializer(s.Serializer[Any]):
    dimension = TermField(Dimension)
    name = s.CharField()
    summary = s.CharField(help_text="The composed paragraph")
    rule_ids = s.ListField(child=s.CharField(), help_text="The statements in it")
    sentences = ToldSentenceSerializer(many=True)
    tensions = s.ListField(child=s.CharField(), help_text="The axes on which it sets two of them against each other")
    segments = SegmentSerializer(many=True)


class ReadingResultSerializer(s.Serializer[Any]):
    status = s.CharField()
    chart_id = s.UUIDField(allow_null=True)
    interpretation_id = s.UUIDField(required=False, help_text="Only for a saved chart")
    conventions = s.DictField()
    language = s.CharField()
    query_text = s.CharField(allow_null=True)
    target_date = s.DateField()
    age = s.IntegerField()
    year = s.IntegerField()
    decade = s.DictField(child=s.IntegerField(), help_text="age_start, age_end, year_start and year_end")
    format = s.IntegerField()
    method = s.DictField(help_text="The weights and the trigger set that were used")
    question = UnderstoodQuestionSerializer(allow_null=True)
    answer = ReadingAnswerSerializer(allow_null=True)
    headlines = PassageSerializer(many=True)
    periods = PeriodPassageSerializer(many=True)
    palaces = WeighingSerializer(many=True)
    shown = ShownSerializer(many=True, help_text="The statements in the composed text")
    highlights = s.ListField(child=s.CharField(), help_text="The rules that most set this chart apart")
    interpretations = DimensionGroupSerializer(many=True)
    consensus_count = s.IntegerField()
    disputed_count = s.IntegerField()
    minority_view_count = s.IntegerField()
    high_accuracy_count = s.IntegerField()
    generation_time_ms = s.FloatField()
    notes = s.ListField(child=s.CharField())


class TopicMarkSerializer(s.Serializer[Any]):
    marked = s.BooleanField()
    band = TermField(Band)
    support = s.IntegerField()
    strain = s.IntegerField()
    rule_ids = s.ListField(child=s.CharField(), help_text="The year's triggers that hold")
    against = s.ListField(child=s.CharField(), help_text="Those of them that speak against it, and are not counted")


class TimelinePeriodSerializer(s.Serializer[Any]):
    year = s.IntegerField()
    month = s.IntegerField(allow_null=True)
    leap = s.BooleanField(allow_null=True)
    start = s.DateField()
    end = s.DateField()
    age = s.IntegerField()
    meetings = MeetingSerializer(many=True)
    flags = s.ListField(child=s.DictField(), help_text="Why a month stands out")
    topics = s.DictField(child=TopicMarkSerializer())


class TimelineSerializer(s.Serializer[Any]):
    conventions = s.DictField()
    method = s.DictField(help_text="The weights and the trigger set that were used")
    share_marked = s.DictField(child=s.FloatField(), help_text="Of adults' years on random charts, by topic")
    periods = TimelinePeriodSerializer(many=True)
    notes = s.ListField(child=s.CharField())


class BriefSerializer(s.Serializer[Any]):
    text = s.CharField(help_text="Markdown, of at most 8,000 characters in Chinese and 9,700 otherwise")
