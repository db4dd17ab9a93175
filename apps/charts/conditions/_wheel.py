"""A condition tested on every period of one chart at once.

A cast reports the patterns of 8 decades and 20 years, and finding them period by period would be most of its cost.
To a pattern, a period is only a stem and the branch of its 命宮, so there are 10 × 12 kinds. A set of periods is
an integer with a bit for each kind, and `_logic` combines such sets just as it combines sets of charts.

An example: "the period's 忌 is in its 命宮", on a chart with 武曲 in 丑 and 太陽 in 寅. The fact is
`apart(seat_of(star_taking(stem, 忌)), life) == 0`. Each variable gets a partition, from value to set of periods:

1. `stem` and `life` are the same on every chart: 壬 → the 12 periods of 壬, 丑 → the 10 whose 命宮 is in 丑.
2. So is `star_taking`, which depends only on `stem`: 武曲 → the periods of 壬, 太陽 → those of 甲, and so on.
3. `seat_of` depends on this chart: 丑 → the periods of 壬, 寅 → those of 甲, and so on.
4. Each seat is one case of `apart`. "Were the seat 丑, in which periods would the fact hold?" has the same answer
   on every chart, the 10 whose 命宮 is in 丑, so it is kept in `Tables`. Of those, the seat really is 丑 only
   under 壬, which leaves (壬, 丑). The case of 寅 leaves (甲, 寅), and the result is the union of all the cases.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import product
from operator import and_

from apps.charts.conditions import _variables as ask
from apps.charts.conditions._populations import Partition
from apps.charts.conditions._variables import Answers, Variable
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period
from apps.charts.ziwei.vocabulary import Layer

LAYER = Layer.ANNUAL  # stands for any: the layers differ only in how they come by a stem and a branch
_EVERY_PERIOD = (1 << 120) - 1
Inputs = tuple[int, ...]


def _bit(stem: int, life: int) -> int:
    return 1 << (12 * stem + life)


def bit_of(period: Period) -> int:
    return _bit(period.stem.order, period.life.order)


_OF_THE_PERIOD: dict[Variable, Partition] = {
    ask.HAS_PERIOD: {1: _EVERY_PERIOD},
    ask.LAYER_STEMS[LAYER]: {stem: sum(_bit(stem, life) for life in range(12)) for stem in range(10)},
    ask.LIVES[LAYER]: {life: sum(_bit(stem, life) for stem in range(10)) for life in range(12)},
}


@dataclass(frozen=True, slots=True)
class Tables:
    """What is the same on every chart of one set of conventions. It fills as it is used."""

    facts: dict[tuple[Variable, frozenset[int]], dict[Inputs, int]] = field(default_factory=lambda: defaultdict(dict))
    partitions: dict[Variable, Partition] = field(default_factory=_OF_THE_PERIOD.copy)


@lru_cache(maxsize=4096)
def _is_same_on_every_chart(variable: Variable) -> bool:
    return variable in _OF_THE_PERIOD or (
        variable.compute is not None and all(map(_is_same_on_every_chart, variable.inputs))
    )


def _among(partition: Partition, values: frozenset[int]) -> int:
    return sum(bits for value, bits in partition.items() if value in values)


class Wheel:
    """One chart's periods. `everything` is those that are asked about: the fewer, the sooner a pattern fails."""

    def __init__(self, natal: NatalChart, tables: Tables, everything: int) -> None:
        self.everything = everything
        self._answers, self._tables = Answers(natal, {}), tables
        self._partitions: dict[Variable, Partition] = {}
        self._found: dict[tuple[Variable, frozenset[int]], int] = {}
        self._cases: dict[Variable, list[tuple[Inputs, int]]] = {}

    def where(self, variable: Variable, values: frozenset[int]) -> int:
        """The periods in which a variable has one of these values."""
        if not variable.timed:
            return self.everything if self._answers[variable] in values else 0
        if variable.seat_of:
            return _among(self._partition(variable), values) & self.everything
        if (found := self._found.get((variable, values))) is None:
            found = self._found[variable, values] = self._look_up(variable, values) & self.everything
        return found

    def _look_up(self, variable: Variable, values: frozenset[int]) -> int:
        """Step 4 of the example."""
        table = self._tables.facts[variable, values]
        found = 0
        for inputs, periods in self._cases.get(variable) or self._split(variable):
            if inputs not in table:
                table[inputs] = _among(self._given(variable, inputs), values)
            found |= periods & table[inputs]
        return found

    def _split(self, variable: Variable) -> list[tuple[Inputs, int]]:
        """A variable's cases: each combination of values of its chart-dependent inputs, and its periods."""
        cases: list[tuple[Inputs, int]] = [((), _EVERY_PERIOD)]
        for source in variable.inputs:
            if not _is_same_on_every_chart(source):
                parts = self._partition(source).items()
                cases = [
                    ((*head, value), both) for head, held in cases for value, bits in parts if (both := held & bits)
                ]
        self._cases[variable] = cases
        return cases

    def _given(self, variable: Variable, inputs: Inputs) -> Partition:
        """The partition that a variable would have if its chart-dependent inputs always had these values."""
        if not variable.compute:
            return _OF_THE_PERIOD[variable]
        given = iter(inputs)
        sources = [
            self._partition(one) if _is_same_on_every_chart(one) else {next(given): _EVERY_PERIOD}
            for one in variable.inputs
        ]
        parts: dict[int, int] = defaultdict(int)
        for values in product(*sources):
            if (value := variable.compute(self._answers.natal, *values)) is not None:
                parts[value] |= reduce(and_, (one[key] for one, key in zip(sources, values, strict=True)))
        return parts

    def _partition(self, variable: Variable) -> Partition:
        if not variable.timed:
            return {} if (value := self._answers[variable]) is None else {value: _EVERY_PERIOD}
        kept = self._tables.partitions if _is_same_on_every_chart(variable) else self._partitions
        if variable not in kept:
            kept[variable] = self._derive(variable)
        return kept[variable]

    def _derive(self, variable: Variable) -> Partition:
        """Steps 2 and 3 of the example."""
        parts: dict[int, int] = defaultdict(int)
        if variable.seat_of:
            for star, periods in self._partition(variable.seat_of).items():
                if branch := self._answers.natal.positions.get(ask.STARS[star]):
                    parts[branch.order] |= periods
            return parts
        for inputs, periods in self._split(variable):
            for value, bits in self._given(variable, inputs).items():
                parts[value] |= periods & bits
        return parts
