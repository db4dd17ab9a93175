"""Lucky directions, Japan's calendar notes and Vietnam's checks of age."""

from datetime import date, datetime, time, timedelta

import pytest
from cnlunar import Lunar
from lunar_python import Solar

from apps.almanac.calendar._tables import month_starts
from apps.almanac.calendar.cycle import Branch, day_pillar
from apps.almanac.days.activities import Activity
from apps.almanac.days.ages import judge_year
from apps.almanac.days.day import term_on
from apps.almanac.days.directions import LuckySpirit, three_killings, three_killings_direction
from apps.almanac.days.japan import LuckyDay, japanese_day
from apps.common.text.script import simplified

YEAR = [date(2027, 1, 1) + timedelta(days=step) for step in range(365)]


def _lunar(day):
    return Solar.fromYmd(day.year, day.month, day.day).getLunar()


def test_the_lucky_directions_are_lunar_pythons():
    for day in YEAR[:10]:
        theirs = _lunar(day)
        named = theirs.getDayPositionXiDesc(), theirs.getDayPositionCaiDesc(), theirs.getDayPositionFuDesc()
        ours = [simplified(spirit.direction_on(day_pillar(day).stem).zh) for spirit in LuckySpirit]
        assert ours == [name.removeprefix("正") for name in named]


def test_the_months_three_killings_are_cnlunars_through_2027():
    for day in YEAR:
        month = Branch.YIN.shift(term_on(day, timedelta(hours=8)).months_since_lichun)
        theirs = {"劫煞", "灾煞", "月煞"} & set(Lunar(datetime.combine(day, time(12))).badGodName)
        assert (day_pillar(day).branch in three_killings(month)) == bool(theirs), day


def test_the_years_three_killings_face_its_triad():
    assert [three_killings_direction(branch).zh for branch in Branch.row("子丑寅卯辰")] == list("南東北西南")


def test_rokuyo_parts_from_the_chinese_calendar_for_a_month_of_2027():
    differing = [day for day in YEAR if simplified(japanese_day(day).rokuyo.zh) != _lunar(day).getLiuYao()]
    assert (differing[0], differing[-1], len(differing)) == (date(2027, 2, 6), date(2027, 3, 7), 30)
    assert japanese_day(date(2027, 2, 6)).rokuyo == "taian"


def test_japans_2033_has_a_leap_eleventh_month():
    assert [number for number, is_leap, _ in month_starts("japanese", 2033) if is_leap] == [11]


def test_japans_lucky_days_of_2027():
    lucky = {kind: [f"{day:%m-%d}" for day in YEAR if kind in japanese_day(day).lucky] for kind in LuckyDay}
    assert lucky[LuckyDay.PARDON] == ["02-28", "04-29", "05-15", "07-14", "09-26", "12-11"]
    assert len(lucky[LuckyDay.ONE_GRAIN]) == 60


def _findings(born, year, purpose=None):
    return {finding.check: finding for finding in judge_year(born, year, purpose).findings}


def test_kim_lau_and_hoang_oc_go_by_lunar_age():
    by_age = {age: _findings(2027 - age + 1, 2027) for age in range(20, 40)}
    bad_houses = [age for age, found in by_age.items() if found["hoang_oc"].is_bad]
    assert bad_houses == [21, 23, 24, 27, 29, 30, 32, 33, 36, 38, 39]
    kinds = {age: by_age[age]["kim_lau"].kind for age in range(27, 36) if by_age[age]["kim_lau"].is_bad}
    assert kinds == {28: "than", 30: "the", 33: "tu", 35: "luc_suc"}


@pytest.mark.parametrize(("born", "years"), [(1992, [2022, 2023, 2024]), (1995, [2025, 2026, 2027])])
def test_tam_tai_is_three_years_in_twelve(born, years):
    assert [year for year in range(2020, 2032) if _findings(born, year)["tam_tai"].is_bad] == years


@pytest.mark.parametrize(
    ("purpose", "checks"), [("嫁娶", "kim_lau tam_tai"), ("動土", "kim_lau tam_tai hoang_oc"), ("出行", "tam_tai")]
)
def test_only_the_checks_that_bear_on_a_purpose_are_made(purpose, checks):
    assert list(_findings(1995, 2027, Activity.find(purpose))) == checks.split()
