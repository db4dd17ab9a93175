"""Finding what there is to weigh on an overlay. How much each thing weighs is in `weights.py`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei import meetings
from apps.charts.ziwei.brightness import BRIGHTNESS
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.overlay import LayerStar, Overlay
from apps.charts.ziwei.stars import MAJOR_STARS, Star
from apps.charts.ziwei.vocabulary import Brightness, Transformation
from apps.charts.ziwei.weights import Factor

_RECENT_CHARTS = 16  # what the birth alone settles is kept, because a timeline weighs one chart a hundred times
_BRIGHT = (Brightness.MIAO, Brightness.WANG)
_DIM = (Brightness.BU, Brightness.FALLEN)
_LUCKY_PAIRS = (Star.row("左輔 右弼"), Star.row("文昌 文曲"), Star.row("天魁 天鉞"))
_FOUR_MALEFICS = Star.row("擎羊 陀羅 火星 鈴星")
_FIRES = Star.row("火星 鈴星")
_KONG_JIE = Star.row("地空 地劫")
_PLAIN_STARS = (
    {star: Factor.LUCKY_STAR for pair in _LUCKY_PAIRS for star in pair}
    | {Star.LUCUN: Factor.LUCUN}
    | dict.fromkeys(_KONG_JIE, Factor.KONG_JIE)
)
_FLOWING_STARS = {
    Star.LUCUN: Factor.FLOWING_LU,
    Star.QINGYANG: Factor.FLOWING_YANG_TUO,
    Star.TUOLUO: Factor.FLOWING_YANG_TUO,
}
_TRANSFORMATIONS = {Transformation.LU: Factor.LU, Transformation.QUAN: Factor.QUAN, Transformation.KE: Factor.KE}
_FLANKING_PAIRS = {
    Factor.LUCKY_FLANKS: (*_LUCKY_PAIRS, Star.row("紫微 天府"), Star.row("太陽 太陰")),
    Factor.MALEFIC_FLANKS: (_FIRES, _KONG_JIE),
}


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A factor, the stars that make it, and the palace on which it is centred."""

    factor: Factor
    branch: Branch
    stars: tuple[LayerStar, ...]


def seated(overlay: Overlay) -> Iterator[Occurrence]:
    """What sits in a palace, and may reach from there to its opposite and its trines."""
    natal = overlay.natal
    yield from _seated_at_birth(natal)
    for each in overlay.transformed:
        yield Occurrence(_factor_of_transformed(natal, each), each.branch, (each,))
    for each in overlay.flowing:
        if each.star in _FLOWING_STARS:
            yield Occurrence(_FLOWING_STARS[each.star], each.branch, (each,))
    for factor, found in (
        (Factor.STACKED_JI, meetings.stacked_ji(overlay)),
        (Factor.STACKED_LU, meetings.stacked_lu(overlay)),
        (Factor.STACKED_YANG_TUO, meetings.stacked_yang_tuo(overlay)),
    ):
        yield from (Occurrence(factor, meeting.branch, meeting.stars) for meeting in found)


@lru_cache(maxsize=_RECENT_CHARTS)
def _seated_at_birth(natal: NatalChart) -> tuple[Occurrence, ...]:
    stars = [(factor, LayerStar(star, natal.positions[star])) for factor, star in _natal_stars(natal)]
    stars += [(Factor.VOID, void) for void in principal_voids(natal)]
    return tuple(Occurrence(factor, held.branch, (held,)) for factor, held in stars)


def _natal_stars(natal: NatalChart) -> Iterator[tuple[Factor, Star]]:
    for star in MAJOR_STARS:
        if (level := _brightness(natal, star)) in _BRIGHT:
            yield Factor.BRIGHT_MAJOR, star
        elif level in _DIM:
            yield Factor.DIM_MAJOR, star
    yield from ((factor, star) for star, factor in _PLAIN_STARS.items())
    for star in _FOUR_MALEFICS:
        is_with_tanlang = star in _FIRES and natal.positions[star] is natal.positions[Star.TANLANG]
        if is_with_tanlang and _brightness(natal, Star.TANLANG) in _BRIGHT:
            yield Factor.FIRE_WITH_TANLANG, star
            yield Factor.FIRE_WITH_TANLANG_COST, star
        else:
            yield Factor.TEMPLED_MALEFIC if _brightness(natal, star) is Brightness.MIAO else Factor.MALEFIC, star


