"""Replies, as the schema describes them."""

from typing import Any

from rest_framework import serializers as s

from apps.common.api.fields import TermField
from apps.feedback.evidence.reviews import Priority, Reason
from apps.feedback.evidence.sampling import Fit
from apps.rules.api.shapes import StatisticsSerializer
from apps.rules.vocabulary import Confidence


class PendingEvaluationSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    status = s.ChoiceField(["pending"])


class StatisticsUpdateSerializer(s.Serializer[Any]):
    rule_id = s.CharField()
    new_sample_size = s.IntegerField()
    new_match_rate = s.FloatField(allow_null=True)
    updated_at = s.DateTimeField()
    delta_sample_size = s.IntegerField()
    delta_match_rate = s.FloatField(allow_null=True, help_text="Null when there was, or is, no rate")


class CurrentStatisticsSerializer(s.Serializer[Any]):
    sample_size = s.IntegerField()
    match_rate = s.FloatField(allow_null=True)
    confidence_level = TermField(Confidence)


class RecommendationSerializer(s.Serializer[Any]):
    rule_id = s.CharField()
    title = s.CharField()
    reason = TermField(Reason)
    current_statistics = CurrentStatisticsSerializer()
    recommendation = s.CharField()
    priority = TermField(Priority)


class AccuracySummarySerializer(s.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {
            "average_rating": s.FloatField(allow_null=True),
            "rules_with_accuracy_> 80": s.IntegerField(help_text="Of those with ten samples or more"),
            "rules_with_accuracy_< 60": s.IntegerField(help_text="Of those with ten samples or more"),
        }


class CountedEvaluationSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    status = s.ChoiceField(["success"])
    interpretation_id = s.UUIDField()
    rules_updated = s.IntegerField()
    statistics_updates = StatisticsUpdateSerializer(many=True)
    rules_for_review = RecommendationSerializer(many=True)
    accuracy_summary = AccuracySummarySerializer()
    processing_time_ms = s.IntegerField(help_text="From its receipt until it was counted")
    notes = s.ListField(child=s.CharField())


class ReviewSerializer(RecommendationSerializer):
    id = s.IntegerField()
    version = s.IntegerField()
    opened_at = s.DateTimeField()
    resolution = s.CharField(allow_null=True, help_text="keep, relabel, revise or retire; null while it is open")
    note = s.CharField()
    closed_by = s.CharField(allow_null=True)
    closed_at = s.DateTimeField(allow_null=True)


class ReviewCommentSerializer(s.Serializer[Any]):
    text = s.CharField()
    stars = s.IntegerField(allow_null=True)
    month = s.DateField()


class ReviewDetailSerializer(ReviewSerializer):
    statistics = StatisticsSerializer()
    comments = ReviewCommentSerializer(many=True)


class BlindStatementSerializer(s.Serializer[Any]):
    id = s.CharField()
    text = s.CharField(help_text="In the language of Accept-Language")


class BlindTestSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    statements = BlindStatementSerializer(many=True)


class RevealedStatementSerializer(BlindStatementSerializer):
    rule_id = s.CharField()
    is_control = s.BooleanField()
    verdict = TermField(Fit)


class BlindHalfSerializer(s.Serializer[Any]):
    accepted = s.IntegerField()
    answered = s.IntegerField(help_text="Without the unsure")
    rate = s.FloatField(allow_null=True)


class BlindResultSerializer(s.Serializer[Any]):
    id = s.UUIDField()
    own = BlindHalfSerializer()
    control = BlindHalfSerializer()
    difference = s.FloatField(allow_null=True)
    blind = s.BooleanField()
    first = s.BooleanField()
    counts_towards_lift = s.BooleanField()
    note = s.CharField()
    statements = RevealedStatementSerializer(many=True)
