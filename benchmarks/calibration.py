"""Does the evidence fool itself? Simulated people take blind tests on the shipped rules.

python benchmarks/calibration.py

Every test is drawn by the product's `draw`, and counted by the functions that its worker calls. To save time, the runs
answer one stock of drawn tests afresh, each starting at a different place. One run also goes through the database and
the worker, and must give the same figures. The last line holds each result over its target: 1 or more is met.
"""

import os
from collections import Counter, defaultdict
from math import log
from random import Random
from tempfile import TemporaryDirectory

import django
from _measure import report

RUNS = 20
BATCH, BATCHES = 300, 20
ACCOUNTS = 10
PLANTED, AN_ARM = 30, 400


class Stock:
    """Drawn tests, and how often each claim is accepted by anyone: about 70%, and less the rarer its rule."""

    def __init__(self):
        from apps.accounts.models import User
        from apps.feedback.services.blind_tests import ancestors_of_refinements, claims_for
        from apps.rules.models import Rule

        self.accounts = [User.objects.create(username=f"account{number}") for number in range(ACCOUNTS)]
        self.chance, self.claims_of, self.tests = Random(0), claims_for(self.accounts[0]), []
        self.ancestors = ancestors_of_refinements()
        self.base_rates = dict(Rule.objects.filter(scope="base", base_rate__gt=0).values_list("current", "base_rate"))

    def grow(self, people):
        from apps.charts.services.ziwei import cast_stored
        from apps.feedback.demo import invented_birth
        from apps.feedback.evidence.drawing import draw

        for _ in range(people):
            chart = cast_stored(invented_birth(self.chance), {}).chart
            self.tests.append(draw(chart, self.claims_of, self.chance, self.ancestors))

    def appeals(self, chance):
        return {
            version: min(0.9, max(0.2, 0.7 + 0.07 * log(rate / 0.08) + chance.gauss(0, 0.07)))
            for version, rate in self.base_rates.items()
        }


class Tally:
    """What the worker keeps in tables."""

    def __init__(self):
        from apps.feedback.evidence.pooling import Sums

        self.pool, self.cells = Sums(), defaultdict(lambda: [[0, 0, 0, 0] for _ in range(ACCOUNTS)])

    def add(self, account, answers):
        from apps.feedback.evidence.pooling import Observation, sums_of

        for version, is_own, accepted in answers:
            cell, column = self.cells[version][account], 0 if is_own else 2
            cell[column] += accepted
            cell[column + 1] += 1
        sums = sums_of(Observation("guests", ("library",), accepted, is_own) for _, is_own, accepted in answers)
        self.pool = self.pool.plus(sums["library"])

    def e_values(self):
        from apps.feedback.evidence.lift import Arms, admitted_e_value
        from apps.feedback.evidence.rates import Rate

        return {
            version: admitted_e_value([Arms(Rate(a, b), Rate(c, d)) for a, b, c, d in cells if b or d])
            for version, cells in self.cells.items()
        }

    def supported(self):
        from apps.feedback.evidence.lift import supported

        return supported(self.e_values())


def answers_to(test, appeals, chance, lift=lambda version: 0):
    return [(v, own, chance.random() < appeals[v] + lift(v) * (0.5 if own else -0.5)) for v, own in test]


def null_runs(stock):
    """How many runs never crown a rule, and how many end with zero in the pooled interval."""
    clean, covering, lifts, accepted = 0, 0, [], []
    for seed in range(RUNS):
        chance, tally, crowned = Random(seed), Tally(), False
        appeals, start = stock.appeals(chance), seed * len(stock.tests) // RUNS
        for person in range(BATCH * BATCHES):
            tally.add(person % ACCOUNTS, answers_to(stock.tests[(start + person) % len(stock.tests)], appeals, chance))
            if (person + 1) % BATCH == 0:
                crowned |= bool(tally.supported())
        low, high = tally.pool.lift_interval
        clean, covering = clean + (not crowned), covering + (low <= 0 <= high)
        lifts.append(tally.pool.lift)
        accepted.append(tally.pool.own_rate)
    print(
        f"No effect, {RUNS} runs of {BATCH * BATCHES:,} people, read {BATCHES} times: no rule is supported in {clean}, "
        f"and the pooled interval covers zero in {covering}. "
        f"Mean lift {sum(lifts) / RUNS:+.4f}; acceptance {sum(accepted) / RUNS:.0%}.",
        flush=True,
    )
    return clean, covering


