"""Three charts worked through, and what must hold of any chart."""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

import pytest

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.condition import parse
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import COMMON, ZHONGZHOU
from apps.charts.ziwei.meetings import Meeting, find_meetings, month_flags
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.overlay import OVERLAY_LAYERS, Overlay
from apps.charts.ziwei.switches import Voids
from apps.charts.ziwei.timelines import months_of_year
from apps.charts.ziwei.vocabulary import Gender, Layer, Palace
from apps.charts.ziwei.weighing import Band, Reach, weigh, weigh_palaces
from apps.charts.ziwei.weights import XUANJI_WEIGHTS, Factor, Side
from tests.support.conditions import random_facts

TAIPEI = cast(Birth(1992, 8, 17, 9, 40, Gender.FEMALE, "Asia/Taipei"))
HONG_KONG = cast(Birth(1974, 11, 3, 21, 30, Gender.MALE, "Asia/Hong_Kong"))
KUALA_LUMPUR = cast(Birth(2020, 10, 9, 5, 50, Gender.MALE, "Asia/Kuala_Lumpur"))


def overlay(chart, layer, year):
    return Overlay.of(chart.natal, chart.luck(date(year, 7, 1)), Layer(layer))


def found(over, meeting):
    return [each for each in find_meetings(over) if each.meeting is meeting]


@cache
def lives():
    random, made = Random(1), []
    for _ in range(300):
        when = (random.randint(1930, 2010), random.randint(1, 12), random.randint(1, 28), random.randrange(24), 0)
        chart = cast(Birth(*when, random.choice(list(Gender)), "UTC"))
        made.append((chart.natal, chart.luck(date(when[0] + random.randint(1, 80), random.randint(1, 12), 9))))
    return made


@pytest.mark.parametrize(
    ("chart", "layer", "year", "palace", "expected"),
    [
        (TAIPEI, "natal", 2027, "夫妻", (11, 5, "mixed")),
        (TAIPEI, "decade", 2027, "父母", (12, 11, "mixed")),
        (TAIPEI, "annual", 2027, "夫妻", (23, 7, "supported")),
        (TAIPEI, "annual", 2028, "夫妻", (6, 12, "strained")),
        (TAIPEI, "annual", 2029, "夫妻", (12, 12, "strained")),
        (HONG_KONG, "natal", 2027, "財帛", (14, 2, "supported")),
        (HONG_KONG, "annual", 2027, "官祿", (9, 10, "strained")),
        (HONG_KONG, "annual", 2027, "命宮", (16, 9, "mixed")),
        (HONG_KONG, "annual", 2029, "命宮", (16, 6, "supported")),
        (HONG_KONG, "annual", 2029, "財帛", (19, 3, "supported")),
        (KUALA_LUMPUR, "natal", 2026, "命宮", (2, 2, "quiet")),
        (KUALA_LUMPUR, "natal", 2026, "福德", (9, 3, "supported")),
        (KUALA_LUMPUR, "natal", 2026, "父母", (12, 7, "mixed")),
        (KUALA_LUMPUR, "natal", 2026, "疾厄", (11, 6, "mixed")),
        (KUALA_LUMPUR, "annual", 2026, "命宮", (4, 12, "strained")),
    ],
)
def test_a_worked_palace_has_its_sums_and_band(chart, layer, year, palace, expected):
    weighed = weigh(overlay(chart, layer, year), Palace.find(palace))
    assert (weighed.support, weighed.strain, weighed.band) == expected


def test_an_item_says_what_where_and_on_whose_word():
    items = weigh(overlay(HONG_KONG, "annual", 2027), Palace.GUANLU).items
    (seal,) = (item for item in items if item.factor is Factor.JI_FLANKS_SEAL)
    assert [each.star.zh for each in seal.stars] == ["巨門", "巨門", "天梁"]
    assert (seal.reach, seal.side, seal.points, seal.source.basis) == ("flanks", "strain", 3, "common_teaching")


def test_a_transformation_is_reported_in_every_layer_and_ji_with_what_it_clashes():
    lu, *_, ji = overlay(HONG_KONG, "annual", 2027).landings()
    assert (ji.star.zh, ji.branch) == ("巨門", Branch.XU)
    assert ji.palaces == {"natal": "xiongdi", "decade": "jiehe", "annual": "tianzhai"}
    assert ji.clashes[Layer.NATAL] is Palace.PUYI
    assert (lu.star.zh, lu.clashes) == ("太陰", {})


