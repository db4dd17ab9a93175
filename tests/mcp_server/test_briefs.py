"""The brief and the compact results: their size, and that their facts are the API's."""

import json
import random
import re

import pytest

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.vocabulary import Palace
from apps.common.text.languages import Language
from apps.rules.models import Reading
from apps.rules.reading.presenters.brief.fitting import fitted
from apps.rules.vocabulary import Topic
from config.mcp.tool import RefusalError
from config.mcp.tools import TOOLS
from tests.mcp_server.test_ziwei_tools import call
from tests.support.examples import BIRTH_INFO

TYPED = {"date": "74/3/15", "time": "下午2:30", "place": "台北", "gender": "男"}
QUESTIONS = [
    "",
    "我什麼時候會結婚？",
    "2031到2033年哪幾個月適合換工作？",
    "How are the years 2031-2060?",
    "Should I start a business in 2031-2060? Which months?",
    "2031年、2042年、2053年運勢如何，哪幾個月要小心？",
    "我適合什麼工作",
    "When should I mind my health? " + "\\" * 100,
]


def random_birth(rng):
    ranges = {"year": (1930, 2024), "month": (1, 12), "day": (1, 28), "hour": (0, 23)}
    return {
        "birth_datetime": {part: rng.randint(*ends) for part, ends in ranges.items()},
        "gender": rng.choice(["male", "female"]),
        "location": {"timezone": "Etc/GMT-8"},
    }


def size(reply):
    return len(reply.markdown) + len(json.dumps(reply.data, ensure_ascii=False))


def rows(text, heading):
    """The cells of the table whose first heading is this."""
    table = re.search(rf"^\|{heading}\|.*?\n\n", text + "\n", re.MULTILINE | re.DOTALL)[0]
    return [line.strip("|").split("|") for line in table.strip().splitlines()[2:]]


def check_limits(rng):
    for language in Language:
        for question in rng.sample(QUESTIONS, 3):
            given = {"birth_info": random_birth(rng), "language": language.value}
            brief = call("ziwei_consult", **given, query_text=question)
            assert size(brief) < 20_000
            assert len(brief.markdown) <= 8_000 or not language.startswith("zh")
            assert "\n> " not in brief.markdown, "facts were cut"
        step = rng.choice(["year", "month"])
        replies = [
            call("ziwei_reading", **given, query_text=question, compact=True),
            call("ziwei_chart", **given, options={"at": "2030-05-01", "include_bazi": True}, compact=True),
            call("ziwei_timeline", **given, topic=rng.choice(list(Topic)), start_year=2030, end_year=2059, step=step),
            call("search_rules", limit=50, language=language.value, compact=True),
        ]
        for reply in replies:
            assert size(reply) < 20_000
            assert reply.data["text"] == reply.markdown
            assert "\n> " not in reply.markdown


def check_facts(rng, client):
    given, year = {"birth_info": random_birth(rng)}, rng.randint(2030, 2060)
    asked = given | {"topic": "home", "years": [year]}

    def post(route, body):
        return client.post(f"/api/v1/{route}/", body).json()

    text = post("ziwei/brief", asked)["text"]
    assert text == call("ziwei_consult", **asked).markdown
    assert all(f"[{pk}]" in text for pk in post("interpretations", asked)["answer"]["rule_ids"])
    luck = post("ziwei/cast", given | {"options": {"at": f"{year}-07-01"}})["chart"]["luck_at"]
    named = {row[0]: row for row in rows(text, "地支")}
    for column, layer in ((2, "decade"), (3, "annual")):
        for palace, branch in luck[layer]["palaces"].items():
            assert named[Branch(branch).zh][column] == Palace(palace).zh
    months = post("ziwei/timeline", given | {"start_year": year, "step": "month"})["periods"]
    told = {row[1][:10]: row for row in rows(text, f"{year}流月")}
    for month in months:
        home = month["topics"]["home"]
        assert told[month["start"]][4].endswith(f"{home['support']}/{home['strain']}")
        assert ("標記" in told[month["start"]][-1]) == home["marked"]


