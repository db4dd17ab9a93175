"""Questions put to the chart of 2024-06-21 10:00: a 丙 day and a 癸 hour in yin 3, with the doors at home.

4 己丙 天芮 六合    9 癸 天柱 空    2 丁 天心 空
3 辛 天英                           7 庚 天蓬 值符
8 乙 天輔 玄武      1 戊 天沖       6 壬 天任 馬
"""

import pytest

from apps.charts.api.qimen_shapes import QimenAnswerSerializer, QimenSignificatorSerializer
from apps.charts.qimen.questions import QuestionKind
from config.mcp.tool import RefusalError
from config.mcp.tools.qimen import TOOLS

WHEN = {"year": 2024, "month": 6, "day": 21, "hour": 10}
QIMEN_YONGSHEN = TOOLS[1]


@pytest.fixture
def ask(client):
    return lambda kind, **more: client.get("/api/v1/qimen/", WHEN | {"question": kind} | more).json()["question"]


def places(answer):
    placed = (answer["asker"], *answer["matters"], *answer["others"])
    return " ".join(f"{each['role']['id']}:{each['symbol']['name']}{each['palace']}" for each in placed)


def standings(answer):
    return [(each["one"], each["standing"], each["other"]) for each in answer["comparisons"]]


@pytest.mark.parametrize(
    ("kind", "more", "expected"),
    [
        ("career", {}, "asker:丙4 post:開門6"),
        ("wealth", {}, "asker:丙4 capital:戊1 profit:生門8"),
        ("marriage", {}, "woman:乙8 man:庚7 go_between:六合4"),
        ("marriage", {"gender": "男"}, "man:庚7 woman:乙8 go_between:六合4"),
        ("health", {}, "asker:丙4 illness:天芮4 doctor:天心2 medicine:乙8"),
        ("travel", {"direction": "SW"}, "asker:丙4 destination:西南2"),
        ("lawsuit", {}, "plaintiff:天蓬7 defendant:天柱9 judge:開門6 dispute:驚門7"),
        ("lawsuit", {"side": "被告"}, "defendant:天柱9 plaintiff:天蓬7 judge:開門6 dispute:驚門7"),
        ("lost_item", {}, "asker:丙4 lost_item:癸9 valuables:戊1 thief:玄武8"),
        ("exam", {}, "asker:丙4 paper:丁2 examiner:天輔8"),
        ("partnership", {}, "asker:丙4 partner:癸9 profit:生門8"),
        ("property", {}, "asker:天蓬7 house:生門8 land:死門2"),
        ("deal", {}, "asker:丙4 other_party:癸9 broker:六合4"),
        ("new_shop", {}, "asker:丙4 shop:開門6"),
        ("other", {}, "asker:丙4 matter:癸9"),
    ],
)
def test_each_kind_of_question_has_its_roles(ask, kind, more, expected):
    assert places(ask(kind, **more)) == expected


@pytest.mark.parametrize(
    ("direction", "standing", "outlook", "is_sourced"),
    [
        ("north", "feeds", "favourable", True),
        ("east", "alike", "favourable", True),
        ("south", "is_fed", "mixed", True),
        ("west", "overcomes", "unfavourable", True),
        ("northeast", "is_overcome", "mixed", False),
    ],
)
def test_the_matters_palace_is_compared_with_the_askers(ask, direction, standing, outlook, is_sourced):
    (found,) = ask("travel", direction=direction)["comparisons"]  # the asker is in a wood palace
    assert (found["standing"], found["remark"]["outlook"]) == (standing, outlook)
    assert bool(found["remark"]["source"]) is is_sourced


def test_to_overcome_the_other_side_of_a_marriage_is_a_refusal(ask):
    found = ask("marriage", hour=6)["comparisons"] + ask("marriage", hour=6, gender="male")["comparisons"]
    refusals = [each for each in found if each["standing"] == "is_overcome"]
    assert [each["remark"]["meaning"][:9] for each in refusals] == ["A refusal"]


def test_a_doctor_is_compared_with_the_illness_and_a_third_party_only_if_it_takes_a_side(ask):
    assert standings(ask("health")) == [
        ("illness", "alike", "asker"),
        ("doctor", "is_overcome", "illness"),
        ("medicine", "is_overcome", "illness"),
    ]
    assert ask("health")["comparisons"][0]["remark"] is None
    assert standings(ask("deal")) == [("other_party", "is_fed", "asker"), ("broker", "feeds", "other_party")]


def test_marks_are_listed_with_their_sources(ask):
    (void,) = ask("lost_item")["matters"][0]["marks"]
    assert (void["name"], void["outlook"], void["source"]) == (
        "空亡",
        "unfavourable",
        "《奇門遁甲秘笈大全》卷九〈占失物〉",
    )
    assert [mark["name"] for mark in ask("career")["matters"][0]["marks"]] == ["驛馬"]
    assert [mark["name"] for mark in ask("career")["chart_marks"]] == ["門伏吟"]
    punished = ask("wealth", month=1, day=1, hour=12)["matters"][0]  # 戊 in palace 3
    assert "六儀擊刑" in [mark["name"] for mark in punished["marks"]]


