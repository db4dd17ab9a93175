"""Typed text to a place."""

import random
import subprocess
import sys
from collections import Counter

import pytest

from apps.charts.births.places import Hints, find_place, gazetteer
from apps.charts.births.places.finding import place_of
from apps.charts.births.places.matching import matches

PLACES = {
    ("CN", 116.6): ["广东省汕头市潮阳区", "廣東汕頭潮陽", "潮阳区，汕头，广东"],
    ("CN", 119.6): ["江苏镇江丹阳", "江苏省镇江市丹阳市"],
    ("CN", 125.3): ["长春市朝阳区", "朝陽區 長春"],
    ("CN", 116.4): ["北平", "北京朝阳区", "中国北京"],
    ("CN", 113.8): ["河南", "Henan, China"],
    ("TW", 121.5): ["台灣台北", "臺北，台灣", "中国台湾台北市", "台北縣板橋市", "台北板橋", "北市", "台北市大安區"],
    ("TW", 120.7): ["豐原", "台中縣豐原市", "台中東區"],
    ("HK", 114.2): ["香港，中国", "觀塘區", "香港九龍", "Kwun Tong"],
    ("MY", 102.9): ["峇株巴轄", "柔佛峇株巴辖", "Batu Pahat, Johor"],
    ("MY", 100.4): ["檳城北海"],
    ("VN", 105.9): ["Hà Nam", "ha nam", "Phủ Lý, Hà Nam", "tỉnh Hà Nam"],
    ("VN", 106.6): ["TP.HCM", "Sài Gòn"],
    ("KR", 127.0): ["漢城", "서울특별시", "경기도 수원시"],
    ("JP", 139.7): ["東京都世田谷区", "神奈川県横浜市"],
    ("US", -95.6): ["Paris, Texas", "Paris TX USA"],
    ("FR", 0.2): ["Honfleur, France", "Honfleur, Normandie"],
}


@pytest.mark.parametrize(("text", "where"), [(text, where) for where, texts in PLACES.items() for text in texts])
def test_a_name_in_any_script_order_or_age_is_found_whole(text, where):
    found = find_place(text)
    assert (found.place.country_code, found.leftover) == (where[0], "")
    assert found.place.longitude == pytest.approx(where[1], abs=0.15)


def test_every_official_division_is_found_by_its_full_name():
    divisions = [each for each in map(gazetteer.entry, range(9000)) if each.local_name]
    assert Counter(each.country_code for each in divisions)["TW"] == 22 + 368
    for division in random.Random(1).sample(divisions, 400):
        name = "".join(each.local_name for each in reversed((division, *division.ancestors)))
        assert find_place(name).place.longitude == pytest.approx(division.longitude, abs=0.5), name


def test_a_label_finds_its_place_again_under_any_hints():
    hints = Hints(find_place("台北").place, "ja", "US")
    for entry in map(gazetteer.entry, random.Random(2).sample(range(30_000), 200)):
        place = place_of(entry, entry.local_name)
        again = find_place(place.label, hints).place
        assert again.timezone == place.timezone, place.label


@pytest.mark.parametrize(
    ("hints", "country"),
    [
        (Hints(language="zh-hant"), "TW"),
        (Hints(language="ja"), "JP"),
        (Hints(find_place("台中").place, "ja"), "TW"),
        (Hints(find_place("台中").place, "zh-hant").with_rows(["大阪", "大阪", "札幌", "台北", "岡山", ""]), "JP"),
    ],
)
def test_rows_then_home_then_language_settle_namesakes(hints, country):
    assert {place.country_code for place in find_place("岡山").choices} == {"JP", "TW"}
    assert find_place("岡山", hints).place.country_code == country


def test_a_hint_never_silently_overrules_a_far_larger_place():
    hints = Hints(find_place("台北").place)
    assert {place.country_code for place in find_place("中山", hints).choices} == {"CN", "TW"}
    assert find_place("東京", hints).place.country_code == "JP"


@pytest.mark.parametrize(
    ("text", "country", "leftover"),
    [("台北市南京東路三段", "TW", "南京東路三段"), ("London, Japan", "JP", "London"), ("台中榮總", "TW", "榮總")],
)
def test_words_that_name_nothing_are_handed_back(text, country, leftover):
    found = find_place(text)
    assert (found.place.country_code, found.leftover) == (country, leftover)


@pytest.mark.parametrize("text", ["Nowhere Springs", "南京東路", "馬偕醫院", "\0(|", ""])
def test_a_name_that_is_there_by_chance_is_not_taken(text):
    assert matches(text) == ()


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's count of resident pages")
def test_looking_up_places_adds_under_30_mb():
    script = """
import resource
from apps.charts.births.places import find_place, gazetteer, search
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize()
before = resident()
for number in range(0, 240_000, 400):
    find_place(gazetteer.entry(number).name)
for text in ("广东省汕头市潮阳区", "臺北", "s", "m"):
    search(text)
print(resident() - before)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 30_000_000
