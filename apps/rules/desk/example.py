"""An invented birth on whose chart a condition holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.census import census
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.explanation import explain
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.vocabulary import Gender

_BIRTHS, _DATES_A_BIRTH = 600, 6


@dataclass(frozen=True, slots=True)
class Example:
    """`branches` are the palaces that make the condition hold."""

    casting: Casting
    branches: tuple[Branch, ...]


def example_of(condition: Condition, conventions: Conventions) -> Example | None:
    """The same one every time. None if it is too rare to find."""
    for casting in _lives(conventions) if condition.is_timing else _births(condition, conventions):
        if why := explain(condition, casting.chart.natal, casting.luck):
            return Example(casting, why.branches)
    return None


def _births(condition: Condition, conventions: Conventions) -> Iterator[Casting]:
    return (Casting(cast(birth, conventions)) for birth in census(condition, conventions).example_births(1))


def _lives(conventions: Conventions) -> Iterator[Casting]:
    """The census of periods takes seconds to build, and a few tries find most conditions."""
    chance = Random(0)
    for _ in range(_BIRTHS):
        born = date(1954, 2, 4) + timedelta(days=chance.randrange(60 * 365))
        birth = Birth(
            born.year, born.month, born.day, 2 * chance.randrange(12), 30, Gender.at(chance.randrange(2)), "UTC"
        )
        casting = Casting(cast(birth, conventions))
        for _ in range(_DATES_A_BIRTH):
            yield casting.at_time(born + timedelta(days=chance.randrange(1, 80 * 365)))
