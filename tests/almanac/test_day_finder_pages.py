import html
import re
from datetime import UTC, date, datetime
from uuid import uuid4

import pytest
from icalendar import Calendar

from config.mcp.tools.almanac import TOOLS
from tests.support.examples import BIRTH_INFO

pytestmark = pytest.mark.django_db
SPRING = {"start": "2027-03-01", "end": "2027-05-31", "purpose": "banyi"}


@pytest.fixture
def lan(api, practitioner):
    """The id of a client born between 立春 and the New Year."""
    birth = BIRTH_INFO | {"birth_datetime": {"year": 1985, "month": 2, "day": 10, "hour": 14}}
    return (
        api(practitioner).post("/api/v1/charts/", {"name": "<Lan>", "birth_info": birth}).json()["chart"]["person_id"]
    )


def _days(page):
    return re.findall(r"\?date=([\d-]+)", page)


def _feeds(page):
    return [html.unescape(address) for address in re.findall(r'href="([^"]+)" download', page)]


def _events(client, address):
    return Calendar.from_ical(client.get(address).content).events


def test_a_client_is_the_same_as_their_birth_date(client, api, practitioner, lan):
    client.force_login(practitioner)
    reply = client.get("/almanac/find/", SPRING | {"clients": lan})
    assert _days(reply.text) == _days(client.get("/almanac/find/", SPRING | {"birth_years": "1985-02-10"}).text) != []
    assert "1984 (Rat) by the lunar New Year, 1985 (Ox) by the Start of Spring" in reply.text
    assert "<Lan>" not in reply.text
    assert "no-store" in reply["Cache-Control"]
    found = api(practitioner).post("/api/v1/almanac/find/", SPRING | {"clients": [lan], "ranked": True}).json()
    assert [day["date"] for day in found["results"]] == _days(reply.text)
    assert found["people"][0]["name"] == "<Lan>"


def test_nobody_else_reaches_a_client(client, api, stranger, lan):
    assert "Sign in to choose" in client.get("/almanac/find/", SPRING | {"clients": lan}).text
    client.force_login(stranger)
    for id_ in (lan, uuid4(), "nonsense"):
        page = client.get("/almanac/find/", SPRING | {"clients": id_}).text
        assert ("not among your clients" in page, "Lan&gt;" in page, _days(page)) == (True, False, [])
    assert lan not in client.get("/almanac/find/clients/", {"clients": lan, "q": "lan"}).text
    for caller in (api(), api(stranger)):
        assert (
            caller.post("/api/v1/almanac/find/", SPRING | {"clients": [lan]}).json()["errors"][0]["attr"] == "clients"
        )


def test_a_searchs_feed_has_its_days_and_no_birth_data(client, practitioner, lan):
    client.force_login(practitioner)
    asked = SPRING | {"clients": lan, "birth_years": "1990-06-01, 1996", "avoid": ["sanniang", "yanggong"]}
    page = client.get("/almanac/find/", asked).text
    client.logout()
    fixed, rolling = _feeds(page)
    assert not re.search(rf"19\d\d|{lan}|Lan", fixed + rolling)
    events = _events(client, fixed)
    assert [event.start.isoformat() for event in events] == sorted(_days(page)) != []
    assert {event["summary"] for event in events} == {"Good day: moving house", "Good day: moving house (Disputed)"}


def test_the_feeds_of_good_days_move_on_with_the_calendar(client, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2029, 6, 1, tzinfo=UTC))
    days = [event.start for event in _events(client, "/almanac/feeds/search.ics?purpose=搬家")]
    assert date(2029, 5, 1) <= days[0] < date(2029, 6, 1) < date(2030, 5, 1) < days[-1]
    good, every = (_events(client, f"/almanac/feeds/{name}.ics?language=vi") for name in ("auspicious-days", "days"))
    assert [day.start for day in good] == [day.start for day in every if "hoàng đạo" in day["summary"].lower()] != []


@pytest.mark.parametrize("key", ["birth_dates=1990-06-01", "birth_years=1990", f"clients={'0' * 32}"])
def test_a_feeds_address_takes_no_birth_data(client, key):
    assert client.get(f"/almanac/feeds/search.ics?{key}").status_code == 400


def test_typed_words_become_the_menus_choice_or_a_question(client):
    page = client.get("/almanac/find/", SPRING | {"words": "动土"}).text
    assert '<option value="dongtu" selected>' in page
    assert _days(page)
    page = client.get("/almanac/find/", SPRING | {"words": "开工"}).text
    assert ('value="开工"' in page, 'id="id_words_error"' in page, _days(page)) == (True, True, [])
    assert re.findall(r'class="button"\s+href="[^"]*purpose=(\w+)', page) == ["kaishi", "dongtu", "xiuzao"]