def test_a_void_helps_an_illness_and_a_reversal_returns_what_was_lost(ask):
    hours = [{"day": day, "hour": hour} for day in (21, 22, 23) for hour in range(0, 24, 2)]
    marks = [mark for when in hours for mark in ask("health", **when)["matters"][0]["marks"]]
    assert {mark["outlook"] for mark in marks if mark["id"] == "void"} == {"favourable"}
    marks = [mark for when in hours for mark in ask("lost_item", **when)["chart_marks"]]
    assert {mark["meaning"] for mark in marks if "反吟" in mark["name"]} == {"What was lost comes back."}


def test_inner_palaces_are_near_and_change_with_the_dun(ask):
    assert "near, and soon" in ask("career")["remarks"][0]["meaning"]  # 開門 in 6, in yin
    assert "far, and late" in ask("career", month=1, day=1, hour=0)["remarks"][0]["meaning"]  # the same, in yang


def test_the_stronger_party_has_the_advantage(ask):
    assert ask("lawsuit")["remarks"][0]["meaning"].startswith("Neither")  # 廢 against 囚
    answer = ask("lawsuit", month=1, day=1, hour=14, side="defendant")  # 天蓬 is 旺 in 4, and 天輔 囚 in 7
    assert answer["remarks"][0]["meaning"].startswith("Plaintiff")


@pytest.mark.parametrize("plate", ["rotating", "flying"])
def test_parties_in_one_palace_are_not_compared(client, plate):
    at_home = WHEN | {"day": 19, "hour": 0}  # a 甲子 hour, so no star has moved
    found = client.get("/api/v1/qimen/", at_home | {"question": "lawsuit", "plate": plate}).json()
    assert found["question"]["comparisons"] == found["question"]["remarks"] == []
    assert any("cannot tell them apart" in note for note in found["notes"])


def test_a_lawsuit_says_which_side_it_assumed(client):
    def notes(**more):
        return " ".join(client.get("/api/v1/qimen/", WHEN | {"question": "lawsuit"} | more).json()["notes"])

    assert "side was not given" in notes()
    assert "side was not given" not in notes(side="plaintiff")


def test_a_jia_day_goes_by_its_hidden_stem_and_says_that_this_is_unchecked(client):
    found = client.get("/api/v1/qimen/", WHEN | {"day": 19, "question": "other"}).json()  # 甲寅
    assert (found["question"]["asker"]["symbol"]["name"], found["question"]["sources"]) == ("癸", [])
    assert "unchecked" in found["notes"][-1]


@pytest.mark.parametrize("kind", QuestionKind)
def test_every_question_can_be_put_to_every_kind_of_chart(kind):
    for more in ({"panStyle": "飞盘", "hour": 16, "language": "vi"}, {"panType": "年盘", "language": "zh-hans"}):
        reply = QIMEN_YONGSHEN.call(WHEN | {"shiLei": kind.zh, "nianGan": "丙"} | more)
        assert set(reply.data["question"]) == set(QimenAnswerSerializer().fields)
        assert set(reply.data["nian_ming"]) == set(QimenSignificatorSerializer().fields)


def test_the_tool_gives_the_apis_answer_and_says_who_wrote_it(ask):
    reply = QIMEN_YONGSHEN.call(WHEN | {"shiLei": "求财"})
    assert reply.data["question"] == ask("wealth")
    for words in ("Capital (坎一, Water) feeds Asker (巽四, Wood).", "卷十〈占求財〉", "model-written", "unchecked"):
        assert words in reply.markdown


def test_the_tool_takes_the_apis_names_too_and_offers_no_centre():
    own = QIMEN_YONGSHEN.call(WHEN | {"shiLei": "失物", "nianGan": 1978})
    assert QIMEN_YONGSHEN.call(WHEN | {"question": "失物", "birth_year": 1978}) == own
    with pytest.raises(RefusalError, match=r"^question: "):
        QIMEN_YONGSHEN.call(WHEN | {"question": "失物", "shiLei": "婚姻"})
    assert "centre" not in QIMEN_YONGSHEN.input_schema["properties"]["direction"]["description"]


@pytest.mark.parametrize(
    ("name", "value"), [("shiLei", "孕产"), ("shiLei", None), ("nianGan", "甲"), ("direction", "centre")]
)
def test_the_tool_names_a_bad_parameter(name, value):
    with pytest.raises(RefusalError, match=f"^{name}: "):
        QIMEN_YONGSHEN.call(WHEN | {"shiLei": "travel", name: value})


def test_the_page_marks_the_roles_and_its_steps_keep_the_question(client):
    reply = client.get("/qimen/", WHEN | {"question": "career", "birth_year": "1985-03-15"})
    cells = reply.context["qimen"]["cells"]
    marked = {(cell["palace"].number, each["role"], each["part"]) for cell in cells for each in cell["roles"]}
    assert marked == {(4, "asker", "asker"), (8, "nian_ming", "other"), (6, "post", "matter")}
    assert "1985" not in reply.context["next_url"]
    following = client.get(reply.context["next_url"]).context["qimen"]["answer"]
    assert [role.role for role in following.roles] == ["Asker", "Birth year", "Post"]
