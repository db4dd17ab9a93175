"""Ziwei charts and their periods, from x-iztro."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from x_iztro import Astro, Astrolabe, ChartConfig, HoroscopeItem, Palace

from tools.engine_cases.times import Case, in_late_zi, in_leap_months, is_settled, scattered

# Its Zhongzhou mode keeps the common 四化, so it is given the school's three rows. These are not checked independently.
_ZHONGZHOU_TRANSFORMATIONS = {
    "wuHeavenly": ["tanlangMaj", "taiyinMaj", "taiyangMaj", "tianjiMaj"],
    "gengHeavenly": ["taiyangMaj", "wuquMaj", "tianfuMaj", "tiantongMaj"],
    "renHeavenly": ["tianliangMaj", "ziweiMaj", "tianfuMaj", "wuquMaj"],
}
_LAYERS = {
    "decade": "decadal",
    "minor": "age",
    "annual": "yearly",
    "monthly": "monthly",
    "daily": "daily",
    "hourly": "hourly",
}


def cases(chance: Random) -> Iterator[Case]:
    for born in (*scattered(chance, 80, last=2040), *in_leap_months(chance, 12), *in_late_zi(chance, 8)):
        yield _case(chance, born, {})
    for plate in ("earth", "human"):
        yield from (_case(chance, born, {"plate": plate}) for born in scattered(chance, 10, last=2040))
    for born in scattered(chance, 40, last=2040):
        if born.hour < 23:  # it turns the day at 23:00 but not the month, which is wrong at a month's end
            yield _case(chance, born, {"algorithm_version": "common"})


def _case(chance: Random, born: datetime, options: dict[str, str]) -> Case:
    gender, plate = chance.choice(["male", "female"]), options.get("plate", "heaven")
    config = ChartConfig()
    if "algorithm_version" not in options:
        config = ChartConfig(
            algorithm="zhongzhou", day_divide="current", astro_type=plate, mutagens=_ZHONGZHOU_TRANSFORMATIONS
        )
    chart = Astro().by_solar(f"{born:%Y-%m-%d}", _hour_index(born), gender, language="zh-TW", config=config)
    expect = _natal(chart, plate)
    at = (born + timedelta(days=chance.randrange(1, 59 * 365))).replace(hour=chance.randrange(23))
    if plate == "heaven" and at.year < 2100 and is_settled(at):
        periods = chart.horoscope(f"{at:%Y-%m-%d}", _hour_index(at))
        expect |= {ours: _period(chart, getattr(periods, theirs)) for ours, theirs in _LAYERS.items()}
        options = options | {"at": at.isoformat(timespec="minutes")}
    return {"ask": {"born": born.isoformat(timespec="minutes"), "gender": gender, "options": options}, "expect": expect}


def _hour_index(when: datetime) -> int:
    """0 is the early 子 hour, and 12 the late."""
    return (when.hour + 1) // 2


def _natal(chart: Astrolabe, plate: str) -> Case:
    palaces = sorted(chart.palaces, key=lambda palace: (palace.index + 2) % 12)  # it counts from 寅
    transformed = {star.mutagen: star.name for each in palaces for star in (*each.major_stars, *each.minor_stars)}
    decades = sorted(palaces, key=lambda palace: palace.decadal.range)[:8]
    natal = {
        "life": next(each.earthly_branch for each in palaces if each.name == "命宮"),
        "bureau": "二三四五六".index(chart.five_elements_class[1]) + 2,
        "stems": "".join(each.heavenly_stem for each in palaces),
        "stars": [_stars(each) for each in palaces],
        "transformations": " ".join(transformed[kind] for kind in "祿權科忌"),
        "decades": " ".join(f"{each.earthly_branch}{each.decadal.range[0]}" for each in decades),
        "changsheng": " ".join(each.changsheng12 for each in palaces),
    }
    if plate != "heaven":  # there it moves 身 with 命, as Xuanji does not
        return natal
    return natal | {
        "body": chart.earthly_branch_of_body_palace,
        "masters": f"{chart.soul} {chart.body}",
        "boshi": " ".join(each.boshi12 for each in palaces),
        "suiqian": " ".join(each.suiqian12 for each in palaces),
        "jiangqian": " ".join(each.jiangqian12 for each in palaces),
    }


def _stars(palace: Palace) -> str:
    stars = (*palace.major_stars, *palace.minor_stars, *palace.adjective_stars)
    return " ".join(sorted(star.name.replace("劫殺", "劫煞") for star in stars))


def _period(chart: Astrolabe, period: HoroscopeItem) -> list[str]:
    """Its stem and the branch of its 命宮, its 四化, and its flowing stars with their branches."""
    branches = [palace.earthly_branch for palace in chart.palaces]
    flowing = [star.name + branches[place] for place, stars in enumerate(period.stars or ()) for star in stars]
    return [period.heavenly_stem + branches[period.index], " ".join(period.mutagen), " ".join(sorted(flowing))]
