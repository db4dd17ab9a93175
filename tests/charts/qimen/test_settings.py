"""The reader's place, method and plate."""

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
