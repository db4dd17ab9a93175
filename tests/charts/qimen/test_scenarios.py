"""The specification's scenarios, through the tool that it names."""

import re
import unicodedata

import pytest

from config.mcp.tool import RefusalError
from config.mcp.tools.qimen import TOOLS

QIMEN_BASIC = TOOLS[0]
YIN_3 = {"year": 2024, "month": 6, "day": 21, "hour": 10}  # 丙辰 day, 癸巳 hour
YANG_1 = {"year": 2024, "month": 1, "day": 1, "hour": 4}  # 甲子 day, 丙寅 hour
RING = (1, 8, 3, 4, 9, 2, 7, 6)


def chart(when=YIN_3, **more):
    return QIMEN_BASIC.call(when | more).data


def markdown(**more):
    return QIMEN_BASIC.call(YIN_3 | more).markdown


def round_the_ring(found, kind):
    return " ".join(found["palaces"][number - 1][kind]["name"] for number in RING)


def stems(found, plate):
    return " ".join(palace[f"{plate}_stem"] or "-" for palace in found["palaces"])


def patterns(found):
    return {(pattern["name"], pattern["auspicious"], pattern["palace"]) for pattern in found["patterns"]}


def test_four_numbers_give_a_whole_hour_chart_by_chaibu():
    found = chart()
    assert (found["pan_type"], found["method"], found["plate"]) == ("hour", "chaibu", "rotating")
    assert [palace["number"] for palace in found["palaces"]] == list(range(1, 10))
    assert markdown().startswith("# ")


def test_a_lunar_date_is_converted_first():
    assert chart(month=5, day=16, isLunar=True) == chart()


def test_a_leap_month_can_be_named():
    assert chart(year=2023, month=2, day=1, isLunar=True, isLeapMonth=True)["time"].startswith("2023-03-22")


def test_maoshan_can_give_another_ju():
    found = chart(zhiRunMethod="maoshan")
    assert (found["ju"], found["yuan"], found["zhifu"]["name"]) == (9, "upper", "天柱")
    assert {other["method"]: other["ju"] for other in found["other_methods"]} == {"chaibu": 3, "zhirun": 3}


@pytest.mark.parametrize("name", ["日盘", "日盤", "DAY"])
def test_a_day_chart_is_led_by_the_day_pillar(name):
    found = chart(panType=name)
    assert found["xun_shou"] == {"stem": "jia", "branch": "yin"}
    assert (found["zhifu"]["name"], found["zhishi"]["name"]) == ("天柱", "驚門")


@pytest.mark.parametrize(
    ("when", "dun", "ju"),
    [
        ((2023, 12, 22, 11, 25), "yin", 7),
        ((2023, 12, 22, 11, 30), "yang", 7),
        ((2024, 6, 21, 4, 49), "yang", 3),
        ((2024, 6, 21, 4, 53), "yin", 3),
    ],
)
def test_the_dun_turns_at_each_solstice(when, dun, ju):
    found = chart(dict(zip(("year", "month", "day", "hour", "minute"), when, strict=True)))
    assert (found["dun"], found["ju"]) == (dun, ju)


def test_chaibu_takes_the_yuan_from_the_day():
    found = [chart(month=1, day=day) for day in (1, 5, 7, 11)]
    assert [(each["yuan"], each["ju"]) for each in found] == [("upper", 1), ("upper", 1), ("middle", 8), ("lower", 5)]


def test_the_earth_plate_runs_forward_in_yang_and_backward_in_yin():
    assert stems(chart(YANG_1), "earth") == "wu ji geng xin ren gui ding bing yi"
    assert stems(chart(), "earth") == "geng ji wu yi bing ding gui ren xin"


def test_the_heaven_plate_puts_the_hidden_stem_over_the_hours():
    assert stems(chart(), "heaven") == "wu ding xin ji - ren geng yi gui"


def test_the_centre_keeps_its_stem_and_lodges_with_tianrui():
    palaces = chart()["palaces"]
    assert [palaces[4][key] for key in ("earth_stem", "star", "door", "god")] == ["bing", None, None, None]
    (host,) = (palace for palace in palaces if palace["lodged"])
    assert host["star"]["name"] == "天芮"
    assert host["lodged"] == {"star": {"id": "TIANQIN", "name": "天禽"}, "heaven_stem": "bing"}


def test_the_leaders_are_the_star_and_door_of_the_decade_heads_palace():
    found = chart()
    assert found["palaces"][0]["earth_stem"] == found["hidden_stem"]
    assert (found["zhifu"]["name"], found["zhishi"]["name"]) == ("天蓬", "休門")


