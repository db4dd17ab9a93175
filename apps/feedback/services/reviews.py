"""An expert's side of the review queue: what an item says, what people wrote, and the four decisions."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy

from apps.accounts.models import User
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.reviews import Reason
from apps.feedback.models import Rating, Review
from apps.feedback.statistics.queue import queue_versions
from apps.feedback.vocabulary import Resolution
from apps.rules.library.editing import save_record
from apps.rules.library.records import record_for
from apps.rules.library.statistics import figures_of
from apps.rules.models import Rule, RuleVersion
from apps.rules.vocabulary import Consensus, State

_MOST_COMMENTS = 50
_LONGEST_REASON = 500
_ADVICE = {
    Reason.LOW_ACCURACY: gettext_lazy("It fits fewer than seven people in ten. Check its condition and its claim."),
    Reason.CONFLICTING_FEEDBACK: gettext_lazy("It fits about half of the people. A narrower condition may part them."),
    Reason.DISPUTED_CONSENSUS: gettext_lazy("The evidence does not agree with its consensus label. Check the label."),
    Reason.MINORITY_VIEW: gettext_lazy("This minority view has feedback. Check whether its label still suits it."),
    Reason.LOW_SAMPLE_SIZE: gettext_lazy("It is often shown but seldom rated. Its claim may be hard to judge."),
}


@dataclass(frozen=True, slots=True)
class Decision:
    action: Resolution
    note: str = ""
    consensus_label: Consensus | None = None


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


def comments_on(version: RuleVersion) -> list[Comment]:
    """The latest, with no person, account or day, and with the person's name struck from the text."""
    ratings = Rating.objects.filter(
        reading__in=version.statements.values("reading__id"), reading__chart__person__owner__feedback_exclusion=None
    ).exclude(comment="", evaluator_notes="")
    latest = ratings.annotate(name=F("reading__chart__person__name")).order_by("-received_at")[:_MOST_COMMENTS]
    return [
        Comment(_without_name(text, rating.name), rating.stars, rating.received_at.date().replace(day=1))
        for rating in latest
        for text in (rating.comment, rating.evaluator_notes)
        if text
    ]


@transaction.atomic
def decide(review: Review, decision: Decision, *, by: User) -> None:
    """Close an item, and relabel or retire its rule. To revise it, edit the rule in the same transaction."""
    changes = _changes(decision, review.rule)
    closed = {
        "resolution": decision.action,
        "note": decision.note,
        "closed_by": by.get_username(),
        "closed_at": timezone.now(),
        "samples_when_closed": rate_of(review.version).size,
    }
    if not Review.objects.open().filter(pk=review.pk).update(**closed):
        raise InputError("action", Message(gettext_noop("This item is closed already.")), "closed")
    if changes:
        record = record_for(Rule.objects.whole().get(pk=review.rule_id), by)
        save_record(replace(record, **changes), by=by, reason=edit_reason(review, decision))
    if decision.action is not Resolution.KEEP:
        queue_versions([review.version_id])  # its other items may have lapsed
    review.refresh_from_db()


def begin_revision(review: Review, note: str) -> str:
    """Keep the note on the item, which stays open until the rule is edited. Returns it as a reason for that edit."""
    Review.objects.open().filter(pk=review.pk).update(note=note)
    return " ".join(note.split())[:_LONGEST_REASON]


def edit_reason(review: Review, decision: Decision) -> str:
    """What the rule's history says of the edit."""
    return (decision.note or f"Review: {review.reason}")[:_LONGEST_REASON]


def _changes(decision: Decision, rule: Rule) -> dict[str, Any]:
    if decision.action is Resolution.RELABEL:
        if decision.consensus_label in (None, rule.consensus_label):
            raise InputError("consensus_label", Message(gettext_noop("Choose a label other than the one it has.")))
        return {"consensus_label": decision.consensus_label}
    return {"state": State.RETIRED} if decision.action is Resolution.RETIRE else {}


def _without_name(text: str, name: str) -> str:
    """The whole name, each word of it, and the given name of a three-character Chinese one."""
    parts = {name, *name.split(), *([name[1:]] if len(name) == 3 and not name.isascii() else [])}
    words = sorted((part for part in parts if len(part) > 1), key=len, reverse=True)
    pattern = "|".join(rf"(?<![a-z]){re.escape(word)}(?![a-z])" for word in words)
    return re.sub(pattern, "○○", text, flags=re.IGNORECASE) if words else text
