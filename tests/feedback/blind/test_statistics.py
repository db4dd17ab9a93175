from collections import Counter
from random import Random
from statistics import fmean

import pytest
from scipy.stats import hypergeom, nchypergeom_fisher, ttest_1samp

from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.drawing import decoy_of, draw
from apps.feedback.evidence.lift import ODDS_RATIOS, Arms, admitted_e_value, answers_an_arm, e_value, supported
from apps.feedback.evidence.pooling import CIRCLES, SCALE, Observation, Sums, share_of, sums_of
from apps.feedback.evidence.rates import Rate, wilson
from tests.support.examples import BIRTH_INFO


def arms(a, b, c, d):
    return Arms(Rate(a, b), Rate(c, d))


@pytest.mark.parametrize(
    ("table", "interval"),
    [
        ((56, 70, 48, 80), (0.0524, 0.3339)),
        ((9, 10, 3, 10), (0.1705, 0.8090)),
        ((6, 7, 2, 7), (0.0582, 0.8062)),
        ((5, 56, 0, 29), (-0.0381, 0.1926)),
        ((0, 10, 0, 20), (-0.1611, 0.2775)),
        ((10, 10, 0, 20), (0.6791, 1.0)),
    ],
)
def test_the_interval_is_method_10_of_newcombes_1998_table_ii(table, interval):
    assert arms(*table).interval == pytest.approx(interval, abs=5e-5)


def test_the_pooled_interval_is_that_of_students_sleep_data():
    """R's paired t.test on `sleep` gives 1.58 hours, from 0.7001142 to 2.4598858. Here an hour is 0.1."""
    gains = [12, 24, 13, 13, 0, 10, 18, 8, 46, 14]
    pool = Sums(
        tested=10, difference=sum(gains) * SCALE / 100, difference_squared=sum(g * g for g in gains) * SCALE**2 / 1e4
    )
    assert (pool.lift, *pool.lift_interval) == pytest.approx((0.158, 0.07001142, 0.24598858))


def test_pooled_lift_is_the_mean_of_one_difference_per_person():
    chance, pool, differences = Random(1), Sums(), []
    for _ in range(40):
        own, control = ([chance.random() < 0.7 for _ in range(chance.randint(1, 10))] for _ in range(2))
        differences.append(fmean(own) - fmean(control))
        seen = [Observation("guests", ["g"], yes, half is own) for half in (own, control) for yes in half]
        pool = pool.plus(sums_of(seen)["g"])
    assert pool.lift == pytest.approx(fmean(differences))
    assert pool.lift_interval == pytest.approx(tuple(ttest_1samp(differences, 0).confidence_interval()))


def test_forty_like_answers_from_each_person_are_no_surer_than_one():
    pool = Sums()
    for person in range(20):
        pool = pool.plus(sums_of([Observation("guests", ["g"], person < 14)] * 40)["g"])
    assert pool.match_interval == pytest.approx(wilson(14, 20))


def test_each_circles_shares_add_up_to_just_what_it_may_read():
    chance, circles = Random(2), [*CIRCLES, "author:1", "author:2"]
    for _ in range(50):
        seen = [
            Observation(chance.choice(circles), ["g"], chance.random() < 0.6, chance.choice([None, True, False]))
            for _ in range(chance.randint(1, 12))
        ]
        share = share_of(seen)
        for readable in (CIRCLES[:1], CIRCLES[:2], CIRCLES, (*CIRCLES, "author:2")):
            total = Sums()
            for circle in readable:
                total = total.plus(share.get(f"{circle} g", Sums()))
            assert total == sums_of(each for each in seen if each.circle in readable).get("g", Sums())


@pytest.mark.parametrize("table", [(56, 70, 48, 80), (3, 4, 1, 4), (0, 5, 5, 5), (320, 400, 240, 400)])
def test_the_e_value_is_scipys_likelihood_ratio(table):
    a, own, c, control = table
    margins = (own + control, own, a + c)
    ratios = [nchypergeom_fisher.pmf(a, *margins, odds) / hypergeom.pmf(a, *margins) for odds in ODDS_RATIOS]
    assert e_value(arms(*table)) == pytest.approx(fmean(ratios), rel=1e-6)


def test_with_no_effect_the_e_value_averages_one():
    assert sum(hypergeom.pmf(a, 30, 12, 20) * e_value(arms(a, 12, 20 - a, 18)) for a in range(2, 13)) == pytest.approx(
        1
    )


def test_a_huge_table_has_a_finite_e_value():
    assert 1e200 < e_value(arms(90_000, 100_000, 10_000, 100_000)) < float("inf")


def test_e_bh_steps_up():
    assert supported({1: 79, 2: 1, 3: 1, 4: 1}) == set()
    assert supported({1: 80, 2: 39, 3: 1, 4: 1}) == {1}
    assert supported({1: 30, 2: 28, 3: 27, 4: 1}) == {1, 2, 3}
    assert supported({}) == set()


def test_support_needs_five_accounts_of_which_none_gave_half():
    strong = arms(10, 10, 0, 10)
    assert admitted_e_value([strong] * 5) > 1e6
    assert admitted_e_value([strong] * 4) == 0
    assert admitted_e_value([strong] * 4 + [arms(40, 40, 0, 40)]) == 0


def test_more_rules_need_more_answers_each():
    size = answers_an_arm(600)
    assert e_value(arms(size * 4 // 5, size, size * 3 // 5, size)) >= 600 / 0.05
    assert 0 < answers_an_arm(1) < size < 400


@pytest.mark.parametrize("year", [1901, 1988, 2099])
def test_a_decoy_is_within_five_years_and_otherwise_alike(year):
    birth = BIRTH_INFO | {"birth_datetime": BIRTH_INFO["birth_datetime"] | {"year": year}, "calendar_type": "lunar"}
    chart, chance = cast_stored(birth, {"late_zi": "next_day"}).chart, Random(3)
    decoys = [decoy_of(chart, chance) for _ in range(40)]
    assert all((d.conventions, d.birth.gender) == (chart.conventions, chart.birth.gender) for d in decoys)
    assert 1200 < max(abs(d.moment.clock - chart.moment.clock).days for d in decoys) <= 1826


def test_halves_are_equal_shuffled_and_never_share_a_wording():
    chart, chance, firsts = cast_stored(BIRTH_INFO, {}).chart, Random(4), Counter()

    def claims_of(natal):
        if natal is chart.natal:
            return {0: "both", 1: "same words"} | {n: f"own {n}" for n in range(10, 40)}
        return {0: "both", 2: "same words"} | {n: f"control {n}" for n in range(50, 57)}

    for _ in range(100):
        drawn = draw(chart, claims_of, chance)
        assert Counter(claim.is_own for claim in drawn) == {True: 7, False: 7}
        assert all(10 <= version < 40 if is_own else version >= 50 for version, is_own in drawn)
        firsts[drawn[0].is_own] += 1
    assert 35 < firsts[True] < 65
