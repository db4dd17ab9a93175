"""Running totals, against plain counts of the rows that they sum and against a rebuild from nothing."""

from collections import Counter, defaultdict
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.accounts.models import User
from apps.almanac.calendar.cycle import Branch
from apps.charts.services.people import delete_chart, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.lift import Arms, admitted_e_value
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import (
    BlindSample,
    Concentration,
    Contribution,
    EValue,
    EventTally,
    Exclusion,
    Pool,
    Share,
    Supply,
    Total,
)
from apps.feedback.services.blind_tests import BlindAnswer, answer_test, open_test, statement_ids
from apps.feedback.services.marks import clear_mark
from apps.feedback.services.statements import Statements
from apps.feedback.statistics.recount import count_pending, rebuild
from apps.rules.library.editing import delete_rules
from apps.rules.models import RuleStatistics
from tests.support.examples import BIRTH_INFO

DERIVED = (RuleStatistics, Contribution, BlindSample, EventTally, Total, Supply, Concentration, EValue, Share, Pool)
PROMOTION = {"event_type": "career_change", "date_occurred": "2008-05-01", "valence": "favourable"}


def derived_rows():
    """A version with no evidence may have an empty row, or none."""

    def says_something(row):
        return any(value not in (None, 0, "low") for name, value in row.items() if name != "version_id")

    return [sorted(str(row | {"id": 0}) for row in table.objects.values() if says_something(row)) for table in DERIVED]


def assert_figures_are_plain_counts():
    samples, arms = defaultdict(list), defaultdict(lambda: defaultdict(Arms))
    for person in Contribution.objects.all():
        for version, sample in person.by_version().items():
            samples[version].append(sample)
    for row in BlindSample.objects.all():
        rate = Rate(row.accepted, 1)
        arms[row.version_id][row.account_id] += Arms(own=rate) if row.is_own else Arms(control=rate)
    dominant = {}
    for row in RuleStatistics.objects.all():
        its = samples[row.pk]
        assert (row.sample_size, row.match_count) == (len(its), sum(each.matched for each in its))
        assert row.last_evaluated_at == max((each.received_at for each in its), default=None)
        assert row.lift == sum(arms[row.pk].values(), Arms()).lift
        assert row.event_people == EventTally.objects.filter(version=row.pk).count()
        for account, size in Counter(each.account_id for each in its).items():
            if size > max(1, len(its) / 2):
                dominant[row.pk] = account
    assert dict(Concentration.objects.values_list("version", "account")) == dominant
    admitted = {version: admitted_e_value(each.values()) for version, each in arms.items() if each}
    assert dict(EValue.objects.values_list("version", "value")) == admitted


@pytest.mark.parametrize("seed", [1, 2])
def test_any_history_gives_plain_counts_and_equals_a_rebuild(seed, make_rule, read, answer):
    make_rule("a"), make_rule("b", dimension_tags=["wealth"])
    make_rule("other", condition={"any": [{"palace": "ming", "palace_branch": b.value} for b in Branch if b != "wei"]})
    rat_years = {"palace": "ming", "palace_branch": "zi"}
    make_rule("timing", scope="annual", condition=rat_years, predicts={"event_type": "career_change"})
    chance, accounts = Random(seed), [User.objects.create(username=f"account{number}") for number in range(6)]
    readings = []
    for number, owner in enumerate([*accounts, *accounts[:1] * 3]):
        chart = save_chart(owner, cast_stored(BIRTH_INFO, {}), f"Person {number}")
        test = open_test(chart, chance)
        answer_test(test, [BlindAnswer(id_, chance.choice([Fit.MATCH, Fit.MISS])) for id_ in statement_ids(test)])
        readings.append(read(chart))
    count_pending()
    assert EValue.objects.filter(value__gt=0).exists()

    for _ in range(40):
        reading, roll = chance.choice(readings), chance.random()
        if roll < 0.07:
            readings.remove(reading)
            delete_chart(reading.chart)
        elif roll < 0.22:
            owner = reading.chart.person.owner
            if not Exclusion.objects.filter(account=owner).delete()[0]:
                Exclusion.objects.create(account=owner)
        elif roll < 0.4:
            clear_mark(reading.chart.person_id, Statements(reading).find(chance.choice("ab")))
        else:
            fit = chance.choice(["match", "miss", "unsure"])
            said = {"stars": chance.randint(1, 5), "a": fit, "b": fit, "events": [PROMOTION]}
            answer(reading, counted=False, **dict(chance.sample(list(said.items()), 2)))
        if chance.random() < 0.6:
            count_pending()
            assert_figures_are_plain_counts()
    count_pending()
    counted = derived_rows()
    for table in DERIVED:
        table.objects.all().delete()
    rebuild()
    assert derived_rows() == counted


def test_a_submission_reads_nobody_elses_samples(make_rule, read, answer, crowd):
    make_rule()
    crowd(rule=(2, 3))
    answer(read(), rule="match", counted=False)
    with CaptureQueriesContext(connection) as queries:
        count_pending()
    reads = [each["sql"] for each in queries if 'FROM "feedback_contribution"' in each["sql"]]
    assert reads
    assert all('"person_id" IN' in sql for sql in reads)


def test_a_rule_deleted_before_its_samples_leave_does_not_block_the_queue(make_rule, read, answer, counts, expert):
    make_rule(), make_rule("brief", by=expert)
    reading = read()
    answer(reading, stars=5)
    delete_chart(reading.chart)
    delete_rules(["brief"], by=expert)
    assert (counts(), Total.objects.count(), Contribution.objects.count()) == ((0, 0), 1, 0)
