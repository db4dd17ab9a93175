import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from apps.almanac.api import shapes
from config.mcp.tool import RefusalError
from config.mcp.tools.almanac import TOOLS

pytestmark = pytest.mark.django_db
YEAR = {"start": "2025-01-01", "end": "2025-12-31"}


def _fault(reply):
    assert reply.status_code == 400, reply.content
    return reply.json()["errors"][0]["attr"]


def _command(*args):
    call_command("almanac", *args, stdout=(out := StringIO()))
    return out.getvalue()


def test_a_day_names_its_calendar_its_evidence_and_the_rulesets_that_differ(api):
    day = api().get("/api/v1/almanac/days/2024-03-15/?ruleset=VN_BASELINE_V1").json()
    assert day["lunar_calendar"] == "vietnamese"
    assert day["day_deity"]["evidence"] == {"source_id": "khcbppt", "method": "table-lookup", "profile": "baseline"}
    assert [other["day_deity"]["name"] for other in day["differences"]] == ["青龍", "Thanh Long"]
    assert day["advice"]["source"] == "cnlunar 0.2.5"
    assert set(day) == set(shapes.AlmanacDaySerializer().fields)


@pytest.mark.parametrize(("language", "ruleset"), [("vi", "vn_classical_v1"), ("ja", "cn_xieji_v1")])
def test_the_default_ruleset_follows_the_language(api, language, ruleset):
    reply = api().get("/api/v1/almanac/days/2024-03-15/", headers={"Accept-Language": language})
    assert reply.json()["ruleset"] == ruleset


@pytest.mark.parametrize("date", ["1900-01-01", "2100-06-01", "2100-12-31"])
def test_days_outside_the_source_of_advice_still_answer(api, date):
    day = api().get(f"/api/v1/almanac/days/{date}/").json()
    assert day["advice"] is None
    assert "cnlunar" in day["notes"][-1]


def test_a_leap_year_is_the_longest_list(api):
    assert len(api().get("/api/v1/almanac/days/?start=2024-01-01&end=2024-12-31").json()["results"]) == 366


@pytest.mark.parametrize(
    ("route", "field"),
    [
        ("almanac/days/2023-02-29/", "date"),
        ("almanac/days/2101-01-01/", "date"),
        ("almanac/days/2024-02-10/?ruleset=nope", "ruleset"),
        ("almanac/days/2024-02-10/?ruleset=%00", "ruleset"),
        ("almanac/days/?start=2024-01-01", "end"),
        ("almanac/days/?start=2024-01-01&end=2025-01-01", "end"),
        ("almanac/days/?start=2024-01-02&end=2024-01-01", "end"),
        ("calendar/lunar/?date=soon", "date"),
        ("calendar/gregorian/?year=2024&month=12&day=30", "day"),
        ("calendar/gregorian/?year=2024&month=5&day=1&is_leap_month=true", "is_leap_month"),
        ("calendar/gregorian/?year=2100&month=12&day=20", "year"),
        ("calendar/gregorian/?year=99999999999999999999&month=1&day=1", "year"),
    ],
)
def test_bad_input_names_its_field(api, route, field):
    assert _fault(api().get(f"/api/v1/{route}")) == field


def test_the_converter_goes_both_ways(api):
    tet = api().get("/api/v1/calendar/gregorian/?year=1985&month=1&day=1&calendar=vietnamese").json()
    assert tet["date"] == "1985-01-21"
    assert tet["chinese"]["lunar"] == {"year": 1984, "month": 12, "day": 1, "leap": False}
    assert api().get("/api/v1/calendar/lunar/?date=1985-01-21").json() == tet


def test_the_finder_gives_reasons_and_hours(api):
    found = api().post("/api/v1/almanac/find/", YEAR | {"purpose": "嫁娶", "birth_years": [1994]}).json()
    assert set(found) == set(shapes.ShortlistSerializer().fields)
    assert all("cnlunar" in day["reasons"][0] and day["good_hours"] for day in found["results"])
    assert set(found["results"][0]) == set(shapes.ChosenDaySerializer().fields)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"end": "2100-01-01"}, "end"),
        ({"purpose": "flying"}, "purpose"),
        ({"purpose": "諸事不宜"}, "purpose"),
        ({"purpose": "嫁娶", "start": "1900-01-01", "end": "1900-02-01"}, "start"),
        ({"birth_years": [94]}, "birth_years.0"),
        ({"birth_years": [1994] * 21}, "birth_years"),
        ({"weekdays": "monday"}, "weekdays"),
    ],
)
def test_a_bad_search_names_its_field(api, change, field):
    assert _fault(api().post("/api/v1/almanac/find/", YEAR | change)) == field


def test_the_command_and_the_tools_answer_as_the_api_does(api):
    almanac_day, find_days = TOOLS
    day = api().get("/api/v1/almanac/days/2024-02-10/").json()
    assert json.loads(_command("2024/2/10", "--json")) == day == almanac_day.call({"date": "2024-02-10"}).data
    assert find_days.call(find_days.example).data == api().post("/api/v1/almanac/find/", find_days.example).json()
    assert "正月" in _command("2024-02-10", "--language", "zh")


def test_the_command_and_the_tools_refuse_in_a_sentence():
    with pytest.raises(CommandError, match=r"^date: .* no day 30"):
        _command("2024-02-30")
    with pytest.raises(RefusalError, match=r"^ruleset: .*cn_xieji_v1"):
        TOOLS[0].call({"ruleset": "nope"})
