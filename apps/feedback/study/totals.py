"""Keeping the study's totals so that no difference between two of them is one visitor's.

A total is shown as it stood when ten more people had joined it. The rules that someone was asked would give their
chart away, so the sums by rule wait in the cache, and reach the database ten people at a time.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import add

from django.core.cache import BaseCache
from django.db import transaction

from apps.common.rates import with_cache
from apps.feedback.evidence.drawing import Claim
from apps.feedback.evidence.lift import Arms
from apps.feedback.evidence.pooling import Observation, Sums, sums_of
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import OVERALL, Totals
from apps.feedback.models import StudyTotals

BATCH = 10
PLANNED_PEOPLE = 1000

_PEOPLE, _BLIND, _TIMING = "people", "blind", "timing:"
_WAITING, _WAITING_SECONDS = "study:waiting", 30 * 24 * 3600

_Groups = Mapping[str, Sequence[int]]


class Figures:
    """One field of `StudyTotals`, read as the two tests' sums."""

    def __init__(self, groups: _Groups) -> None:
        self._groups = groups

    @property
    def people(self) -> int:
        return self._groups.get(_PEOPLE, [0])[0]

    @property
    def blind(self) -> Sums:
        tested, own, difference, squared = self._groups.get(_BLIND, [0] * 4)
        return Sums(tested=tested, own=own, difference=difference, difference_squared=squared)

    @property
    def timing(self) -> dict[str, Totals]:
        groups = self._groups.items()
        return {name.removeprefix(_TIMING): Totals(*sums) for name, sums in groups if name.startswith(_TIMING)}

    def arms(self, version_id: int) -> Arms:
        own, control = (self._groups.get(_arm(Claim(version_id, is_own)), (0, 0)) for is_own in (True, False))
        return Arms(Rate(own[1], own[0]), Rate(control[1], control[0]))


@transaction.atomic
def add_visitor(answers: Iterable[tuple[Claim, Fit]], timing: Mapping[str, Totals]) -> None:
    given = [(claim, fit is Fit.MATCH) for claim, fit in answers if fit is not Fit.UNSURE]
    share: dict[str, Sequence[int]] = {_PEOPLE: [1], **{_TIMING + group: sums for group, sums in timing.items()}}
    observed = (Observation("", [_BLIND], accepted, claim.is_own) for claim, accepted in given)
    if (blind := sums_of(observed).get(_BLIND, Sums())).tested:
        share[_BLIND] = [blind.tested, blind.own, blind.difference, blind.difference_squared]
    by_rule = {_arm(claim): [1, int(accepted)] for claim, accepted in given}

    row = StudyTotals.objects.select_for_update().get_or_create(pk=1)[0]  # which also guards what is waiting
    row.running = _sum(row.running, share, with_cache(lambda cache: _full_batch(cache, by_rule)) if by_rule else {})
    row.shown = {
        group: sums if sums[0] >= shown[0] + BATCH else shown
        for group, sums in row.running.items()
        for shown in [row.shown.get(group, [0] * len(sums))]
        if sums[0] >= BATCH
    }
    for group in (_BLIND, _TIMING + OVERALL):
        if group in share and row.running[group][0] == PLANNED_PEOPLE:
            row.planned[group] = row.running[group]
    row.save()


def _full_batch(cache: BaseCache, by_rule: _Groups) -> _Groups:
    """Add one visitor's answers to those that wait. With the tenth's, they all leave the cache and are returned."""
    people, waiting = cache.get(_WAITING, (0, {}))
    people, waiting = people + 1, _sum(waiting, by_rule)
    if people < BATCH:
        cache.set(_WAITING, (people, waiting), _WAITING_SECONDS)
        return {}
    cache.delete(_WAITING)
    return waiting


def _arm(claim: Claim) -> str:
    return f"{'own' if claim.is_own else 'control'}:{claim.version_id}"


def _sum(*parts: _Groups) -> _Groups:
    """In the order of the groups' names, which says nothing of who came when."""
    total: dict[str, Sequence[int]] = {}
    for part in parts:
        for group, sums in part.items():
            total[group] = list(map(add, total[group], sums) if group in total else sums)
    return dict(sorted(total.items()))
