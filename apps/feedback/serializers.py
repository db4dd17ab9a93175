"""What a request to the feedback API may hold, and the typed request that it becomes."""

from typing import Any

from rest_framework import serializers

from apps.common.api.fields import BoundedList, Input, Sparse, TermField, validated
from apps.feedback.evidence.drawing import HALF
from apps.feedback.evidence.sampling import Fit
from apps.feedback.services.answers import EventReported, RatingGiven
from apps.feedback.services.blind_tests import BlindAnswer
from apps.feedback.services.evaluations import EvaluationRequest, VerdictGiven
from apps.feedback.services.event_dates import read_event_date
from apps.feedback.vocabulary import Resolution, Severity
from apps.rules.vocabulary import Consensus, Dimension, EventType, Topic, Valence

LONGEST_TEXT = 4000
_MOST_RULES = 2000


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_TEXT, allow_blank=True, required=False, help_text=help_text)


def _unused() -> serializers.CharField:
    return serializers.CharField(max_length=100, required=False, help_text="Accepted, and not used")


def _dimensions(help_text: str) -> BoundedList:
    return BoundedList(child=TermField(Dimension), max_length=100, required=False, help_text=help_text)


class InterpretationLogInput(Sparse):
    interpretation_id = serializers.UUIDField()
    chart_id = serializers.CharField(max_length=100, required=False, help_text="If given, that reading's chart")
    generated_at = _unused()
    rules_used = BoundedList(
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
    period = serializers.DateField(
        required=False, allow_null=True, help_text="The segment's `period`. Default: the one at the target date"
    )


class LifeEventInput(Sparse):
    id = serializers.CharField(
        max_length=64, required=False, help_text="Your own name for it. Without one, it is known by its type and date"
    )
    event_type = TermField(EventType)
    date_occurred = serializers.CharField(
        max_length=40, help_text="A day, a month or a year (2019-06-30, 2019-06, 2019), from the birth to today"
    )
    topic = TermField(Topic, required=False, help_text="Only an event that names one is in the timing test")
    description = _text("Private to the chart's owner")
    dimension = TermField(Dimension, required=False, help_text="Default: general")
    severity = TermField(Severity, required=False, help_text="Default: moderate")
    valence = TermField(Valence, required=False, help_text="Default: neutral")


class EvaluationInput(Sparse):
    interpretation_log = InterpretationLogInput()
    user_feedback = UserFeedbackInput(required=False, allow_null=True)
    verdicts = BoundedList(child=VerdictInput(), max_length=_MOST_RULES, required=False)
    life_event_outcomes = BoundedList(child=LifeEventInput(), max_length=200, required=False)
    evaluator_notes = _text("Experts read it, without the person's name")


class BlindTestInput(Input):
    chart_id = serializers.UUIDField()


class BlindAnswerInput(Input):
    id = serializers.CharField(max_length=36)
    verdict = TermField(Fit)


class BlindAnswersInput(Input):
    answers = BoundedList(
        child=BlindAnswerInput(), min_length=1, max_length=2 * HALF, help_text="A statement left out is unsure"
    )


class DecisionInput(Input):
    action = TermField(Resolution)
    note = serializers.CharField(max_length=2000, allow_blank=True, default="")
    consensus_label = TermField(Consensus, required=False, help_text="With `relabel`")
    changes = serializers.DictField(required=False, help_text="With `revise`: what `PATCH rules/{id}/` takes")


def evaluation_request(data: Any) -> EvaluationRequest:
    valid = validated(EvaluationInput, data)
    log, feedback = valid["interpretation_log"], valid.get("user_feedback") or {}
    return EvaluationRequest(
        reading_id=log["interpretation_id"],
        verdicts=[
            VerdictGiven(each["rule_id"], each["verdict"], each.get("period")) for each in valid.get("verdicts", ())
        ],
        rating=RatingGiven(
            stars=feedback.get("accuracy_rating"),
            areas=_areas(feedback.get("relevant_to_dimensions")),
            comment=feedback.get("feedback_text"),
            evaluator_notes=valid.get("evaluator_notes"),
        ),
        events=[
            event_reported(event, f"life_event_outcomes.{place}.date_occurred")
            for place, event in enumerate(valid.get("life_event_outcomes", ()))
        ],
        chart_id=log.get("chart_id"),
        rated_reading_id=feedback.get("interpretation_id"),
        rules_used=log.get("rules_used", ()),
    )


def event_reported(valid: dict[str, Any], date_field: str) -> EventReported:
    """From a valid `LifeEventInput`. A date that cannot be read is a fault at `date_field`."""
    when = read_event_date(valid["date_occurred"], date_field)
    return EventReported(
        event_type=valid["event_type"],
        date_occurred=when.day,
        precision=when.precision,
        topic=valid.get("topic"),
        valence=valid.get("valence"),
        dimension=valid.get("dimension"),
        severity=valid.get("severity"),
        description=valid.get("description"),
        own_id=valid.get("id", ""),
    )


def blind_answers(data: Any) -> list[BlindAnswer]:
    return [BlindAnswer(each["id"], each["verdict"]) for each in validated(BlindAnswersInput, data)["answers"]]


def _areas(fitting: list[Dimension] | None) -> dict[Dimension, Fit] | None:
    """Naming any area says that the others didn't fit."""
    if fitting is None:
        return None
    return {each: Fit.MATCH if each in fitting else Fit.MISS for each in Dimension} if fitting else {}
