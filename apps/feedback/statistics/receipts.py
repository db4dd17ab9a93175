"""What each submission to the API did to the figures."""

from collections.abc import Collection, Mapping
from dataclasses import astuple
from typing import Any
from uuid import UUID

from django.utils import timezone

from apps.feedback.evidence.rates import Rate
from apps.feedback.models import Evaluation, Pending, Review
from apps.feedback.statistics.people import Witness
from apps.feedback.statistics.samples import Resampling
from apps.rules.models import RuleVersion


def finish_evaluations(
    ids: Collection[UUID], people: Collection[UUID], resampling: Resampling, witnesses: Mapping[UUID, Witness]
) -> None:
    """A delta is the person's own effect on the new figure, whoever else was counted with them.

    Sampling also saw these people's later submissions, which keep their share until their own turn comes.
    """
    waiting = Evaluation.objects.filter(pk__in=Pending.objects.filter(person_id__in=people).values("evaluation_id"))
    columns = (
        "pk",
        "reading__chart__person",
        "reading__created_at",
        "reading__rating__stars",
        "changes",
        "version_ids",
    )
    rows = list(waiting.order_by("created_at").values_list(*columns))
    versions = {version for *_, answered in rows for version in answered}
    figures = _figures(versions)
    reviews = Review.objects.open().filter(version__in=versions).order_by("rank", "pk")
    items = list(reviews.values_list("version", "reason", "priority"))
    unclaimed, counted_at = dict(resampling.changes), timezone.now().isoformat()
    for pk, person, made_at, stars, earlier, answered in rows:
        changes = {int(version): Rate(*counts) for version, counts in earlier.items()}
        for version in answered:
            if (person, version) in unclaimed:
                changes[version] = changes.get(version, Rate()) + unclaimed.pop((person, version))
        if pk not in ids:
            Evaluation.objects.filter(pk=pk).update(changes={v: astuple(change) for v, change in changes.items()})
            continue
        updated = [version for version in answered if version in changes or (person, version) in resampling.held]
        result = {
            "counted_at": counted_at,
            "counts": person in witnesses and witnesses[person].stands_by(made_at),
            "stars": stars,
            "updates": [_update(*figures[version], changes.get(version, Rate())) for version in updated],
            "reviews": [_review(*figures[version], *item) for version, *item in items if version in answered],
        }
        Evaluation.objects.filter(pk=pk).update(result=result)


def _figures(version_ids: Collection[int]) -> dict[int, tuple[str, Rate]]:
    columns = ("pk", "rule", "statistics__match_count", "statistics__sample_size")
    rows = RuleVersion.objects.filter(pk__in=version_ids).values_list(*columns)
    return {version: (rule, Rate(matches or 0, size or 0)) for version, rule, matches, size in rows}


def _update(rule: str, now: Rate, change: Rate) -> dict[str, Any]:
    before = (now - change).value
    return {
        "rule_id": rule,
        "new_sample_size": now.size,
        "new_match_rate": now.value,
        "delta_sample_size": change.size,
        "delta_match_rate": None if now.value is None or before is None else now.value - before,
    }


def _review(rule: str, rate: Rate, reason: str, priority: str) -> dict[str, Any]:
    return {"rule_id": rule, "reason": reason, "priority": priority, "matches": rate.matches, "size": rate.size}
