"""How palaces act on one another: flying 四化 (飛化), 轉忌, 自化 and borrowed stars (借星)."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch, Stem
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Transformation


@dataclass(frozen=True, slots=True)
class Flight:
    """A transformation that a palace's stem gives to a star, and the branch where that star sits."""

    transformation: Transformation
    star: Star
    destination: Branch


def flights(natal: NatalChart, branch: Branch) -> tuple[Flight, ...]:
    """The four that leave the palace in this branch, in the order 祿權科忌."""
    return flights_of_stem(natal, natal.stem_at(branch))


def flights_of_stem(natal: NatalChart, stem: Stem) -> tuple[Flight, ...]:
    """Those of any stem, such as a year's."""
    return tuple(Flight(kind, star, natal.positions[star]) for star, kind in natal.transformed(stem).items())


def ji_turns(natal: NatalChart, branch: Branch) -> tuple[Flight, ...]:
    """轉忌: this palace's 忌, then that of the palace where it lands, until one lands where the chain has been."""
    turns: dict[Branch, Flight] = {}
    while branch not in turns:
        turns[branch] = flights(natal, branch)[Transformation.JI.order]
        branch = turns[branch].destination
    return tuple(turns.values())


def outward_transformations(natal: NatalChart, branch: Branch) -> tuple[Flight, ...]:
    """離心自化: the palace's own stem transforms a star in it."""
    return tuple(flight for flight in flights(natal, branch) if flight.destination is branch)


def inward_transformations(natal: NatalChart, branch: Branch) -> tuple[Flight, ...]:
    """向心自化: the opposite palace's stem transforms a star in this one."""
    return tuple(flight for flight in flights(natal, branch.shift(6)) if flight.destination is branch)


def borrowed_stars(natal: NatalChart, branch: Branch) -> tuple[PlacedStar, ...]:
    """A palace with no major star borrows all the stars of its opposite, at their home brightness."""
    return natal.houses[branch.shift(6).order].stars if natal.houses[branch.order].is_empty else ()
