from functools import reduce
from random import Random

import pytest

from apps.charts.conditions.condition import parse
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.stars import Star
from apps.common.i18n import say
from apps.common.text.messages import InputError
from tests.support.conditions import random_condition


def refusal(data):
    with pytest.raises(InputError) as caught:
        parse(data, shipped_patterns())
    assert caught.value.field == "condition"
    return caught.value


def nested(depth):
    return reduce(lambda inner, _: {"all": [inner]}, range(depth - 1), {"required_stars": ["紫微"]})


@pytest.mark.parametrize(
    ("data", "place", "nearest"),
    [
        ({"required_stars": ["紫微", "ZIWIE"]}, "required_stars[1]", "ZIWEI"),
        ({"any": [{}, {"stars": [{"of": ["左輔"], "region": "sanfeng"}]}]}, "any[1].stars[0].region", "sanfang"),
        ({"not": {"requierd_stars": ["紫微"]}}, "not.requierd_stars", "required_stars"),
        ({"palace": "財白宮"}, "palace", "財帛宮"),
        ({"required_patterns": ["殺破浪"]}, "required_patterns[0]", "殺破狼"),
        ({"required_stars": ["紫薇"]}, "required_stars[0]", "紫微"),
    ],
)
def test_an_unknown_word_is_refused_with_its_place_and_the_nearest_name(data, place, nearest):
    text = say(refusal(data).message)
    assert text.startswith(f"At {place}: ")
    assert text.endswith(f"Did you mean “{nearest}”?")


@pytest.mark.parametrize(
    "data",
    [
        [],
        {"offset": 12},
        {"offset": True},
        {"palace": 3},
        {"palace": {"star": "major"}},
        {"palace": "子", "palace_branch": "午"},
        {"stars": [{"region": "self"}]},
        {"stars": [{"of": "紫微", "min": 2, "max": 1}]},
        {"stars": [{"of": "annual.擎羊", "brightness": "廟"}]},
        {"stars": [{"of": "紫微", "transformed": "紫微"}]},
        {"required_stars": ["annual.紫微"]},
        {"flanked_by": [["左輔"]]},
        {"same_as": {"palace": "any"}},
        {"time_context": {"min_age": 10**30}},
        {"at_least": {"count": 2, "of": [{}]}},
        {"all": [{"scope": "annual"}]},
        {"same_stem": ["annual", "流年"]},
        {"suiqian": "decade.白虎"},
        {"boshi": "白虎"},
        {"birth": {"month": 0}},
        {"birth": {"day": [1, 31]}},
        {"birth": {"life_master": "紫微"}},
        {"more_stars": {"of": "six_lucky"}},
        {"flies": {"transformation": "lu", "to": "ming", "onward": 4}},
        {1: 2},
    ],
    ids=str,
)
def test_a_malformed_condition_is_refused(data):
    assert say(refusal(data).message)


def test_clauses_nest_eight_deep_and_no_more():
    assert parse(nested(8), {}).stars == {Star.ZIWEI}
    assert refusal(nested(9)).code == refusal(nested(5000)).code == "too_deep"


def test_a_condition_holds_a_thousand_values_and_no_more():
    assert parse({"required_stars": ["紫微"] * 998}, {}).stars == {Star.ZIWEI}
    assert refusal({"required_stars": ["紫微"] * 999}).code == "too_large"


def test_a_small_condition_that_multiplies_out_is_refused():
    inner = {"stars": [{"of": "major"}]}
    assert refusal(reduce(lambda one, _: {"palace": "any", "all": [one]}, range(7), inner)).code == "too_costly"


def test_ids_in_any_case_and_names_in_either_script_mean_the_same():
    spellings = [("ming", "LIANZHENG"), ("MING", "lianzheng"), ("命宫", "廉贞"), ("命宮", "ＬＩＡＮＺＨＥＮＧ")]
    assert len({parse({"palace": palace, "required_stars": [star]}, {}) for palace, star in spellings}) == 1


def test_the_canonical_form_reads_back_as_the_same_condition():
    random = Random(2)
    for timing in (False, True) * 60:
        condition = random_condition(random, timing)
        assert parse(condition.as_json(), shipped_patterns()) == condition
