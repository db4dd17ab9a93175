"""The charts that a person of uncertain hour may have, and adopting one."""

from contextlib import suppress
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Branch
from apps.almanac.calendar.hour_ranges import double_hour_name
from apps.charts.models import Person, SavedChart, TimeSource
from apps.charts.services import people
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.natal import House
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.switches import Plate
from apps.common.text.messages import InputError
from apps.practice.births import birth_line, birth_of, main_chart, possible_births, set_birth
from apps.practice.files import add_note


@dataclass(frozen=True, slots=True)
class Hour:
    """One hour, with those of its plates that give the same board. `chart` is cast on the first."""

    chart: Chart
    plates: tuple[Plate, ...]

    @property
    def key(self) -> str:
        return f"{self.chart.moment.clock:%m%d%H}-{self.plates[0]}"

    @property
    def name(self) -> str:
        return double_hour_name(self.chart.birth.hour)

    @property
    def span(self) -> str:
        hour = self.chart.birth.hour
        return f"{max(hour - 1, 0):02}:00–{hour + 1:02}:00" if hour < 23 else "23:00–24:00"


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """One board. It has two hours where the conventions put both 子 on the same day."""

    hours: tuple[Hour, ...]

    @property
    def chart(self) -> Chart:
        return self.hours[0].chart

    @property
    def key(self) -> str:
        return self.hours[0].key

    @property
    def life(self) -> House:
        return self.chart.natal.houses[self.chart.natal.life.order]

    @property
    def life_stars(self) -> list[Star]:
        return [placed.star for placed in self.life.stars if placed.kind is StarKind.MAJOR]

    def is_board_of(self, chart: Chart) -> bool:
        return _board(chart) == _board(self.chart)


def candidates_for(person: Person, conventions: Conventions) -> list[Candidate]:
    """Each hour in the person's range on each of the three plates, in the day's order."""
    boards: dict[tuple[NatalFacts, Branch], list[Hour]] = {}
    for birth in possible_births(person, conventions.time_basis):
        alike: dict[tuple[NatalFacts, Branch], list[Chart]] = {}
        for plate in Plate:
            chart = cast(birth, replace(conventions, plate=plate))
            alike.setdefault(_board(chart), []).append(chart)
        for board, charts in alike.items():
            boards.setdefault(board, []).append(Hour(charts[0], tuple(each.conventions.plate for each in charts)))
    return [Candidate(tuple(hours)) for hours in boards.values()]


@transaction.atomic
def adopt(person: Person, hour: Hour) -> SavedChart:
    """Make this the person's chart, and their time rectified. A known time in that very hour keeps its minutes.

    Any other known time goes into the person's notes. Raises `InputError`.
    """
    known, source = birth_line(person), person.get_time_source_display()
    had_time = person.is_hour_known
    birth, conventions = hour.chart.birth, hour.chart.conventions
    if person.is_hour_known and _is_within(cast(birth_of(person), conventions), hour):
        birth = birth_of(person)
    elif hour.chart.moment.clock.date() != person.birth_date:
        birth = _on_the_birthday(birth_of(person), hour)
    saved = set_birth(person, birth, conventions, TimeSource.RECTIFIED)
    if had_time and birth_line(person) != known:
        add_note(person, _("Time before rectification: %(time)s (%(source)s)") % {"time": known, "source": source})
    return saved if saved == main_chart(person) else people.add_chart(person, people.recast(saved))


def _on_the_birthday(given: Birth, hour: Hour) -> Birth:
    """A clock correction can put an hour on the next day or the last. A clock time in it keeps the date as given."""
    within = []
    for minute in range(0, 24 * 60, 5):
        birth = replace(given, hour=minute // 60, minute=minute % 60, is_hour_branch=False)
        with suppress(InputError):  # a time that the clocks skipped or repeated
            within += [birth] if _is_within(cast(birth, hour.chart.conventions), hour) else []
    return within[len(within) // 2] if within else hour.chart.birth


def _is_within(chart: Chart, hour: Hour) -> bool:
    local = chart.moment.local
    return local.date() == hour.chart.moment.local.date() and double_hour_name(local.hour) == hour.name


def _board(chart: Chart) -> tuple[NatalFacts, Branch]:
    """A plate only moves the 命宮, and all else follows from that and the facts."""
    return chart.natal.facts, chart.natal.life
