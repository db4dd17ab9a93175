from itertools import count
from random import Random

import pytest

from apps.almanac.calendar.cycle import Branch
from apps.charts.services.people import save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.sampling import Fit
from apps.feedback.reports import accuracy_report
from apps.feedback.services.blind_tests import BlindAnswer, answer_test, open_test, statement_ids
from apps.feedback.statistics.recount import count_pending, keep_up
from tests.support.examples import BIRTH_INFO


@pytest.fixture
def pair(make_rule):
    """`pair()` makes "own", which meets the example birth, and "other", which meets every chart that "own" doesn't."""

    def make(suffix="", **fields):
        elsewhere = [{"palace": "ming", "palace_branch": branch.value} for branch in Branch if branch != "wei"]
        other = make_rule(f"other{suffix}", condition={"any": elsewhere}, **fields)
        return make_rule(f"own{suffix}", **fields), other

    return make


@pytest.fixture
def chart(practitioner):
    numbers = count()

    def save(owner=practitioner, time_source=None):
        return save_chart(owner, cast_stored(BIRTH_INFO, {}), f"Person {next(numbers)}", time_source)

    return save


@pytest.fixture
def take(chart):
    """A new person, or this chart's, gives one verdict to all their own claims and another to the controls."""

    def answer_all(saved=None, own="match", control="miss", link=None):
        test = open_test(saved or chart(), Random(1))
        said = zip(statement_ids(test), test.claims, strict=True)
        answer_test(test, [BlindAnswer(id_, Fit(own if is_own else control)) for id_, (_, is_own) in said], link)
        return test

    return answer_all


@pytest.fixture
def figures(practitioner):
    """The accuracy report once the worker is done, with its rules by id."""

    def report(viewer=practitioner):
        keep_up()
        count_pending()
        found = accuracy_report(viewer)
        return found | {"rules": {rule["id"]: rule for rule in found["rules"]}}

    return report
