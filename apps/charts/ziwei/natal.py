"""The natal chart (本命盤)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from apps.almanac.calendar.cycle import BRANCHES, Branch, Stem
from apps.charts.ziwei import placement
from apps.charts.ziwei.brightness import BRIGHTNESS
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.rings import Changsheng, Rings, boshi_at, jiangqian_at, suiqian_at
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.switches import BrightnessTable, ChangshengRule, LifeMaster, MinorStars, Plate, ShangShi, Voids
from apps.charts.ziwei.transformations import Row
from apps.charts.ziwei.vocabulary import PALACES, TRANSFORMATIONS, Brightness, Bureau, Gender, Palace, Transformation

LIFE_MASTERS = Star.row("貪狼 巨門 祿存 文曲 廉貞 武曲 破軍 武曲 廉貞 文曲 祿存 巨門")
BODY_MASTERS = Star.row("火星 天相 天梁 天同 文昌 天機")
_CHANGSHENG_STARTS = dict(zip(Bureau, Branch.row("申亥巳申寅"), strict=True))
_shared_rings = cache(Rings)


@dataclass(frozen=True, slots=True, eq=False)
class PlacedStar:
    """A star as a board shows it. Each is made once and shared by all charts, so they compare by identity."""

    star: Star
    kind: StarKind
    brightness: Brightness | None
    transformation: Transformation | None


@cache
def _placed(star: Star, brightness: Brightness | None, transformation: Transformation | None) -> PlacedStar:
    return PlacedStar(star, star.kind, brightness, transformation)


@lru_cache(maxsize=256)
def _placements(table: BrightnessTable, row: Row) -> tuple[tuple[Star, tuple[PlacedStar, ...]], ...]:
    """Every star, in board order, with its `PlacedStar` for each branch under one stem's 四化."""
    levels, transformed = BRIGHTNESS[table], dict(zip(row, TRANSFORMATIONS, strict=True))
    return tuple(
        (star, tuple(_placed(star, levels.get((star, branch)), transformed.get(star)) for branch in BRANCHES))
        for star in Star
    )


@dataclass(frozen=True, slots=True)
class House:
    """One palace as it stands on a chart, with its major stars first."""

    palace: Palace
    stem: Stem
    branch: Branch
    is_body: bool
    stars: tuple[PlacedStar, ...]

    @property
    def is_empty(self) -> bool:
        """Whether it has no major star, and so borrows from its opposite."""
        return not self.stars or self.stars[0].kind is not StarKind.MAJOR


@dataclass(frozen=True)
class NatalChart:
    """`direction` is 1 where the decades run forward (陽男, 陰女), else -1."""

    facts: NatalFacts
    conventions: Conventions
    life: Branch
    body: Branch
    bureau: Bureau
    direction: int
    positions: placement.Positions

    def __hash__(self) -> int:
        return hash(self.facts)  # with the conventions, they settle all the rest

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """By branch, from 子."""
        stem, conventions, seat_of = self.facts.year.stem, self.conventions, self.positions.get
        stars: list[list[PlacedStar]] = [[] for _ in BRANCHES]
        for star, by_branch in _placements(conventions.brightness, conventions.transformation_table[stem]):
            if branch := seat_of(star):
                stars[branch.order].append(by_branch[branch.order])
        stems = placement.palace_stems(stem)
        return tuple(
            House(self.palace_at(branch), stem, branch, branch is self.body, tuple(held))
            for branch, stem, held in zip(BRANCHES, stems, stars, strict=True)
        )

    def branch_of(self, palace: Palace) -> Branch:
        return BRANCHES[self.life.order - palace.order]

    def palace_at(self, branch: Branch) -> Palace:
        return PALACES[self.life.order - branch.order]

    def stem_at(self, branch: Branch) -> Stem:
        return placement.palace_stems(self.facts.year.stem)[branch.order]

    def transformed(self, stem: Stem) -> Mapping[Star, Transformation]:
        """The stars that a stem transforms, in the order 祿權科忌."""
        return dict(zip(self.conventions.transformation_table[stem], TRANSFORMATIONS, strict=True))

    @property
    def life_master(self) -> Star:
        by_year = self.conventions.life_master is LifeMaster.YEAR_BRANCH
        return LIFE_MASTERS[(self.facts.year.branch if by_year else self.life).order]

    @property
    def body_master(self) -> Star:
        return BODY_MASTERS[self.facts.year.branch.order % 6]

    @property
    def laiyin(self) -> Branch:
        """來因宮: the palace that has the year's stem, leaving out the repeats in 子 and 丑."""
        return BRANCHES[placement.palace_stems(stem := self.facts.year.stem).index(stem, 2)]

    @property
    def secondary_voids(self) -> placement.Positions:
        """傍空: the other palace of the pair that 截空 and 旬空 each cover."""
        if self.conventions.voids is not Voids.PRINCIPAL_AND_SECONDARY:
            return {}
        step = -1 if self.facts.year.stem.order % 2 else 1  # the yang branch of a pair comes first
        return {star: self.positions[star].shift(step) for star in (Star.JIEKONG, Star.XUNKONG)}

    @property
    def rings(self) -> tuple[Rings, ...]:
        """By branch, from 子."""
        rule = self.conventions.changsheng
        from_yin = rule is ChangshengRule.EARTH_FROM_YIN and self.bureau is Bureau.EARTH
        start = Branch.YIN if from_yin else _CHANGSHENG_STARTS[self.bureau]
        step = 1 if rule is ChangshengRule.FORWARD else self.direction
        common_names = self.conventions.minor_stars is MinorStars.COMMON
        return _rings(start, step, self.positions[Star.LUCUN], self.direction, self.facts.year.branch, common_names)

    def rings_at(self, branch: Branch) -> Rings:
        return self.rings[branch.order]


@cache
def _rings(
    changsheng: Branch, step: int, lucun: Branch, direction: int, year: Branch, common_names: bool
) -> tuple[Rings, ...]:
    return tuple(
        _shared_rings(
            Changsheng.at((branch.order - changsheng.order) * step),
            boshi_at(branch, lucun, direction),
            suiqian_at(branch, year, common_names=common_names),
            jiangqian_at(branch, year),
        )
        for branch in BRANCHES
    )


def cast_natal(facts: NatalFacts, conventions: Conventions) -> NatalChart:
    """Count forward from 寅 to the birth month; from there, back by the hour for 命宮 and forward for 身宮.

    The 7th month reaches 申, and the 巳 hour is 5 steps: 命宮 in 卯, 身宮 in 丑. `placement` continues this example.
    """
    year, month, hour = facts.year, facts.month, facts.hour
    life = BRANCHES[(2 + month - hour.order) % 12]
    body = BRANCHES[(2 + month + hour.order) % 12]
    if conventions.plate is not Plate.HEAVEN:
        life = body if conventions.plate is Plate.EARTH else life.shift(2)
    forward = (year.order % 2 == 0) == (facts.gender is Gender.MALE)
    swapped = not forward and conventions.shang_shi is ShangShi.SWAPPED
    bureau = placement.bureau_of(year.stem, life)
    positions = {
        **placement.year_stars(year.order, conventions.kui_yue, conventions.voids, conventions.minor_stars),
        **placement.major_stars(bureau, facts.day),
        **placement.month_stars(month, conventions.tianma),
        **placement.hour_stars(hour, year.branch, conventions.huo_ling),
        **placement.day_stars(month, facts.day, hour),
        **placement.palace_stars(life, body, year.branch, swapped=swapped),
    }
    return NatalChart(facts, conventions, life, body, bureau, 1 if forward else -1, positions)