def _factor_of_transformed(natal: NatalChart, star: LayerStar) -> Factor:
    if star.transformation in _TRANSFORMATIONS:
        return _TRANSFORMATIONS[star.transformation]
    return Factor.JI_ON_BRIGHT_STAR if _brightness(natal, star.star) in _BRIGHT else Factor.JI


def _brightness(natal: NatalChart, star: Star) -> Brightness | None:
    return BRIGHTNESS[natal.conventions.brightness].get((star, natal.positions[star]))


def principal_voids(natal: NatalChart) -> list[LayerStar]:
    """截空 and 旬空. Where 截路 and 空亡 are shown instead of 截空, it is the one that has the year's polarity."""
    of_pair = Star.KONGWANG if natal.facts.year.stem.order % 2 else Star.JIELU
    jiekong = Star.JIEKONG if Star.JIEKONG in natal.positions else of_pair
    return [LayerStar(star, natal.positions[star]) for star in (jiekong, Star.XUNKONG)]


@lru_cache(maxsize=_RECENT_CHARTS)
def complete_pairs(natal: NatalChart) -> tuple[Occurrence, ...]:
    """輔弼, 昌曲 or 魁鉞, for each palace that has both in its 三方四正."""
    return tuple(
        Occurrence(Factor.LUCKY_PAIR, branch, (one, other))
        for one, other in _placed_pairs(natal, _LUCKY_PAIRS)
        for branch in map(one.branch.shift, (0, 4, 6, 8))
        if (other.branch.order - branch.order) % 12 in (0, 4, 6, 8)
    )


@lru_cache(maxsize=_RECENT_CHARTS)
def _flanking_at_birth(natal: NatalChart) -> tuple[Occurrence, ...]:
    return tuple(
        Occurrence(factor, branch, (one, other))
        for factor, pairs in _FLANKING_PAIRS.items()
        for one, other in _placed_pairs(natal, pairs)
        if (branch := _between(one.branch, other.branch))
    )


def _placed_pairs(natal: NatalChart, pairs: Iterable[tuple[Star, ...]]) -> list[list[LayerStar]]:
    return [[LayerStar(star, natal.positions[star]) for star in pair] for pair in pairs]


def flanking(overlay: Overlay) -> Iterator[Occurrence]:
    """What presses on a palace from both sides (夾)."""
    yield from _flanking_at_birth(overlay.natal)
    yield from _lu_quan_ke_flanks(overlay)

    # 擎羊 and 陀羅 always flank 祿存, and 巨門 and 天梁 always flank 天相.
    positions = overlay.natal.positions
    every_ji, every_lu = overlay.taking(Transformation.JI), overlay.taking(Transformation.LU)
    for factor, flanked, candidates, holder, sides in (
        (Factor.YANG_TUO_FLANK_JI, Star.LUCUN, every_ji, Star.LUCUN, (Star.QINGYANG, Star.TUOLUO)),
        (Factor.JI_FLANKS_SEAL, Star.TIANXIANG, every_ji, Star.JUMEN, (Star.TIANLIANG,)),
        (Factor.LU_FLANKS_SEAL, Star.TIANXIANG, every_lu, Star.JUMEN, (Star.TIANLIANG,)),
    ):
        if held := [each for each in candidates if each.branch is positions[holder]]:
            yield Occurrence(factor, positions[flanked], (*held, *map(overlay.natal_star, sides)))


def _lu_quan_ke_flanks(overlay: Overlay) -> Iterator[Occurrence]:
    """Each neighbour holds the 祿存, 祿, 權 or 科 of the layer being read."""
    stars = [
        each
        for each in (*overlay.namesakes(Star.LUCUN), *overlay.transformed)
        if each.layer is overlay.layer and each.transformation is not Transformation.JI
    ]
    seats = dict.fromkeys(each.branch for each in stars)
    for before in seats:
        if (after := before.shift(2)) in seats:
            flanks = tuple(each for each in stars if each.branch in (before, after))
            yield Occurrence(Factor.LU_QUAN_KE_FLANKS, before.shift(1), flanks)


def _between(one: Branch, other: Branch) -> Branch | None:
    steps = (other.order - one.order) % 12
    if steps == 2:
        return one.shift(1)
    return other.shift(1) if steps == 10 else None
