"""暗干, strength, growth stages, 年命 and the year chart."""

from dataclasses import replace
from datetime import datetime

import pytest

from apps.almanac.calendar.cycle import PILLARS
from apps.almanac.calendar.moment import resolve
from apps.charts.qimen.chart import cast
from apps.charts.qimen.layers import an_gan
from apps.charts.qimen.plates import lay_plates
from apps.charts.qimen.vocabulary import AnGanRule, Dun, PlateStyle

WHEN = {"year": 2024, "month": 6, "day": 21, "hour": 10}  # 甲辰 庚午 丙辰 癸巳, in yin 3


@pytest.fixture
def chart(client):
    return lambda **query: client.get("/api/v1/qimen/", WHEN | query).json()


def hidden(found):
    return " ".join(palace["an_gan"] or "-" for palace in found["palaces"])


def strength(found, number, kind):
    return [
        each["in_palace"]["name"] + each["in_month"]["name"] + "".join(stage["name"] for stage in each["stages"])
        for each in found["palaces"][number - 1]["strength"][kind]
    ]


def test_the_hours_stem_starts_at_the_envoy_and_the_rest_follow_the_dun(chart):
    assert (chart()["an_gan_rule"], hidden(chart())) == ("zhishi", "gui ren xin geng ji wu yi bing ding")


def test_it_starts_in_the_centre_when_the_envoys_earth_stem_is_the_hours(chart):
    found = chart(month=1, day=1, hour=0)  # 甲子 in yang 1: 休門 is at home, on 戊
    assert hidden(found) == "gui ding bing yi wu ji geng xin ren"


def test_by_the_other_rule_each_door_carries_its_homes_stem(chart):
    found = chart(month=1, day=1, hour=4, an_gan_rule="门下藏干")  # yang 1, with the doors two places on
    assert (found["an_gan_rule"], hidden(found)) == ("door", "ding xin wu bing - ji yi gui geng")


def test_the_two_rules_never_give_the_same_plate():
    some = cast(resolve(datetime(2024, 1, 1)))
    for dun, ju, pillar in ((dun, ju, pillar) for dun in Dun for ju in range(1, 10) for pillar in PILLARS):
        each = replace(some, ju=replace(some.ju, dun=dun), plates=lay_plates(dun, ju, pillar, PlateStyle.ROTATING))
        by_envoy, by_door = (an_gan(each, rule) for rule in AnGanRule)
        assert len(set(by_envoy.values())) == 9
        assert not by_door.items() <= by_envoy.items()


def test_stars_have_their_own_scale_of_strength(chart):
    found = chart()
    assert strength(found, 7, "stars") == ["廢休"]  # 天蓬, water, in a metal palace and a fire month
    assert strength(found, 1, "doors") == ["旺囚"]  # 休門, water, at home


def test_a_stem_has_two_stages_in_a_corner_and_none_in_the_centre(chart):
    found = chart()
    assert strength(found, 7, "heaven_stems") == ["旺死帝旺"]  # 庚 in 酉
    assert strength(found, 4, "heaven_stems") == ["死相衰帝旺", "相旺冠帶臨官"]  # 己 and the lodger 丙, in 辰 and 巳
    assert strength(found, 5, "earth_stems") == ["休旺"]


@pytest.mark.parametrize(
    ("typed", "stem", "palace"),
    [
        *((text, "yi", 8) for text in ("1985", "１９８５年", "民國74年", "1985/3/15", "乙丑", "Yi Chou", "乙")),
        ("1985-01-20", "wu", 1),  # before 立春, so 甲子
        ("1985-02-04 05:00", "wu", 1),
        ("1985-02-04 05:30", "yi", 8),
        ("1994", "ji", 4),  # 甲戌
        ("1986", "bing", 4),  # the centre's stem, which travels with 天芮
    ],
)
def test_nian_ming_is_where_the_birth_years_stem_stands_in_heaven(chart, typed, stem, palace):
    found = chart(birth_year=typed)["nian_ming"]
    assert (found["symbol"]["id"], found["palace"]) == (stem, palace)


@pytest.mark.parametrize("typed", ["甲", "乙子", "85", "1985-02-04", "1985-13-01", "soon", "-", "9" * 61])
def test_a_birth_year_that_leaves_doubt_is_refused(chart, typed):
    assert chart(birth_year=typed)["errors"][0]["attr"] == "birth_year"


def test_the_year_chart_of_2027(chart):
    found = chart(year=2027, pan_type="年盘")
    assert (found["dun"], found["ju"], found["other_methods"]) == ("yin", 7, [])
    assert found["palaces"][0]["star"] == found["zhifu"] == {"id": "TIANCHONG", "name": "天沖"}
    assert found["palaces"][8]["door"] == found["zhishi"] == {"id": "shang", "name": "傷門"}


@pytest.mark.parametrize(
    ("year", "month", "ju"), [(1900, 1, 1), (1924, 1, 1), (1924, 3, 4), (1984, 3, 7), (2044, 3, 1)]
)
def test_a_year_charts_ju_lasts_sixty_years_from_lichun(chart, year, month, ju):
    assert chart(year=year, month=month, pan_type="year")["ju"] == ju


def test_a_year_chart_steps_by_years(client):
    reply = client.get("/qimen/", {"year": 2027, "month": 1, "day": 5, "hour": 9, "pan_type": "year"})
    steps = (client.get(reply.context[name]).context["qimen"]["chart"] for name in ("previous_url", "next_url"))
    assert [each.plates.pillar.zh for each in steps] == ["乙巳", "丁未"]


def test_there_is_no_month_chart(chart):
    assert chart(pan_type="month")["errors"][0]["attr"] == "pan_type"
