from random import Random

import pytest
from django.utils import translation

from apps.charts.conditions.condition import parse
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.services.patterns import shipped_patterns
from tests.support.conditions import random_condition

SAID = {
    "命宮有紫微，且三方四正會左輔、右弼": {
        "palace": "ming",
        "required_stars": ["紫微"],
        "stars": [{"of": ["左輔", "右弼"], "region": "sanfang", "min": 2}],
    },
    "夫妻宮三方四正會六吉星中至少兩顆": {"palace": "fuqi", "stars": {"of": "six_lucky", "region": "sanfang", "min": 2}},
    "命宮成「紫府同宮」格而已破": {"palace": "ming", "broken_patterns": "紫府同宮"},
    "命宮成「火鈴夾命」格而有解": {"palace": "ming", "broken_patterns": "火鈴夾命"},
    "巳宮有廉貞": {"palace": "si", "required_stars": ["廉貞"]},
    "身宮無主星": {"palace": "body", "stars": {"of": "major", "max": 0}},
    "命宮有紫微，且無生年化忌": {"palace": "ming", "required_stars": "紫微", "not": {"required_transformations": "ji"}},
    "天相所在之宮有生年化祿與天梁相夾": {"palace": {"star": "天相"}, "flanked_by": [["lu"], ["天梁"]]},
    "命宮化忌入夫妻宮，且自化祿": {
        "palace": "ming",
        "flies": {"transformation": "ji", "to": "fuqi"},
        "self_transformation": {"transformation": "lu"},
    },
    "流年命宮與本命夫妻宮同宮，且有流年擎羊、大限化忌": {
        "scope": "annual",
        "palace": "ming",
        "same_as": {"palace": "fuqi", "layer": "natal"},
        "required_stars": ["流羊", "decade.ji"],
    },
    "命宮在寅或申，且（有天機、太陰，或有天同、天梁）": {
        "palace": "ming",
        "palace_branch": ["寅", "申"],
        "any": [{"required_stars": ["天機", "太陰"]}, {"required_stars": ["天同", "天梁"]}],
    },
    "官祿宮有天府，且財帛宮有天相": {
        "all": [{"palace": "guanlu", "required_stars": "天府"}, {"palace": "caibai", "required_stars": "天相"}]
    },
    "命宮成「殺破狼」格，為女命，且甲或己年生": {
        "palace": "ming",
        "required_patterns": "殺破狼",
        "birth": {"gender": "female", "year_stem": ["甲", "己"]},
    },
}


@pytest.mark.parametrize("chinese", SAID)
def test_chinese_reads_as_a_practitioner_says_it(chinese):
    with translation.override("zh-hant"):
        assert sentence(parse(SAID[chinese], shipped_patterns())) == chinese


def test_the_same_condition_follows_the_language():
    condition = parse({"palace": "ming", "stars": {"of": "major", "max": 0}}, {})
    assert sentence(condition) == "The Life palace is without a major star"
    with translation.override("zh-hans"):
        assert sentence(condition) == "命宫无主星"


def test_random_conditions_are_said_wholly_in_chinese():
    random = Random(6)
    conditions = {random_condition(random) for _ in range(150)}
    with translation.override("zh-hant"):
        said = {sentence(condition) for condition in conditions}
    assert len(said) > 140
    assert not any(letter.isascii() and letter.isalpha() for text in said for letter in text)


def test_the_longest_list_of_clauses_can_be_said():
    assert sentence(parse({"palace": "ming", "any": [{}] * 990}, {})).count(" or ") == 989