@pytest.mark.sqlite
def test_random_births_and_questions_keep_the_limits_and_the_apis_facts(shipped_library, api):
    rng = random.Random(18)
    check_limits(rng)
    for _ in range(3):
        check_facts(rng, api())


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_every_tool_has_a_compact_form(db, tool):
    reply = tool.call(tool.example | {"compact": True})
    assert reply.data["text"] == reply.markdown
    assert size(reply) < 20_000


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_no_tool_offers_a_saved_chart(tool):
    assert {"chart_id", "birth_chart"}.isdisjoint(tool.input_schema["properties"])


def test_a_text_that_cannot_fit_is_cut_at_a_line_and_says_so():
    text = fitted(["a line\n" * 5_000])
    assert len(json.dumps(text)) <= 9_700
    assert text.endswith("a line\n\n> The rest is left out for length. Ask for less at a time.\n")


def test_a_long_timeline_says_where_to_go_on(db):
    reply = call("ziwei_timeline", birth=TYPED, topic="home", step="month", start_year=2030, end_year=2059)
    following = reply.data["next_start_year"]
    assert rows(reply.markdown, "Period")[-1][0] == f"{following - 1} month 12"
    assert f"start_year={following}" in reply.markdown


def test_a_typed_birth_gives_the_same_chart_and_says_what_was_assumed(db):
    typed = call("ziwei_chart", birth=TYPED).data
    assert typed["chart"] == call("ziwei_chart", birth_info=typed["chart"]["birth_info"]).data["chart"]
    assert typed["chart"]["time"]["clock"] == "1985-03-15T14:30:00"
    assert "民國74年" in call("ziwei_consult", birth=TYPED).markdown


def test_a_doubt_about_a_typed_birth_is_asked_and_can_be_answered(db):
    birth = TYPED | {"date": "3/4/1985"}
    with pytest.raises(RefusalError, match=r"^birth\.date: .*order=day_first"):
        call("ziwei_consult", birth=birth)
    assert "1985-04-03" in call("ziwei_consult", birth=birth | {"answers": {"order": "day_first"}}).markdown


@pytest.mark.parametrize(
    ("tool", "arguments", "name"),
    [
        ("ziwei_consult", {"birth": TYPED, "birth_info": BIRTH_INFO}, "birth_info"),
        ("ziwei_consult", {"birth": TYPED | {"time": ""}}, "birth.time"),
        ("ziwei_consult", {"birth": TYPED, "years": [1950]}, "years"),
        ("ziwei_consult", {"birth": TYPED, "compact": "rather"}, "compact"),
        ("ziwei_timeline", {"birth": TYPED}, "topic"),
        ("ziwei_timeline", {"birth": TYPED, "topic": "home", "start_year": 2200}, "start_year"),
    ],
)
def test_an_error_names_the_parameter(db, tool, arguments, name):
    with pytest.raises(RefusalError, match=f"^{name}: "):
        call(tool, **arguments)


def test_the_pages_brief_leaves_out_a_hidden_birth(client, db):
    query = {"date": "1985-03-15", "time": "14:30", "gender": "male", "city": "Taipei", "years": "2031"}
    link = re.search(r'href="(/ziwei/brief/[^"]+)"', client.get("/ziwei/reading/", query).text)[1].replace("&amp;", "&")
    shown, hidden = client.get(link).text, client.get(link + "&hide=1").text
    for private in ("1985", "14:30", "Taipei", "正月廿四"):
        assert private in shown
        assert private not in hidden
    assert "2031流年" in hidden


def test_a_stored_readings_brief_is_of_the_year_that_was_read(client, api, practitioner):
    chart = api(practitioner).post("/api/v1/charts/", {"birth_info": BIRTH_INFO, "name": "Lin Mei"}).json()["chart"]
    api(practitioner).post("/api/v1/ziwei/brief/", {"chart_id": chart["id"]})
    assert not Reading.objects.exists()
    client.force_login(practitioner)
    client.get(f"/charts/{chart['id']}/reading/", {"query_text": "明年適合換工作嗎"})
    stored = Reading.objects.get()
    text = client.get(f"/readings/{stored.pk}/brief/").text
    assert re.findall(r"### (\d+)流年", text) == [str(year) for year in stored.result["answer"]["years"]]
    assert "Lin Mei" not in text
