"""The API's `location.city`, and the search behind the birth form."""

import csv
from pathlib import Path

import pytest

from apps.charts.births import places
from apps.common.text.messages import InputError

CITIES = {
    ("Asia/Shanghai", 116): [
        "Beijing",
        "北京",
        "北京市",
        "ＢＥＩＪＩＮＧ",
        "Peking",
        "Bắc Kinh",
        "bac kinh",
        "Beijing, China",
    ],
    ("Asia/Shanghai", 113): ["廣州", "广州", "Guangzhou"],
    ("Asia/Shanghai", 121): ["Shanghai", "上海"],
    ("Asia/Shanghai", 108): ["Xi'an", "西安"],
    ("Asia/Taipei", 121): ["Taipei", "臺北", "台北市", "Đài Bắc"],
    ("Asia/Taipei", 120): ["高雄", "台中", "Tainan"],
    ("Asia/Hong_Kong", 114): ["Hong Kong", "香港"],
    ("Asia/Macau", 113): ["澳門", "Macau", "Macao"],
    ("Asia/Singapore", 103): ["Singapore", "新加坡"],
    ("Asia/Bangkok", 105): ["Hà Nội", "ha noi", "Hanoi", "河內", "ハノイ"],
    ("Asia/Ho_Chi_Minh", 106): ["Sài Gòn", "TP. Hồ Chí Minh", "Ho Chi Minh City"],
    ("Asia/Ho_Chi_Minh", 108): ["Đà Nẵng", "da nang"],
    ("Asia/Tokyo", 139): ["東京", "东京", "Tokyo", "東京都", "横浜"],
    ("Asia/Tokyo", 135): ["京都", "大阪"],
    ("America/New_York", -74): ["New York", "纽约", "紐約", "ニューヨーク"],
    ("Europe/London", 0): ["London", "倫敦", "ロンドン"],
}


@pytest.mark.parametrize(("name", "where"), [(name, where) for where, names in CITIES.items() for name in names])
def test_a_well_known_city_resolves_in_any_language(name, where):
    found = places.locate({"city": name})
    assert (found["timezone"], int(found["longitude"])) == where
    assert places.search(name)[0].longitude == found["longitude"]


@pytest.mark.parametrize(("typed", "plain"), [("廣東省廣州市", "廣州"), ("TP.HCM", "Saigon"), ("TP. Huế", "Hue")])
def test_a_province_or_title_before_the_name_changes_nothing(typed, plain):
    assert places.locate({"city": typed})["longitude"] == places.locate({"city": plain})["longitude"]


def test_an_ambiguous_city_names_its_candidates():
    with pytest.raises(InputError, match=r"Europe/London.*America/Chicago") as caught:
        places.locate({"city": "Birmingham"})
    assert (caught.value.field, caught.value.code) == ("city", "ambiguous_city")


@pytest.mark.parametrize(
    "hint", [{"country": "US"}, {"country": "美國"}, {"timezone": "America/Chicago"}, {"city": "Birmingham, AL"}]
)
def test_a_country_state_or_zone_settles_an_ambiguous_city(hint):
    assert int(places.locate({"city": "Birmingham"} | hint)["longitude"]) == -86


@pytest.mark.parametrize("location", [{"city": "Nowhereville"}, {"city": "\0(|"}, {"longitude": 116.4}])
def test_a_location_that_gives_no_zone_is_refused(location):
    with pytest.raises(InputError):
        places.locate(location)


def test_what_was_given_wins_over_the_city():
    urumqi = places.locate({"city": "烏魯木齊", "timezone": "Asia/Shanghai"})
    assert (urumqi["timezone"], int(urumqi["longitude"])) == ("Asia/Shanghai", 87)
    for village in ({"city": "Nowhereville"}, {"city": "Paris"}):
        assert "longitude" not in places.locate(village | {"timezone": "America/Chicago"})


def test_a_location_that_needs_no_city_never_reads_the_gazetteer(monkeypatch):
    monkeypatch.delattr("apps.charts.births.places.locating.matches")
    for location in ({}, {"timezone": "Asia/Tokyo"}, {"city": "Nara", "timezone": "Asia/Tokyo", "longitude": 135.8}):
        assert places.locate(location) == location


@pytest.mark.parametrize("typed", ["北", "taip", "ニューヨ", "portl"])
def test_a_label_that_was_offered_finds_its_place_again(typed):
    offered = places.search(typed)
    assert offered
    for place in offered:
        assert place.longitude in [again.longitude for again in places.search(f"{place.label}")]


def test_a_guest_searches_by_the_start_of_a_name(client):
    reply = client.get("/api/v1/places/", {"q": "Kaohs"}).json()
    assert (reply["results"][0]["label"], reply["results"][0]["timezone"]) == ("Kaohsiung", "Asia/Taipei")
    assert client.get("/api/v1/places/").json()["errors"][0]["attr"] == "q"


def test_the_cities_that_the_release_resolved_still_resolve():
    with (Path(__file__).parent / "released_cities.tsv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t"))
    assert len(rows) > 1000
    for name, longitude in rows:
        assert places.locate({"city": name})["longitude"] == pytest.approx(float(longitude), abs=0.02), name


@pytest.mark.parametrize(
    ("city", "zone"),
    [
        ("湖南", "Asia/Shanghai"),
        ("云南", "Asia/Shanghai"),
        ("新莊", "Asia/Taipei"),
        ("豐原", "Asia/Taipei"),
        ("Hà Nam", "Asia/Bangkok"),
        ("岡山", "Asia/Tokyo"),
    ],
)
def test_a_province_or_district_beats_a_small_foreign_city_but_not_a_large_one(city, zone):
    assert places.locate({"city": city})["timezone"] == zone


@pytest.mark.parametrize(
    ("city", "longitude"),
    {
        "永平": 103.07,
        "藤岡": 139.07,
        "有田": 135.12,
        "惠山": 128.18,
        "莱城": 147.0,
        "土默特右旗": 110.51,
        "西班牙鎮": -76.96,
        "金斯敦": -61.23,
        "キーロフ": 49.66,
        "ドニプロ": 35.04,
        "ジェームズタウン": -5.72,
        "坎特伯雷": 1.08,
        "哥多華": -4.77,
        "Paraná": -60.53,
        "大田町大田": 132.51,
        "ftworth": -97.32,
        "StPetersburg": 30.31,
        "newbrunswick": -74.45,
    }.items(),
)
def test_a_city_keeps_a_name_that_it_shares_or_that_is_run_together(city, longitude):
    assert places.locate({"city": city})["longitude"] == longitude


def test_a_country_outranks_the_established_meaning_of_a_name():
    assert places.locate({"city": "永平", "country": "China"})["timezone"] == "Asia/Shanghai"


@pytest.mark.parametrize("name", "北角 上環 柴灣 荔枝角 鴨脷洲 鑽石山 牛頭角 葵芳 大嶼山 港島 香港北角".split())
def test_hong_kongs_neighbourhoods_are_known(name):
    found = places.find_place(name)
    assert (found.place.timezone, found.leftover) == ("Asia/Hong_Kong", "")


def test_a_country_of_several_zones_gives_a_program_none():
    with pytest.raises(InputError, match="America/Chicago"):
        places.locate({"city": "美國"})
