"""The natal chart in JSON. Charts share every part that they can, so never change one."""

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

PALACE_IDS = [palace.value for palace in PALACES]
_NOTHING: list[Json] = []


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
        "stars_by_palace": {id_: palace["stars"] for id_, palace in zip(PALACE_IDS, palaces, strict=True)},
    }


def _palaces(natal: NatalChart, stars: StarsByBranch) -> list[Json]:
    table, positions, laiyin = natal.conventions.transformation_table, natal.positions, natal.laiyin
    by_branch: list[Json] = [
        {
            "palace": house.palace,
            "stem": house.stem,
            "branch": house.branch,
            "is_body": house.is_body,
            "is_laiyin": house.branch is laiyin,
            "stars": held,
            "borrowed_stars": stars[house.branch.order - 6] if house.is_empty else _NOTHING,
            "secondary_voids": [],
            "rings": _rings(rings),
            "flying_transformations": [],
            "self_transformations": [],
            "minor_ages": ages,
        }
        for house, held, rings, ages in zip(natal.houses, stars, natal.rings, minor_ages(natal), strict=True)
    ]
    for house, palace in zip(natal.houses, by_branch, strict=True):
        for kind, star in zip(TRANSFORMATIONS, table[house.stem], strict=True):
            seat = positions[star]
            palace["flying_transformations"].append(_flight(kind, star, seat))
            if not (steps := (seat.order - house.branch.order) % 12) or steps == 6:
                by_branch[seat.order]["self_transformations"].append(_own(kind, star, "inward" if steps else "outward"))
    for star, seat in natal.secondary_voids.items():
        by_branch[seat.order]["secondary_voids"].append(_named(star))
    return [by_branch[natal.life.order - place] for place in range(12)]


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
