"""Each primitive, against the same question put directly to the engine's chart."""

from datetime import date
from functools import cache
from random import Random

import pytest

from apps.almanac.calendar.cycle import Branch, Stem
from apps.charts.conditions.condition import parse
from apps.charts.conditions.explanation import explain
from apps.charts.conditions.matching import Matcher
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei import flying
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.periods import doujun, flowing_stars
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Gender, Palace


@cache
def lives():
    random, found = Random(1), []
    for _ in range(500):
        when = (random.randint(1930, 2000), random.randint(1, 12), random.randint(1, 28), random.randrange(24), 0)
        chart = cast(Birth(*when, random.choice(list(Gender)), "UTC"))
        found.append((chart.natal, chart.luck(date(when[0] + random.randint(1, 80), random.randint(1, 12), 9))))
    return found


def held(natal, branch, *steps):
    return [placed for step in steps or (0,) for placed in natal.houses[branch.shift(step).order].stars]


def names(natal, branch, *steps):
    return {placed.star.zh for placed in held(natal, branch, *steps)}


def majors(natal, branch):
    return sum(placed.kind == "major" for placed in held(natal, branch))


def seat(natal, stem, transformation):
    return next(natal.positions[star] for star, kind in natal.transformed(stem).items() if kind == transformation)


def followed(natal, branch, *transformations):
    for transformation in transformations:
        branch = seat(natal, natal.stem_at(branch), transformation)
    return branch


def in_life(**keys):
    return {"palace": "ming", **keys}


def counting(of, **keys):
    return in_life(stars=[{"of": of, **keys}])


