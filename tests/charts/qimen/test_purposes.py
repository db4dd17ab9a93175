from datetime import UTC, datetime, timedelta

import pytest

from apps.charts.qimen.purposes import QimenPurpose
from config.mcp.tools.qimen import TOOLS

MONTH = {"start": "2024-06-01", "end": "2024-06-30", "page_size": 1000}
DOORS = {
    "contract": "開休生",
    "interview": "開休生",
    "travel": "開",
    "opening": "開生",
    "asking_for_money": "生",
    "collecting_debts": "傷",
    "exam": "景",
    "proposal": "休",
    "doctor": "開休生",
    "moving": "開休生",
}


@pytest.fixture
def search(client):
    return lambda **query: client.get("/api/v1/qimen/times/", query).json()["results"]


@pytest.mark.parametrize("purpose", QimenPurpose)
def test_a_purpose_keeps_its_doors_and_no_ill_met_hour(search, purpose):
    plain = search(**MONTH, wanted=",".join(DOORS[purpose]))
    met = [hit["start"] for hit in plain if "五不遇時" not in [each["name"] for each in hit["patterns"]]]
    ranked = search(**MONTH, purpose=purpose.zh)
    assert sorted(hit["start"] for hit in ranked) == met != []
    assert [hit["rank"] for hit in ranked] == list(range(1, len(met) + 1))
    assert all(hit["sources"] and hit["reasons"] for hit in ranked)


def test_hits_rank_by_wonder_bonus_birth_year_steadiness_and_time(search, client):
    hits = search(**MONTH, purpose="contract", birth_year="1985")

    def order(hit):
        has = {reason["id"] for reason in hit["reasons"]}
        return *(each not in has for each in ("wonder", "bonus", "nian_ming", "steady")), hit["start"]

    assert hits == sorted(hits, key=order)
    assert order(hits[0])[:3] == (False, False, False)
    best, start = hits[0]["palaces"][0], datetime.fromisoformat(hits[0]["start"])
    assert {best["heaven_stem"], (best["lodged"] or {}).get("heaven_stem")} & {"yi", "bing", "ding"}
    assert best["god"]["name"] == "六合" or "人遁" in [each["name"] for each in hits[0]["patterns"]]
    when = {part: getattr(start, part) for part in ("year", "month", "day", "hour", "minute")}
    chart = client.get("/api/v1/qimen/", when | {"birth_year": 1985}).json()
    elements = [2, 4, 2, 0, 0, 2, 3, 3, 2, 1]  # by palace, with wood as 0
    assert (elements[chart["nian_ming"]["palace"]] - elements[best["number"]]) % 5 in (0, 1)


def test_flawed_palaces_that_were_asked_for_come_last(search):
    flaws = [
        any(reason["id"] == "flawed" for reason in hit["reasons"])
        for hit in search(**MONTH, purpose="travel", include_void=True)
    ]
    assert flaws == sorted(flaws)
    assert len(set(flaws)) == 2


def test_a_purpose_drops_past_hours_and_a_call_without_one_keeps_them(search):
    now = datetime.now(UTC)
    days = {"start": f"{now - timedelta(days=3):%Y-%m-%d}", "end": f"{now + timedelta(days=3):%Y-%m-%d}"}

    def first_end(**query):
        return min(datetime.fromisoformat(hit["end"]) for hit in search(**query))

    assert first_end(**days) < now < first_end(**days, purpose="contract")
    assert first_end(**days, purpose="contract", include_past=True) < now < first_end(**days, include_past=False)
    assert now < first_end(purpose="contract", timezone="America/Vancouver") < now + timedelta(days=7)


def test_daytime_keeps_the_hours_from_chen_to_xu(search):
    hits = search(start="2024-06-10", end="2024-06-12", daytime_only=True, include_inauspicious=True)
    assert sorted({hit["start"][11:13] for hit in hits}) == ["07", "09", "11", "13", "15", "17", "19"]


def test_the_page_opens_on_a_week_of_contract_hours_and_a_hit_marks_its_direction(client):
    context = client.get("/qimen/times/").context
    search, best = context["search"], context["best"][0]
    assert (search.purpose, (search.end - search.start).days, search.include_past) == ("contract", 6, False)
    chart = client.get(best["url"]).context["qimen"]
    assert chart["chart"].plates is best["span"].chart.plates
    marked = {cell["palace"] for cell in chart["cells"] if cell["is_found"]}
    assert marked == set(context["hits"][0].palaces)


def test_the_tool_gives_the_apis_best_hours_with_their_reasons(search):
    asked = {"start": "2024-06-01", "purpose": "面試", "birth_year": 1984, "timezone": "America/Toronto"}
    reply, hits = TOOLS[2].call(asked | {"limit": 3}), search(**asked)
    assert (reply.data["count"], reply.data["results"]) == (len(hits), hits[:3])
    for words in (hits[0]["start"][:16].replace("T", " "), hits[0]["reasons"][0]["text"], "America/Toronto"):
        assert words in reply.markdown