def test_the_shortlist_can_go_by_date(client):
    best, dated = (_days(client.get("/almanac/find/", SPRING | {"by_date": on}).text) for on in ("", "on"))
    assert dated == sorted(best) != best


def test_the_feeds_page_keeps_both_sets_of_choices(client):
    sent = {"title": "Giỗ", "month": "3", "day": "", "calendar": "vietnamese", "ruleset": "vn_classical_v1"}
    half = client.get("/almanac/feeds/", sent | {"show": "1"}).text
    assert ('value="Giỗ"' in half, "errorlist" in half) == (True, False)
    for button in ({}, {"show": "1"}):
        page = client.get("/almanac/feeds/", sent | {"day": "10"} | button).text
        anniversary, *others = _feeds(page)
        assert page.partition("<main")[2].partition("</form>")[0].count("<select") == 2
        assert "day=10" in anniversary
        assert all("ruleset=vn_classical_v1" in address for address in others)


def test_a_day_on_which_nothing_is_suitable_says_so_once(client, api):
    days = api().get("/api/v1/almanac/days/?start=2027-01-01&end=2027-01-31").json()["results"]
    worst = next(day["date"] for day in days if [each["id"] for each in day["advice"]["avoid"]] == ["zhushibuyi"])
    for text in (client.get("/almanac/", {"date": worst}).text, TOOLS[0].call({"date": worst}).markdown):
        assert text.count("nothing is suitable") == 1


def test_a_day_shows_both_almanacs_its_directions_and_japans_notes(client):
    page = client.get("/almanac/?date=2027-02-28", headers={"Accept-Language": "ja"}).text
    assert all(text in page for text in ("lunar-python 1.4.8", "喜神: 南東 · 財神: 北", "天赦日"))
    assert "天赦日" in client.get("/almanac/month/?year=2027&month=2", headers={"Accept-Language": "ja"}).text


@pytest.mark.parametrize(
    ("path", "typed", "meant"),
    [
        ("/almanac/", {"date": "5/3/2027"}, "Ngày 28 tháng 1 năm Đinh Mùi"),
        ("/almanac/convert/", {"date": "5/3/2027"}, "05 tháng 3 năm 2027"),
        ("/almanac/find/", SPRING | {"start": "2/5/2027"}, "02 tháng 5 năm 2027 –"),
        ("/almanac/find/", SPRING | {"birth_years": "12/8/1996"}, "1996-08-12"),
        ("/nine-star/", {"date": "12/8/1996"}, "1996-08-12"),
        ("/nine-star/", {"at": "9/4/2027 14:30"}, "2027-04-09"),
    ],
)
def test_a_vietnamese_page_reads_the_day_first_and_an_english_one_asks(client, path, typed, meant):
    page = client.get(path, typed, headers={"Accept-Language": "vi"}).text
    assert (meant in page, "errorlist" in page) == (True, False)
    assert "if the day comes first" in client.get(path, typed, headers={"Accept-Language": "en"}).text


def test_an_unknown_word_is_sent_to_the_menu_and_shown_no_ids(client):
    page = client.get("/almanac/find/", SPRING | {"words": "挖土"}).text
    assert ("use the menu" in page, "(jiaqu)" in page, _days(page)) == (True, False, [])


def test_nguyet_ky_is_a_caution_on_the_vietnamese_calendar_alone(client, api):
    """19 May 2027 is the lunar 14th."""
    asked = {"start": "2027-05-19", "end": "2027-05-19", "purpose": "jiaqu"}
    for ruleset, is_kept in (("vn_classical_v1", True), ("cn_xieji_v1", False)):
        found = client.get("/almanac/find/", asked | {"ruleset": ruleset}).text
        day = client.get("/almanac/", {"date": asked["start"], "ruleset": ruleset}).text
        assert (_days(found), "Nguyệt Kỵ" in found, "Nguyệt Kỵ" in day) == ([asked["start"]], is_kept, is_kept)
    unranked = api().post("/api/v1/almanac/find/", asked | {"ruleset": "vn_classical_v1"}).json()
    assert unranked["results"][0]["cautions"] == []


@pytest.mark.parametrize(("language", "is_folded"), [("ja", False), ("en", True)])
def test_rokuyo_is_not_folded_away_in_japanese(client, language, is_folded):
    page = client.get("/almanac/find/", headers={"Accept-Language": language}).text.partition("<main")[2]
    assert (page.count('value="taian"'), 'value="taian"' in page.partition("<details")[2]) == (1, is_folded)
