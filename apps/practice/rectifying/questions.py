"""Choosing the claims that best tell charts apart. Each claim comes with the numbers of the charts that make it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

_Claim = TypeVar("_Claim", bound=Hashable)


def best_claims(makers: Mapping[_Claim, frozenset[int]], points: Sequence[float], count: int) -> list[_Claim]:
    """Choose greedily: each next claim separates the most pairs of charts that the earlier claims did not.

    A chart weighs twice as much for each point, so the leaders matter most and one wrong answer loses nobody.
    """
    most = max(points)
    weights = [2 ** (each - most) for each in points]
    everyone = frozenset(range(len(points)))
    waiting = {claim: charts for claim, charts in makers.items() if charts and charts != everyone}
    groups = [everyone]
    chosen: list[_Claim] = []

    def parted(claim: _Claim) -> tuple[float, float]:
        charts = waiting[claim]
        return sum(_pairs(group, charts, weights) for group in groups), _pairs(everyone, charts, weights)

    while waiting and len(chosen) < count:
        chosen.append(max(waiting, key=parted))
        charts = waiting.pop(chosen[-1])
        groups = [part for group in groups for part in (group & charts, group - charts) if len(part) > 1]
    return chosen


def _pairs(group: frozenset[int], charts: frozenset[int], weights: Sequence[float]) -> float:
    return sum(weights[each] for each in group & charts) * sum(weights[each] for each in group - charts)
