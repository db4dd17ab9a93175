"""The pages, the API and the command."""

import json
from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.template.loader import render_to_string

from apps.charts.api.qimen_shapes import QimenChartSerializer, QimenHitSerializer, QimenPalaceSerializer
from apps.charts.qimen_service.board import board_context_at

WHEN = {"year": 2024, "month": 6, "day": 21, "hour": 10}


def command(*args):
    return call_command("qimen", *args, stdout=StringIO())


def shown(reply):
    return reply.context["qimen"]["chart"]


def test_the_page_opens_on_now(client):
    before = datetime.now(UTC) - timedelta(minutes=1)
    assert before <= shown(client.get("/qimen/", {"timezone": "Europe/Paris"})).moment.instant <= datetime.now(UTC)


def test_steps_keep_the_options_and_pass_through_a_repeated_hour(client):
    query = {"year": 2024, "month": 11, "day": 2, "hour": 23, "timezone": "America/New_York", "method": "zhirun"}
    reply = client.get("/qimen/", query)
    for _ in range(3):
        hour, reply = shown(reply).pillars.hour, client.get(reply.context["next_url"])
        assert (shown(reply).pillars.hour, shown(reply).ju.method) == (hour.shift(1), "zhirun")


def test_there_is_no_step_out_of_the_range(client):
    reply = client.get("/qimen/", {"year": 2100, "month": 12, "day": 31, "hour": 23})
    assert reply.context["previous_url"]
    assert reply.context["next_url"] is None


def test_the_page_shows_the_term_that_gave_the_ju_when_it_is_not_the_skys(client):
    assert "Term that gives the ju" in client.get("/qimen/", WHEN | {"day": 20, "method": "zhirun"}).text
    assert "Term that gives the ju" not in client.get("/qimen/", WHEN).text


@pytest.mark.parametrize(
    ("name", "value"),
    [("day", "31"), ("year", "9" * 30), ("hour", ""), ("timezone", "x\0"), ("longitude", "nan"), ("plate", "round")],
)
def test_a_fault_is_shown_at_its_control_and_what_was_typed_stays(client, name, value):
    reply = client.get("/qimen/", WHEN | {"minute": "47", name: value})
    assert (reply.status_code, list(reply.context["form"].errors)) == (400, [name])
    assert 'value="47"' in reply.text


def test_the_board_can_be_embedded_from_an_instant():
    context = board_context_at(datetime(2024, 6, 21, 2, 0, 30, tzinfo=UTC))
    assert "甲辰 庚午 丙辰 癸巳" in render_to_string("qimen/board.html", context)
    assert [cell["palace"].number for cell in context["qimen"]["cells"]] == [4, 9, 2, 3, 5, 7, 8, 1, 6]


def test_the_calendar_counts_the_apis_hits_and_lists_the_chosen_day(client):
    query = {"start": "2024-06-25", "end": "2024-07-05", "wanted": "kai"}
    hits = client.get("/api/v1/qimen/times/", query).json()["results"]
    context = client.get("/qimen/times/", query | {"day": "2024-07-02"}).context
    cells = [cell for month in context["months"] for week in month["weeks"] for cell in week if cell]
    assert (len(cells), sum(cell["count"] for cell in cells)) == (61, len(hits))
    assert len(context["day_hits"]) == sum(hit["start"].startswith("2024-07-02") for hit in hits) > 0
    assert set(hits[0]) == set(QimenHitSerializer().fields)


def test_the_search_page_explains_no_hits_and_bad_input(client):
    query = {"start": "2024-06-25", "end": "2024-06-25", "wanted": "hudun"}
    assert "No time meets all of this" in client.get("/qimen/times/", query | {"directions": "south"}).text
    assert "Both wanted and unwanted" in client.get("/qimen/times/", query | {"unwanted": "hudun"}).text


def test_the_command_prints_what_the_api_gives_and_the_schema_describes(client):
    given = client.get("/api/v1/qimen/", WHEN | {"method": "maoshan"}).json()
    assert json.loads(command("2024年6月21日 10:00", "--method", "茅山", "--json")) == given
    assert set(given) == set(QimenChartSerializer().fields)
    assert set(given["palaces"][0]) == set(QimenPalaceSerializer().fields)


def test_the_command_reads_a_lunar_date_that_no_gregorian_month_has():
    assert "2024-04-08 09:00" in command("2024-02-30", "9:00", "--lunar")


@pytest.mark.parametrize(("args", "name"), [(["2024-06-21"], "when"), (["--method", "x"], "method")])
def test_the_command_names_a_bad_argument(args, name):
    with pytest.raises(CommandError, match=f"^{name}: "):
        command(*args)
