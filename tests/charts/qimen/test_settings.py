"""The reader's place, method and plate."""

from datetime import datetime, timedelta
from urllib.parse import parse_qsl

import pytest

WHEN = {"year": 2024, "month": 6, "day": 21, "hour": 10}


@pytest.fixture
def reader(client):
    client.cookies["device_zone"] = "America/Vancouver"
    return client


def settings_of(reply):
    chart = reply.context["qimen"]["chart"]
    return chart.moment.zone.key, chart.ju.method, chart.style


def submit(reader, page, **changes):
    form = page.context["form"]
    shown = {field.name: field.value() for field in form if field.value() not in (None, False)}
    return reader.get(page.request["PATH_INFO"], shown | {"was": page.context["drawn_with"]} | changes, follow=True)


def test_now_is_the_readers_through_every_step_and_tab(reader):
    page = reader.get("/qimen/")
    later = reader.get(page.context["next_url"])
    now = reader.get(f"/qimen/?{later.context['now_query']}")
    assert {settings_of(each)[0] for each in (page, later, now)} == {"America/Vancouver"}
    assert reader.get(f"/qimen/times/?{later.context['tab_query']}").context["search"].timezone == "America/Vancouver"


def test_a_switch_is_remembered_on_both_pages(reader):
    page = reader.get("/qimen/")
    page = reader.get(f"/qimen/?{dict(page.context['methods'])['zhirun']}", follow=True)
    page = reader.get(f"/qimen/?{dict(page.context['plates'])['flying']}", follow=True)
    assert "was" not in dict(parse_qsl(page.request["QUERY_STRING"]))
    assert settings_of(reader.get("/qimen/")) == ("America/Vancouver", "zhirun", "flying")
    times = reader.get("/qimen/times/")
    assert times.context["search"].method == "zhirun"
    submit(reader, times, method="maoshan")
    assert settings_of(reader.get("/qimen/")) == ("America/Vancouver", "maoshan", "flying")


def test_a_dated_address_is_the_same_chart_for_everyone_and_changes_no_habit(reader):
    submit(reader, reader.get("/qimen/"), method="zhirun")
    linked = reader.get("/qimen/", WHEN | {"timezone": ""})
    assert settings_of(linked) == ("Asia/Shanghai", "chaibu", "rotating")
    assert settings_of(submit(reader, linked, question="career")) == settings_of(linked)
    assert settings_of(reader.get("/qimen/")) == ("America/Vancouver", "zhirun", "rotating")


def test_a_city_gives_its_zone_and_longitude_and_is_remembered(reader):
    page = submit(reader, reader.get("/qimen/"), timezone="台北", time_basis="true_solar")
    assert round(page.context["qimen"]["chart"].moment.longitude) == 122
    page = submit(reader, page, timezone="Tokyo")
    assert round(page.context["qimen"]["chart"].moment.longitude) == 140
    assert reader.get("/qimen/times/").context["search"].timezone == "Asia/Tokyo"


def test_an_unknown_place_is_refused_at_its_field(reader):
    page = submit(reader, reader.get("/qimen/"), timezone="Qqqzzzx")
    assert (page.status_code, list(page.context["form"].errors)) == (400, ["timezone"])


def test_the_api_ignores_the_reader(reader):
    submit(reader, reader.get("/qimen/"), method="zhirun")
    found = reader.get("/api/v1/qimen/", WHEN).json()
    assert (found["timezone"], found["method"]) == ("Asia/Shanghai", "chaibu")


def test_another_city_on_the_present_chart_gives_the_present_there(reader):
    page = reader.get("/qimen/")
    here = page.context["qimen"]["chart"].moment
    there = submit(reader, page, timezone="香港", question="career").context["qimen"]
    assert (there["chart"].moment.zone.key, bool(there["answer"])) == ("Asia/Hong_Kong", True)
    assert abs(there["chart"].moment.instant - here.instant) < timedelta(minutes=5)


def test_a_time_that_was_typed_stays_on_the_new_citys_clock(reader):
    typed = submit(reader, reader.get("/qimen/"), **WHEN, minute=0, timezone="香港")
    for page in (typed, submit(reader, typed, timezone="Tokyo")):
        assert page.context["qimen"]["chart"].moment.clock == datetime(2024, 6, 21, 10)


def test_a_searchs_address_keeps_its_zone_for_another_reader(reader):
    address = submit(reader, reader.get("/qimen/times/"), purpose="travel").redirect_chain[-1][0]
    reader.cookies["device_zone"] = "Asia/Hong_Kong"
    assert reader.get(address).context["search"].timezone == "America/Vancouver"


def test_the_year_of_birth_goes_from_tab_to_tab(reader):
    times = reader.get(f"/qimen/times/?{reader.get('/qimen/', {'birth_year': 1978}).context['tab_query']}").context
    assert (times["search"].birth_year.zh, times["search"].purpose) == ("戊午", "contract")
    assert reader.get(f"/qimen/?{times['tab_query']}").context["qimen"]["answer"]
