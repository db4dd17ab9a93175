"""What each submission to the API did to the figures."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from apps.feedback.evidence.rates import Rate
from apps.feedback.models import Evaluation, Pending, Review
from apps.feedback.statistics.people import Witness
from apps.feedback.statistics.samples import Resampling, SampleKey
from apps.rules.models import RuleVersion


@dataclass(frozen=True, slots=True)
class RuleUpdate:
    """A rule's figure once a submission was counted, and how much of it that person had changed."""

    rule_id: str
    rate: Rate
    change: Rate

    @property
    def new_sample_size(self) -> int:
        return self.rate.size

    @property
    def new_match_rate(self) -> float | None:
        return self.rate.value

    @property
    def delta_sample_size(self) -> int:
        return self.change.size

    @property
    def delta_match_rate(self) -> float | None:
        now, before = self.rate.value, (self.rate - self.change).value
        return None if now is None or before is None else now - before


@dataclass(frozen=True, slots=True)
class OpenReview:
    rule_id: str
    reason: str
    priority: str
    matches: int
    size: int


@dataclass(frozen=True, slots=True)
class Receipt:
    """What `Evaluation.result` stores. `counts` is false if the person's feedback stays out of the figures."""

    counted_at: datetime
    counts: bool
    stars: int | None
    updates: list[RuleUpdate]
    reviews: list[OpenReview]

    def as_json(self) -> dict[str, Any]:
        return {
            "counted_at": self.counted_at.isoformat(),
            "counts": self.counts,
            "stars": self.stars,
            "updates": [
                [u.rule_id, u.rate.matches, u.rate.size, u.change.matches, u.change.size] for u in self.updates
            ],
            "reviews": [asdict(each) for each in self.reviews],
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            counted_at=datetime.fromisoformat(stored["counted_at"]),
            counts=stored["counts"],
            stars=stored["stars"],
            updates=[RuleUpdate(rule, Rate(*counts[:2]), Rate(*counts[2:])) for rule, *counts in stored["updates"]],
            reviews=[OpenReview(**each) for each in stored["reviews"]],
        )


@dataclass(frozen=True, slots=True)
class _Figure:
    """A version's match rate, as it has just been counted."""

    rule_id: str
    rate: Rate

    def update(self, change: Rate) -> RuleUpdate:
        return RuleUpdate(self.rule_id, self.rate, change)

    def review(self, item: Review) -> OpenReview:
        return OpenReview(self.rule_id, item.reason, item.priority, self.rate.matches, self.rate.size)


def finish_evaluations(
    ids: Collection[UUID], people: Collection[UUID], resampling: Resampling, witnesses: Mapping[UUID, Witness]
) -> None:
    """Write the receipts of the evaluations `ids`. A delta is the person's own effect on the new figure.

    Sampling has also seen these people's submissions that are still in the queue. Those keep their changes in
    `Evaluation.changes` until the queue reaches them.
    """
    queued = Pending.objects.filter(person_id__in=people).values("evaluation_id")
    waiting = list(
        Evaluation.objects.filter(pk__in=queued)
        .annotate(
            person=F("reading__chart__person"), read_at=F("reading__created_at"), stars=F("reading__rating__stars")
        )
        .order_by("created_at")
    )
    versions = {version for evaluation in waiting for version in evaluation.version_ids}
    figures = _figures(versions)
    reviews = list(Review.objects.open().filter(version__in=versions).order_by("rank", "pk"))
    unclaimed, counted_at = dict(resampling.changes), timezone.now()
    for evaluation in waiting:
        person, answered = evaluation.person, evaluation.version_ids
        changes = {int(version): Rate(matches, size) for version, (matches, size) in evaluation.changes.items()}
        for version in answered:
            if change := unclaimed.pop(SampleKey(person, version), None):
                changes[version] = changes.get(version, Rate()) + change
        stored = Evaluation.objects.filter(pk=evaluation.pk)
        if evaluation.pk not in ids:
            stored.update(changes={version: [change.matches, change.size] for version, change in changes.items()})
            continue
        receipt = Receipt(
            counted_at=counted_at,
            counts=person in witnesses and witnesses[person].stands_by(evaluation.read_at),
            stars=evaluation.stars,
            updates=[
                figures[version].update(changes.get(version, Rate()))
                for version in answered
                if version in changes or SampleKey(person, version) in resampling.held
            ],
            reviews=[figures[item.version_id].review(item) for item in reviews if item.version_id in answered],
        )
        stored.update(result=receipt.as_json())


def _figures(version_ids: Collection[int]) -> dict[int, _Figure]:
    rows = RuleVersion.objects.filter(pk__in=version_ids).values(
        "pk", "rule_id", matches=F("statistics__match_count"), size=F("statistics__sample_size")
    )
    return {row["pk"]: _Figure(row["rule_id"], Rate(row["matches"] or 0, row["size"] or 0)) for row in rows}