@pytest.mark.parametrize(("layer", "year", "times"), [("decade", 2027, 2), ("annual", 2032, 3)])
def test_a_repeated_stem_stacks_ji_on_one_star(layer, year, times):
    over = overlay(TAIPEI, layer, year)
    (stack,), (repeat,) = found(over, Meeting.STACKED_JI), found(over, Meeting.SAME_STEM)
    assert (stack.branch, stack.most_on_one_star) == (Branch.CHOU, times)
    assert stack.layers == repeat.layers == OVERLAY_LAYERS[:times]


def test_the_worked_years_have_their_meetings():
    for year in (2028, 2029):
        assert Branch.CHOU in [each.branch for each in found(overlay(TAIPEI, "annual", year), Meeting.LU_JI_CLASH)]
    assert [each.branch for each in found(overlay(HONG_KONG, "annual", 2027), Meeting.STACKED_YANG_TUO)].count("wei")
    assert found(overlay(KUALA_LUMPUR, "annual", 2026), Meeting.YEAR_ON_NATAL_LIFE)[0].branch is Branch.WU


def test_the_worked_months_have_their_flags_and_bands():
    months = {day: Overlay.of(HONG_KONG.natal, luck, Layer.MONTHLY) for day, luck in months_of_year(HONG_KONG, 2027)}
    assert {day: month_flags(month) for day, month in months.items() if month_flags(month)} == {
        date(2027, 2, 6): ["holds_stacked_ji"],
        date(2027, 4, 7): ["faces_stacked_ji"],  # the month's 甲 repeats the birth year's 太陽化忌
        date(2027, 7, 4): ["repeats_year_stem"],
        date(2027, 8, 2): ["faces_stacked_ji"],
    }
    bands = {day: weigh(month, Palace.MING).band for day, month in months.items()}
    supported = [date(2027, 5, 6), date(2027, 6, 5), date(2027, 11, 28)]
    assert [day for day, band in bands.items() if band is Band.SUPPORTED] == supported
    assert bands[date(2027, 7, 4)] is Band.QUIET
    assert [stack.most_on_one_star for stack in found(months[date(2027, 7, 4)], Meeting.STACKED_JI)] == [3]


@pytest.mark.parametrize("conventions", [ZHONGZHOU, COMMON], ids=["zhongzhou", "common"])
def test_each_natal_band_holds_a_fair_share_of_palaces(conventions):
    random = Random(2)
    charts = (Overlay(cast_natal(random_facts(random), conventions)) for _ in range(1000))
    bands = Counter(weighed.band for chart in charts for weighed in weigh_palaces(chart).values())
    assert all(0.15 <= bands[band] / 12_000 <= 0.40 for band in Band)


def test_every_factor_occurs_and_every_sum_is_that_of_its_items():
    seen = set()
    for natal, luck in lives():
        for weighed in weigh_palaces(Overlay.of(natal, luck, Layer.ANNUAL)).values():
            sums = [sum(item.points for item in weighed.items_of(side)) for side in Side]
            assert sums == [weighed.support, weighed.strain]
            assert all(item.stars and item.points for item in weighed.items)
            seen |= {item.factor for item in weighed.items}
    assert seen == set(Factor) == set(XUANJI_WEIGHTS.factors)


def test_only_an_empty_palace_borrows():
    for natal, _ in lives()[:50]:
        for weighed in weigh_palaces(Overlay(natal)).values():
            opposite = natal.houses[weighed.branch.shift(6).order].stars
            lent = {each.star for each in opposite if each.kind == "major" and each.brightness.zh in "廟旺不陷"}
            borrowed = {item.stars[0].star for item in weighed.items if item.reach is Reach.BORROWED}
            assert borrowed == (lent if natal.houses[weighed.branch.order].is_empty else set())


def test_the_way_that_voids_are_shown_changes_no_sum():
    for natal, _ in lives()[:50]:
        other = cast_natal(natal.facts, replace(ZHONGZHOU, voids=Voids.JIELU_KONGWANG))
        one, two = ([each.strain for each in weigh_palaces(Overlay(chart)).values()] for chart in (natal, other))
        assert one == two


