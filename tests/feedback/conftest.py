from itertools import count

import pytest
from django.db.models import F

from apps.charts.services.people import save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.evaluating import evaluation_json, submit_evaluation
from apps.feedback.statistics.recount import count_pending
from apps.rules.models import Reading, RuleStatistics
from apps.rules.reading.requests import interpret_request
from tests.support.examples import BIRTH_INFO


@pytest.fixture
def read(practitioner):
    """`read()` stores a reading of a new person; `read(chart)` stores another of that chart."""
    numbers = count()

    def store(chart=None, *, owner=practitioner, name=None, time_source=None, options=None, **asked):
        casting = cast_stored(BIRTH_INFO, options or {})
        chart = chart or save_chart(owner, casting, name or f"Person {next(numbers)}", time_source)
        request = {"chart_id": str(chart.pk), "options": {"min_accuracy_threshold": 0}, **asked}
        return Reading.objects.get(pk=interpret_request(request, chart.person.owner)["interpretation_id"])

    return store


@pytest.fixture
def answer():
    """`answer(reading, rule="match", stars=4)` submits that, runs the worker's job and returns the output."""

    def submit(reading, *, stars=None, areas=None, comment=None, events=(), counted=True, **verdicts):
        said = {"accuracy_rating": stars, "relevant_to_dimensions": areas, "feedback_text": comment}
        owner = reading.chart.person.owner
        body = {
            "interpretation_log": {"interpretation_id": str(reading.pk)},
            "user_feedback": {key: value for key, value in said.items() if value is not None},
            "verdicts": [{"rule_id": rule, "verdict": verdict} for rule, verdict in verdicts.items()],
            "life_event_outcomes": list(events),
        }
        evaluation = submit_evaluation(body, owner)
        if counted:
            count_pending()
            evaluation.refresh_from_db()
        return evaluation_json(evaluation, owner)

    return submit


@pytest.fixture
def crowd(read, answer):
    """`crowd(rule=(3, 10))`: ten new people answer, and it fits three."""

    def answer_all(owner=None, **rates):
        for place in range(max(size for _, size in rates.values())):
            said = {rule: "match" if place < hits else "miss" for rule, (hits, size) in rates.items() if place < size}
            answer(read(owner=owner) if owner else read(), counted=False, **said)
        count_pending()

    return answer_all


@pytest.fixture
def counts():
    """The matches and samples of a rule's current version, once the queue is empty."""

    def of(rule="rule"):
        count_pending()
        row = RuleStatistics.objects.filter(version__rule=rule, version__rule__current=F("version")).first()
        return (row.match_count, row.sample_size) if row else (0, 0)

    return of
