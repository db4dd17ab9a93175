"""A condition as it was written. Field names are the language's keys; `not_` is the key `not`."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions.vocabulary import (
    Group,
    LifeStage,
    Master,
    PatternVerdict,
    Region,
    SelfDirection,
    Shine,
    Spot,
    TimeOfDay,
)
from apps.charts.ziwei.rings import Boshi, Changsheng, Jiangqian, Suiqian
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Brightness, Bureau, Gender, Layer, Palace, Transformation
from apps.common.text.terms import Term


@dataclass(frozen=True, slots=True)
class Item:
    """Something to look for in a palace.

    A star with a `layer` is that layer's flowing star: 擎羊 with `annual` is 流羊. A transformation with no
    `layer` belongs to the layer of the clause that names it.
    """

    what: Star | Group | Master | Transformation
    layer: Layer | None = None


@dataclass(frozen=True, slots=True)
class RingStar:
    """A member of the 博士, 歲前 or 將前 ring: the birth year's or, with the annual layer, the year's."""

    what: Boshi | Suiqian | Jiangqian
    layer: Layer | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """The palace in which an item sits, as in `palace: {star: 天相}`."""

    star: Item


Where = Palace | Spot | Seat | Branch


@dataclass(frozen=True, slots=True)
class Reference:
    palace: Where | None = None
    layer: Layer | None = None
    offset: int = 0


@dataclass(frozen=True, slots=True)
class Count:
    of: tuple[Item, ...]
    region: Region = Region.SELF
    min: int | None = None
    max: int | None = None
    borrow: bool = False
    brightness: tuple[Brightness | Shine, ...] = ()
    transformed: Item | None = None

    @property
    def least(self) -> int:
        return int(self.max is None) if self.min is None else self.min


@dataclass(frozen=True, slots=True)
class Comparison:
    """A region holds more of the items in `of` than of those in `than`."""

    of: tuple[Item, ...]
    than: tuple[Item, ...]
    region: Region = Region.SELF
    borrow: bool = False


@dataclass(frozen=True, slots=True)
class Flight:
    """`onward` is how many times the flight is followed on by 忌 (轉忌) before it reaches `to`."""

    transformation: Transformation
    to: Reference
    onward: int = 0


@dataclass(frozen=True, slots=True)
class SelfTransformation:
    transformation: Transformation
    direction: SelfDirection = SelfDirection.OUTWARD


@dataclass(frozen=True, slots=True)
class BirthFacts:
    gender: tuple[Gender, ...] = ()
    year_stem: tuple[Stem, ...] = ()
    year_branch: tuple[Branch, ...] = ()
    hour_branch: tuple[Branch, ...] = ()
    time_of_day: tuple[TimeOfDay, ...] = ()
    bureau: tuple[Bureau, ...] = ()
    month: tuple[int, ...] = ()
    day: tuple[int, ...] = ()
    nayin: tuple[Nayin | Element, ...] = ()
    life_master: tuple[Star, ...] = ()
    body_master: tuple[Star, ...] = ()


@dataclass(frozen=True, slots=True)
class TimeContext:
    min_age: int | None = None
    max_age: int | None = None
    life_stage: tuple[LifeStage, ...] = ()


@dataclass(frozen=True, slots=True)
class Quorum:
    count: int
    of: tuple["Clause", ...]


@dataclass(frozen=True, slots=True)
class Clause:
    palace: Where | None = None
    layer: Layer | None = None
    offset: int = 0
    palace_branch: tuple[Branch, ...] = ()
    palace_stem: tuple[Stem, ...] = ()
    changsheng: tuple[Changsheng, ...] = ()
    required_stars: tuple[Item, ...] = ()
    excluded_stars: tuple[Item, ...] = ()
    required_transformations: tuple[Transformation, ...] = ()
    stars: tuple[Count, ...] = ()
    flanked_by: tuple[tuple[Item, ...], ...] = ()
    same_as: Reference | None = None
    flies: Flight | None = None
    self_transformation: SelfTransformation | None = None
    required_patterns: tuple["Pattern", ...] = ()
    intact_patterns: tuple["Pattern", ...] = ()
    broken_patterns: tuple["Pattern", ...] = ()
    birth: BirthFacts | None = None
    time_context: TimeContext | None = None
    all: tuple["Clause", ...] = ()
    any: tuple["Clause", ...] = ()
    not_: "Clause | None" = None
    at_least: Quorum | None = None
    boshi: tuple[RingStar, ...] = ()
    suiqian: tuple[RingStar, ...] = ()
    jiangqian: tuple[RingStar, ...] = ()
    more_stars: Comparison | None = None
    same_stem: tuple[Layer, ...] = ()

    @property
    def rings(self) -> tuple[tuple[RingStar, ...], ...]:
        """For each ring that it asks about, the stars of which the palace must hold one."""
        return tuple(stars for stars in (self.boshi, self.suiqian, self.jiangqian) if stars)


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    """A named condition (格局), whose palace names count from wherever it is anchored.

    `citation` is a locator in the 全書. `broken_by` spoils a favourable pattern and relieves any other.
    A pattern that `follows` a star is reported wherever that star sits.
    """

    id: str
    name_zh: str
    name_en: str
    school: str
    verdict: PatternVerdict
    gloss_zh: str
    gloss_en: str
    citation: str | None
    condition: Clause
    broken_by: Clause | None
    break_is_proposal: bool
    follows: Star | None

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name_zh}


_ONE_OR_MANY = {
    "palace_branch", "palace_stem", "changsheng", "boshi", "suiqian", "jiangqian", "brightness", "life_stage",
    *(field.name for field in fields(BirthFacts)),
}  # fmt: skip


def to_json(node: Any) -> Any:
    """The canonical form: ids for names, and no key that has its default."""
    if isinstance(node, Term):
        return node.value
    if isinstance(node, Pattern):
        return node.id
    if isinstance(node, Item | RingStar):
        return f"{node.layer.value}.{node.what.value}" if node.layer else node.what.value
    if isinstance(node, tuple):
        return [to_json(part) for part in node]
    if not is_dataclass(node):
        return node
    return {
        field.name.rstrip("_"): to_json(value[0] if field.name in _ONE_OR_MANY and len(value) == 1 else value)
        for field in fields(node)
        if (value := getattr(node, field.name)) != field.default
    }


def walk(node: Any) -> Iterator[object]:
    """A node and all within it, but not the insides of the patterns that it names."""
    yield node
    if isinstance(node, tuple):
        for part in node:
            yield from walk(part)
    elif is_dataclass(node) and not isinstance(node, Pattern):
        for field in fields(node):
            if value := getattr(node, field.name):
                yield from walk(value)
