"""Drawing a blind test. The person's chart and the decoy are treated alike at every step, or lift would be biased."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.natal import NatalChart
from apps.common.text.messages import InputError

HALF = 10
_FIVE_YEARS = timedelta(days=1826)
_FIRST, _LAST = datetime(1900, 1, 1), datetime(2100, 12, 31, 23, 59)
_DECOYS_TRIED = 30

ClaimsOf = Callable[[NatalChart], Mapping[int, str]]  # the claim of each version that matches a chart
Ancestors = Mapping[int, Sequence[int]]  # the versions above each refinement's, its parent's first


class Claim(NamedTuple):
    version_id: int
    is_own: bool


def decoy_of(chart: Chart, chance: Random) -> Chart:
    """The same gender, place and conventions, at a random moment within five years."""
    start, end = moments_near(chart.moment.clock.replace(tzinfo=None), _FIVE_YEARS)
    while True:
        with suppress(InputError):  # a clock time that was skipped, or came twice
            return born_at(chart, start + (end - start) * chance.random())


def moments_near(born: datetime, reach: timedelta) -> tuple[datetime, datetime]:
    """The first and the last that can be cast."""
    return max(_FIRST, born - reach), min(_LAST, born + reach)


def born_at(chart: Chart, at: datetime) -> Chart:
    """The same gender, place and conventions at another clock time. Raises `InputError`."""
    plain = replace(chart.birth, lunar=None, is_leap_month=False, is_daylight_saving=None)
    birth = replace(plain, year=at.year, month=at.month, day=at.day, hour=at.hour, minute=at.minute)
    return cast(birth, chart.conventions)


def draw(chart: Chart, claims_of: ClaimsOf, chance: Random, ancestors: Ancestors | None = None) -> list[Claim]:
    """Two equal halves, shuffled together. Empty if the rules cannot tell this chart from others."""
    own, ancestors = claims_of(chart.natal), ancestors or {}
    for _ in range(_DECOYS_TRIED):
        other = claims_of(decoy_of(chart, chance).natal)
        halves = {True: _families(own, other, ancestors), False: _families(other, own, ancestors)}
        if size := min(HALF, *map(len, halves.values())):
            drawn = [
                Claim(chance.choice(family), is_own)
                for is_own, half in halves.items()
                for family in chance.sample(half, size)
            ]
            chance.shuffle(drawn)
            return drawn
    return []


def _families(these: Mapping[int, str], those: Mapping[int, str], ancestors: Ancestors) -> list[list[int]]:
    """The claims that only `these` make, by family.

    They are compared by wording, since two rules that make one claim are one claim to the person who reads it. A
    refinement is asked only if both charts match its parent. Otherwise it would borrow the parent's lift.
    """
    shared = set(those.values())
    asked = {
        text: version
        for version, text in these.items()
        if text not in shared and all(each in those for each in ancestors.get(version, ()))
    }
    families = defaultdict(list)
    for version in asked.values():
        families[(version, *ancestors.get(version, ()))[-1]].append(version)
    return list(families.values())