LUCKY = {"左輔", "右弼", "文昌", "文曲", "天魁", "天鉞"}
MALEFIC = {"擎羊", "陀羅", "火星", "鈴星", "地空", "地劫"}
NATAL = {
    "required stars": (in_life(required_stars=["紫微", "天府"]), lambda c: {"紫微", "天府"} <= names(c, c.life)),
    "excluded stars": (in_life(excluded_stars=["six_lucky"]), lambda c: not LUCKY & names(c, c.life)),
    "named palace": (
        {"palace": "fuqi", "required_stars": ["太陰"]},
        lambda c: c.palace_at(c.positions[Star.TAIYIN]) is Palace.FUQI,
    ),
    "branch as palace": (
        {"palace": "SI", "required_stars": ["LIANZHENG"]},
        lambda c: c.positions[Star.LIANZHENG] is Branch.SI,
    ),
    "no palace": ({"required_stars": ["祿存", "天馬"]}, lambda c: c.positions[Star.LUCUN] is c.positions[Star.TIANMA]),
    "any palace": (
        {"palace": "any", "stars": [{"of": "six_lucky", "min": 3}]},
        lambda c: any(len(LUCKY & names(c, branch)) >= 3 for branch in Branch),
    ),
    "body": ({"palace": "body", "required_stars": ["七殺"]}, lambda c: "七殺" in names(c, c.body)),
    "laiyin": ({"palace": "laiyin", "same_as": "caibai"}, lambda c: c.palace_at(c.laiyin) is Palace.CAIBAI),
    "palace of a star": (
        {"palace": {"star": "天相"}, "required_stars": ["擎羊"]},
        lambda c: "擎羊" in names(c, c.positions[Star.TIANXIANG]),
    ),
    "offset": (in_life(offset=-2, required_stars=["天同"]), lambda c: "天同" in names(c, c.life, -2)),
    "offset branch": (in_life(offset=3, palace_branch="午"), lambda c: c.life is Branch.MAO),
    "stem": (in_life(palace_stem=["甲", "丙"]), lambda c: c.stem_at(c.life) in (Stem.JIA, Stem.BING)),
    "changsheng": (in_life(changsheng="帝旺"), lambda c: c.rings_at(c.life).changsheng.zh == "帝旺"),
    "transformation": (
        in_life(required_transformations=["ji"]),
        lambda c: any(placed.transformation == "ji" for placed in held(c, c.life)),
    ),
    "opposite": (counting("文昌", region="opposite"), lambda c: "文昌" in names(c, c.life, 6)),
    "axis": (counting("文昌", region="axis"), lambda c: "文昌" in names(c, c.life, 0, 6)),
    "more lucky stars than malefics": (
        in_life(more_stars={"of": "six_lucky", "than": "six_malefics", "region": "sanfang"}),
        lambda c: len(LUCKY & names(c, c.life, 0, 4, 6, 8)) > len(MALEFIC & names(c, c.life, 0, 4, 6, 8)),
    ),
    "boshi": (in_life(boshi=["力士", "大耗"]), lambda c: c.rings_at(c.life).boshi.zh in ("力士", "大耗")),
    "suiqian": (in_life(offset=2, suiqian="白虎"), lambda c: c.rings_at(c.life.shift(2)).suiqian.zh == "白虎"),
    "suipo by its other name": (in_life(suiqian="大耗"), lambda c: c.rings_at(c.life).suiqian.zh == "歲破"),
    "jiangqian": (in_life(jiangqian="natal.將星"), lambda c: c.rings_at(c.life).jiangqian.zh == "將星"),
    "birth month": ({"birth": {"month": [1, 12]}}, lambda c: c.facts.month in (0, 11)),
    "birth day": ({"birth": {"day": 15}}, lambda c: c.facts.day == 15),
    "nayin": ({"birth": {"nayin": "海中金"}}, lambda c: c.facts.year.zh in ("甲子", "乙丑")),
    "nayin's element": (
        {"birth": {"nayin": "金"}},
        lambda c: c.facts.year.zh in "甲子 乙丑 壬申 癸酉 庚辰 辛巳 甲午 乙未 壬寅 癸卯 庚戌 辛亥",
    ),
    "which life master": ({"birth": {"life_master": "武曲"}}, lambda c: c.life_master is Star.WUQU),
    "which body master": ({"birth": {"body_master": "天同"}}, lambda c: c.body_master is Star.TIANTONG),
    "life master": (in_life(required_stars=["命主"]), lambda c: c.positions[c.life_master] is c.life),
    "palace of the body master": (
        {"palace": {"star": "身主"}, "required_stars": ["擎羊"]},
        lambda c: "擎羊" in names(c, c.positions[c.body_master]),
    ),
    "flight followed onward": (
        in_life(flies={"transformation": "lu", "onward": 1, "to": "caibai"}),
        lambda c: followed(c, c.life, "lu", "ji") is c.branch_of(Palace.CAIBAI),
    ),
    "flight followed onward twice": (
        in_life(flies={"transformation": "quan", "onward": 2, "to": "ming"}),
        lambda c: followed(c, c.life, "quan", "ji", "ji") is c.life,
    ),
    "trines": (counting("天魁", region="trines"), lambda c: "天魁" in names(c, c.life, 4, 8)),
    "flanks": (counting("天魁", region="flanks"), lambda c: "天魁" in names(c, c.life, 1, -1)),
    "liuhe": (
        {"palace": "fuqi", "stars": [{"of": "祿存", "region": "liuhe"}]},
        lambda c: (c.positions[Star.LUCUN].order + c.branch_of(Palace.FUQI).order) % 12 == 1,
    ),
    "bounds": (
        counting("six_lucky", region="sanfang", min=2, max=3),
        lambda c: 2 <= len(LUCKY & names(c, c.life, 0, 4, 6, 8)) <= 3,
    ),
    "empty": (counting("major", max=0), lambda c: not majors(c, c.life)),
    "alone": (counting("major", min=1, max=1), lambda c: majors(c, c.life) == 1),
    "borrowing": (
        counting("太陰", borrow=True),
        lambda c: Star.TAIYIN in [p.star for p in (*held(c, c.life), *flying.borrowed_stars(c, c.life))],
    ),
    "brightness": (
        counting("major", brightness="dim"),
        lambda c: any(p.kind == "major" and p.brightness.zh in "不陷" for p in held(c, c.life)),
    ),
    "transformed": (
        counting(["太陽", "太陰"], region="sanfang", transformed="ji"),
        lambda c: any(p.star.zh in ("太陽", "太陰") and p.transformation == "ji" for p in held(c, c.life, 0, 4, 6, 8)),
    ),
    "flanked": (
        in_life(flanked_by=[["擎羊"], ["陀羅"]]),
        lambda c: "祿存" in names(c, c.life),
    ),
    "same palace": (in_life(same_as={"palace": "body"}), lambda c: c.life is c.body),
    "flying": (
        in_life(flies={"transformation": "ji", "to": {"palace": "fuqi"}}),
        lambda c: flying.flights(c, c.life)[3].destination is c.branch_of(Palace.FUQI),
    ),
    "outward": (
        in_life(self_transformation={"transformation": "lu"}),
        lambda c: any(f.transformation == "lu" for f in flying.outward_transformations(c, c.life)),
    ),
    "inward": (
        in_life(self_transformation={"transformation": "lu", "direction": "inward"}),
        lambda c: any(f.transformation == "lu" for f in flying.inward_transformations(c, c.life)),
    ),
    "gender": ({"birth": {"gender": "女"}}, lambda c: c.facts.gender is Gender.FEMALE),
    "year": (
        {"birth": {"year_stem": ["甲", "丙"], "year_branch": ["子", "寅", "辰"]}},
        lambda c: c.facts.year.stem.zh in "甲丙" and c.facts.year.branch.zh in "子寅辰",
    ),
    "hour": ({"birth": {"hour_branch": "卯"}}, lambda c: c.facts.hour is Branch.MAO),
    "day": ({"birth": {"time_of_day": "day"}}, lambda c: c.facts.hour.zh in "卯辰巳午未申"),
    "bureau": ({"birth": {"bureau": [2, "火六局"]}}, lambda c: c.bureau.number in (2, 6)),
    "pattern": (
        {"palace": "guanlu", "required_patterns": ["殺破狼"]},
        lambda c: {"七殺", "破軍", "貪狼"} & names(c, c.branch_of(Palace.GUANLU)),
    ),
    "all": (
        in_life(all=[{"excluded_stars": ["major"]}, {"palace": "qianyi", "required_stars": ["天同"]}]),
        lambda c: not majors(c, c.life) and "天同" in names(c, c.life, 6),
    ),
    "any": (
        in_life(any=[{"required_stars": ["紫微"]}, {"palace_branch": "子"}]),
        lambda c: "紫微" in names(c, c.life) or c.life is Branch.ZI,
    ),
    "not": (in_life(**{"not": {"required_stars": ["紫微"]}}), lambda c: "紫微" not in names(c, c.life)),
    "at least": (
        in_life(at_least={"count": 2, "of": [{"required_stars": [star]} for star in sorted(LUCKY)]}),
        lambda c: len(LUCKY & names(c, c.life)) >= 2,
    ),
}
TIMED = {
    "decade palace": (
        in_life(scope="decade", required_stars=["貪狼"]),
        lambda c, at: "貪狼" in names(c, at.decade.life),
    ),
    "annual transformation": (
        {"scope": "annual", "palace": "caibai", "required_transformations": ["lu"]},
        lambda c, at: seat(c, at.annual.stem, "lu") is at.annual.branch_of(Palace.CAIBAI),
    ),
    "two layers' transformations": (
        {"scope": "annual", "required_stars": ["natal.ji", "decade.ji"]},
        lambda c, at: seat(c, c.facts.year.stem, "ji") is seat(c, at.decade.stem, "ji"),
    ),
    "flowing star": (
        in_life(required_stars=["流羊"]),
        lambda c, at: flowing_stars(c, at.annual)[Star.QINGYANG] is c.life,
    ),
    "overlap": (
        in_life(scope="annual", same_as={"palace": "ming", "layer": "minor"}),
        lambda _, at: at.annual.life is at.minor.life,
    ),
    "month": (in_life(layer="monthly", palace_branch="午"), lambda _, at: at.monthly.life is Branch.WU),
    "monthly scope": (
        in_life(scope="monthly", required_transformations=["ji"]),
        lambda c, at: seat(c, at.monthly.stem, "ji") is at.monthly.life,
    ),
    "equal stems": ({"same_stem": ["natal", "decade"]}, lambda c, at: c.facts.year.stem is at.decade.stem),
    "three equal stems": (
        {"same_stem": ["decade", "annual", "monthly"]},
        lambda _, at: at.decade.stem is at.annual.stem is at.monthly.stem,
    ),
    "the year's boshi": (
        in_life(boshi="annual.青龍"),
        lambda c, at: flowing_stars(c, at.annual)[Star.LUCUN].shift(2 * c.direction) is c.life,
    ),
    "the year's suiqian": (in_life(suiqian="流年.白虎"), lambda c, at: at.annual.branch.shift(8) is c.life),
    "the year's jiangqian": (
        in_life(jiangqian="annual.歲驛"),
        lambda c, at: flowing_stars(c, at.annual)[Star.TIANMA] is c.life,
    ),
    "more of a period's stars": (
        in_life(more_stars={"of": ["祿存", "annual.祿存"], "than": "擎羊"}),
        lambda c, at: (
            [c.positions[Star.LUCUN], flowing_stars(c, at.annual)[Star.LUCUN]].count(c.life)
            > ("擎羊" in names(c, c.life))
        ),
    ),
    "stacked ji": (
        {"scope": "annual", "palace": "ming", "stars": [{"of": ["natal.ji", "decade.ji", "annual.ji"], "min": 2}]},
        lambda c, at: [seat(c, p.stem, "ji") for p in (c.facts.year, at.decade, at.annual)].count(at.annual.life) >= 2,
    ),
    "a period's transformation by star": (
        {"scope": "annual", "palace": {"star": "武曲"}, "stars": [{"of": "武曲", "transformed": "ji"}]},
        lambda _, at: at.annual.stem is Stem.REN,
    ),
    "a period's transformation by natal palace": (
        {"scope": "annual", "palace": "fuqi", "layer": "natal", "required_stars": ["annual.lu"]},
        lambda c, at: seat(c, at.annual.stem, "lu") is c.branch_of(Palace.FUQI),
    ),
    "doujun": ({"palace": "doujun", "same_as": "ming"}, lambda c, at: doujun(c, at.annual.branch) is c.life),
    "age": ({"time_context": {"min_age": 30, "max_age": 40}}, lambda _, at: 30 <= at.age <= 40),
    "life stage": ({"time_context": {"life_stage": "young_adult"}}, lambda _, at: 20 <= at.age <= 35),
    "not in a period": (
        in_life(**{"not": {"required_stars": ["annual.ji"]}}),
        lambda c, at: seat(c, at.annual.stem, "ji") is not c.life,
    ),
}