def test_the_envoy_door_counts_the_hours_forward_in_yang_and_backward_in_yin():
    assert round_the_ring(chart(YANG_1), "door") == "驚門 開門 休門 生門 傷門 杜門 景門 死門"
    earlier = chart(hour=8)  # 壬辰: eight hours back from palace 1
    assert earlier["palaces"][1]["door"] == earlier["zhishi"]


def test_the_stars_turn_with_the_chief():
    assert round_the_ring(chart(), "star") == "天沖 天輔 天英 天芮 天柱 天心 天蓬 天任"


def test_the_chief_god_stands_with_the_chief_star():
    for found in (chart(), chart(YANG_1)):
        assert [palace["god"]["name"] for palace in found["palaces"] if palace["star"] == found["zhifu"]] == ["值符"]


def test_the_gods_go_clockwise_in_yang_and_anticlockwise_in_yin():
    assert round_the_ring(chart(YANG_1), "god") == "九天 值符 螣蛇 太陰 六合 白虎 玄武 九地"
    assert round_the_ring(chart(), "god") == "九地 玄武 白虎 六合 太陰 螣蛇 值符 九天"


def test_the_heads_of_the_yuan_and_of_the_decade_are_both_given():
    found = chart()
    assert (found["fu_tou"]["branch"], found["xun_shou"]["branch"], found["hidden_stem"]) == ("yin", "shen", "geng")


def test_the_void_branches_mark_their_palaces():
    found = chart()
    assert (found["void"], found["day_void"]) == (["wu", "wei"], ["zi", "chou"])
    assert [palace["number"] for palace in found["palaces"] if palace["is_void"]] == [2, 9]


def test_auspicious_patterns_are_listed_with_their_palaces():
    assert ("三奇得門", True, 8) in patterns(chart())
    assert ("玉女守門", True, 7) in patterns(chart(YANG_1, hour=12))


def test_inauspicious_patterns_are_listed_with_their_palaces():
    assert {("大格", False, 7), ("門伏吟", False, None)} <= patterns(chart())
    assert {("擊刑", False, 3), ("六儀擊刑", False, 3), ("五不遇時", False, None)} <= patterns(chart(YANG_1, hour=12))


def test_every_option_is_respected_at_once():
    found = chart(panType="日盘", panStyle="飞盘", zhiRunMethod="置闰", timezone="asia/tokyo", minute=5)
    assert (found["pan_type"], found["plate"], found["method"]) == ("day", "flying", "zhirun")
    assert found["time"] == "2024-06-21T10:05:00+09:00"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("year", 1899),
        ("year", 10**40),
        ("month", 13),
        ("day", 31),
        ("hour", 24),
        ("hour", None),
        ("minute", [1]),
        ("isLunar", "perhaps"),
        ("isLeapMonth", True),
        ("panType", "月盘"),
        ("zhiRunMethod", "other"),
        ("zhirunMethod", "maoshan"),
        ("timezone", "Mars\0"),
        ("longitude", 500),
        ("language", "xx"),
    ],
)
def test_an_error_names_the_parameter(name, value):
    with pytest.raises(RefusalError, match=f"^{name}: "):
        chart(**{name: value})


def test_the_markdown_opens_with_the_basic_information():
    section = markdown().split("## ")[1]
    for fact in ("2024-06-21 10:00", "五月十六", "甲辰 庚午 丙辰 癸巳", "夏至", "04:50", "ju 3", "拆補"):
        assert fact in section


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("style", ["转盘", "飞盘"])
def test_the_grid_lines_up_in_a_monospace_font(language, style):
    lines = markdown(language=language, panStyle=style).split("```")[1].splitlines()[1:]

    def width(text):
        return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)

    assert len(lines) == 16
    assert {tuple(map(width, re.split(r"[|+]", line))) for line in lines} == {(0, 18, 18, 18, 0)}


def test_a_cell_has_its_god_star_door_and_both_stems():
    lines = markdown().split("```")[1].splitlines()[2:6]
    assert " ".join(line.split("|")[2] for line in lines).split() == "離九 南 空 太陰 天柱 癸 景門 辛".split()


def test_the_markdown_marks_each_pattern_and_its_palace():
    assert re.search(r"\[吉\] .*三奇得門.*艮八", markdown())
    assert re.search(r"\[凶\] .*大格.*兌七", markdown())
