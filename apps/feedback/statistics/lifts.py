"""Bringing blind samples into line with blind tests, and each version's lift into line with its samples."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Q

from apps.feedback.evidence.lift import Arms, admitted_e_value, supported
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindSample, BlindTest, EValue
from apps.feedback.statistics.people import DerivedRow, Witness, bring_into_line
from apps.feedback.statistics.refinements import controls_outside_parents
from apps.rules.library.statistics import store_statistics
from apps.rules.models import RuleStatistics


@dataclass(frozen=True)
class _BlindRow(DerivedRow):
    account_id: int
    is_own: bool
    accepted: bool
    is_outside_parent: bool
    month: date


def resample_blind(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> set[int]:
    """Returns the versions whose lift changed."""
    return bring_into_line(BlindSample, _BlindRow, person_ids, _rows(witnesses))


def count_lifts(version_ids: Collection[int]) -> None:
    """Recount these versions' lifts. Support is then decided again for every version, as e-BH tests all together."""
    if not version_ids:
        return
    accounts: dict[int, dict[int, Arms]] = {version: defaultdict(Arms) for version in version_ids}
    samples = BlindSample.objects.filter(version__in=version_ids, is_outside_parent=False)
    groups = samples.values("version", "account_id", "is_own")
    for row in groups.annotate(matches=Count("pk", filter=Q(accepted=True)), size=Count("pk")):
        rate = Rate(row["matches"], row["size"])
        accounts[row["version"]][row["account_id"]] += Arms(own=rate) if row["is_own"] else Arms(control=rate)
    store_statistics({version: _fields(sum(arms.values(), Arms())) for version, arms in accounts.items()})
    EValue.objects.filter(version__in=version_ids).delete()
    EValue.objects.bulk_create(
        EValue(version_id=version, value=admitted_e_value(arms.values())) for version, arms in accounts.items() if arms
    )
    passing = supported(dict(EValue.objects.values_list("version", "value")))
    had = set(RuleStatistics.objects.filter(supported=True).values_list("pk", flat=True))
    store_statistics({version: {"supported": version in passing} for version in passing ^ had})


def _rows(witnesses: Mapping[UUID, Witness]) -> Iterator[_BlindRow]:
    tests = BlindTest.objects.filter(chart__person__in=list(witnesses), was_blind=True, was_first=True)
    for test in tests.annotate(person=F("chart__person")):
        outside = controls_outside_parents(test)
        for claim, fit in zip(test.drawn, test.fits, strict=True):
            if test.answered_at and fit != Fit.UNSURE:
                yield _BlindRow(
                    person_id=test.person,
                    version_id=claim.version_id,
                    account_id=witnesses[test.person].account_id,
                    is_own=claim.is_own,
                    accepted=fit == Fit.MATCH,
                    is_outside_parent=claim.version_id in outside,
                    month=test.answered_at.date().replace(day=1),
                )


def _fields(arms: Arms) -> dict[str, Any]:
    low, high = arms.interval or (None, None)
    sizes = {"own_answers": arms.own.size, "control_answers": arms.control.size}
    return sizes | {"lift": arms.lift, "lift_low": low, "lift_high": high}