@pytest.mark.parametrize(("data", "direct"), NATAL.values(), ids=NATAL)
def test_a_natal_primitive_says_what_the_chart_shows(data, direct):
    condition = parse(data, shipped_patterns())
    expected = [bool(direct(natal)) for natal, _ in lives()]
    assert set(expected) == {True, False}
    assert [condition.matches(natal) for natal, _ in lives()] == expected
    assert not condition.is_timing


@pytest.mark.parametrize(("data", "direct"), TIMED.values(), ids=TIMED)
def test_a_timing_primitive_says_what_the_period_shows_and_never_holds_without_one(data, direct):
    condition = parse(data, {})
    expected = [direct(*life) for life in lives()]
    assert set(expected) == {True, False}
    assert [condition.matches(*life) for life in lives()] == expected
    assert condition.is_timing
    assert not any(condition.matches(natal) for natal, _ in lives())


def test_a_matcher_finds_what_each_condition_finds_alone():
    conditions = [parse(data, shipped_patterns()) for data, _ in (NATAL | TIMED).values()]
    matcher = Matcher(conditions)
    for natal, luck in lives()[:100]:
        for at in (luck, None):
            assert matcher.matching(natal, at) == [n for n, one in enumerate(conditions) if one.matches(natal, at)]


def test_an_explanation_names_just_the_stars_that_met_the_condition():
    condition = parse(counting("six_lucky", region="sanfang", min=2), {})
    for natal, _ in lives()[:50]:
        met, why = LUCKY & names(natal, natal.life, 0, 4, 6, 8), explain(condition, natal)
        if len(met) < 2:
            assert why is None
        else:
            assert {(w.star.zh, w.branch) for w in why.stars} == {(n, natal.positions[Star.find(n)]) for n in met}
            assert why.branches[0] is natal.life
