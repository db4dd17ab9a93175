"""Many charts at once, for the census.

A set of charts is an integer with one bit for each chart. A variable's partition maps each of its values to the
set of charts that have it: that of 命宮's branch has twelve sets, of 43,200 charts each.

Casting all 518,400 charts would take seconds. Only the major stars and four minor ones depend on the day of the
month, so we cast the 17,280 charts of day 1, repeat their answers for all 30 days, and compute those stars'
partitions from the placement formulas.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache, lru_cache, partial, reduce
from itertools import product
from operator import and_, or_
from random import Random

from apps.almanac.calendar.cycle import BRANCHES, PILLARS, Branch
from apps.almanac.calendar.lunar import to_lunar
from apps.almanac.calendar.moment import resolve
from apps.charts.conditions import _variables as ask
from apps.charts.conditions._variables import Answers, Variable
from apps.charts.ziwei import placement
from apps.charts.ziwei.conventions import ZHONGZHOU, Conventions
from apps.charts.ziwei.facts import CHART_COUNT, NatalFacts, counted_time, natal_facts
from apps.charts.ziwei.luck import luck_at
from apps.charts.ziwei.natal import NatalChart, cast_natal
from apps.charts.ziwei.stars import MAJOR_STARS, Star
from apps.charts.ziwei.vocabulary import BUREAUS, Gender

CHART_SHAPE = (30, 60, 12, 12, 2)  # charts are numbered by day, then year, month, hour and gender
_CHARTS_PER_DAY = CHART_COUNT // 30
SAMPLE_SIZE = 10_000
_SAMPLE_YEARS = 80
_NO_ANSWER = 255  # stands for None in a column of bytes
_EVERY_CHART = (1 << CHART_COUNT) - 1
_CALENDAR_SWITCHES = (
    "time_basis", "lunar_calendar", "late_zi", "leap_month", "year_boundary",
    "flow_boundary", "age_boundary", "leap_month_days",
)  # fmt: skip

Partition = Mapping[int, int]


def index_of(facts: NatalFacts) -> int:
    """A chart's number, which is its bit in a set."""
    index = 0
    digits = (facts.day - 1, facts.year.order, facts.month, facts.hour.order, facts.gender.order)
    for digit, size in zip(digits, CHART_SHAPE, strict=True):
        index = index * size + digit
    return index


def facts_at(index: int) -> NatalFacts:
    """The chart that has this number."""
    rest, gender = divmod(index, 2)
    rest, hour = divmod(rest, 12)
    rest, month = divmod(rest, 12)
    day, year = divmod(rest, 60)
    return NatalFacts(PILLARS[year], month, day + 1, BRANCHES[hour], Gender.at(gender))


@dataclass(slots=True)
class Population:
    everything: int
    partition: Callable[[Variable], Partition]

    def where(self, variable: Variable, values: frozenset[int]) -> int:
        """The charts on which a variable has one of these values."""
        parts = self.partition(variable)
        chosen = [bits for value, bits in parts.items() if value in values]
        if len(chosen) == len(parts) and variable in _ALWAYS_ANSWERED:
            return self.everything  # every clause asks whether its palace exists, so this is the commonest question
        return reduce(or_, chosen) if chosen else 0


_ALWAYS_ANSWERED = {*ask.LIVES.values(), ask.ZI, ask.BODY, *(ask.SEATS[star] for star in MAJOR_STARS)}


def every_chart(conventions: Conventions) -> Population:
    """All natal charts, for one census.

    It has a cache of its own, because a large condition can use more partitions than the shared cache holds.
    """
    return Population(_EVERY_CHART, cache(partial(_partition, _placing(conventions))))


@lru_cache(maxsize=32)
def _placing(conventions: Conventions) -> Conventions:
    """Conventions that differ only in how they read the calendar share one index."""
    return replace(conventions, **{name: getattr(ZHONGZHOU, name) for name in _CALENDAR_SWITCHES})


@lru_cache(maxsize=160)  # about 0.8 MB each, for all conventions together
def _partition(conventions: Conventions, variable: Variable) -> Partition:
    if variable is ask.DAY:
        return _split(b"".join(bytes([day]) * _CHARTS_PER_DAY for day in range(1, 31)))
    variable = _moving_with_the_day().get(variable, variable)
    if variable.compute or variable.seat_of:
        return _derive(variable, every_chart(conventions), conventions)
    return _split(_first_days(conventions)[variable] * 30)


