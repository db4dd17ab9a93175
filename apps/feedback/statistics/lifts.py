"""Bringing blind samples into line with blind tests, and each version's lift into line with its samples."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import F, OuterRef, Subquery

from apps.feedback.evidence.lift import LEAST_ACCOUNTS, Arms, e_value, supported
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindSample, BlindTest, EValue, Supply, Total
from apps.feedback.statistics.figures import totals_of
from apps.feedback.statistics.people import DerivedRow, Witness, bring_into_line, rows_of
from apps.feedback.statistics.refinements import controls_outside_parents
from apps.feedback.statistics.totals import Changes
from apps.rules.library.statistics import store_statistics
from apps.rules.models import RuleStatistics


@dataclass(frozen=True)
class _BlindRow(DerivedRow):
    account_id: int
    is_own: bool
    accepted: bool
    is_outside_parent: bool
    month: date

    def note(self, totals: Changes, sign: int) -> None:
        arm = "own" if self.is_own else "control"
        if not self.is_outside_parent:
            counts = {f"{arm}_matches": self.accepted, f"{arm}_size": 1, "blind_answers": 1}
            totals.note(sign, self.version_id, counts, self.account_id)


def resample_blind(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> set[int]:
    """Returns the versions whose lift changed."""
    return bring_into_line(BlindSample, _BlindRow, person_ids, _rows(witnesses))


def note_stored_blind_samples(totals: Changes, version_ids: Collection[int]) -> None:
    for row in rows_of(BlindSample.objects.filter(version__in=version_ids), _BlindRow):
        row.note(totals, +1)


def count_lifts(version_ids: Collection[int]) -> None:
    """Work out these versions' lifts. Support is then decided again for every version, as e-BH tests all together."""
    if not version_ids:
        return
    totals = totals_of(version_ids)
    arms = {t.pk: Arms(Rate(t.own_matches, t.own_size), Rate(t.control_matches, t.control_size)) for t in totals}
    store_statistics({version: _fields(each) for version, each in arms.items()})
    spread = _spread(version_ids)
    EValue.objects.filter(version__in=version_ids).delete()
    EValue.objects.bulk_create(
        EValue(version_id=version, value=e_value(each) if version in spread else 0.0)
        for version, each in arms.items()
        if each.size
    )
    passing = supported(dict(EValue.objects.values_list("version", "value")))
    had = set(RuleStatistics.objects.filter(supported=True).values_list("pk", flat=True))
    store_statistics({version: {"supported": version in passing} for version in passing ^ had})


def _spread(version_ids: Collection[int]) -> set[int]:
    """Those that `admitted_e_value` would admit. Only the busiest few of each are read."""
    supplies = Supply.objects.filter(version=OuterRef("pk"), blind_answers__gt=0)
    busiest = supplies.order_by("-blind_answers").values("blind_answers")
    rows = Total.objects.filter(pk__in=version_ids).annotate(
        most=Subquery(busiest[:1]), last_needed=Subquery(busiest[LEAST_ACCOUNTS - 1 : LEAST_ACCOUNTS])
    )
    return {row.pk for row in rows if row.last_needed and 2 * row.most < row.blind_answers}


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