def holding(*items, **keys):
    return {"stars": [{"of": list(items), **keys}]}


def meets(meeting):
    return lambda over: over.branch_of(Palace.MING) in [each.branch for each in found(over, meeting)]


def has(factor):
    return lambda over: factor in [item.factor for item in weigh(over, Palace.MING).items]


EVERY_JI, HUA_LU = (["natal." + kind, "decade." + kind, "annual." + kind] for kind in ("ji", "lu"))
EVERY_LU, EVERY_MA = [*HUA_LU, "祿存", "運祿", "流祿"], ["天馬", "運馬", "流馬"]
YANG_TUO = [["擎羊", "陀羅"], ["運羊", "運陀"], ["流羊", "流陀"]]
FLOWING = ["祿存", "擎羊", "陀羅", "天魁", "天鉞", "文昌", "文曲", "天馬", "紅鸞", "天喜"]
OF_THE_YEAR = ["流祿", "lu", "quan", "ke"]
AS_CONDITIONS = {
    "疊忌": (meets(Meeting.STACKED_JI), holding(*EVERY_JI, min=2)),
    "疊祿": (meets(Meeting.STACKED_LU), holding(*HUA_LU, "祿存", min=2)),
    "祿忌交沖": (meets(Meeting.LU_JI_CLASH), {"all": [holding(*HUA_LU, "祿存"), holding(*EVERY_JI, region="axis")]}),
    "羊陀疊併": (
        meets(Meeting.STACKED_YANG_TUO),
        holding(*(star for pair in YANG_TUO for star in pair))
        | {"at_least": {"count": 2, "of": [holding(*pair, region="axis") for pair in YANG_TUO]}},
    ),
    "祿馬交馳": (meets(Meeting.LU_WITH_MA), {"all": [holding(*EVERY_LU), holding(*EVERY_MA)]}),
    "引動": (
        meets(Meeting.ACTIVATION),
        {
            "any": [{"required_stars": [s]} | holding(f"decade.{s}", f"annual.{s}", region="axis") for s in FLOWING]
            + [{"required_stars": ["年解"]} | holding("annual.年解", region="axis")]
        },
    ),
    "太歲沖限": (meets(Meeting.YEAR_OPPOSITE_DECADE), {"same_as": {"palace": "qianyi", "layer": "decade"}}),
    "太歲沖命": (meets(Meeting.YEAR_OPPOSITE_NATAL_LIFE), {"same_as": {"palace": "qianyi", "layer": "natal"}}),
    "羊陀夾忌": (has(Factor.YANG_TUO_FLANK_JI), {"flanked_by": [["擎羊"], ["陀羅"]]} | holding(*EVERY_JI)),
    "祿權科相夾": (has(Factor.LU_QUAN_KE_FLANKS), {"flanked_by": [OF_THE_YEAR, OF_THE_YEAR]}),
    "煞星相夾": (
        has(Factor.MALEFIC_FLANKS),
        {"any": [{"flanked_by": [["火星"], ["鈴星"]]}, {"flanked_by": [["地空"], ["地劫"]]}]},
    ),
    "strained by 忌": (
        lambda over: bool(weigh(over, Palace.MING).strained_by_ji),
        {"any": [holding("ji"), holding(*EVERY_JI, min=2), holding(*EVERY_JI, min=2, region="opposite")]},
    ),
    "spoiled": (
        lambda over: bool(weigh(over, Palace.MING).spoiled),
        {"all": [holding(*EVERY_LU, *EVERY_MA), holding("截空", "旬空")]},
    ),
}


@pytest.mark.parametrize(("finds", "clause"), AS_CONDITIONS.values(), ids=AS_CONDITIONS)
def test_the_condition_language_finds_the_same_in_the_years_life_palace(finds, clause):
    condition = parse({"scope": "annual", "palace": "ming", **clause}, {})
    expected = [condition.matches(natal, luck) for natal, luck in lives()]
    assert set(expected) == {True, False}
    assert [finds(Overlay.of(natal, luck, Layer.ANNUAL)) for natal, luck in lives()] == expected


def test_a_year_cannot_be_weighed_without_its_decade():
    natal, luck = lives()[0]
    with pytest.raises(ValueError, match="none left out"):
        Overlay(natal, (luck.annual,))
