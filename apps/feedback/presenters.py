"""Evaluations, blind tests and review items as the API gives them. `api.shapes` describes these to the schema."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.feedback.evidence.rates import Rate
from apps.feedback.models import BlindTest, Evaluation, Review
from apps.feedback.services.blind_tests import BlindResult, BlindStatement
from apps.feedback.services.evaluations import outcome_of
from apps.feedback.services.reviews import advice, rate_of
from apps.feedback.statistics.receipts import RuleUpdate
from apps.rules.models import Rule

Json = dict[str, Any]


def evaluation_json(evaluation: Evaluation, viewer: User) -> Json:
    if (outcome := outcome_of(evaluation, viewer)) is None:
        return {"id": str(evaluation.pk), "status": "pending"}
    receipt = outcome.receipt
    tested = (each for each in receipt.updates if each.new_sample_size >= evaluation.tested_from)
    rates = [each.new_match_rate for each in tested if each.new_match_rate is not None]
    waited = receipt.counted_at - evaluation.created_at
    return {
        "id": str(evaluation.pk),
        "status": "success",
        "interpretation_id": str(evaluation.reading_id),
        "rules_updated": len(receipt.updates),
        "statistics_updates": [
            _update_json(each) | {"updated_at": receipt.counted_at.isoformat()} for each in receipt.updates
        ],
        "rules_for_review": [
            _recommendation_json(outcome.rules[each.rule_id], each.reason, each.priority, Rate(each.matches, each.size))
            for each in receipt.reviews
        ],
        "accuracy_summary": {
            "average_rating": receipt.stars,
            "rules_with_accuracy_> 80": sum(rate > 0.8 for rate in rates),
            "rules_with_accuracy_< 60": sum(rate < 0.6 for rate in rates),
        },
        "processing_time_ms": max(0, round(waited.total_seconds() * 1000)),
        "notes": [*map(_, evaluation.notes), *([] if receipt.counts else [_why_uncounted()])],
    }


def blind_test_json(test: BlindTest, statements: Iterable[BlindStatement]) -> Json:
    return {"id": str(test.pk), "statements": [{"id": each.id, "text": each.text} for each in statements]}


def blind_result_json(test: BlindTest, result: BlindResult) -> Json:
    return {
        "id": str(test.pk),
        "own": _arm_json(result.arms.own),
        "control": _arm_json(result.arms.control),
        "difference": result.arms.lift,
        "blind": test.was_blind,
        "first": test.was_first,
        "counts_towards_lift": result.counts_towards_lift,
        "note": result.note,
        "statements": [
            {
                "id": each.id,
                "text": each.text,
                "rule_id": each.rule_id,
                "is_control": each.is_control,
                "verdict": each.fit,
            }
            for each in result.statements
        ],
    }


def review_json(review: Review) -> Json:
    return {
        "id": review.pk,
        **_recommendation_json(review.rule, review.reason, review.priority, rate_of(review.version)),
        "version": review.version.number,
        "opened_at": review.opened_at,
        "resolution": review.resolution or None,
        "note": review.note,
        "closed_by": review.closed_by or None,
        "closed_at": review.closed_at,
    }


def _recommendation_json(rule: Rule, reason: str, priority: str, rate: Rate) -> Json:
    return {
        "rule_id": rule.pk,
        "title": str(rule),
        "reason": reason,
        "current_statistics": {
            "sample_size": rate.size,
            "match_rate": _rounded(rate.value),
            "confidence_level": rate.confidence,
        },
        "recommendation": advice(reason),
        "priority": priority,
    }


def _update_json(update: RuleUpdate) -> Json:
    return {
        "rule_id": update.rule_id,
        "new_sample_size": update.new_sample_size,
        "new_match_rate": _rounded(update.new_match_rate),
        "delta_sample_size": update.delta_sample_size,
        "delta_match_rate": _rounded(update.delta_match_rate),
    }


def _arm_json(rate: Rate) -> Json:
    return {"accepted": rate.matches, "answered": rate.size, "rate": rate.value}


def _rounded(rate: float | None) -> float | None:
    return None if rate is None else round(rate, 3)


def _why_uncounted() -> str:
    return _(
        "This feedback is kept but not counted: the birth time is rectified, the birth data was changed "
        "after the reading, or an expert has excluded the account."
    )
