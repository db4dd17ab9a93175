import random
from collections import Counter
from datetime import date, datetime, timedelta

import cnlunar
import pytest

from apps.almanac.days.advice import FIRST_ADVISED, LAST_ADVISED, advice_on
from apps.almanac.days.day import almanac_day, days_between, differing
from apps.almanac.services.rulesets import shipped_rulesets
from apps.common.text.script import simplified

CHINESE, BASELINE, VIETNAMESE = shipped_rulesets().values()


def test_a_day_has_all_its_parts():
    day = almanac_day(date(2024, 2, 10), CHINESE)
    parts = (day.year_pillar, day.month_pillar, day.pillar, day.officer, day.mansion, day.nayin, day.clash, day.sha)
    assert " ".join(part.zh for part in parts) == "甲辰 丙寅 甲辰 滿 氐 覆燈火 戊戌 南"
    assert "".join(hour.pillar.branch.zh for hour in day.auspicious_hours) == "寅辰巳申酉亥"
    assert (day.term.term.zh, f"{day.term_instant:%m-%d %H%z}") == ("立春", "02-04 16+0800")
    assert day.festivals == ("new_year",)


def test_scattered_days_agree_with_cnlunar():
    chance = random.Random(8)
    for _ in range(200):
        civil = date(2020, 1, 1) + timedelta(days=chance.randrange(4000))
        day, peer = almanac_day(civil, CHINESE), cnlunar.Lunar(datetime(civil.year, civil.month, civil.day, 12))
        assert (day.pillar.zh, day.month_pillar.zh) == (peer.day8Char, peer.month8Char)
        assert (simplified(day.officer.zh), simplified(day.mansion.zh)) == (peer.today12DayOfficer, peer.today28Star[0])
        assert [hour.pillar.zh for hour in day.hours] == peer.twohour8CharList[:12]


def test_taboo_days_are_as_many_as_other_almanacs_count():
    days = days_between(date(2020, 1, 1), date(2030, 12, 31), CHINESE)
    counts = Counter(taboo.zh for day in days for taboo in day.taboos)
    assert counts == {"月破": 331, "歲破": 335, "四離": 44, "四絕": 44, "三娘煞": 817, "楊公忌": 147}


def test_a_term_just_after_midnight_in_china_starts_a_day_earlier_in_vietnam():
    assert almanac_day(date(2019, 6, 21), CHINESE).starting_term == "xiazhi"
    assert almanac_day(date(2021, 12, 21), VIETNAMESE).starting_term == "dongzhi"
    assert almanac_day(date(2013, 2, 4), CHINESE).starting_term == "lichun"
    assert almanac_day(date(2013, 2, 3), VIETNAMESE).starting_term == "lichun"


def test_festivals_follow_each_calendar_and_skip_leap_months():
    assert almanac_day(date(1985, 1, 21), VIETNAMESE).festivals == ("tet",)
    assert almanac_day(date(1985, 1, 21), CHINESE).festivals == ()
    assert almanac_day(date(2025, 1, 28), CHINESE).festivals == ("new_years_eve",)  # a 29-day month
    assert almanac_day(date(2009, 6, 27), CHINESE).festivals == ()  # the fifth of the leap fifth month


def test_labels_alone_are_no_difference():
    assert differing(almanac_day(date(2024, 2, 10), CHINESE), [BASELINE, VIETNAMESE]) == []
    [other] = differing(almanac_day(date(2024, 3, 15), CHINESE), [BASELINE, VIETNAMESE])
    assert other.ruleset is BASELINE


@pytest.mark.parametrize(("day", "step"), [(FIRST_ADVISED, -1), (LAST_ADVISED, 1)])
def test_advice_stops_where_its_source_does(day, step):
    assert advice_on(day).suitable
    assert advice_on(day + timedelta(days=step)) is None
