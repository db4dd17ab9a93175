"""Many conditions against one chart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from apps.charts.conditions._logic import AtLeast, Expression, Fact, all_of, conjuncts
from apps.charts.conditions._variables import Answers, Variable
from apps.charts.conditions.condition import Condition
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart


@dataclass(frozen=True, slots=True)
class _Step:
    """One question to the chart. Sets of expressions are integers, with a bit for each expression."""

    variable: Variable
    asking: int
    failing: Mapping[int | None, int]  # by answer; an answer that is not here fails all that ask

    @staticmethod
    def of(variable: Variable, accepted: Mapping[int, frozenset[int]]) -> "_Step":
        """`accepted` has, by the index of each expression that asks, the answers that it accepts."""
        asking = sum(1 << index for index in accepted)
        accepting: dict[int | None, int] = defaultdict(int)
        for index, values in accepted.items():
            for value in values:
                accepting[value] |= 1 << index
        return _Step(variable, asking, {value: asking & ~held for value, held in accepting.items()})

    def joined(self, other: "_Step") -> "_Step":
        """For the expressions of both."""
        failing = {
            answer: self.failing.get(answer, self.asking) | other.failing.get(answer, other.asking)
            for answer in self.failing.keys() | other.failing.keys()
        }
        return _Step(self.variable, self.asking | other.asking, failing)


class Sieve:
    """Finds which of many expressions hold, without evaluating each.

    Hundreds of rules ask where 紫微 is from 命宮. The sieve asks the chart once, and drops together all the rules
    that need another answer. It does so for every variable, most used first. Only on the few rules that are left
    does it evaluate the rest: their counts, alternatives and negations.
    """

    def __init__(self, expressions: Iterable[Expression], after: "Sieve | None" = None) -> None:
        """`after` a sieve, it has that one's expressions first, at no cost."""
        needs: dict[Variable, dict[int, frozenset[int]]] = defaultdict(dict)
        self._rests: list[Expression | None] = list(after._rests) if after else []
        for index, expression in enumerate(expressions, len(self._rests)):
            for variable, values in _needs(expression).items():
                needs[variable][index] = values
            rest = [part for part in conjuncts(expression) if not isinstance(part, Fact)]
            self._rests.append(all_of(rest) if rest else None)
        self._everything = (1 << len(self._rests)) - 1
        steps = {step.variable: step for step in after._steps} if after else {}
        for variable, accepted in needs.items():
            step = _Step.of(variable, accepted)
            steps[variable] = steps[variable].joined(step) if variable in steps else step
        self._steps: list[_Step] = sorted(steps.values(), key=lambda step: -step.asking.bit_count())

    def passing(self, answers: Answers) -> list[int]:
        """The indices of the expressions that hold, in order."""
        left = self._everything
        for step in self._steps:
            if left & step.asking:
                left &= ~step.failing.get(answers[step.variable], step.asking)
        return [index for index in set_bits(left) if (rest := self._rests[index]) is None or rest.evaluate(answers)]


def _needs(expression: Expression) -> dict[Variable, frozenset[int]]:
    """For each variable that the expression depends on outright, the values without which it cannot hold."""
    needs: dict[Variable, frozenset[int]] = {}
    for part in conjuncts(expression):
        for variable, values in _needs_of_part(part).items():
            needs[variable] = needs.get(variable, values) & values
    return needs


def _needs_of_part(part: Expression) -> dict[Variable, frozenset[int]]:
    if isinstance(part, Fact):
        return {part.variable: part.values}
    if not isinstance(part, AtLeast) or not part.parts:
        return {}
    # Of alternatives, only a variable that all of them ask about is needed, and any of their values will do.
    first, *others = map(_needs, part.parts)
    shared = (variable for variable in first if all(variable in other for other in others))
    return {variable: first[variable].union(*(other[variable] for other in others)) for variable in shared}


def set_bits(bits: int) -> Iterator[int]:
    """The members of a set, lowest first: 0b1010 gives 1 and 3."""
    lowest_first = f"{bits:b}"[::-1]
    return (one.start() for one in re.finditer("1", lowest_first))


class Matcher:
    """Build it once and keep it: it never changes, so threads can share it."""

    def __init__(self, conditions: Iterable[Condition], after: "Matcher | None" = None) -> None:
        """`after` a matcher, these conditions' indices follow that one's."""
        self._sieve: Sieve = Sieve((each.expression for each in conditions), after._sieve if after else None)

    def matching(self, natal: NatalChart, luck: Luck | None = None) -> list[int]:
        """The indices of the conditions that hold, in order."""
        return self._sieve.passing(Answers.of(natal, luck))
