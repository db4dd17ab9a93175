"""An expert's side of the review queue: what an item says, what people wrote, and the four decisions."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.common.api.fields import Input, TermField, validated
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.reviews import Reason
from apps.feedback.models import Rating, Review
from apps.feedback.statistics.queue import queue_versions
from apps.feedback.vocabulary import Resolution
from apps.rules.api.writing import LONGEST_REASON, patch_rule
from apps.rules.library.statistics import figures_of
from apps.rules.models import Rule, RuleVersion
from apps.rules.vocabulary import Consensus, State

_MOST_COMMENTS = 50
_ADVICE = {
    Reason.LOW_ACCURACY: gettext_lazy("It fits fewer than seven people in ten. Check its condition and its claim."),
    Reason.CONFLICTING_FEEDBACK: gettext_lazy("It fits about half of the people. A narrower condition may part them."),
    Reason.DISPUTED_CONSENSUS: gettext_lazy("The evidence does not agree with its consensus label. Check the label."),
    Reason.MINORITY_VIEW: gettext_lazy("This minority view has feedback. Check whether its label still suits it."),
    Reason.LOW_SAMPLE_SIZE: gettext_lazy("It is often shown but seldom rated. Its claim may be hard to judge."),
}


class DecisionInput(Input):
    action = TermField(Resolution)
    note = serializers.CharField(max_length=2000, allow_blank=True, default="")
    consensus_label = TermField(Consensus, required=False, help_text="With `relabel`")
    changes = serializers.DictField(required=False, help_text="With `revise`: what `PATCH rules/{id}/` takes")


@dataclass(frozen=True, slots=True)
class Comment:
    """On a whole reading in which the rule appeared."""

    text: str
    stars: int | None
    month: date


def advice(reason: str) -> str:
    return str(_ADVICE[Reason(reason)])


def rate_of(version: RuleVersion) -> Rate:
    row = figures_of(version)
    return Rate(row.match_count, row.sample_size)


def recommendation_json(rule: Rule, reason: str, priority: str, rate: Rate) -> dict[str, Any]:
    return {
        "rule_id": rule.pk,
        "title": str(rule),
        "reason": reason,
        "current_statistics": {
            "sample_size": rate.size,
            "match_rate": None if rate.value is None else round(rate.value, 3),
            "confidence_level": rate.confidence,
        },
        "recommendation": advice(reason),
        "priority": priority,
    }


def comments_on(version: RuleVersion) -> list[Comment]:
    """The latest, with no person, account or day, and with the person's name struck from the text."""
    ratings = Rating.objects.filter(
        reading__statements__version=version, reading__chart__person__owner__feedback_exclusion=None
    ).exclude(comment="", evaluator_notes="")
    columns = ("comment", "evaluator_notes", "reading__chart__person__name", "stars", "received_at")
    return [
        Comment(_without_name(text, name), stars, at.date().replace(day=1))
        for *texts, name, stars, at in ratings.order_by("-received_at").values_list(*columns)[:_MOST_COMMENTS]
        for text in texts
        if text
    ]


@transaction.atomic
def decide(review: Review, data: Any, *, by: User) -> None:
    """Close an item, and change its rule as the decision says. Raises `ValidationError`, by field."""
    valid = validated(DecisionInput, data)
    changes = _changes(valid, review.rule)
    closed = {
        "resolution": valid["action"],
        "note": valid["note"],
        "closed_by": by.get_username(),
        "closed_at": timezone.now(),
        "samples_when_closed": rate_of(review.version).size,
    }
    if not Review.objects.open().filter(pk=review.pk).update(**closed):
        raise ValidationError({"action": [_("This item is closed already.")]}, "closed")
    if changes:
        reason = (valid["note"] or f"Review: {review.reason}")[:LONGEST_REASON]
        patch_rule(Rule.objects.whole().get(pk=review.rule_id), changes | {"reason": reason}, by=by)
        queue_versions([review.version_id])  # its other items may have lapsed
    review.refresh_from_db()


def _changes(valid: dict[str, Any], rule: Rule) -> dict[str, Any]:
    action = valid["action"]
    if action is Resolution.RELABEL:
        if valid.get("consensus_label", rule.consensus_label) == rule.consensus_label:
            raise ValidationError({"consensus_label": [_("Choose a label other than the one it has.")]})
        return {"consensus_label": valid["consensus_label"]}
    if action is Resolution.REVISE:
        if not valid.get("changes"):
            raise ValidationError({"changes": [_("Say what to change.")]}, "required")
        return dict(valid["changes"])
    return {"state": State.RETIRED} if action is Resolution.RETIRE else {}


def _without_name(text: str, name: str) -> str:
    """The whole name, each word of it, and the given name of a three-character Chinese one."""
    parts = {name, *name.split(), *([name[1:]] if len(name) == 3 and not name.isascii() else [])}
    words = sorted((part for part in parts if len(part) > 1), key=len, reverse=True)
    pattern = "|".join(rf"(?<![a-z]){re.escape(word)}(?![a-z])" for word in words)
    return re.sub(pattern, "○○", text, flags=re.IGNORECASE) if words else text
