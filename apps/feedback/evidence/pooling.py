"""Figures over many rules. The unit is the person, whose answers are not independent of each other.

A pool keeps sums of whole numbers, so a person's share can be added and taken out again exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import lcm
from operator import add, sub
from typing import NamedTuple

from apps.feedback.evidence.drawing import HALF
from apps.feedback.evidence.rates import student, wilson

# Who may read a rule. Each circle reads all that the ones before it do, and an author their private rules too.
CIRCLES = ("guests", "members", "experts")
SCALE = lcm(*range(1, HALF + 1))  # makes a whole number of any acceptance within one half of a test


class Observation(NamedTuple):
    """A match-rate sample or, if `is_own` is not None, an answer in a blind test."""

    circle: str
    groups: Sequence[str]
    accepted: bool
    is_own: bool | None = None


class Sums(NamedTuple):
    raters: int = 0
    matches: int = 0
    samples: int = 0
    matches_squared: int = 0
    matches_by_samples: int = 0
    samples_squared: int = 0
    tested: int = 0
    own: int = 0
    difference: int = 0
    difference_squared: int = 0

    def plus(self, other: Iterable[int]) -> "Sums":
        return Sums._make(map(add, self, other))

    def minus(self, other: Iterable[int]) -> "Sums":
        return Sums._make(map(sub, self, other))

    @property
    def match_rate(self) -> float:
        return self.matches / self.samples

    @property
    def match_interval(self) -> tuple[float, float]:
        """Wilson's, on the number of independent samples that would vary as much as these people do."""
        rate, size = self.match_rate, float(self.raters)
        spread = (
            self.matches_squared * self.samples**2
            - 2 * self.matches * self.samples * self.matches_by_samples
            + self.matches**2 * self.samples_squared
        )
        if spread:
            variance = self.raters / (self.raters - 1) * spread / self.samples**4
            size = min(self.samples, max(self.raters, rate * (1 - rate) / variance))
        return wilson(rate * size, size)

    @property
    def own_rate(self) -> float:
        return self.own / (SCALE * self.tested)

    @property
    def lift(self) -> float:
        return self.difference / (SCALE * self.tested)

    @property
    def lift_interval(self) -> tuple[float, float] | None:
        return student(self.tested, self.difference, self.difference_squared, SCALE)


def sums_of(observations: Iterable[Observation]) -> dict[str, Sums]:
    """One person's, by group. They are in a group's lift if they answered a claim of each half in it."""
    answers: dict[str, _Answers] = defaultdict(_Answers)
    for each in observations:
        for group in each.groups:
            answers[group].add(each)
    return {group: given.sums() for group, given in answers.items()}


def share_of(observations: Sequence[Observation]) -> dict[str, Sums]:
    """By "circle group": one person's sums as that circle sees them, less what the circles before it see.

    A reader's pool is then the total over the circles that they belong to.
    """
    circles = {each.circle for each in observations}
    share: dict[str, Sums] = {}
    within: dict[str, Sums] = {}
    for circle in [*(c for c in CIRCLES if c in circles), *circles.difference(CIRCLES)]:
        readable = CIRCLES[: CIRCLES.index(circle) + 1] if circle in CIRCLES else (*CIRCLES, circle)
        sums = sums_of(each for each in observations if each.circle in readable)
        added = {group: whole.minus(within[group]) if group in within else whole for group, whole in sums.items()}
        share |= {f"{circle} {group}": part for group, part in added.items() if any(part)}
        if circle in CIRCLES:
            within = sums
    return share


@dataclass(slots=True)
class _Answers:
    """Whether one person accepted each claim of one group."""

    samples: list[bool] = field(default_factory=list)
    own: list[bool] = field(default_factory=list)
    controls: list[bool] = field(default_factory=list)

    def add(self, observation: Observation) -> None:
        kind = self.samples if observation.is_own is None else self.own if observation.is_own else self.controls
        kind.append(observation.accepted)

    def sums(self) -> Sums:
        matches, samples = sum(self.samples), len(self.samples)
        rated = Sums(
            raters=min(1, samples),
            matches=matches,
            samples=samples,
            matches_squared=matches**2,
            matches_by_samples=matches * samples,
            samples_squared=samples**2,
        )
        if not (self.own and self.controls):
            return rated
        own = SCALE * sum(self.own) // len(self.own)
        difference = own - SCALE * sum(self.controls) // len(self.controls)
        return rated._replace(tested=1, own=own, difference=difference, difference_squared=difference**2)
