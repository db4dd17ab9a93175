import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from apps.almanac.calendar.cycle import PILLARS
from apps.charts.conditions.active import active_in_periods
from apps.charts.conditions.census import census
from apps.charts.conditions.condition import parse
from apps.charts.conditions.patterns import find_patterns, parse_pattern, parse_patterns, pattern_condition
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.conventions import COMMON, ZHONGZHOU
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.periods import annual_period, nth_decade
from apps.charts.ziwei.switches import BrightnessTable
from apps.charts.ziwei.vocabulary import Layer, Palace
from apps.common.text.messages import InputError
from tests.support.conditions import random_condition, random_facts


def chart_with(**data):
    facts = census(parse(data, shipped_patterns())).examples(1)[0]
    return cast_natal(facts, ZHONGZHOU)


def found_on(natal, name, *period, **options):
    every = find_patterns(natal, shipped_patterns(), *period, **options)
    return next((found for found in every if found.pattern.name_zh == name), None)


def names(witnesses):
    return {witness.star.zh for witness in witnesses}


def definition(id_, **condition):
    return {"id": id_, "name": {"zh": f"{id_}格"}, "school": "sanhe", "verdict": "mixed", "condition": condition}


def test_frequencies_equal_the_reference_percentages(shared):
    note = (shared / "reference/ziwei-patterns.md").read_text()
    expected = dict(re.findall(r"^\|(\w+)\|.*\|([\d.]+)\|$", note, re.MULTILINE))
    assert len(expected) == 52
    expected["機月同梁（廣義）"] = "12.5"
    tables = replace(ZHONGZHOU, brightness=BrightnessTable.QUANSHU)
    shares = {p.name_zh: census(pattern_condition(p), tables).base_rate for p in shipped_patterns().values()}
    assert {name: f"{100 * shares[name]:.1f}" for name in expected} == expected


def test_the_zhongzhou_brightness_table_makes_sun_and_moon_turned_away_rarer():
    assert round(100 * census(pattern_condition(shipped_patterns()["riyuefanbei"])).base_rate, 1) == 2.5


def test_a_favourable_pattern_is_formed_until_a_malefic_breaks_it():
    zifu = {"palace": "ming", "required_stars": ["紫微", "天府"]}
    formed = found_on(chart_with(**zifu, stars={"of": "four_malefics", "region": "sanfang", "max": 0}), "紫府同宮")
    assert (formed.state, names(formed.stars), formed.broken_by) == ("formed", {"紫微", "天府"}, ())
    only_fire = [{"of": "火星", "region": "trines"}, {"of": "four_malefics", "region": "sanfang", "max": 1}]
    broken = found_on(chart_with(**zifu, stars=only_fire), "紫府同宮")
    assert (broken.state, names(broken.broken_by)) == ("broken", {"火星"})


def test_an_unfavourable_pattern_is_relieved_by_lucky_stars():
    pair = [{"of": "six_lucky", "region": "sanfang", "min": 2, "max": 2}]
    relieved = found_on(chart_with(palace="ming", flanked_by=[["火星"], ["鈴星"]], stars=pair), "火鈴夾命")
    assert (relieved.state, [w.star.kind for w in relieved.broken_by]) == ("relieved", ["lucky", "lucky"])


def test_a_pattern_can_be_anchored_on_another_palace():
    natal = chart_with(palace="fuqi", required_stars=["破軍"])
    assert found_on(natal, "殺破狼") is None
    assert found_on(natal, "殺破狼", palace=Palace.FUQI).branch is natal.branch_of(Palace.FUQI)


def test_a_period_has_patterns_by_its_own_palace_and_transformations():
    natal = chart_with(palace="午", required_stars=["巨門"])
    year = next(annual_period(pillar) for pillar in PILLARS if pillar.zh == "丙午")  # 天機, opposite, takes 權
    found = found_on(natal, "石中隱玉", year)
    assert found.branch is year.life
    assert ("天機", Layer.ANNUAL, "quan") in [(w.star.zh, w.layer, w.transformation) for w in found.stars]


def test_an_empty_palace_has_its_opposites_pattern_only_by_borrowing():
    natal = chart_with(palace="qianyi", required_stars=["武曲", "貪狼"])
    assert found_on(natal, "貪武同行") is None
    assert {w.branch for w in found_on(natal, "貪武同行", borrow=True).stars} == {natal.life.shift(6)}
    assert found_on(natal, "命無正曜", borrow=True)


def test_the_seal_patterns_are_read_wherever_tianxiang_sits():
    natal = chart_with(palace="fuqi", required_stars=["天相"], flanked_by=[["ji"], ["天梁"]])
    assert found_on(natal, "刑忌夾印").branch is natal.branch_of(Palace.FUQI)


def test_finding_agrees_with_the_conditions_that_name_each_pattern():
    patterns, random = shipped_patterns(), Random(3)
    on_life = [pattern for pattern in patterns.values() if not pattern.follows]
    asked = {
        (pattern.id, is_broken): parse({"palace": "ming", key: [pattern.id]}, patterns)
        for pattern in on_life
        for is_broken, key in enumerate(("intact_patterns", "broken_patterns"))
    }
    for _ in range(150):
        natal = cast_natal(random_facts(random), ZHONGZHOU)
        found = {(f.pattern.id, f.is_broken) for f in find_patterns(natal, patterns) if not f.pattern.follows}
        assert found == {key for key, condition in asked.items() if condition.matches(natal)}


@pytest.mark.parametrize("conventions", [ZHONGZHOU, COMMON], ids=["zhongzhou", "common"])
def test_active_patterns_are_those_found_on_the_period_whatever_their_definition(conventions):
    random = Random(conventions.late_zi)
    rows = [definition(f"p{n}") | {"condition": random_condition(random).as_json()} for n in range(40)]
    rows += [definition("flowing", required_stars=["annual.擎羊"]), definition("decade", required_stars=["decade.ji"])]
    patterns = dict(shipped_patterns())
    for row in rows:
        with suppress(InputError):  # too costly as a pattern
            patterns[row["id"]] = parse_pattern(row, shipped_patterns())
    assert len(patterns) > 85
    for _ in range(12):
        natal = cast_natal(random_facts(random), conventions)
        for period in (*map(annual_period, PILLARS[::5]), *(nth_decade(natal, n) for n in range(1, 9))):
            active, found = active_in_periods(natal, patterns, [period])[0], find_patterns(natal, patterns, period)
            assert {(a.pattern, a.branch, a.state) for a in active} == {(f.pattern, f.branch, f.state) for f in found}


def test_definitions_name_each_other_in_any_order_but_never_in_a_circle():
    first = definition("a", required_patterns=["b"])
    assert set(parse_patterns([first, definition("b", required_stars=["紫微"])])) == {"a", "b"}
    with pytest.raises(InputError) as caught:
        parse_patterns([first, definition("b", required_patterns=["a"])])
    assert caught.value.code == "unknown_pattern"


def test_a_definition_cannot_take_a_shipped_id():
    with pytest.raises(InputError) as caught:
        parse_patterns([definition("shapolang", required_stars=["紫微"])], shipped_patterns())
    assert caught.value.code == "unique"
