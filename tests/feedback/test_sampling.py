"""One sample per rule version and person."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from apps.charts.services.people import delete_chart, edit_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.sampling import Fit, is_still_to_come
from apps.feedback.models import Contribution, Exclusion, Pool, Rating
from apps.feedback.services.answers import RatingGiven, record_blind_verdicts, record_rating
from apps.rules.models import RuleStatistics
from tests.support.examples import BIRTH_INFO

MATCH, MISS, NONE = (1, 1), (0, 1), (0, 0)
LATER_BIRTH = BIRTH_INFO | {"birth_datetime": BIRTH_INFO["birth_datetime"] | {"minute": 40}}


@pytest.fixture
def rule(make_rule):
    return make_rule()


@pytest.mark.parametrize(
    ("submissions", "expected"),
    [
        ([{"rule": "match"}], MATCH),
        ([{"rule": "unsure"}], NONE),
        ([{"rule": "match"}, {"rule": "miss"}], MISS),
        ([{"rule": "match"}, {"rule": "unsure"}], NONE),
        *(([{"stars": stars}], sample) for stars, sample in enumerate([MISS, MISS, NONE, MATCH, MATCH], 1)),
        ([{"stars": 5}, {"stars": 3}], NONE),
        ([{"rule": "miss"}, {"stars": 5}], MISS),
        ([{"rule": "unsure"}, {"stars": 5}], NONE),
        ([{"stars": 5, "areas": ["wealth"]}], MISS),
        ([{"stars": 5, "areas": ["wealth", "career"]}], MATCH),
        ([{"stars": 1, "areas": ["career"]}], MISS),
        ([{"stars": 5, "areas": []}], MATCH),
    ],
)
@pytest.mark.parametrize("on_one_reading", [True, False])
def test_the_last_answer_of_the_more_specific_kind_counts(
    rule, read, answer, counts, submissions, expected, on_one_reading
):
    first = read()
    for said in submissions:
        answer(first if on_one_reading else read(first.chart), **said)
    assert counts() == expected


def test_feedback_replaces_only_what_it_names(rule, make_rule, read, answer, counts):
    make_rule("other")
    reading = read()
    answer(reading, stars=4, areas=["wealth"], comment="Good", other="match")
    answer(reading, stars=5)
    assert (counts(), counts("other"), Rating.objects.get().comment) == (MISS, MATCH, "Good")


def test_a_later_comment_does_not_make_an_old_rating_the_last(rule, read, answer, counts):
    old = read()
    answer(old, stars=1)
    answer(read(old.chart), stars=5)
    answer(old, comment="One more thing")
    assert counts() == MATCH


@pytest.mark.parametrize(
    ("areas", "expected"),
    [
        ({"career": "match"}, MATCH),
        ({"career": "miss"}, MISS),
        ({"career": "unsure"}, NONE),
        ({"wealth": "miss"}, NONE),
    ],
)
def test_an_area_that_was_not_discussed_gives_no_sample(rule, read, counts, areas, expected):
    record_rating(read(), RatingGiven(stars=5, areas=areas))
    assert counts() == expected


def test_a_blind_verdict_is_a_sample_like_any_other(rule, read, answer, counts):
    reading = read()
    record_blind_verdicts(reading.chart, {rule.current_id: Fit.MISS})
    answer(reading, stars=5)
    assert counts() == MISS
    answer(reading, rule="match")
    assert counts() == MATCH


def test_nothing_counts_on_a_period_still_to_come(make_rule, read, answer, counts):
    make_rule(scope="annual", condition={"palace": "ming", "palace_branch": "zi"})
    future = read(target_date="2092-08-01")
    assert "still to come" in answer(future, rule="match", stars=5)["notes"][0]
    assert counts() == NONE
    answer(read(future.chart, target_date="2020-08-01"), rule="miss")
    answer(future, rule="match")
    assert counts() == MISS


def test_two_charts_of_one_person_give_one_sample_with_its_conventions(rule, read, answer, counts):
    answer(read(name="Mei"), rule="miss")
    answer(read(name="Mei", options={"late_zi": "next_day"}), rule="match")
    answer(read(), stars=1)
    assert (counts(), RuleStatistics.objects.get().verdict_samples) == ((1, 2), 1)
    assert {(s.conventions, s.kind, s.matched) for row in Contribution.objects.all() for s, _ in row.samples()} == {
        ("zhongzhou_modern late_zi=next_day", "verdict", True),
        ("zhongzhou_modern", "rating", False),
    }


def test_a_new_version_starts_empty_and_the_old_one_keeps_its_figures(rule, make_rule, read, answer, counts):
    old = read()
    make_rule(claim={"zh": "另一句", "en": "Another claim."})
    answer(old, rule="match")
    assert (counts(), RuleStatistics.objects.get(version__number=1).sample_size) == (NONE, 1)


def test_a_rectified_time_supplies_nothing_while_it_is_so_marked(rule, read, answer, counts):
    reading = read(time_source="rectified")
    assert "not counted" in answer(reading, rule="match")["notes"][0]
    for source, expected in (("recorded", MATCH), ("rectified", NONE)):
        edit_chart(reading.chart, cast_stored(BIRTH_INFO, {}), time_source=source)
        assert counts() == expected


def test_a_birth_changed_after_feedback_supplies_nothing_ever_again(rule, read, answer, counts):
    reading = read()
    answer(reading, rule="miss")
    edit_chart(reading.chart, cast_stored(LATER_BIRTH, {}))
    assert counts() == NONE
    answer(read(reading.chart), rule="match")
    assert counts() == NONE


def test_a_birth_corrected_before_feedback_counts_on_new_readings_only(rule, read, answer, counts):
    outdated = read()
    edit_chart(outdated.chart, cast_stored(LATER_BIRTH, {}), name="Renamed")
    assert "not counted" in answer(outdated, rule="miss")["notes"][0]
    assert counts() == NONE
    answer(read(outdated.chart), stars=5)
    assert counts() == MATCH


@pytest.mark.parametrize(
    "remove",
    [
        lambda reading: reading.delete(),
        lambda reading: delete_chart(reading.chart),
        lambda reading: reading.chart.person.delete(),
        lambda reading: reading.chart.person.owner.delete(),
        lambda reading: Exclusion.objects.create(account=reading.chart.person.owner),
    ],
    ids=["reading", "chart", "person", "account", "exclusion"],
)
def test_removed_feedback_leaves_every_figure(rule, read, answer, counts, remove):
    reading = read()
    answer(reading, rule="match", stars=5)
    remove(reading)
    assert counts() == NONE
    assert (RuleStatistics.objects.get().match_rate, Contribution.objects.count(), Pool.objects.count()) == (
        None,
        0,
        0,
    )


def test_deleting_one_chart_falls_back_on_the_other(rule, read, answer, counts):
    answer(read(name="Mei"), rule="miss")
    answer(second := read(name="Mei"), rule="match")
    delete_chart(second.chart)
    assert counts() == MISS


def test_a_natal_rule_about_an_age_not_yet_reached_gives_no_sample(make_rule, read, answer, counts):
    make_rule("old_age", condition={"palace": "ming", "time_context": {"min_age": 100}})
    make_rule("grown", condition={"palace": "ming", "time_context": {"min_age": 18}})
    make_rule("child", condition={"palace": "ming", "time_context": {"max_age": 12}})
    assert "still to come" in answer(read(current_age=101), old_age="match", stars=5)["notes"][0]
    answer(read(current_age=10), child="match")
    assert (counts("old_age"), counts("grown"), counts("child")) == (NONE, (1, 1), (1, 1))


def test_a_year_has_begun_once_it_has_begun_in_east_asia():
    new_year, shanghai = date(2027, 2, 6), ZoneInfo("Asia/Shanghai")
    assert not is_still_to_come(new_year, datetime(2027, 2, 6, 0, 30, tzinfo=shanghai))
    assert is_still_to_come(new_year, datetime(2027, 2, 5, 12, tzinfo=shanghai))
