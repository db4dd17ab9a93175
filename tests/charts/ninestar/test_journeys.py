"""Which way to move, and when. Born before Risshun at 11:14 on 1990-02-04, a person is 二黒; after it, 一白."""

from datetime import date, datetime, timedelta

import pytest
from django.utils.html import strip_tags

from apps.almanac.calendar.spellings import Period, read_period
from apps.almanac.calendar.zones import find_zone
from apps.charts.ninestar.boards import boards_at, lucky_on_all
from apps.charts.ninestar.journeys import Journey, ways_in_year
from apps.charts.ninestar.stars import KiStar
from config.mcp.tools import nine_star

pytestmark = pytest.mark.django_db
APRIL = {"date": "1990-02-04", "time": "09:00", "at": "2027年4月"}


@pytest.fixture
def plans(api):
    return lambda **changes: api().get("/api/v1/nine-star/directions/", APRIL | changes).json()["plans"]


def ways(plan):
    return {way["direction"]: [day["date"][5:] for day in way["days"]] for way in plan["months"][0]["ways"]}


@pytest.mark.parametrize(
    "typed", ["２０２７年４月", "2027-04", "2027/4", "4/2027", "202704", "April 2027", "tháng 4 năm 2027", "令和9年4月"]
)
def test_a_month_is_read_as_it_is_typed(typed):
    assert read_period(typed, "at") == Period(2027, 4)


def test_so_are_a_year_and_a_day():
    assert {read_period(typed, "at") for typed in ("2027", "2027年", "năm 2027", "令和9年")} == {Period(2027)}
    assert read_period("2027年4月5日", "at") == date(2027, 4, 5)


def test_a_move_in_april_2027_goes_southwest(plans, api):
    (plan,) = plans()
    assert ways(plan) == {"southwest": "04-11 04-12 04-14 04-20 04-21 04-23 04-30 05-02".split()}
    boards = api().get("/api/v1/nine-star/boards/", {"at": "2027-04-15", "honmei": 2}).json()
    assert (boards["lucky_for_move"], boards["lucky_on_all"]) == (["southwest"], [])


def test_with_no_time_of_birth_both_sides_of_risshun_are_answered(plans, client):
    assert [(plan["born"], list(ways(plan))) for plan in plans(time="")] == [("before", ["southwest"]), ("after", [])]
    assert "(April 2027): Southwest" in client.get("/nine-star/", APRIL | {"time": ""}).text
    assert "(April 2027): Southwest" in nine_star.TOOLS[0].call(APRIL | {"time": ""}).markdown


def test_a_direction_that_the_year_forbids_is_not_green_unless_for_a_trip(plans, client):
    """In 2027 歳破 is in the northeast and 暗剣殺 in the south, which April's board favours for 一白."""
    page = client.get("/nine-star/", APRIL | {"time": "13:00"})
    month = page.context["nine_star"]["readings"][0]["boards"][1]
    assert {sector["direction"] for sector in month["sectors"] if sector["tone"] == "barred"} == {"northeast", "south"}
    assert all(sector["tone"] != "lucky" for sector in month["sectors"])
    assert list(ways(plans(time="13:00", journey="trip")[0])) == ["northeast", "south"]
    assert "Not for a move" in client.get("/nine-star/", APRIL | {"time": "13:00", "journey": "trip"}).text


def test_the_getsumei_is_avoided_on_request(plans):
    """The 丑 month of a 二黒 year is 九紫, which stands in the southwest in April."""
    (plan,) = plans(avoid_getsumei="true")
    sectors = {sector["direction"]: sector["afflictions"] for sector in plan["months"][0]["board"]["sectors"]}
    assert ways(plan) == {}
    assert [sectors[way][-1]["id"] for way in ("southwest", "northeast")] == ["getsumei_satsu", "getsumei_teki_satsu"]


@pytest.mark.parametrize(("journey", "honmei"), [(Journey.MOVE, KiStar.TWO), (Journey.TRIP, KiStar.SIX)])
def test_a_years_good_days_are_those_on_which_the_boards_agree(journey, honmei):
    zone = find_zone("America/Vancouver")
    months = ways_in_year(datetime(2027, 7, 1, tzinfo=zone), journey, honmei)
    listed = {(way.direction, good.day) for month in months for way in month.ways for good in way.days}
    midnights = [datetime(2027, 2, 3, tzinfo=zone) + timedelta(days=step) for step in range(367)]
    ends = [when + timedelta(minutes=minutes) for when in midnights for minutes in (0, 1439)]
    agreed = {
        (direction, when.date())
        for when in ends
        if months[0].year.start <= when < months[0].year.end
        for direction in lucky_on_all(boards_at(when, honmei)[journey is Journey.TRIP :])
    }
    assert listed == agreed != set()


def test_the_frozen_profile_is_in_the_api_and_behind_a_disclosure(api, client):
    birth = {"date": "2000-06-20"}
    assert "fixed_v1" in api().get("/api/v1/nine-star/", birth).json()["notes"][0]
    shown, _, disclosed = strip_tags(client.get("/nine-star/", birth).text).partition("Another app gives")
    assert "calculation gives" not in shown
    assert "“Fixed dates” calculation gives the honmei Seven Red Metal" in disclosed
    assert "fixed_v1" not in shown + disclosed + nine_star.TOOLS[0].call(birth).markdown
    chosen = client.get("/nine-star/", birth | {"profile": "fixed_v1"}).context["nine_star"]
    assert "“Standard” calculation gives the honmei Nine Purple Fire" in chosen["notes"][0]


def test_the_birth_keeps_its_zone_and_the_boards_take_the_readers(client):
    client.cookies["device_zone"] = "America/Vancouver"

    def zones(**query):
        shown = client.get("/nine-star/", {"date": "1985-03-15", **query}).context["nine_star"]
        return shown["birth"].split()[1], shown["zone"]

    assert zones() == ("Asia/Tokyo", "America/Vancouver")
    assert zones(place="台中") == ("Asia/Taipei", "America/Vancouver")
    assert zones(timezone="Asia/Seoul") == ("Asia/Seoul", "Asia/Seoul")
