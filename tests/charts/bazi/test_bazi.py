from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.urls import reverse

from apps.almanac.calendar.moment import TimeBasis, moment_at, resolve
from apps.charts.bazi.chart import cast_bazi
from apps.charts.bazi.dates import times_with
from apps.charts.forms.ziwei import casting_from_query
from apps.charts.ziwei.vocabulary import Gender

BIRTH = {"date": "1992-08-17", "time": "09:40", "gender": "female", "timezone": "Asia/Taipei"}


@pytest.mark.parametrize(
    ("clock", "zone", "gender", "pillars", "first", "start"),
    [
        ("1992-08-17 09:40", "Asia/Taipei", "female", "壬申 戊申 乙丑 辛巳", "丁未", "1995-11-23"),
        ("1974-11-03 21:30", "Asia/Hong_Kong", "male", "甲寅 甲戌 戊申 癸亥", "乙亥", "1976-04-01"),
        ("2020-10-09 05:50", "Asia/Kuala_Lumpur", "male", "庚子 丙戌 乙酉 己卯", "丁亥", "2030-06-16"),
    ],
)
def test_the_first_luck_pillar(clock, zone, gender, pillars, first, start):
    bazi = cast_bazi(resolve(datetime.fromisoformat(clock), zone), Gender(gender))
    assert (bazi.pillars.zh, bazi.luck[0].column.pillar.zh, str(bazi.luck[0].start)) == (pillars, first, start)
    assert bazi.luck_on(bazi.luck[0].start - timedelta(1)) is None
    assert bazi.luck_on(bazi.luck[1].start - timedelta(1)) is bazi.luck[0]
    assert bazi.luck_on(bazi.luck[1].start) is bazi.luck[1]


def test_the_wait_is_measured_between_instants_whatever_the_zone():
    instant = datetime(1988, 7, 1, 3, 20, tzinfo=UTC)
    zones = ("Asia/Shanghai", "America/Los_Angeles", "Pacific/Auckland")
    assert len({cast_bazi(moment_at(instant, zone), Gender.MALE).wait for zone in zones}) == 1


def test_any_birth_is_found_again_from_its_pillars():
    chance = Random(8)
    places = [("Asia/Shanghai", 87.6), ("Asia/Taipei", 121.5), ("America/New_York", -74.0), ("Pacific/Apia", -171.8)]
    instants = [datetime(1912, 1, 1, tzinfo=UTC) + timedelta(minutes=chance.randrange(98_000_000)) for _ in range(12)]
    cases = [(instant, *chance.choice(places), chance.choice(list(TimeBasis))) for instant in instants]
    # The range's ends, and either side of a 節.
    for clock in ("1900-01-01 00:30", "2100-12-31 23:30", "2024-09-07 11:09", "2024-09-07 11:13"):
        cases.append((datetime.fromisoformat(clock + "+08:00"), "Etc/GMT-8", None, TimeBasis.STANDARD))
    for instant, zone, longitude, basis in cases:
        pillars = moment_at(instant, zone, basis, longitude).pillars
        spans = times_with(pillars, zone, basis, longitude)
        assert any(span.first.instant <= instant < span.last.instant + timedelta(minutes=1) for span in spans), instant


@pytest.mark.django_db
def test_the_panel_follows_the_year_on_the_board(client):
    def shown(**view):
        panel = client.get("/ziwei/", BIRTH | view).context["panel"]
        return [each.column.pillar.zh for each in panel.columns[4:]], panel.is_off_year

    assert shown() == ([], False)
    assert shown(at="1994-07-01") == (["甲戌"], False)
    assert shown(at="2027-07-01") == (["甲辰", "丁未"], False)
    assert shown(at="2027-07-01", layer="decade") == (["甲辰"], False)
    assert shown(at="2025-01-31") == (["乙巳", "甲辰"], True)  # after New Year, before 立春
    late = client.get("/ziwei/", BIRTH | {"date": "2100-12-30", "at": "2100-12-31"}).context["panel"]
    assert late.decades[-1].at is None


@pytest.mark.django_db
def test_the_api_adds_it_on_request(api):
    body = {"birth_info": casting_from_query(BIRTH).chart.birth.as_json()}
    assert "bazi" not in api().post("/api/v1/ziwei/cast/", body).json()["chart"]
    options = {"include_bazi": True, "include_markdown": True, "at": "2027-07-01"}
    reply = api().post("/api/v1/ziwei/cast/", body | {"options": options}).json()
    at = reply["chart"]["bazi"]["at"]
    assert (at["luck"]["stem"], at["luck"]["start_date"], at["luck"]["age"]) == ("jia", "2025-11-23", 34)
    assert (at["annual"]["year"], at["annual"]["ten_god"]["name"]) == (2027, "食神")
    assert "丁未 1995-11-23" in reply["markdown"]


@pytest.fixture
def search(client, practitioner):
    client.force_login(practitioner)
    return lambda pillars, **more: client.get(reverse("pillars-search"), {"pillars": pillars, **more}).context


@pytest.mark.django_db
def test_dates_are_found_however_the_pillars_are_typed(search):
    for typed in (
        "乙丑 己卯 癸丑 己未", "乾造：乙丑年己卯月癸丑日己未时", "乙己癸己 丑卯丑未", "Yi-Chou, jimao, gui chou, JiWei",
    ):  # fmt: skip
        spans = [hit["span"] for hit in search(typed)["hits"]]
        assert [(span.first.clock.date(), f"{span.first.clock:%H:%M}–{span.last.clock:%H:%M}") for span in spans] == [
            (date(1925, 3, 30), "13:00–14:59"),
            (date(1985, 3, 15), "13:00–14:59"),
        ]


@pytest.mark.django_db
def test_a_hit_opens_a_chart_with_those_pillars(search, client):
    # New York's clocks showed 01:00 to 01:59 twice that night.
    pillars = resolve(datetime(2021, 11, 7, 1, 30), "America/New_York", TimeBasis.CLOCK, None, False).pillars
    for asked in ({"place": "america/new_york", "time_basis": "clock"}, {"place": "台北", "time_basis": "true_solar"}):
        hits = search(pillars.zh, **asked)["hits"]
        assert hits
        for hit in hits:
            assert client.get(f"/ziwei/?{hit['query']}").context["casting"].chart.moment.pillars == pillars


@pytest.mark.django_db
def test_pillars_that_cannot_be_are_explained(search):
    for typed, named in {
        "乙丑 己卯 癸丑": "乙丑 己卯 癸丑 己未",
        "乙丑 已卯 癸丑 己未": "已",
        "乙子 己卯 癸丑 己未": "乙子",
        "乙丑 丁卯 癸丑 己未": "己卯",
        "乙丑 己卯 癸丑 丁未": "己未",
        "乙丑 己卯 癸丑 甲子": "甲寅",
    }.items():
        assert named in search(typed)["form"].errors["pillars"][0]
    assert search("乙丑 己卯 癸丑 甲子")["form"].suggestion.zh == "乙丑 己卯 甲寅 甲子"
    assert "place" in search("乙丑 己卯 癸丑 己未", time_basis="true_solar")["form"].errors
