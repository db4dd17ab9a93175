"""A person's life events, in their places among the chart's decades and years."""

from collections import defaultdict
from dataclasses import dataclass, field

from apps.almanac.calendar.cycle import Pillar, year_pillar
from apps.charts.models import Person
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.periods import Decade
from apps.charts.ziwei.vocabulary import Palace
from apps.feedback.evidence.events import years_of_life
from apps.feedback.models import LifeEvent
from apps.rules.reading.services import today_at


@dataclass(frozen=True, slots=True)
class Year:
    """`palace` is the natal palace in which the year's 命宮 stands."""

    number: int
    pillar: Pillar
    age: int
    palace: Palace
    events: list[LifeEvent]


@dataclass(frozen=True, slots=True)
class Stretch:
    """A decade, or with no `palace` the years before the first."""

    palace: Palace | None
    years: list[Year] = field(default_factory=list)


def timeline(person: Person, chart: Chart) -> list[Stretch]:
    """The life so far, the latest decade first."""
    born = chart.moment.clock.date()
    events = defaultdict(list)
    for event in person.events.select_related("mark").order_by("date_occurred", "event_type"):
        events[chart.luck(max(born, event.date_occurred)).year].append(event)  # the birth may have been corrected
    stretches: dict[int, Stretch] = {}
    for luck in years_of_life(chart, max([chart.luck(max(born, today_at(chart))).year, *events])):
        palace = chart.natal.palace_at(luck.annual.life)
        year = Year(luck.year, year_pillar(luck.year), luck.age, palace, events[luck.year])
        stretches.setdefault(luck.decade.number, _stretch(chart, luck.decade)).years.append(year)
    return list(reversed(stretches.values()))


def _stretch(chart: Chart, decade: Decade) -> Stretch:
    return Stretch(chart.natal.palace_at(decade.life) if decade.number else None)
