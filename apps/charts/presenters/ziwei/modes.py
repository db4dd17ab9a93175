"""What the board's modes add to it: every palace's flights, a 太極, and ages and bands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from apps.almanac.calendar.cycle import Branch, Stem, year_pillar
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.flying import Flight, flights_of_stem, ji_turns
from apps.charts.ziwei.overlay import OVERLAY_LAYERS, Overlay
from apps.charts.ziwei.periods import Period, minor_ages
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import PALACES, Layer, Palace
from apps.charts.ziwei.weighing import WeighedItem, Weighing, weigh_palaces
from apps.charts.ziwei.weights import Side
from apps.common.text.terms import Term

MODE_COOKIE = "board_mode"  # board.js writes it when a mode is chosen


class BoardMode(Term):
    PLAIN = "plain", "三合"
    FLYING = "flying", "飛星"
    SIHUA = "sihua", "四化"
    TAIJI = "taiji", "立太極"
    STACKED = "stacked", "疊宮"


@dataclass(frozen=True, slots=True)
class Name:
    """What a layer calls the palace in a branch. With no layer, it is counted from the 太極."""

    layer: Layer | None
    palace: Palace
    branch: Branch


@dataclass(frozen=True, slots=True)
class NamedFlight:
    flight: Flight
    to: Name


@dataclass(frozen=True, slots=True)
class Flights:
    """A stem's four. Each of `chains` is its 祿 or its 忌, and then the 忌 that carry that on."""

    layer: Layer
    stem: Stem
    four: list[NamedFlight]
    chains: list[list[NamedFlight]]


@dataclass(frozen=True, slots=True)
class Sum:
    side: Side
    points: int
    items: list[WeighedItem]


@dataclass(frozen=True, slots=True)
class PalaceInMode:
    """`flights` and `weighing` are there only in the modes that show them."""

    name: Name
    annual_ages: range
    minor_ages: tuple[int, ...]
    flights: Flights | None
    weighing: Weighing | None

    @property
    def sums(self) -> list[Sum]:
        if not (weighed := self.weighing):
            return []
        points = {Side.SUPPORT: weighed.support, Side.STRAIN: weighed.strain}
        return [Sum(side, points[side], weighed.items_of(side)) for side in Side]


@dataclass(frozen=True)
class Modes:
    """A mode and its settings, for a chart with these periods on its board."""

    chart: Chart
    periods: tuple[Period, ...]
    mode: BoardMode
    asked_layer: Layer | None
    taiji: Branch | None
    follows_ji: bool

    @staticmethod
    def from_query(chart: Chart, periods: tuple[Period, ...], query: Mapping[str, str], remembered: str) -> "Modes":
        """A value that names nothing is left at its default."""
        mode, layer, taiji = (query.get(key, "")[:20] for key in ("mode", "by", "taiji"))
        chosen = BoardMode.find(mode) or BoardMode.find(remembered[:20]) or BoardMode.PLAIN
        centre = None if chosen is BoardMode.PLAIN else Branch.find(taiji)
        return Modes(chart, periods, chosen, Layer.find(layer), centre, bool(query.get("follow")))

    @property
    def choices(self) -> list[BoardMode]:
        return list(BoardMode)

    @property
    def shows_flights(self) -> bool:
        return self.mode in (BoardMode.FLYING, BoardMode.SIHUA)

    @cached_property
    def layers(self) -> list[Layer]:
        """Those by which the palaces can be named or, where there are bands, weighed."""
        laid = [Layer.NATAL, *(period.layer for period in self.periods)]
        return [layer for layer in laid if layer in OVERLAY_LAYERS or self.mode is not BoardMode.STACKED]

    @property
    def layer(self) -> Layer:
        return self.asked_layer if self.asked_layer in self.layers else self.layers[-1]

    @cached_property
    def palaces(self) -> list[Name]:
        """The layer's twelve, from its 命宮."""
        life = next((period.life for period in self.periods if period.layer is self.layer), self.chart.natal.life)
        return [Name(self.layer, palace, life.shift(-palace.order)) for palace in PALACES]

    @property
    def taiji_name(self) -> Name | None:
        return next((name for name in self.palaces if name.branch is self.taiji), None)

    @cached_property
    def transformable(self) -> set[Star]:
        return {star for stem in Stem for star in self.chart.natal.transformed(stem)}

    @property
    def by_layer(self) -> list[Flights]:
        """The 四化 of the birth year and of each period on the board."""
        natal = self.chart.natal
        stems = {Layer.NATAL: natal.facts.year.stem} | {period.layer: period.stem for period in self.periods}
        return [self._flights(layer, stem) for layer, stem in stems.items()]

    def palace(self, branch: Branch) -> PalaceInMode:
        natal, born = self.chart.natal, year_pillar(self.chart.counted_lunar.year)
        return PalaceInMode(
            self._name(branch),
            range((branch.order - born.branch.order) % 12 + 1, 121, 12),
            minor_ages(natal)[branch.order],
            self._flights(Layer.NATAL, natal.stem_at(branch), branch) if self.shows_flights else None,
            self._weighings[branch] if self.mode is BoardMode.STACKED else None,
        )

    def _name(self, branch: Branch) -> Name:
        if self.taiji:
            return Name(None, Palace.at(self.taiji.order - branch.order), branch)
        return self.palaces[self.palaces[0].branch.order - branch.order]

    def _flights(self, layer: Layer, stem: Stem, origin: Branch | None = None) -> Flights:
        """`origin` is the palace whose stem it is, if any: a chain of 忌 ends when it comes back there."""
        natal = self.chart.natal
        lu, _quan, _ke, ji = four = flights_of_stem(natal, stem)
        chains = [
            (lu, *ji_turns(natal, lu.destination)),
            ji_turns(natal, origin) if origin else (ji, *ji_turns(natal, ji.destination)),
        ]
        return Flights(layer, stem, self._named(four), [self._named(chain) for chain in chains if self.follows_ji])

    def _named(self, flights: Iterable[Flight]) -> list[NamedFlight]:
        return [NamedFlight(flight, self._name(flight.destination)) for flight in flights]

    @cached_property
    def _weighings(self) -> dict[Branch, Weighing]:
        weighed = OVERLAY_LAYERS[: OVERLAY_LAYERS.index(self.layer) + 1]
        overlay = Overlay(self.chart.natal, tuple(period for period in self.periods if period.layer in weighed))
        return {each.branch: each for each in weigh_palaces(overlay).values()}
