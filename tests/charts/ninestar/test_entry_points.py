import json
from datetime import UTC, date, datetime
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.template.loader import render_to_string

from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.api.ninestar import KiDirectionsSerializer, KiNatalSerializer, KiOutlookSerializer
from apps.charts.presenters.ninestar.board import birth_context
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.vocabulary import Gender
from config.mcp.tools import nine_star

pytestmark = pytest.mark.django_db
STARS, BOARDS, PAGE = "/api/v1/nine-star/", "/api/v1/nine-star/boards/", "/nine-star/"
WAYS = "/api/v1/nine-star/directions/"


def command(*args):
    return call_command("nine-star", *args, stdout=StringIO())


def test_a_guest_gets_stars_from_a_date_as_it_is_typed_in_japan(api):
    reply = api().get(STARS, {"date": "１９８５年３月１５日", "time": "14時30分"}).json()
    assert reply["honmei"] == {"id": "six_white", "name": "六白金星", "number": 6, "element": "metal"}
    assert (reply["getsumei"]["number"], reply["profile"], reply["timezone"]) == (4, "standard", "Asia/Tokyo")


@pytest.mark.parametrize(
    ("route", "query", "shape"),
    [
        (STARS, {"date": "2025-02-03", "time": ""}, KiNatalSerializer),
        (STARS, {"date": "2025-02-03", "time": "01:00", "profile": "FIXED_V1"}, KiNatalSerializer),
        (
            WAYS,
            {"date": "1990-02-04", "at": "2100", "journey": "trip", "avoid_getsumei": "true"},
            KiDirectionsSerializer,
        ),
        (BOARDS, {}, KiOutlookSerializer),
        (BOARDS, {"at": "2014-07-01", "honmei": "二黒"}, KiOutlookSerializer),
    ],
)
def test_replies_have_the_shape_in_the_schema(api, route, query, shape):
    reply = api().get(route, query).json()
    assert shape(data=reply).is_valid(raise_exception=True)
    assert reply.keys() == shape().fields.keys()


def test_boards_turn_at_the_instant_and_say_so(api):
    before, after = (api().get(BOARDS, {"at": at}).json() for at in ("2025-02-03", "2025-02-03T14:30Z"))
    assert [reply["boards"]["year"]["centre"]["number"] for reply in (before, after)] == [3, 2]
    assert "23:10" in before["notes"][0]


@pytest.mark.parametrize(
    ("route", "query", "field"),
    [
        (STARS, {}, "date"),
        (STARS, {"date": "1899-12-31"}, "date"),
        (STARS, {"date": "2023-02-30"}, "date"),
        (STARS, {"date": "2000-01-01\0"}, "date"),
        (STARS, {"date": "2000-01-01", "time": "25:00"}, "time"),
        (STARS, {"date": "1948-05-02", "time": "00:30"}, "time"),
        (STARS, {"date": "2000-01-01", "timezone": "Tokio"}, "timezone"),
        (STARS, {"date": "2000-01-01", "profile": "v2"}, "profile"),
        (STARS, {"date": "2000-01-01", "time": "1:00", "longitude": "nan"}, "longitude"),
        (BOARDS, {"at": "9999-01-01"}, "at"),
        (WAYS, {"date": "2000-01-01", "at": "2027-13"}, "at"),
        (WAYS, {"date": "2000-01-01", "at": "農曆2027年4月"}, "at"),
        (WAYS, {"date": "2000-01-01", "at_timezone": "Tokio"}, "at_timezone"),
        (BOARDS, {"honmei": "10"}, "honmei"),
        (BOARDS, {"date": "2000-01-01"}, "date"),
    ],
)
def test_bad_input_names_its_field(api, route, query, field):
    reply = api().get(route, query)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)


def test_the_command_and_the_tool_give_what_the_api_gives(api):
    birth = {"date": "1985-03-15", "time": "14:30"}
    boards = api().get(BOARDS, {"at": "2014-07-01", "honmei": 6}).json()
    plans = api().get(WAYS, birth | {"at": "2014-07-01"}).json()["plans"]
    expected = api().get(STARS, birth).json() | {"directions": boards, "plans": plans}
    assert json.loads(command("1985-03-15 14:30", "--at", "2014-07-01", "--json")) == expected
    assert nine_star.TOOLS[0].call(birth | {"at": "2014-07-01"}).data == expected


def test_the_command_prints_both_answers_on_a_boundary_day():
    text = command("2025-02-03")
    assert "## Born before 23:10" in text
    assert "## Born at or after 23:10" in text


def test_the_command_names_a_bad_option():
    with pytest.raises(CommandError, match=r"^profile: "):
        command("1985-03-15", "--profile", "v2")


def test_the_page_starts_with_todays_three_boards(client):
    html = client.get(PAGE).text
    assert html.count("<polygon") == 24
    assert "Give a date of birth" in html


@pytest.mark.parametrize(("field", "typed"), [("date", "1985-02-30"), ("at", "soon"), ("place", "Qqqzzz")])
def test_the_page_keeps_what_was_typed_beside_its_error(client, field, typed):
    reply = client.get(PAGE, {"date": "1985-03-15", field: typed})
    assert list(reply.context["form"].errors) == [field]
    assert f'value="{typed}"' in reply.text


def test_a_saved_lunar_birth_can_be_embedded():
    birth = Birth(1985, 1, 24, 14, 30, Gender.MALE, "Asia/Taipei", LunarCalendar.CHINESE)
    context = birth_context(birth, date(2014, 7, 1))
    assert context == birth_context(Birth(1985, 3, 15, 14, 30, Gender.MALE, "Asia/Taipei"), date(2014, 7, 1))
    assert render_to_string("ninestar/compass.html", context).count('<g class="lucky"') >= 3


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("at", "year"), [("今年4月", 2030), ("来年の4月", 2031), ("明年4月", 2031), ("再来年4月", 2032)]
)
def test_the_page_counts_next_year_from_the_readers_today(client, monkeypatch, at, year):
    """It is already 2030 in Osaka."""
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2029, 12, 31, 20, tzinfo=UTC))
    page = client.get("/nine-star/", {"date": "1988-02-03", "at": at, "timezone": "Asia/Tokyo"}).text
    assert f"April {year}" in page
