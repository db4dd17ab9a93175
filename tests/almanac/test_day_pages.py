import html
import re

import pytest
from django.utils.html import strip_tags

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "address",
    [
        *("", "month/", "convert/", "find/", "feeds/"),
        *("?date=1900-01-01", "?date=2100-12-31", "month/?year=1900&month=1", "month/?year=2100&month=12"),
    ],
)
def test_pages_open_for_a_guest(client, address):
    reply = client.get(f"/almanac/{address}")
    assert reply.status_code == 200
    assert "errorlist" not in reply.text


@pytest.mark.parametrize(
    ("address", "field", "typed"),
    [
        ("?date=2023-02-29", "date", "2023-02-29"),
        ("?ruleset=%00&date=2023-02-28", "ruleset", "2023-02-28"),
        ("month/?year=2101&month=1", "year", "2101"),
        ("convert/?date=soon", "date", "soon"),
        ("convert/?year=2024&month=12&day=30&calendar=chinese", "day", "30"),
        ("find/?start=2025-01-01&end=2025-02-01&birth_years=1994,+rat", "birth_years", "1994, rat"),
        ("feeds/?month=1&day=31&calendar=chinese", "day", "31"),
    ],
)
def test_a_fault_is_shown_at_its_field_and_what_was_typed_stays(client, address, field, typed):
    page = client.get(f"/almanac/{address}").text
    assert f'id="id_{field}_error"' in page
    assert f'value="{typed}"' in page


def test_a_day_shows_variants_its_source_and_other_rulesets(client):
    page = client.get("/almanac/?date=2024-03-20&ruleset=vn_classical_v1").text
    assert all(text in page for text in ("Kim Đường", "Bảo Quang", "cnlunar 0.2.5", "協紀辨方書"))
    shown, _, disclosed = page.partition("Another app gives a different result?")
    assert "frozen baseline table differs" not in shown
    assert "frozen baseline table differs" in disclosed
    assert "_v1" not in strip_tags(page)
    chosen = client.get("/almanac/?date=2024-03-20&ruleset=vn_baseline_v1").text
    assert "Vietnamese, classical table differs" in chosen
    assert "only in lunar months 1, 4, 7 and 10" in chosen


def test_the_converter_says_when_the_calendars_differ(client):
    page = client.get("/almanac/convert/?year=1985&month=1&day=1&calendar=vietnamese").text
    assert 'value="1985-01-21"' in page
    assert "The calendars differ" in page


def test_the_shortlist_is_the_apis(client, api):
    asked = {"start": "2025-01-01", "end": "2025-06-30", "purpose": "jiaqu"}
    page = client.get("/almanac/find/", asked | {"birth_years": "１９９４，1996年"}).text
    found = api().post("/api/v1/almanac/find/", asked | {"birth_years": [1994, 1996], "ranked": True}).json()["results"]
    assert re.findall(r"\?date=([\d-]+)", page) == [day["date"] for day in found] != []


def test_every_address_on_the_feeds_page_is_a_feed(client):
    page = client.get("/almanac/feeds/?title=<u>&month=2&day=30&is_leap_month=on&calendar=vietnamese").text
    addresses = re.findall(r'href="([^"]+)" download', page)
    assert len(addresses) == 6
    assert all("BEGIN:VEVENT" in client.get(html.unescape(address)).text for address in addresses)
    assert "<u>" not in page


@pytest.mark.parametrize(("month", "span"), [(2, ">丙午年.{4,5} – 丁未年"), (3, ">正月廿四 – 丁未年")])
def test_the_wall_calendar_names_both_years_across_the_new_year(client, month, span):
    page = client.get("/almanac/month/", {"year": 2027, "month": month}, headers={"Accept-Language": "zh-Hant"})
    assert re.search(span, page.text)
