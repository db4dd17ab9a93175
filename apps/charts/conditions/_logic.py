"""And, or and not over sets of charts, each set an integer with a bit for each chart.

One chart is a set of one, so matching and the census run the same code.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from apps.charts.conditions._variables import HAS_PERIOD, Variable
from apps.charts.ziwei.vocabulary import Layer, Transformation


class Charts(Protocol):
    everything: int

    def where(self, variable: Variable, values: frozenset[int]) -> int: ...


@dataclass(frozen=True, slots=True)
class Subject:
    """A star that a fact is about: which it is, where it sits, and as what it was asked for."""

    star: Variable
    seat: Variable
    layer: Layer = Layer.NATAL
    transformation: Transformation | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A palace: the branch that `origin` gives, and `offset` branches forward. 夫妻 is 命宮's with offset 10."""

    origin: Variable
    offset: int = 0

    def shift(self, steps: int) -> "Place":
        return Place(self.origin, (self.offset + steps) % 12)


@dataclass(frozen=True, slots=True)
class Fact:
    """A variable has one of these values. `shows` is what an explanation points to when it does."""

    variable: Variable
    values: frozenset[int]
    shows: Subject | Place | None = None

    def evaluate(self, charts: Charts) -> int:
        return charts.where(self.variable, self.values)


@dataclass(frozen=True, slots=True)
class All:
    parts: tuple["Expression", ...]

    def evaluate(self, charts: Charts) -> int:
        held = charts.everything
        for part in self.parts:
            held &= part.evaluate(charts)
            if not held:
                break
        return held


@dataclass(frozen=True, slots=True)
class AtLeast:
    count: int
    parts: tuple["Expression", ...]

    def evaluate(self, charts: Charts) -> int:
        """`reached[n]` is the charts on which n of the parts so far hold."""
        count, everything = self.count, charts.everything
        reached = [everything] + [0] * count
        for part in self.parts:
            if held := part.evaluate(charts):
                for n in range(count, 1, -1):
                    reached[n] |= reached[n - 1] & held
                reached[1] |= held
                if reached[count] == everything:
                    break
        return reached[count]


@dataclass(frozen=True, slots=True)
class Not:
    parts: tuple["Expression"]

    def evaluate(self, charts: Charts) -> int:
        return charts.everything ^ self.parts[0].evaluate(charts)


Expression = Fact | All | AtLeast | Not
IN_A_PERIOD = Fact(HAS_PERIOD, frozenset({1}))
NEVER = AtLeast(1, ())


def all_of(parts: Iterable[Expression]) -> Expression:
    flat = tuple(inner for part in parts for inner in conjuncts(part))
    return flat[0] if len(flat) == 1 else All(flat)


def conjuncts(expression: Expression) -> tuple[Expression, ...]:
    """The parts that must all hold."""
    return expression.parts if isinstance(expression, All) else (expression,)


def at_least(count: int, parts: Iterable[Expression]) -> Expression:
    listed = tuple(parts)
    if count == 0:
        return All(())
    if count > len(listed):
        return NEVER
    return all_of(listed) if count == len(listed) else AtLeast(count, listed)


def any_of(parts: Iterable[Expression]) -> Expression:
    return at_least(1, parts)


def negate(expression: Expression) -> Expression:
    """“The year's 忌 is not here” must not hold merely because no year was given, so it also requires a period."""
    return All((IN_A_PERIOD, Not((expression,)))) if is_timed(expression) else Not((expression,))


def facts_in(expression: Expression) -> Iterator[Fact]:
    if isinstance(expression, Fact):
        yield expression
    else:
        for part in expression.parts:
            yield from facts_in(part)


def is_timed(expression: Expression) -> bool:
    return any(fact.variable.timed for fact in facts_in(expression))
