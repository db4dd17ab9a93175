"""Invented people's events, for the demo and for calibrating the timing test.

They cluster at certain ages and in certain calendar years, as real ones do. The ages and years are made up.
"""

from collections.abc import Callable, Iterable
from math import exp
from random import Random

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.charts.services.people import recast
from apps.charts.ziwei.chart import Chart
from apps.feedback.backtest.editing import add_event, save_case
from apps.feedback.backtest.events import CaseEvent
from apps.feedback.evidence.dates import EventDate
from apps.feedback.services.answers import EventReported, record_events
from apps.feedback.services.timing import marked_topics
from apps.feedback.vocabulary import EVENT_TYPES
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.reading.composer.spans import birth_year
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import ADULT_FROM
from apps.rules.vocabulary import Topic, Valence

LAST_YEAR = 2024
_USUAL_AGES = {
    Topic.MARRIAGE: (29, 4),
    Topic.RELATIONSHIP_STRAIN: (34, 8),
    Topic.CHILDREN: (32, 4),
    Topic.JOB_CHANGE: (28, 7),
    Topic.PROMOTION: (35, 7),
    Topic.BUSINESS: (37, 8),
    Topic.INCOME: (40, 10),
    Topic.LOSS: (42, 10),
    Topic.HOME: (34, 7),
    Topic.ABROAD: (25, 5),
    Topic.EXAMS: (20, 2),
    Topic.HEALTH: (55, 12),
    Topic.PARENTS: (50, 9),
    Topic.DISPUTES: (42, 10),
}  # the commonest, and the spread about it
_CROWDED_YEARS = {
    Topic.MARRIAGE: (2000, 2012),
    Topic.CHILDREN: (2000, 2012),
    Topic.JOB_CHANGE: (2008, 2020),
    Topic.LOSS: (1997, 2008),
    Topic.HEALTH: (2003, 2020),
    Topic.PARENTS: (2020,),
}
_CROWDING = 8
_WAYWARD = 0.4


def invented_events(born: int, chance: Random, pull: Callable[[Topic, int], float]) -> list[tuple[Topic, int]]:
    """From two to six topics, each with a year. `pull` is how many times likelier the chart makes a topic in a year."""
    years = range(born + ADULT_FROM - 1, LAST_YEAR + 1)
    events = []
    for topic in chance.sample(list(Topic), chance.randint(2, 6)) if years else ():
        weights = [_usual_weight(topic, year - born + 1, year) * pull(topic, year) for year in years]
        events.append((topic, chance.choices(years, weights)[0]))
    return events


def give_invented_events(saved: SavedChart, chance: Random, times_as_likely: float = 1) -> None:
    """Store some, which are `times_as_likely` in marked years. They are blind unless a reading has been shown."""
    record_events(saved.person_id, [_reported(*each) for each in _life(recast(saved).chart, chance, times_as_likely)])


def give_invented_cases(expert: User, charts: Iterable[Chart], chance: Random, times_as_likely: float = 1) -> None:
    """A case for each chart. Some events went the other way, so that a back-test has contrary ones to show."""
    for number, chart in enumerate(charts, 1):
        case = save_case(expert, f"Simulated case {number}", chart, "")
        for topic, when in _life(chart, chance, times_as_likely):
            valence = chance.choice(list(Valence)) if chance.random() < _WAYWARD else _usual_valence(topic)
            add_event(case, CaseEvent(when, EVENT_TYPES[topic], valence, topic, ""))
        case.save()


def _life(chart: Chart, chance: Random, times_as_likely: float) -> list[tuple[Topic, EventDate]]:
    marked = marked_topics(trigger_set(current_library()))
    born = birth_year(chart)
    marks = {year: marked(chart, year) for year in range(born, LAST_YEAR + 1)} if times_as_likely != 1 else {}
    events = invented_events(born, chance, lambda topic, year: times_as_likely if topic in marks.get(year, ()) else 1)
    return [(topic, EventDate.of(year)) for topic, year in events]


def _usual_weight(topic: Topic, age: int, year: int) -> float:
    usual, spread = _USUAL_AGES[topic]
    return exp(-(((age - usual) / spread) ** 2) / 2) * (_CROWDING if year in _CROWDED_YEARS.get(topic, ()) else 1)


def _usual_valence(topic: Topic) -> Valence:
    return Valence.UNFAVOURABLE if SUBJECTS[topic].is_warning else Valence.FAVOURABLE


def _reported(topic: Topic, when: EventDate) -> EventReported:
    return EventReported(EVENT_TYPES[topic], when.day, _usual_valence(topic), precision=when.precision, topic=topic)
