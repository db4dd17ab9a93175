"""The shape of feedback, whichever door it comes through."""

from rest_framework import serializers

from apps.common.api.fields import Sparse, TermField
from apps.feedback.evidence.sampling import Fit
from apps.feedback.vocabulary import Severity
from apps.rules.vocabulary import Dimension, EventType, Valence

LONGEST_TEXT = 4000
_MOST_RULES = 2000


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_TEXT, allow_blank=True, required=False, help_text=help_text)


def _unused() -> serializers.CharField:
    return serializers.CharField(max_length=100, required=False, help_text="Accepted, and not used")


def _dimensions(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=TermField(Dimension), max_length=100, required=False, help_text=help_text)


class InterpretationLogInput(Sparse):
    interpretation_id = serializers.UUIDField()
    chart_id = serializers.CharField(max_length=100, required=False, help_text="If given, that reading's chart")
    generated_at = _unused()
    rules_used = serializers.ListField(
        child=serializers.CharField(max_length=72),
        max_length=_MOST_RULES,
        required=False,
        help_text="The stored reading says which rules were shown. A list that names others is refused.",
    )
    dimensions_covered = _dimensions("Accepted, and not used")


class UserFeedbackInput(Sparse):
    interpretation_id = serializers.UUIDField(required=False)
    feedback_timestamp = _unused()
    accuracy_rating = serializers.IntegerField(min_value=1, max_value=5, required=False)
    feedback_text = _text("Experts read it, without the person's name")
    relevant_to_dimensions = _dimensions("The areas that fit. If it names any, a rule with none of them is a miss.")


class VerdictInput(Sparse):
    rule_id = serializers.CharField(max_length=72)
    verdict = TermField(Fit)


class LifeEventInput(Sparse):
    event_type = TermField(EventType)
    date_occurred = serializers.CharField(max_length=40, help_text="ISO 8601, from the birth to today")
    description = _text("Private to the chart's owner")
    dimension = TermField(Dimension, required=False, help_text="Default: general")
    severity = TermField(Severity, required=False, help_text="Default: moderate")
    valence = TermField(Valence, required=False, help_text="Default: neutral")


class EvaluationInput(Sparse):
    interpretation_log = InterpretationLogInput()
    user_feedback = UserFeedbackInput(required=False, allow_null=True)
    verdicts = serializers.ListField(child=VerdictInput(), max_length=_MOST_RULES, required=False)
    life_event_outcomes = serializers.ListField(child=LifeEventInput(), max_length=200, required=False)
    evaluator_notes = _text("Experts read it, without the person's name")
