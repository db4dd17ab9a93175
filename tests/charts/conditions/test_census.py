from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest

from apps.almanac.calendar.cycle import BRANCHES
from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.conditions._populations import _sample, sampled_lives
from apps.charts.conditions.census import census
from apps.charts.conditions.condition import parse
from apps.charts.conditions.matching import Matcher
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import COMMON, ZHONGZHOU
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.switches import LeapMonth, Plate, YearBoundary
from apps.charts.ziwei.vocabulary import Gender, Palace
from tests.support.conditions import random_condition, random_facts


def counted(conventions=ZHONGZHOU, **data):
    return census(parse(data, {}), conventions)


def test_ziwei_in_the_twelve_palaces_sums_to_every_chart():
    counts = [counted(palace=palace, required_stars=["紫微"]).count for palace in Palace]
    assert sum(counts) == 518_400
    assert all(counts)


def test_tianji_never_sits_with_qisha():
    assert [counted(c, required_stars=["天機", "七殺"]).count for c in (ZHONGZHOU, COMMON)] == [0, 0]


@pytest.mark.parametrize("conventions", [ZHONGZHOU, replace(COMMON, plate=Plate.HUMAN)], ids=["zhongzhou", "common"])
@pytest.mark.slow
def test_the_census_and_matching_agree_on_random_conditions(conventions):
    random = Random(conventions.plate)
    conditions = [random_condition(random) for _ in range(70)]
    counts, matcher = [census(one, conventions) for one in conditions], Matcher(conditions)
    assert sum(0 < one.count < one.total for one in counts) > 40
    examples = [facts for one in counts for facts in one.examples(1)]
    for facts in (*examples, *(random_facts(random) for _ in range(100))):
        natal = cast_natal(facts, conventions)
        expected = [index for index, one in enumerate(conditions) if one.matches(natal)]
        assert [index for index, one in enumerate(counts) if facts in one] == expected
        assert matcher.matching(natal) == expected


def test_an_estimate_counts_the_very_lives_that_match_random_timing_conditions():
    random, lives = Random(4), list(islice(_sample(ZHONGZHOU), 150))
    telling = 0
    for _ in range(80):
        expression = random_condition(random, timing=True).expression
        counted_lives = expression.evaluate(sampled_lives(ZHONGZHOU))
        expected = [bool(expression.evaluate(life)) for life in lives]
        assert [bool(counted_lives >> index & 1) for index in range(len(lives))] == expected
        telling += len(set(expected)) == 2
    assert telling > 40


def test_facts_of_birth_have_the_shares_that_the_calendar_gives_them():
    shares = {"month": ([1, 12], 6), "day": (30, 30), "nayin": ("金", 5), "body_master": ("火星", 6)}
    for key, (value, one_in) in shares.items():
        assert counted(birth={key: value}).count * one_in == 518_400


def test_conditions_that_meet_the_same_charts_share_a_fingerprint():
    flanked = counted(palace="ming", flanked_by=[["擎羊"], ["陀羅"]])
    assert flanked.fingerprint == counted(palace="ming", required_stars=["祿存"]).fingerprint
    assert flanked.fingerprint != counted(palace="fuqi", required_stars=["祿存"]).fingerprint


def test_examples_are_real_births_that_match():
    condition = parse({"palace": "ming", "required_stars": ["紫微", "左輔", "右弼"]}, {})
    births = census(condition).example_births(5)
    assert len(set(births)) == 5
    assert all(condition.matches(cast(birth).natal) for birth in births)


def test_a_timing_condition_gets_an_estimate_that_says_so():
    estimate = counted(scope="annual", palace="ming", palace_branch="午")
    assert estimate.is_estimate
    assert estimate.base_rate == pytest.approx(1 / 12, abs=0.01)


@pytest.mark.parametrize(
    ("switches", "start", "days"),
    [
        ({}, date(2023, 1, 10), 110),  # New Year, and a leap second month
        ({"leap_month": LeapMonth.NEXT}, date(2033, 12, 15), 45),
        ({"year_boundary": YearBoundary.LICHUN}, date(1984, 12, 28), 60),
        ({"year_boundary": YearBoundary.LICHUN}, date(2023, 1, 15), 30),
        ({"lunar_calendar": LunarCalendar.VIETNAMESE}, date(1985, 1, 15), 40),
        ({"year_boundary": YearBoundary.LICHUN}, date(1900, 1, 1), 40),
        ({}, date(2100, 12, 1), 31),
    ],
)
@pytest.mark.parametrize("gender", Gender)
def test_a_search_finds_what_casting_each_chart_finds(switches, start, days, gender):
    conventions = replace(ZHONGZHOU, **switches)
    tests = [{"stars": [{"of": ["紫微", "左輔", "祿存"], "region": "trines"}]}, {"changsheng": ["沐浴", "帝旺", "墓"]}]
    condition = parse({"palace": "ming", "any": tests}, {})
    dates = [start + timedelta(days=n) for n in range(days)]
    expected = [
        (day, hour)
        for day in dates
        for hour in BRANCHES
        if condition.matches(
            cast(Birth(*day.timetuple()[:3], 2 * hour.order, 20, gender, "Etc/GMT-8"), conventions).natal
        )
    ]
    hits = census(condition, conventions).search(start, dates[-1], gender)
    assert list(hits) == expected
    assert (len(hits), hits[3:7], hits[-1]) == (len(expected), expected[3:7], expected[-1])
