"""Seeded random charts, and random conditions that use every primitive."""

from apps.almanac.calendar.cycle import BRANCHES, PILLARS, Branch, Element, Stem
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions.condition import parse
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.natal import BODY_MASTERS, LIFE_MASTERS
from apps.charts.ziwei.rings import Boshi, Changsheng, Jiangqian, Suiqian
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Bureau, Gender, Palace, Transformation
from apps.common.text.messages import InputError

_GROUPS = ["major", "six_lucky", "four_malefics", "six_malefics", "voids"]
_REGIONS = ["self", "opposite", "axis", "trines", "sanfang", "flanks", "liuhe"]
_MASTERS = ["life_master", "body_master"]
_FLOWING = ["natal.ji", "decade.lu", "annual.ji", "monthly.ji", "annual.擎羊", "decade.祿存", "monthly.天馬"]


def random_facts(random):
    year, hour, gender = (random.choice(among) for among in (PILLARS, BRANCHES, list(Gender)))
    return NatalFacts(year, random.randrange(12), random.randint(1, 30), hour, gender)


def random_condition(random, timing=False):
    scope = {"scope": random.choice(["decade", "annual", "monthly"])} if timing else {}
    while True:
        try:
            return parse(scope | _clause(random, 0, timing), shipped_patterns())
        except InputError as error:
            if error.code != "too_costly":
                raise


def _clause(random, depth, timing):
    def one(kind):
        return random.choice(list(kind))

    def some(kind, most):
        return random.sample(list(kind), random.randint(1, most))

    def item():
        return one(random.choice([Star, list(Star)[:28], Transformation, _GROUPS, _MASTERS] + [_FLOWING] * timing))

    def ring(kind):
        return [one(["", "annual."] if timing else [""]) + star for star in some(kind, 8)]

    def where():
        return random.choice(
            [one(Palace), "body", "laiyin", {"star": one(list(Star)[:28])}, {"star": one(["ji", *_MASTERS])}]
        )

    def count():
        extras = [{}, {"min": 2}, {"max": 1}, {"borrow": True}, {"brightness": "bright"}, {"transformed": "lu"}]
        return {"of": [item(), item()], "region": one(_REGIONS)} | one(extras)

    def inner(number):
        return [_clause(random, depth + 1, timing) for _ in range(number)]

    birth = {"gender": one(Gender), "year_stem": some(Stem, 6), "year_branch": some(Branch, 6)}
    birth |= {"hour_branch": some(Branch, 6), "time_of_day": "night", "bureau": some(Bureau, 3)}
    birth |= {"month": some(range(1, 13), 8), "day": some(range(1, 31), 20), "nayin": [one(Element), one(Nayin)]}
    birth |= {"life_master": some(LIFE_MASTERS, 4), "body_master": some(BODY_MASTERS, 4)}
    keys = {
        "required_stars": lambda: [item()],
        "excluded_stars": lambda: [item()],
        "required_transformations": lambda: [one(Transformation)],
        "stars": lambda: [count()],
        "flanked_by": lambda: [[item(), item()], [one(_GROUPS)]],
        "palace_branch": lambda: some(Branch, 8),
        "palace_stem": lambda: some(Stem, 7),
        "changsheng": lambda: some(Changsheng, 8),
        "boshi": lambda: ring(Boshi),
        "suiqian": lambda: ring(Suiqian),
        "jiangqian": lambda: ring(Jiangqian),
        "more_stars": lambda: {
            "of": [one(_GROUPS)],
            "than": [item()],
            "region": one(_REGIONS),
            "borrow": one([True, False]),
        },
        "same_as": lambda: {"palace": where(), "offset": random.randint(-11, 11)},
        "flies": lambda: {"transformation": one(Transformation), "to": {"palace": where()}, "onward": one(range(3))},
        "self_transformation": lambda: {"transformation": one(Transformation), "direction": one(["inward", "outward"])},
        "birth": lambda: dict([one(birth.items())]),
        one(["required_patterns", "intact_patterns", "broken_patterns"]): lambda: [one(shipped_patterns())],
    }
    if timing:
        keys["same_stem"] = lambda: random.sample(["natal", "decade", "minor", "annual", "monthly"], 2)
    if depth < 2:
        keys |= {"all": lambda: inner(2), "any": lambda: inner(3), "not": lambda: inner(1)[0]}
        keys |= {"at_least": lambda: {"count": 2, "of": inner(3)}}
    place = one([{"palace": where()}] * 4 + [{"palace": where(), "offset": random.randint(-11, 11)}, {}])
    return place | {key: keys[key]() for key in some(keys, 2)}
