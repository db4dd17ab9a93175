"""Bringing blind samples into line with blind tests, and each version's lift into line with its samples."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from uuid import UUID

from django.db.models import Count, Q

from apps.feedback.evidence.lift import Arms, admitted_e_value, supported
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindSample, BlindTest, EValue
from apps.feedback.statistics.people import Row, Witness, bring_into_line
from apps.rules.library.statistics import store_statistics
from apps.rules.models import RuleStatistics

_COLUMNS = ("account_id", "is_own", "accepted", "month")


def resample_blind(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> set[int]:
    """Returns the versions whose lift changed."""
    return bring_into_line(BlindSample, _COLUMNS, person_ids, _rows(witnesses))


def count_lifts(version_ids: Collection[int]) -> None:
    """Then any version may gain or lose its support, since all are tested together."""
    if not version_ids:
        return
    accounts: dict[int, dict[int, Arms]] = {version: defaultdict(Arms) for version in version_ids}
    groups = BlindSample.objects.filter(version__in=version_ids).values_list("version", "account_id", "is_own")
    for version, account, is_own, matches, size in groups.annotate(
        matches=Count("pk", filter=Q(accepted=True)), size=Count("pk")
    ):
        accounts[version][account] += Arms(own=Rate(matches, size)) if is_own else Arms(control=Rate(matches, size))
    store_statistics({version: _fields(sum(arms.values(), Arms())) for version, arms in accounts.items()})
    EValue.objects.filter(version__in=version_ids).delete()
    EValue.objects.bulk_create(
        EValue(version_id=version, value=admitted_e_value(arms.values())) for version, arms in accounts.items() if arms
    )
    passing = supported(dict(EValue.objects.values_list("version", "value")))
    had = set(RuleStatistics.objects.filter(supported=True).values_list("pk", flat=True))
    store_statistics({version: {"supported": version in passing} for version in passing ^ had})


def _rows(witnesses: Mapping[UUID, Witness]) -> Iterator[Row]:
    tests = BlindTest.objects.filter(chart__person__in=list(witnesses), was_blind=True, was_first=True)
    for person, claims, fits, answered_at in tests.values_list("chart__person", "claims", "fits", "answered_at"):
        for (version, is_own), fit in zip(claims, fits, strict=True):
            if answered_at and fit != Fit.UNSURE:
                month = answered_at.date().replace(day=1)
                yield person, version, witnesses[person].account_id, is_own, fit == Fit.MATCH, month


def _fields(arms: Arms) -> dict[str, Any]:
    low, high = arms.interval or (None, None)
    sizes = {"own_answers": arms.own.size, "control_answers": arms.control.size}
    return sizes | {"lift": arms.lift, "lift_low": low, "lift_high": high}
