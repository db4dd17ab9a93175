"""Two people: each one's birth-year 四化, flown into the other's palaces."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from apps.almanac.calendar.cycle import Pillar
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.models import Person
from apps.charts.services.people import recast
from apps.charts.services.ziwei import Casting, CastRequest, cast_chart
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.natal import House, NatalChart
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Transformation
from apps.practice.births import birth_of, main_chart, possible_births


@dataclass(frozen=True, slots=True)
class Landing:
    """A star that the giver's year transforms, and the receiver's palace that holds it."""

    transformation: Transformation
    star: Star
    house: House
    opposite: House


@dataclass(frozen=True, slots=True)
class Gift:
    year: Pillar
    landings: tuple[Landing, ...]

    @property
    def stars(self) -> Mapping[Star, Transformation]:
        return {landing.star: landing.transformation for landing in self.landings}


def gifts_from(giver: Person, receiver: Casting) -> list[Gift]:
    """One for each year that the giver may belong to: two only for an unknown hour on New Year's Eve."""
    return [_fly(natal, receiver.chart.natal) for natal in _years_of(giver, receiver.chart.conventions)]


def _years_of(person: Person, conventions: Conventions) -> list[NatalChart]:
    if saved := main_chart(person):
        return [recast(saved).chart.natal]
    conventions = replace(conventions, time_basis=TimeBasis.STANDARD)  # the birth may have no longitude
    births = [birth_of(person)] if person.is_hour_known else possible_births(person)
    charts = (cast_chart(CastRequest(birth, conventions)).chart.natal for birth in births)
    return list({natal.facts.year: natal for natal in charts}.values())


def _fly(giver: NatalChart, receiver: NatalChart) -> Gift:
    """The stars are the four that the giver's own chart shows, so the giver's table of 四化 decides."""
    year, houses = giver.facts.year, receiver.houses
    seats = ((kind, star, receiver.positions[star]) for star, kind in giver.transformed(year.stem).items())
    return Gift(
        year, tuple(Landing(kind, star, houses[at.order], houses[at.shift(6).order]) for kind, star, at in seats)
    )
