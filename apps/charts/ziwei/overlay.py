"""A natal chart with periods laid over it (疊盤): the stars and 四化 of every layer, by palace."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from apps.almanac.calendar.cycle import Branch, Stem
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period, flowing_stars
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Layer, Palace, Transformation

OVERLAY_LAYERS = (Layer.NATAL, Layer.DECADE, Layer.ANNUAL, Layer.MONTHLY)


@dataclass(frozen=True, slots=True)
class LayerStar:
    """A natal star, a period's flowing namesake of it, or the transformation that a layer gives it."""

    star: Star
    branch: Branch
    layer: Layer = Layer.NATAL
    transformation: Transformation | None = None

    @property
    def is_flowing(self) -> bool:
        return self.layer is not Layer.NATAL and self.transformation is None


@dataclass(frozen=True, slots=True)
class Landing:
    """Where one of a layer's 四化 falls: the star says what happens, and its palace in each layer says where.

    `clashes` is the opposite palace in each layer. Only 忌 has any.
    """

    layer: Layer
    transformation: Transformation
    star: Star
    branch: Branch
    palaces: Mapping[Layer, Palace]
    clashes: Mapping[Layer, Palace]


@dataclass(frozen=True)
class Overlay:
    """`periods` are the decade, the year and the month, or the first of them. With none it is the natal chart."""

    natal: NatalChart
    periods: tuple[Period, ...] = ()

    def __post_init__(self) -> None:
        if tuple(period.layer for period in self.periods) != OVERLAY_LAYERS[1 : len(self.periods) + 1]:
            raise ValueError("An overlay's periods run decade, year, month, with none left out.")

    @staticmethod
    def of(natal: NatalChart, luck: Luck, layer: Layer) -> "Overlay":
        """One of `OVERLAY_LAYERS` at a moment, with the layers above it."""
        return Overlay(natal, (luck.decade, luck.annual, luck.monthly)[: OVERLAY_LAYERS.index(layer)])

    @property
    def layer(self) -> Layer:
        """The layer that is being read, which is the shortest."""
        return OVERLAY_LAYERS[len(self.periods)]

    @cached_property
    def stems(self) -> Mapping[Layer, Stem]:
        return {Layer.NATAL: self.natal.facts.year.stem} | {period.layer: period.stem for period in self.periods}

    @cached_property
    def lives(self) -> Mapping[Layer, Branch]:
        """Where each layer's 命宮 stands."""
        return {Layer.NATAL: self.natal.life} | {period.layer: period.life for period in self.periods}

    def branch_of(self, palace: Palace) -> Branch:
        """Where a palace of the layer being read stands."""
        return (self.periods[-1] if self.periods else self.natal).branch_of(palace)

    def palaces_at(self, branch: Branch) -> dict[Layer, Palace]:
        """What each layer calls the palace in a branch."""
        return {layer: Palace.at(life.order - branch.order) for layer, life in self.lives.items()}

    @cached_property
    def transformed(self) -> tuple[LayerStar, ...]:
        """The 四化 of every layer, from the natal one down, each in the order 祿權科忌."""
        return tuple(
            LayerStar(star, self.natal.positions[star], layer, transformation)
            for layer, stem in self.stems.items()
            for star, transformation in self.natal.transformed(stem).items()
        )

    @cached_property
    def flowing(self) -> tuple[LayerStar, ...]:
        """The flowing stars of every period."""
        return tuple(
            LayerStar(star, branch, period.layer)
            for period in self.periods
            for star, branch in flowing_stars(self.natal, period).items()
        )

    def natal_star(self, star: Star) -> LayerStar:
        return LayerStar(star, self.natal.positions[star])

    def namesakes(self, star: Star) -> list[LayerStar]:
        """A natal star, and each period's flowing star of that name."""
        return [self.natal_star(star), *(each for each in self.flowing if each.star is star)]

    def taking(self, transformation: Transformation) -> list[LayerStar]:
        """The star to which each layer gives this transformation."""
        return [each for each in self.transformed if each.transformation is transformation]

    def landings(self) -> list[Landing]:
        """The 四化 of the layer being read."""
        return [
            Landing(
                self.layer,
                transformation,
                star,
                branch := self.natal.positions[star],
                palaces=self.palaces_at(branch),
                clashes=self.palaces_at(branch.shift(6)) if transformation is Transformation.JI else {},
            )
            for star, transformation in self.natal.transformed(self.stems[self.layer]).items()
        ]
