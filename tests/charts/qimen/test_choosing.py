from datetime import datetime, timedelta

import pytest

from apps.charts.services.qimen import QimenRequest, cast_qimen

WEEK = {"start": "2024-06-18", "end": "2024-06-24"}


@pytest.fixture
def search(client):
    return lambda **query: client.get("/api/v1/qimen/times/", WEEK | query)


def palaces(reply):
    return [(hit, palace) for hit in reply.json()["results"] for palace in hit["palaces"]]


def is_inauspicious(hit, palace):
    return any(not found["auspicious"] and found["palace"] == palace["number"] for found in hit["patterns"])


def test_the_hits_are_those_that_casting_every_hour_finds(search):
    hits = search(wanted="开，休,sheng 乙 bing 丁", directions=["東", "south"], unwanted="白虎").json()["results"]
    found, expected = set(), set()
    for hours in range(7 * 24):
        instant = datetime.fromisoformat("2024-06-18T00:30+08:00") + timedelta(hours=hours)
        chart = cast_qimen(QimenRequest(instant))
        spoilt = {each.palace for each in chart.patterns if not each.pattern.auspicious}
        for palace in map(chart.plates.palace, {3, 9} - spoilt):
            wanted = palace.door in ("kai", "xiu", "sheng") and {"yi", "bing", "ding"} & set(palace.heaven_stems)
            if wanted and palace.god != "baihu" and not palace.is_void:
                expected.add((hours, palace.number))
        for hit in hits:
            if hit["start"] <= instant.isoformat() < hit["end"]:
                found |= {(hours, palace["number"]) for palace in hit["palaces"]}
    assert found == expected != set()


def test_void_and_inauspicious_palaces_are_left_out_unless_asked_for(search):
    assert not any(palace["is_void"] or is_inauspicious(hit, palace) for hit, palace in palaces(search()))
    assert any(palace["is_void"] for _, palace in palaces(search(include_void=True)))
    assert any(is_inauspicious(*pair) for pair in palaces(search(include_inauspicious=True)))


def test_an_inauspicious_pattern_can_be_wanted(search):
    found = palaces(search(wanted="門迫"))
    assert found
    assert all(is_inauspicious(*pair) for pair in found)


def test_a_double_hour_is_split_where_the_ju_changes(search):
    hits = search(start="2024-06-21", end="2024-06-21", include_void=True, include_inauspicious=True).json()["results"]
    assert [(hit["start"][11:16], hit["dun"]) for hit in hits[2:4]] == [("03:00", "yang"), ("04:51", "yin")]


def test_the_pages_of_a_search_join_up(search, client):
    whole, first = search().json(), search(page_size=50).json()
    second = client.get(first["next"]).json()
    assert first["results"] + second["results"] == whole["results"]
    assert (len(first["results"]), first["count"], second["next"]) == (50, whole["count"], None)


@pytest.mark.parametrize("day", ["1900-01-01", "2100-12-31"])
def test_the_ends_of_the_range_can_be_searched(search, day):
    assert search(start=day, end=day, method="zhirun").json()["count"] > 0


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"end": "2025-06-19"}, "end"),
        ({"end": "2024-06-17"}, "end"),
        ({"start": "1899-12-31"}, "start"),
        ({"wanted": "甲"}, "wanted"),
        ({"wanted": "kai", "unwanted": "開門"}, "unwanted"),
        ({"directions": "centre"}, "directions"),
        ({"time_basis": "true_solar"}, "longitude"),
        ({"timezone": "Nowhere"}, "timezone"),
        ({"wnated": "kai"}, "wnated"),
    ],
)
def test_a_bad_search_names_its_field(search, query, field):
    reply = search(**query)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)
