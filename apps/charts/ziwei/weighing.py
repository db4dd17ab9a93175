"""How a palace fares: its support and its strain, which are never netted, and its band. See docs/weighing.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei import factors
from apps.charts.ziwei.factors import Occurrence
from apps.charts.ziwei.overlay import LayerStar, Overlay
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.systems import is_borrowed
from apps.charts.ziwei.vocabulary import PALACES, Layer, Palace, Transformation
from apps.charts.ziwei.weights import COMMON_TEACHING, XUANJI_WEIGHTS, Factor, Side, Source, Weights
from apps.common.text.terms import Term

_MAJORS = (Factor.BRIGHT_MAJOR, Factor.DIM_MAJOR)
_ONCE = (Factor.STACKED_JI, Factor.STACKED_LU)  # a palace counts only the nearest of each


class Band(Term):
    SUPPORTED = "supported", "得助"
    MIXED = "mixed", "吉凶交集"
    STRAINED = "strained", "受壓"
    QUIET = "quiet", "平靜"


class Reach(Term):
    """Where an item stands, seen from the palace that is weighed."""

    OWN = "own", "本宮"
    BORROWED = "borrowed", "借對宮"
    OPPOSITE = "opposite", "對宮"
    TRINE = "trine", "三合宮"
    SANFANG = "sanfang", "三方四正"
    FLANKS = "flanks", "兩鄰宮"


@dataclass(frozen=True, slots=True)
class WeighedItem:
    """One line of a sum. `source` is for its direction only: the points are always the convention's."""

    factor: Factor
    stars: tuple[LayerStar, ...]
    reach: Reach
    side: Side
    points: int
    source: Source


@dataclass(frozen=True, slots=True)
class Weighing:
    """`items` are heaviest first.

    `strained_by_ji` is the 忌 that makes the strain high whatever its sum: the layer's own in the palace, and
    疊忌 in it or opposite. `spoiled` is any 祿 or 天馬 that the palace holds in a void; it keeps its points.
    """

    layer: Layer
    palace: Palace
    branch: Branch
    support: int
    strain: int
    band: Band
    items: tuple[WeighedItem, ...]
    strained_by_ji: tuple[LayerStar, ...]
    spoiled: tuple[LayerStar, ...]

    def items_of(self, side: Side) -> list[WeighedItem]:
        return [item for item in self.items if item.side is side]


def weigh(overlay: Overlay, palace: Palace, weights: Weights = XUANJI_WEIGHTS) -> Weighing:
    """One palace of the layer that the overlay reads."""
    return _Scales(overlay, weights).weigh(palace)


def weigh_palaces(
    overlay: Overlay, palaces: Iterable[Palace] = PALACES, weights: Weights = XUANJI_WEIGHTS
) -> dict[Palace, Weighing]:
    """Several palaces, for much less than each would cost alone."""
    scales = _Scales(overlay, weights)
    return {palace: scales.weigh(palace) for palace in palaces}


class _Scales:
    """What the overlay holds is found once, for all the palaces that are weighed."""

    def __init__(self, overlay: Overlay, weights: Weights) -> None:
        self._overlay, self._weights = overlay, weights
        self._seated = _by_branch(factors.seated(overlay))
        self._pairs = _by_branch(factors.complete_pairs(overlay.natal))
        self._flanking = _by_branch(factors.flanking(overlay))
        self._voids = [void.branch for void in factors.principal_voids(overlay.natal)]
        self._own_ji = overlay.taking(Transformation.JI)[-1]

    def weigh(self, palace: Palace) -> Weighing:
        layer, branch = self._overlay.layer, self._overlay.branch_of(palace)
        items = sorted(self._items(branch), key=lambda item: -item.points)
        support = sum(item.points for item in items if item.side is Side.SUPPORT)
        strain = sum(item.points for item in items) - support
        by_ji, cuts = self._straining_ji(branch), self._weights.cuts[layer]
        band = _band(is_supported=support >= cuts.support, is_strained=strain >= cuts.strain or bool(by_ji))
        return Weighing(layer, palace, branch, support, strain, band, tuple(items), by_ji, self._spoiled(branch))

    def _items(self, branch: Branch) -> Iterator[WeighedItem]:
        opposite = branch.shift(6)
        if is_borrowed(self._overlay.natal, branch):
            yield from (self._borrowed(found) for found in self._seated[opposite] if found.factor in _MAJORS)
        counted = set()
        for reach, column, occurrences in (
            (Reach.OWN, "own", self._seated[branch]),
            (Reach.OPPOSITE, "opposite", self._seated[opposite]),
            (Reach.TRINE, "trine", self._seated[branch.shift(4)] + self._seated[branch.shift(8)]),
            (Reach.SANFANG, "own", self._pairs[branch]),
            (Reach.FLANKS, "own", self._flanking[branch]),
        ):
            for found in occurrences:
                weight = self._weights.factors[found.factor]
                points = getattr(weight, column)
                if points and not (found.factor in _ONCE and found.factor in counted):
                    counted.add(found.factor)
                    yield WeighedItem(found.factor, found.stars, reach, weight.side, points, weight.source)

    def _borrowed(self, major: Occurrence) -> WeighedItem:
        side, points = self._weights.factors[major.factor].side, self._weights.borrowed_major
        return WeighedItem(major.factor, major.stars, Reach.BORROWED, side, points, COMMON_TEACHING)

    def _straining_ji(self, branch: Branch) -> tuple[LayerStar, ...]:
        on_axis = self._seated[branch] + self._seated[branch.shift(6)]
        stars = [star for found in on_axis if found.factor is Factor.STACKED_JI for star in found.stars]
        if self._own_ji.branch is branch and self._own_ji not in stars:
            stars.append(self._own_ji)
        return tuple(stars)

    def _spoiled(self, branch: Branch) -> tuple[LayerStar, ...]:
        if branch not in self._voids:
            return ()
        overlay = self._overlay
        stars = (*overlay.namesakes(Star.LUCUN), *overlay.taking(Transformation.LU), *overlay.namesakes(Star.TIANMA))
        return tuple(each for each in stars if each.branch is branch)


def _by_branch(occurrences: Iterable[Occurrence]) -> defaultdict[Branch, list[Occurrence]]:
    grouped = defaultdict(list)
    for found in occurrences:
        grouped[found.branch].append(found)
    return grouped


def _band(*, is_supported: bool, is_strained: bool) -> Band:
    if is_supported:
        return Band.MIXED if is_strained else Band.SUPPORTED
    return Band.STRAINED if is_strained else Band.QUIET