@lru_cache(maxsize=6)
def _first_days(conventions: Conventions) -> dict[Variable, bytes]:
    charts = (Answers(cast_natal(facts_at(index), conventions), {}) for index in range(_CHARTS_PER_DAY))
    return _columns(charts, [v for v in ask.PRIMITIVES if not v.timed and v not in _moving_with_the_day()])


@cache
def _moving_with_the_day() -> dict[Variable, Variable]:
    """For the seat of each star that depends on the day, a variable that computes it instead of reading it."""

    def major(star: Star) -> Variable:
        return ask.derived(lambda _, n, day: placement.major_stars(BUREAUS[n], day)[star].order, ask.BUREAU, ask.DAY)

    def minor(star: Star) -> Variable:
        def compute(_: NatalChart, month: int, hour: int, day: int) -> int:
            return placement.day_stars(month, day, BRANCHES[hour])[star].order

        return ask.derived(compute, ask.MONTH, ask.HOUR, ask.DAY)

    minors = {ask.SEATS[star]: minor(star) for star in placement.day_stars(0, 1, Branch.ZI)}
    return minors | {ask.SEATS[star]: major(star) for star in MAJOR_STARS}


@lru_cache(maxsize=4)
def sampled_lives(conventions: Conventions) -> Population:
    """The same seeded births every time, each at one moment of its first eighty years."""
    columns = _columns(_sample(conventions), list(ask.PRIMITIVES))

    @lru_cache(maxsize=300)
    def partition(variable: Variable) -> Partition:
        return _split(columns[variable]) if variable in columns else _derive(variable, population, conventions)

    population = Population((1 << SAMPLE_SIZE) - 1, partition)
    return population


def _sample(conventions: Conventions) -> Iterator[Answers]:
    random = Random(CHART_COUNT)
    for _ in range(SAMPLE_SIZE):
        clock = datetime(1954, 2, 4) + timedelta(days=random.uniform(0, 60 * 365.25))
        later = clock + timedelta(days=random.uniform(0, _SAMPLE_YEARS * 365.25))
        born = resolve(clock, "UTC")
        natal = cast_natal(natal_facts(born, Gender.at(random.randrange(2)), conventions), conventions)
        lunar = to_lunar(counted_time(born, conventions)[0], conventions.lunar_calendar)
        yield Answers.of(natal, luck_at(natal, lunar, resolve(later, "UTC")))


def _columns(charts: Iterable[Answers], variables: list[Variable]) -> dict[Variable, bytes]:
    """For each variable, its answer on every chart, a byte to a chart."""
    columns = {variable: bytearray() for variable in variables}
    for answers in charts:
        for variable, column in columns.items():
            value = variable.read(answers)
            column.append(_NO_ANSWER if value is None else value)
    return {variable: bytes(column) for variable, column in columns.items()}


def _split(column: bytes) -> Partition:
    """A column as a partition: the answers 3, 5, 3 give {3: 0b101, 5: 0b010}."""
    import numpy as np  # slow to import, and most commands take no census

    answers = np.frombuffer(column, dtype=np.uint8)
    values = np.flatnonzero(np.bincount(answers)).tolist()
    return {
        value: int.from_bytes(np.packbits(answers == value, bitorder="little").tobytes(), "little")
        for value in values
        if value != _NO_ANSWER
    }


def _derive(variable: Variable, population: Population, conventions: Conventions) -> Partition:
    """A computed variable's partition. Each combination of its inputs' values holds where their sets intersect."""
    parts: dict[int, int] = defaultdict(int)
    if variable.seat_of:
        for star, named in population.partition(variable.seat_of).items():
            for branch, seated in population.partition(ask.SEATS[ask.STARS[star]]).items():
                parts[branch] |= named & seated
    elif variable.compute:
        chart = cast_natal(facts_at(0), conventions)  # any will do: `compute` reads only its conventions
        inputs = [population.partition(source) for source in variable.inputs]
        for values in product(*inputs):
            if (value := variable.compute(chart, *values)) is not None:
                sets = [source[key] for source, key in zip(inputs, values, strict=True)]
                parts[value] |= reduce(and_, sets) if sets else population.everything
    return {value: bits for value, bits in parts.items() if bits}
