"""A version's figures, counted afresh from its samples and tallies."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, Sum

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Kind
from apps.feedback.models import Concentration, EventTally, Sample
from apps.feedback.statistics.tallies import COUNTS
from apps.rules.library.statistics import store_statistics

_VERSIONS_AT_ONCE = 100
_COUNTED = {
    "matches": Count("pk", filter=Q(matched=True)),
    "size": Count("pk"),
    "verdicts": Count("pk", filter=Q(kind=Kind.VERDICT)),
    "latest": Max("received_at"),
}


class _Supply(NamedTuple):
    """One account's samples of one version."""

    version: int
    account_id: int
    matches: int
    size: int
    verdicts: int
    latest: datetime


def count_match_rates(version_ids: Collection[int]) -> None:
    ordered = sorted(version_ids)
    for step in range(0, len(ordered), _VERSIONS_AT_ONCE):
        _count_samples(ordered[step : step + _VERSIONS_AT_ONCE])


def count_events(version_ids: Collection[int]) -> None:
    figures = {version: dict.fromkeys(("event_people", *COUNTS), 0) for version in version_ids}
    tallies = EventTally.objects.filter(version__in=version_ids).values("version")
    totals: Iterable[Mapping[str, Any]] = tallies.annotate(
        people=Count("pk"), **{f"total_{name}": Sum(name) for name in COUNTS}
    )
    for row in totals:
        figures[row["version"]] = {"event_people": row["people"], **{name: row[f"total_{name}"] for name in COUNTS}}
    store_statistics(figures)


def _count_samples(version_ids: Collection[int]) -> None:
    accounts: dict[int, list[_Supply]] = {version: [] for version in version_ids}
    groups = Sample.objects.filter(version__in=version_ids).values("version", "account_id")
    rows: Iterable[Mapping[str, Any]] = groups.annotate(**_COUNTED).iterator()
    for row in rows:
        supply = _Supply(**row)
        accounts[supply.version].append(supply)
    store_statistics({version: _fields(supplies) for version, supplies in accounts.items()})
    Concentration.objects.filter(version__in=version_ids).delete()
    Concentration.objects.bulk_create(
        Concentration(version_id=version, account_id=most.account_id, sample_size=most.size, match_count=most.matches)
        for version, supplies in accounts.items()
        if (most := _dominant(supplies))
    )


def _fields(supplies: Collection[_Supply]) -> dict[str, Any]:
    rate = Rate(sum(each.matches for each in supplies), sum(each.size for each in supplies))
    low, high = rate.interval or (None, None)
    return {
        "sample_size": rate.size,
        "match_count": rate.matches,
        "verdict_samples": sum(each.verdicts for each in supplies),
        "match_rate": rate.value,
        "interval_low": low,
        "interval_high": high,
        "confidence_level": rate.confidence,
        "last_evaluated_at": max((each.latest for each in supplies), default=None),
    }


def _dominant(supplies: Collection[_Supply]) -> _Supply | None:
    half = sum(each.size for each in supplies) / 2
    return next((each for each in supplies if each.size > max(1, half)), None)
