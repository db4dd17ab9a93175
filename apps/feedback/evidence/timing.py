"""The controlled test of timing: was an event's topic marked in its year more often on its own chart than on decoys?

Events cluster at certain ages and in certain calendar years, and so do marks. A decoy of the same lunar birth year
and gender is the same age in the same year, so if events ignore charts, the difference is zero on average. For the
same reason a trigger that depends on the birth year alone, which marks every decoy too, cannot be tested.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import timedelta
from math import sqrt
from operator import add, sub
from random import Random
from typing import NamedTuple

from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError
from apps.feedback.evidence.drawing import born_at, moments_near
from apps.feedback.evidence.rates import student
from apps.rules.vocabulary import Topic

DECOYS = 20
OVERALL = "overall"  # the group of all topics; each other group is a topic's id
SCALE = 10_000  # a person's figure is kept in whole ten-thousandths, so that totals add and subtract exactly
_LONGEST_YEAR = timedelta(days=386)
_MINUTE = timedelta(minutes=1)

MarkedTopics = Callable[[Chart, int], Collection[Topic]]  # those that are marked in one of a chart's years


class MarkedEvent(NamedTuple):
    """Whether a topic was marked in one of the chart's years, and on what share of the decoys."""

    topic: Topic
    year: int
    is_marked: bool
    decoy_share: float


class Totals(NamedTuple):
    """A running total of one figure a person. `own` and `difference` are sums of their means, times `SCALE`."""

    people: int = 0
    events: int = 0
    own: int = 0
    difference: int = 0
    difference_squared: int = 0

    @staticmethod
    def of(pairs: Collection[tuple[bool, float]]) -> "Totals":
        """One person's: for each of their events, whether it was marked, and the share of decoys on which it was."""
        own = round(SCALE * sum(is_marked for is_marked, _ in pairs) / len(pairs))
        difference = own - round(SCALE * sum(share for _, share in pairs) / len(pairs))
        return Totals(1, len(pairs), own, difference, difference**2)

    def plus(self, other: Iterable[int]) -> "Totals":
        return Totals._make(map(add, self, other))

    def minus(self, other: Iterable[int]) -> "Totals":
        return Totals._make(map(sub, self, other))

    @property
    def own_rate(self) -> float:
        return self.own / (SCALE * self.people)

    @property
    def decoy_rate(self) -> float:
        return (self.own - self.difference) / (SCALE * self.people)

    @property
    def lift(self) -> float:
        return self.difference / (SCALE * self.people)

    @property
    def interval(self) -> tuple[float, float] | None:
        """Student's, but never narrower than if each event were marked at the decoys' rate, by chance.

        Where marks are rare, a few people often have none. Their figures then hardly vary, and all lie below zero.
        """
        by_chance = sqrt(self.decoy_rate * (1 - self.decoy_rate) / self.events) if self.events else 0
        return student(self.people, self.difference, self.difference_squared, SCALE, by_chance)


def decoys_of(chart: Chart, count: int = DECOYS) -> list[Chart]:
    """The same gender, place and conventions, at random moments of the same lunar year.

    The birth is the seed, so asking again draws no luckier ones. Where stars are placed by a year that turns at
    立春, a decoy shares that year too.
    """
    born, years = chart.moment.clock.replace(tzinfo=None), _birth_years(chart)
    chance = Random(f"{born:%Y-%m-%d %H:%M} {chart.birth.gender}")
    start, end = moments_near(born, _LONGEST_YEAR)
    decoys: list[Chart] = []
    while len(decoys) < count:
        at = start + _MINUTE * chance.randint(0, (end - start) // _MINUTE)
        try:
            decoy = born_at(chart, at)
        except InputError:  # a clock time that was skipped, or came twice
            continue
        if _birth_years(decoy) == years:
            decoys.append(decoy)
        else:  # the year is one unbroken stretch around the birth, so nothing beyond this moment is in it
            start, end = (at, end) if at < born else (start, at)
    return decoys


def mark_events(chart: Chart, events: Iterable[tuple[Topic, int]], marked: MarkedTopics) -> list[MarkedEvent]:
    """Each event is a topic and one of the chart's years. The result is in the same order."""
    events = list(events)
    charts = [chart, *decoys_of(chart)] if events else []
    by_year = {year: [marked(each, year) for each in charts] for year in {year for _, year in events}}
    return [
        MarkedEvent(topic, year, topic in by_year[year][0], sum(topic in each for each in by_year[year][1:]) / DECOYS)
        for topic, year in events
    ]


def totals_of(events: Iterable[MarkedEvent]) -> dict[str, Totals]:
    """One person's, overall and by topic. A topic counts once in a year, by its first event."""
    distinct: dict[tuple[Topic, int], MarkedEvent] = {}
    for event in events:
        distinct.setdefault((event.topic, event.year), event)
    groups = defaultdict(list)
    for event in distinct.values():
        for group in (OVERALL, event.topic.value):
            groups[group].append((event.is_marked, event.decoy_share))
    return {group: Totals.of(pairs) for group, pairs in groups.items()}


def pooled(people: Iterable[Mapping[str, Totals]]) -> dict[str, Totals]:
    pools: dict[str, Totals] = {}
    for person in people:
        for group, totals in person.items():
            pools[group] = pools.get(group, Totals()).plus(totals)
    return pools


def _birth_years(chart: Chart) -> tuple[int, int]:
    """The year from which ages are counted, and the one that places the stars."""
    return chart.counted_lunar.year, chart.natal.facts.year.order
