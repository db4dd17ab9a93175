"""A person's life events: their dates, and their places among the chart's decades and years."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime

from django.utils import timezone

from apps.almanac.calendar.cycle import Pillar, year_pillar
from apps.almanac.calendar.spellings import read_when
from apps.charts.models import Person
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.periods import Decade
from apps.charts.ziwei.vocabulary import Palace
from apps.common.text.messages import InputError, Message, gettext_noop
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


def read_event_date(text: str, field_name: str) -> date:
    when = read_when(text, field_name)
    return when.date() if isinstance(when, datetime) else when


def check_event_date(day: date, chart: Chart, field_name: str) -> date:
    """Returns the day, which must lie from the birth to today, in the birth's time zone."""
    if day < chart.moment.clock.date():
        raise InputError(field_name, Message(gettext_noop("That date is before the birth.")), "before_birth")
    if day > max(today_at(chart), timezone.localdate()):
        raise InputError(field_name, Message(gettext_noop("That date is still to come.")), "future")
    return day


def timeline(person: Person, chart: Chart) -> list[Stretch]:
    """The life so far, the latest decade first."""
    born = chart.moment.clock.date()
    events = defaultdict(list)
    for event in person.events.order_by("date_occurred", "event_type"):
        events[chart.luck(max(born, event.date_occurred)).year].append(event)  # the birth may have been corrected
    stretches: dict[int, Stretch] = {}
    for luck in years_of_life(chart, max([chart.luck(max(born, today_at(chart))).year, *events])):
        palace = chart.natal.palace_at(luck.annual.life)
        year = Year(luck.year, year_pillar(luck.year), luck.age, palace, events[luck.year])
        stretches.setdefault(luck.decade.number, _stretch(chart, luck.decade)).years.append(year)
    return list(reversed(stretches.values()))


def _stretch(chart: Chart, decade: Decade) -> Stretch:
    return Stretch(chart.natal.palace_at(decade.life) if decade.number else None)
