"""Pages reckon "today" where their reader is; the API does not."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

pytestmark = pytest.mark.django_db
IN_VANCOUVER, IN_ASIA = date(2027, 3, 31), date(2027, 4, 1)


@pytest.fixture(autouse=True)
def _evening_in_vancouver(client, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 4, 1, 3, tzinfo=UTC))
    client.cookies["device_zone"] = "America/Vancouver"


def today(client, query=""):
    return client.get(f"/almanac/{query}").context["day"].date


def test_pages_take_the_devices_zone_and_the_api_keeps_its_own(client):
    assert today(client) == IN_VANCOUVER
    assert client.get("/almanac/month/").context["first"].date == date(2027, 3, 1)
    converter = client.get("/almanac/convert/")
    assert converter.context["civil"] == IN_VANCOUVER
    assert "America/Vancouver" in converter.text
    assert client.get("/api/v1/nine-star/boards/").json()["timezone"] == "Asia/Tokyo"


@pytest.mark.parametrize(
    ("cookie", "language", "zone"),
    [("", "en", "Asia/Shanghai"), ("Etc/Unknown", "ja", "Asia/Tokyo"), ("Asia/Saigon", "en", "Asia/Ho_Chi_Minh")],
)
def test_what_a_device_does_not_say_is_guessed(client, cookie, language, zone):
    client.cookies["device_zone"], client.cookies["place"] = cookie, "zone=../x&longitude=nan"
    assert client.get("/almanac/", headers={"accept-language": language}).context["here"].zone.key == zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("台北", "Asia/Taipei"),
        ("ha noi", "Asia/Ho_Chi_Minh"),
        ("Vietnam", "Asia/Ho_Chi_Minh"),
        (" asia/tokyo ", "Asia/Tokyo"),
        ("ＵＴＣ＋８", "Etc/GMT-8"),
    ],
)
def test_a_chosen_place_is_remembered_until_the_device_is_asked_for(client, typed, zone):
    chosen = client.post("/place/", {"place": typed, "next": "/almanac/?timezone=UTC&ruleset=cn_xieji_v1"})
    assert chosen.url == "/almanac/?ruleset=cn_xieji_v1"
    assert client.get("/almanac/").context["here"].zone.key == zone
    assert (today(client), today(client, "?timezone=America/Toronto")) == (IN_ASIA, IN_VANCOUVER)
    assert client.post("/place/", {"device": "on", "next": "//example.org/"}).url == "/place/"
    assert today(client) == IN_VANCOUVER


def test_a_doubtful_place_is_asked_about(client):
    choices = client.post("/place/", {"place": "Springfield"}).context["form"].choices
    assert len(choices) > 1
    assert "No place called" in client.post("/place/", {"place": "Qqqzzz"}).text
    assert "is not a known time zone" in client.get("/almanac/?timezone=Mars/Olympus").text
    assert client.post("/place/", {"place": choices[0]}).status_code == 302
    assert client.get("/almanac/").context["here"].place == choices[0]


def test_a_ziwei_boards_today_is_the_readers_and_not_the_birthplaces(client):
    board = "/ziwei/?date=1985-03-15&time=14:30&gender=male&timezone=Asia/Taipei"
    assert client.get(board).context["now"] == "2027-03-31T20:00"
    del client.cookies["device_zone"]
    assert client.get(board).context["now"] == "2027-04-01T11:00"
