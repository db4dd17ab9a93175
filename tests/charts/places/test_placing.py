"""A birth's zone from its place: what is assumed, flagged and asked."""

import json
from datetime import date, datetime, time, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest

from apps.almanac.calendar.moment import TimeBasis, resolve
from apps.almanac.calendar.zones import backzone, find_zone
from apps.charts.births.places import NO_HINTS, Hints, PlaceQuestionError, find_place, place_birth

TAIWAN = Hints(find_place("台中").place)


def placed(text, when, hints=NO_HINTS, **given):
    clock = datetime.fromisoformat(when)
    return place_birth(text, clock.date(), clock.time(), hints, **given)


def said(result):
    return " ".join(map(str, result.notes))


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("喀什", "Asia/Shanghai"),
        ("喀什（新疆時間）", "Asia/Urumqi"),
        ("Huế", "Asia/Ho_Chi_Minh"),
        ("Đông Hà", "Asia/Ho_Chi_Minh"),
        ("Sầm Sơn", "Asia/Bangkok"),
        ("沙巴", "Asia/Kuching"),
        ("马六甲", "Asia/Kuala_Lumpur"),
        ("America/Chicago", "America/Chicago"),
        ("外婆家 UTC+8", "Etc/GMT-8"),
    ],
)
def test_a_place_has_the_zone_that_its_births_were_recorded_in(text, zone):
    assert placed(text, "1968-01-21 06:30").location["timezone"] == zone


def test_northern_vietnam_is_uncertain_only_before_1970():
    assert "uncertain" in said(placed("Hà Nội", "1969-05-01 10:00"))
    assert said(placed("Hà Nội", "1970-05-01 10:00")) == said(placed("Bangkok", "1969-05-01 10:00")) == ""


@pytest.mark.parametrize(
    ("text", "asked", "not_asked"),
    [
        ("Việt Nam", "1970-05-01 10:00", "1980-05-01 10:00"),
        ("美國", "1990-07-01 13:30", "1990-07-01 14:30"),  # Arizona has no summer time
        ("外婆家", "1988-07-01 13:30", "1988-07-01 14:30"),
        ("Nowhereville", "1999-07-01 13:30", "1999-07-01 14:30"),
    ],
)
def test_the_zone_is_asked_only_where_it_matters_and_each_choice_answers(text, asked, not_asked):
    assert placed(text, not_asked).location["city"] == text
    with pytest.raises(PlaceQuestionError) as caught:
        placed(text, asked)
    for choice in caught.value.choices:
        location = placed(choice, asked).location
        assert f"{location['city']} {location['timezone']}" == choice


def test_namesakes_are_a_question_that_each_choice_answers():
    with pytest.raises(PlaceQuestionError) as caught:
        placed("朝阳区", "1994-01-09 04:00")
    assert {int(placed(each, "1994-01-09 04:00").location["longitude"]) for each in caught.value.choices} == {116, 125}


def test_a_birth_with_no_place_is_flagged_only_if_the_assumption_moves_its_hour():
    assert placed("", "1988-07-01 13:30").is_doubtful
    assert not placed("", "1988-07-01 14:30").is_doubtful
    at_home = placed("不詳", "1988-07-01 13:30", TAIWAN)
    assert (at_home.location["timezone"], at_home.is_assumed, at_home.is_doubtful) == ("Asia/Taipei", True, False)
    assert "Asia/Taipei" in said(placed("", "1979-08-01 13:30", Hints().with_rows(["台北", "高雄"])))


def test_a_regions_roughness_is_said_and_flagged_only_in_true_solar_time():
    assert "rough" not in said(placed("湖南", "1993-03-13 04:40"))
    standard, solar = (
        placed("湖南", "1993-03-13 05:40", basis=each) for each in (TimeBasis.STANDARD, TimeBasis.TRUE_SOLAR)
    )
    assert "rough" in said(standard)
    assert (standard.is_doubtful, solar.is_doubtful) == (False, True)


def test_a_zone_that_is_not_the_places_wins_and_is_remarked():
    result = placed("紐約", "1990-07-01 13:30", timezone="Asia/Taipei")
    assert (result.location["timezone"], result.is_doubtful) == ("Asia/Taipei", True)
    assert "America/New_York" in said(result)


@pytest.mark.parametrize(
    ("zone", "when", "given", "offset", "saving"),
    [
        ("Europe/Dublin", "1990-07-15 13:30", None, 1, 1),
        ("Europe/Dublin", "1990-07-15 13:30", True, 1, 1),
        ("Europe/Dublin", "1990-07-15 13:30", False, 0, 0),
        ("Europe/Dublin", "1990-01-15 13:30", None, 0, 0),
        ("Europe/Dublin", "1990-01-15 13:30", True, 1, 1),
        ("Europe/Dublin", "1990-10-28 01:30", True, 1, 1),
        ("Europe/Dublin", "1970-01-15 13:30", None, 1, 0),
        ("Europe/Dublin", "1970-07-15 13:30", True, 1, 1),
        ("Europe/Oslo", "1960-07-12 13:30", None, 2, 1),
        ("Atlantic/Reykjavik", "1960-01-12 13:30", None, -1, 0),
    ],
)
def test_a_zones_own_history(zone, when, given, offset, saving):
    moment = resolve(datetime.fromisoformat(when), zone, is_daylight_saving=given)
    assert (moment.offset, moment.daylight_saving) == (timedelta(hours=offset), timedelta(hours=saving))


def test_backzone_agrees_with_the_tzdata_package_since_1970():
    """If this fails after tzdata was upgraded, rebuild backzone.zip."""
    clocks = [datetime(year, month, 15) for year in range(1971, 2045) for month in (1, 4, 7, 10)]
    for name in backzone():
        with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
            packaged = ZoneInfo.from_file(file)
        assert list(map(find_zone(name).utcoffset, clocks)) == list(map(packaged.utcoffset, clocks)), name


def test_a_chart_says_that_its_region_is_rough(client):
    when = {"year": 1993, "month": 3, "day": 13, "hour": 5, "minute": 40}
    body = {"birth_info": {"birth_datetime": when, "gender": "male", "location": {"city": "湖南"}}}
    reply = client.post("/api/v1/ziwei/cast/", json.dumps(body), content_type="application/json").json()
    assert "rough longitude" in json.dumps(reply)


def test_an_unknown_hour_is_never_asked_for_its_zone():
    assert place_birth("外婆家", date(1988, 7, 1), None).is_assumed
    with pytest.raises(PlaceQuestionError):
        place_birth("外婆家", date(1988, 7, 1), time(13, 30))
