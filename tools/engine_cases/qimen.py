"""Qimen hour charts by 拆補 on the rotating plate, from qimen-rs, which casts no other kind."""

import json
from collections.abc import Iterator
from datetime import datetime
from random import Random

from qimen_rs import calculate_json

from tools.engine_cases.times import Case, around_terms, in_late_zi, parts, scattered

_PATTERNS = {"punishments": "six_instrument_branches", "door_pressure": "door_controls_palace"}
_STEMS = dict(zip("jia yi bing ding wu ji geng xin ren gui".split(), "甲乙丙丁戊己庚辛壬癸", strict=True))
_STARS = dict(zip("peng rui chong fu qin xin zhu ren ying".split(), "蓬芮沖輔禽心柱任英", strict=True))
_DOORS = dict(zip("xiu sheng shang du scene si jing kai".split(), "休生傷杜景死驚開", strict=True))
_GODS = {
    "zhi_fu": "值符",
    "teng_she": "螣蛇",
    "tai_yin": "太陰",
    "liu_he": "六合",
    "bai_hu": "白虎",
    "xuan_wu": "玄武",
    "jiu_di": "九地",
    "jiu_tian": "九天",
}


def cases(chance: Random) -> Iterator[Case]:
    return map(_case, (*scattered(chance, 120), *around_terms(chance), *in_late_zi(chance, 12)))


def _case(when: datetime) -> Case:
    chart = json.loads(calculate_json(json.dumps(parts(when) | {"extensions": _PATTERNS})))
    stems, doors = chart["extensions"]["punishments"]["stems"], chart["extensions"]["door_pressure"]["doors"]
    punished = [each["placement"] for each in stems if each["is_punished"]]
    expect = {
        "ju": f"{chart['dun']} {chart['ju']} {chart['yuan']}",
        "leaders": f"{_star(chart['leaders']['star'])} {_DOORS[chart['leaders']['door']]}門",
        "palaces": [_palace(palace) for palace in chart["palaces"]],
        "void": [palace["number"] for palace in chart["palaces"] if palace["void_branches"]],
        "horse": chart["horse"]["palace"],
        "六儀擊刑": sorted({each["palace"] for each in punished if each["plate"] == "heaven"}),
        "門迫": [each["palace"] for each in doors if each["is_pressed"]],
    }
    return {"ask": parts(when), "expect": expect}


def _star(name: str) -> str:
    return "天" + _STARS[name.removeprefix("tian_")]


def _palace(palace: Case) -> str:
    """Its earth stem and then, except in the centre, its heaven stems, stars, door and god."""
    earth = _STEMS[palace["earth_stem"]]
    if not palace["door"]:
        return earth
    heaven = "".join(_STEMS[each["stem"]] for each in palace["heaven_stems"])
    return (
        f"{earth} {heaven} {''.join(map(_star, palace['stars']))} {_DOORS[palace['door']]}門 {_GODS[palace['deity']]}"
    )
