import random

import pytest
from django.http import QueryDict

from apps.charts.casting import cast_request
from apps.charts.forms.ziwei import BadBirthQueryError, BirthForm, casting_from_query, query_of
from apps.charts.ziwei.conventions import SWITCHES

BIRTH = {"date": "1985-03-15", "time": "14:30", "gender": "male"}


@pytest.mark.parametrize(
    "typed",
    [
        {"date": "民國74年3月15日", "time": "下午2:30"},
        {"date": "１９８５／３／１５", "time": "未時", "gender": "男"},
        {"date": "1985-01-24", "calendar": "lunar"},
        {"date": "農曆1985年正月廿四"},
        {"date": "15/3/1985", "time": "giờ Mùi"},
        {"date": "1985-03-15 14:30", "time": ""},
        {"city": "北京"},
    ],
)
def test_a_birth_is_read_as_people_type_it(typed):
    assert casting_from_query(BIRTH | typed).chart.moment.pillars.zh == "乙丑 己卯 癸丑 己未"


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"date": "1985-02-30"}, "date"),
        ({"date": "1850-01-01"}, "date"),
        ({"date": "1985-03-15\0"}, "date"),
        ({"date": "1985-01-24", "calendar": "lunar", "leap": "on"}, "date"),
        ({"time": ""}, "time"),
        ({"time": "25:00"}, "time"),
        ({"date": "2021-03-14", "time": "02:30", "timezone": "America/New_York"}, "time"),
        ({"date": "2021-11-07", "time": "01:30", "timezone": "America/New_York"}, "dst"),
        ({"dst": "perhaps"}, "dst"),
        ({"gender": "x"}, "gender"),
        ({"calendar": "julian"}, "calendar"),
        ({"timezone": "Mars/Olympus"}, "timezone"),
        ({"city": "Nowhereville", "date": "1985-07-15", "time": "13:30"}, "city"),
        ({"timezone": "UTC", "longitude": "999"}, "longitude"),
        ({"timezone": "UTC", "longitude": "nan"}, "longitude"),
        ({"timezone": "UTC", "latitude": "north"}, "city"),
        ({"time_basis": "true_solar"}, "longitude"),
        ({"late_zi": "never"}, "late_zi"),
        ({"row_geng": "太陽 武曲"}, "row_geng"),
        ({"row_geng": "太陽 武曲 天府 不明"}, "row_geng"),
        ({"row_geng": "???"}, "row_geng"),
        ({"at": "1900-01-01"}, "__all__"),
    ],
)
def test_an_error_lands_on_the_field_that_caused_it(typed, field):
    assert list(BirthForm(BIRTH | typed).errors) == [field]
    with pytest.raises(BadBirthQueryError):
        casting_from_query(BIRTH | typed)


@pytest.mark.parametrize("row", ["太陽武曲天同天相", "太阳、武曲、天同、天相", "taiyang, wuqu, tiantong, tianxiang"])
def test_a_custom_row_is_read_however_its_stars_are_separated(row):
    table = casting_from_query(BIRTH | {"row_geng": row}).chart.conventions.transformation_table
    assert [star.zh for star in table["geng"]] == ["太陽", "武曲", "天同", "天相"]


@pytest.mark.parametrize("time", ["14:30", "00:05", "未時", "子時", "晚子時"])
def test_a_charts_query_casts_the_same_chart(time):
    rng = random.Random(time)
    for _ in range(10):
        switches = {name: rng.choice(list(kind)).value for name, kind in SWITCHES.items() if rng.random() < 0.5}
        typed = {"date": "2020-04-16", "calendar": "lunar", "leap": "on", "time": time, "city": "Taipei"}
        preset = {"algorithm_version": rng.choice(["common", "zhongzhou_modern"]), "row_wu": "貪狼太陰右弼天機"}
        first = casting_from_query(BIRTH | typed | preset | switches)
        assert casting_from_query(QueryDict(query_of(first))).chart == first.chart


def test_a_lunar_date_of_another_calendar_keeps_its_day_in_the_query():
    when = {"year": 1985, "month": 1, "day": 24, "hour": 14}
    birth = {"birth_datetime": when, "gender": "male", "calendar_type": "lunar", "lunar_calendar": "vietnamese"}
    casting = cast_request({"birth_info": birth})
    assert casting_from_query(QueryDict(query_of(casting))).chart.natal == casting.chart.natal