def pooled_runs(stock):
    found = 0
    for seed in range(RUNS):
        chance, tally = Random(100 + seed), Tally()
        appeals = stock.appeals(chance)
        for person, test in enumerate(stock.tests[seed * 300 : (seed + 1) * 300]):
            tally.add(person % ACCOUNTS, answers_to(test, appeals, chance, lambda version: 0.05))
        found += tally.pool.lift_interval[0] > 0
    print(f"A pooled lift of 0.05 is found with 300 people in {found} of {RUNS} runs.", flush=True)


def through_the_database(stock):
    """Whether the product finds a pooled lift of 0.05 with 300 people."""
    from django.db import transaction

    from apps.feedback.demo import invented_chart
    from apps.feedback.evidence.sampling import Fit
    from apps.feedback.models import EValue
    from apps.feedback.reports import accuracy_report
    from apps.feedback.services.blind_tests import BlindAnswer, answer_test, open_test, statement_ids
    from apps.feedback.statistics.recount import count_pending

    chance, tally = Random(200), Tally()
    appeals = stock.appeals(chance)
    with transaction.atomic():
        for person in range(300):
            test = open_test(invented_chart(stock.accounts[person % ACCOUNTS], str(person), chance), chance)
            answers = answers_to(test.claims, appeals, chance, lambda version: 0.05)
            said = zip(statement_ids(test), answers, strict=True)
            answer_test(test, [BlindAnswer(id_, Fit.MATCH if yes else Fit.MISS) for id_, (*_, yes) in said])
            tally.add(person % ACCOUNTS, answers)
    count_pending()
    lift = accuracy_report(None)["library"]["lift"]
    assert (lift["value"], lift["interval"]) == (tally.pool.lift, tally.pool.lift_interval)
    assert dict(EValue.objects.values_list("version", "value")) == tally.e_values()
    print("Through the database: {:+.3f} ({:+.3f} to {:+.3f}).".format(lift["value"], *lift["interval"]), flush=True)
    return lift["interval"][0] > 0


def arm_sizes(stock):
    return Counter(claim for test in stock.tests for claim in test)


def plant(stock):
    """Draws until the commonest main rules have been asked often enough, and returns them."""
    stock.grow(BATCH * BATCHES)
    main_rules = [version for version in stock.base_rates if version not in stock.ancestors]
    planted = set(sorted(main_rules, key=lambda v: -stock.base_rates[v] * (1 - stock.base_rates[v]))[:PLANTED])
    while min(map(arm_sizes(stock).__getitem__, ((v, own) for v in planted for own in (True, False)))) < AN_ARM:
        stock.grow(1000)
    print(f"{len(stock.tests):,} tests are drawn, on {len(stock.base_rates)} natal rules.", flush=True)
    return planted


def planted_run(stock, planted):
    """A planted rule takes no more answers once an arm has 400."""
    chance, tally, asked = Random(300), Tally(), Counter()
    appeals = stock.appeals(chance)
    for person, test in enumerate(stock.tests):
        asked.update(test)
        kept = [claim for claim in test if claim.version_id not in planted or asked[claim] <= AN_ARM]
        tally.add(person % ACCOUNTS, answers_to(kept, appeals, chance, lambda version: 0.2 * (version in planted)))
    crowned = tally.supported()
    print(
        f"Of {PLANTED} rules planted with a lift of 0.20, {len(crowned & planted)} are found with {AN_ARM} answers an "
        f"arm, along with {len(crowned - planted)} of the {len(tally.cells) - PLANTED} others.",
        flush=True,
    )
    return len(crowned & planted)


def main():
    from apps.common.startup import prepare_database

    prepare_database()
    stock = Stock()
    is_found = through_the_database(stock)
    planted = plant(stock)
    pooled_runs(stock)
    found = planted_run(stock, planted)
    clean, covering = null_runs(stock)
    report(
        {
            "19_null_runs_with_no_rule_supported": clean / 19,
            "17_null_intervals_covering_zero": covering / 17,
            "pooled_lift_found_with_300_people": float(is_found),
            "27_planted_rules_found": found / 27,
        }
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", XUANJI_DATA_DIR=folder)
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        django.setup()
        main()
