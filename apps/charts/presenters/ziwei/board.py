"""What `charts/parts/board.html` draws: twelve cells round a centre, with any periods laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext

from apps.almanac.calendar.cycle import Branch
from apps.almanac.calendar.zones import utc_label
from apps.charts.conditions.patterns import FoundPattern, Pattern, find_patterns
from apps.charts.presenters.ziwei.modes import Modes, PalaceInMode
from apps.charts.presenters.ziwei.words import departures
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.flying import Flight, borrowed_stars, flights, inward_transformations, outward_transformations
from apps.charts.ziwei.natal import House, NatalChart, PlacedStar
from apps.charts.ziwei.periods import Decade, Period, flowing_stars, nth_decade
from apps.charts.ziwei.rings import Rings, jiangqian_at, suiqian_at
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.switches import MinorStars, Switch
from apps.charts.ziwei.systems import StarSystem, star_system
from apps.charts.ziwei.vocabulary import PALACES, Gender, Layer, Transformation
from apps.common.i18n import label
from apps.common.text.terms import Term


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that a period puts on the board: a transformation, a flowing star or a palace's name."""

    layer: Layer
    term: Term


@dataclass(frozen=True, slots=True)
class BoardStar:
    """`outward` and `inward` are its self-transformations; `marks` those that periods give it."""

    placed: PlacedStar
    outward: Transformation | None
    inward: Transformation | None
    marks: tuple[Mark, ...]


@dataclass(frozen=True, slots=True)
class Cell:
    """`sanfang` is the opposite palace, then the two in trine. Each flight comes with where it lands."""

    house: House
    stars: tuple[BoardStar, ...]
    secondary_voids: tuple[Star, ...]
    borrowed: tuple[PlacedStar, ...]
    flowing: tuple[Mark, ...]
    roles: tuple[Mark, ...]
    rings: Rings
    annual_rings: tuple[Term, ...]
    decade: Decade
    flights: tuple[tuple[Flight, House], ...]
    is_laiyin: bool
    system: StarSystem
    sanfang: tuple[House, ...]
    in_mode: PalaceInMode | None

    @property
    def main_stars(self) -> list[BoardStar]:
        return [star for star in self.stars if star.placed.kind is not StarKind.MINOR]

    @property
    def borrowed_majors(self) -> list[PlacedStar]:
        return [placed for placed in self.borrowed if placed.kind is StarKind.MAJOR]

    @property
    def minor_stars(self) -> list[BoardStar]:
        return [star for star in self.stars if star.placed.kind is StarKind.MINOR]


@dataclass(frozen=True)
class Board:
    """`cells` run from the 命宮, in the palaces' order; `periods` from the longest."""

    chart: Chart
    known_patterns: Mapping[str, Pattern]
    name: str
    periods: tuple[Period, ...]
    interactive: bool
    guests: Mapping[Star, Transformation] = field(default_factory=dict)  # what another person's year transforms
    modes: Modes | None = None  # only the chart's own page has them

    @cached_property
    def cells(self) -> list[Cell]:
        natal = self.chart.natal
        return [_cell(natal, natal.branch_of(palace), self.periods, self.modes) for palace in PALACES]

    @cached_property
    def patterns(self) -> list[tuple[Layer, tuple[FoundPattern, ...]]]:
        """Those of the natal chart, then of each period."""
        natal, known = self.chart.natal, self.known_patterns
        return [
            (period.layer if period else Layer.NATAL, find_patterns(natal, known, period))
            for period in (None, *self.periods)
        ]

    @property
    def conventions(self) -> list[str]:
        """The preset, plate and time basis, and whatever departs from the preset."""
        chosen = self.chart.conventions
        switches = [
            gettext("%(switch)s: %(choice)s") % {"switch": label(Switch(name)), "choice": label(choice)}
            for name, choice in departures(chosen).items()
            if name not in (Switch.PLATE, Switch.TIME_BASIS)  # whose values name them
        ]
        custom = [gettext("Custom transformations")] if chosen.custom_transformations else []
        return [*map(label, (chosen.algorithm_version, chosen.plate, chosen.time_basis)), *switches, *custom]

    @property
    def polarity(self) -> str:
        facts = self.chart.natal.facts
        if facts.gender is Gender.MALE:
            return gettext("Yin male") if facts.year.order % 2 else gettext("Yang male")
        return gettext("Yin female") if facts.year.order % 2 else gettext("Yang female")

    @property
    def offset(self) -> str:
        return utc_label(self.chart.moment.offset)


def board_context(
    casting: Casting,
    *,
    patterns: Mapping[str, Pattern] | None = None,
    name: str = "",
    layers: Sequence[Layer] = (Layer.DECADE, Layer.ANNUAL),
    interactive: bool = False,
) -> Board:
    """`layers` are laid over the board if it was cast with `at`. `patterns` are by default the shipped ones."""
    periods = casting.luck.periods if casting.luck else {}
    shown = tuple(period for layer, period in periods.items() if layer in layers)
    return Board(casting.chart, shipped_patterns() if patterns is None else patterns, name, shown, interactive)


def _cell(natal: NatalChart, branch: Branch, periods: Sequence[Period], modes: Modes | None) -> Cell:
    house = natal.houses[branch.order]
    outward = {flight.star: flight.transformation for flight in outward_transformations(natal, branch)}
    inward = {flight.star: flight.transformation for flight in inward_transformations(natal, branch)}
    given = [(period.layer, natal.transformed(period.stem)) for period in periods]

    def on_board(placed: PlacedStar) -> BoardStar:
        marks = tuple(Mark(layer, taken[placed.star]) for layer, taken in given if placed.star in taken)
        return BoardStar(placed, outward.get(placed.star), inward.get(placed.star), marks)

    return Cell(
        house=house,
        stars=tuple(map(on_board, house.stars)),
        secondary_voids=tuple(star for star, seat in natal.secondary_voids.items() if seat is branch),
        borrowed=borrowed_stars(natal, branch),
        flowing=tuple(
            Mark(period.layer, star)
            for period in periods
            for star, seat in flowing_stars(natal, period).items()
            if seat is branch
        ),
        roles=tuple(Mark(period.layer, period.palace_at(branch)) for period in periods),
        rings=natal.rings_at(branch),
        annual_rings=next((_annual_rings(natal, branch, p.branch) for p in periods if p.layer is Layer.ANNUAL), ()),
        decade=nth_decade(natal, (branch.order - natal.life.order) * natal.direction % 12 + 1),
        flights=tuple((flight, natal.houses[flight.destination.order]) for flight in flights(natal, branch)),
        is_laiyin=branch is natal.laiyin,
        system=star_system(natal, branch),
        sanfang=tuple(natal.houses[branch.shift(steps).order] for steps in (6, 4, 8)),
        in_mode=modes.palace(branch) if modes else None,
    )


def _annual_rings(natal: NatalChart, branch: Branch, year: Branch) -> tuple[Term, ...]:
    """The 將前 and 歲前 rings, which move with the flowing year."""
    common_names = natal.conventions.minor_stars is MinorStars.COMMON
    return jiangqian_at(branch, year), suiqian_at(branch, year, common_names=common_names)
