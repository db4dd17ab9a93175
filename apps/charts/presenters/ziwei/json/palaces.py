"""The natal chart in JSON. Cached parts are shared between replies: copy one before changing it."""

from functools import cache
from typing import Any

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.periods import minor_ages
from apps.charts.ziwei.rings import Rings
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import PALACES, TRANSFORMATIONS, Transformation

Json = dict[str, Any]
StarsByBranch = list[list[Json]]

_PALACE_IDS = [palace.value for palace in PALACES]


def stars_by_branch(natal: NatalChart) -> StarsByBranch:
    return [list(map(_star, house.stars)) for house in natal.houses]


def base_chart(natal: NatalChart, stars: StarsByBranch) -> Json:
    palaces = _palaces(natal, stars)
    return {
        "bureau": natal.bureau.number,
        "life_master": _named(natal.life_master),
        "body_master": _named(natal.body_master),
        "four_transformations": palaces[natal.life.order - natal.laiyin.order]["flying_transformations"],
        "palaces": palaces,
        "stars_by_palace": {id_: palace["stars"] for id_, palace in zip(_PALACE_IDS, palaces, strict=True)},
    }


def _palaces(natal: NatalChart, stars: StarsByBranch) -> list[Json]:
    """In the palaces' order, from the 命宮."""
    table, positions, laiyin = natal.conventions.transformation_table, natal.positions, natal.laiyin
    flying = [
        [_flight(kind, star, positions[star]) for kind, star in zip(TRANSFORMATIONS, table[house.stem], strict=True)]
        for house in natal.houses
    ]
    own, ages = _self_transformations(natal), minor_ages(natal)
    by_branch = [
        {
            "palace": house.palace,
            "stem": house.stem,
            "branch": house.branch,
            "is_body": house.is_body,
            "is_laiyin": house.branch is laiyin,
            "stars": stars[place],
            "borrowed_stars": stars[place - 6] if house.is_empty else [],
            "secondary_voids": [_named(star) for star, seat in natal.secondary_voids.items() if seat is house.branch],
            "rings": _rings(natal.rings[place]),
            "flying_transformations": flying[place],
            "self_transformations": own[place],
            "minor_ages": ages[place],
        }
        for place, house in enumerate(natal.houses)
    ]
    return [by_branch[natal.life.order - place] for place in range(12)]


def _self_transformations(natal: NatalChart) -> list[list[Json]]:
    """By branch: the stars that their own palace's stem transforms (outward), or the opposite one's (inward)."""
    table, positions = natal.conventions.transformation_table, natal.positions
    found: list[list[Json]] = [[] for _ in natal.houses]
    for house in natal.houses:
        for kind, star in zip(TRANSFORMATIONS, table[house.stem], strict=True):
            seat = positions[star].order
            if (seat - house.branch.order) % 6 == 0:
                found[seat].append(_own(kind, star, "outward" if seat == house.branch.order else "inward"))
    return found


@cache
def _named(star: Star) -> Json:
    return star.as_json()


@cache
def _star(placed: PlacedStar) -> Json:
    return {
        **placed.star.as_json(),
        "kind": placed.kind.value,
        "brightness": placed.brightness and placed.brightness.zh,
        "transformation": placed.transformation and placed.transformation.value,
    }


@cache
def _rings(rings: Rings) -> Json:
    return {ring: getattr(rings, ring).as_json() for ring in ("changsheng", "boshi", "suiqian", "jiangqian")}


@cache
def _flight(kind: Transformation, star: Star, seat: Branch) -> Json:
    return {"transformation": kind.value, "star": _named(star), "branch": seat.value}


@cache
def _own(kind: Transformation, star: Star, direction: str) -> Json:
    return {"transformation": kind.value, "star": _named(star), "direction": direction}
