"""A version's match rate and event figure, worked out from its totals."""

from collections.abc import Collection
from typing import Any

from django.db.models import OuterRef, Subquery

from apps.feedback.evidence.rates import Rate
from apps.feedback.models import Concentration, Supply, Total
from apps.feedback.statistics.tallies import COUNTS
from apps.rules.library.statistics import store_statistics


def totals_of(version_ids: Collection[int]) -> list[Total]:
    stored = Total.objects.in_bulk(version_ids)
    return [stored.get(version) or Total(version_id=version) for version in version_ids]


def count_match_rates(version_ids: Collection[int]) -> None:
    totals = {total.pk: total for total in totals_of(version_ids)}
    store_statistics({version: _fields(total) for version, total in totals.items()})
    largest = Supply.objects.filter(version=OuterRef("pk")).order_by("-size").values("pk")[:1]
    leading = Supply.objects.filter(pk__in=Total.objects.filter(pk__in=version_ids).values(most=Subquery(largest)))
    Concentration.objects.filter(version__in=version_ids).delete()
    Concentration.objects.bulk_create(
        Concentration(
            version_id=most.version_id, account_id=most.account_id, sample_size=most.size, match_count=most.matches
        )
        for most in leading
        if most.size > max(1, totals[most.version_id].size / 2)
    )


def count_events(version_ids: Collection[int]) -> None:
    names = ("event_people", *COUNTS)
    store_statistics({total.pk: {name: getattr(total, name) for name in names} for total in totals_of(version_ids)})


def _fields(total: Total) -> dict[str, Any]:
    rate = Rate(total.matches, total.size)
    low, high = rate.interval or (None, None)
    return {
        "sample_size": rate.size,
        "match_count": rate.matches,
        "verdict_samples": total.verdicts,
        "match_rate": rate.value,
        "interval_low": low,
        "interval_high": high,
        "confidence_level": rate.confidence,
        "last_evaluated_at": total.latest,
    }
