import random
from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command

from apps.charts.services.people import delete_chart
from apps.feedback.models import Concentration, Contribution, EventTally
from apps.feedback.statistics import recount
from apps.feedback.statistics.queue import oldest_pending_age, queue_versions
from apps.rules.models import RuleStatistics
from tests.support.services import Redis

RAT_YEARS = {"scope": "annual", "condition": {"palace": "ming", "palace_branch": "zi"}}
PROMOTION = {"event_type": "career_change", "date_occurred": "2008-05-01", "valence": "favourable"}


def _figures():
    tables = (RuleStatistics, Contribution, EventTally, Concentration)
    return [
        sorted(
            str(row | {"id": None})
            for row in table.objects.values()
            if row.get("sample_size") != 0 or row["event_people"]
        )
        for table in tables
    ]


def _event_figure():
    recount.keep_up()
    recount.count_pending()
    columns = ("event_people", "matched_years", "matched_years_with_event", "other_years", "other_years_with_event")
    return RuleStatistics.objects.values_list(*columns).get()


def test_any_history_of_feedback_equals_a_rebuild(make_rule, read, answer, monkeypatch):
    monkeypatch.setattr(recount, "_PEOPLE_A_STEP", 3)
    monkeypatch.setattr("apps.common.startup.prepare_database", lambda: None)
    make_rule("a"), make_rule("b", dimension_tags=["wealth"])
    make_rule("timing", predicts={"event_type": "career_change"}, **RAT_YEARS)
    chance, readings = random.Random(7), [read(name=f"Person {number % 8}") for number in range(14)]
    for _ in range(50):
        said = {"stars": chance.randint(1, 5), "areas": ["career"], "a": "miss", "b": "match", "events": [PROMOTION]}
        answer(chance.choice(readings), counted=chance.random() < 0.2, **dict(chance.sample(list(said.items()), 2)))
        if chance.random() < 0.06:
            delete_chart(readings.pop().chart)
    recount.count_pending()
    counted = _figures()
    assert all(counted)

    stray = Contribution.objects.first()
    Contribution.objects.filter(pk=stray.pk).update(person_id=uuid4())
    EventTally.objects.all().delete()
    RuleStatistics.objects.update(sample_size=99)
    call_command("rebuild_statistics", stdout=(output := StringIO()))
    assert _figures() == counted
    assert "3 of 8 people" in output.getvalue()


def test_a_step_that_dies_leaves_its_work_waiting(make_rule, read, answer, counts, monkeypatch):
    make_rule()
    answer(read(), rule="match", counted=False)
    with monkeypatch.context() as patch:
        patch.setattr(recount, "finish_evaluations", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            recount.count_pending()
    assert oldest_pending_age() > timedelta(0)
    assert (counts(), oldest_pending_age(), recount.count_pending()) == ((1, 1), None, 0)


def test_a_deleted_version_does_not_block_the_queue(db):
    queue_versions([12345])
    assert (recount.count_pending(), RuleStatistics.objects.count()) == (1, 0)


def test_a_burst_sends_one_nudge(make_rule, read, answer, django_capture_on_commit_callbacks):
    make_rule()
    readings = [read() for _ in range(5)]
    with django_capture_on_commit_callbacks() as nudges:
        for reading in readings:
            answer(reading, rule="match", counted=False)
    assert (len(nudges), recount.count_pending()) == (1, 1)


def test_events_give_a_figure_of_their_own_and_no_sample(make_rule, read, answer, counts):
    make_rule(predicts={"event_type": "career_change", "valence": "favourable"}, **RAT_YEARS)
    reading = read()
    answer(reading, events=[PROMOTION, PROMOTION])
    assert (_event_figure(), counts()) == ((1, 2, 1, 22, 0), (0, 0))
    make_rule(predicts={"event_type": "career_change", "valence": "unfavourable"}, **RAT_YEARS)
    assert _event_figure() == (1, 2, 0, 22, 0)
    delete_chart(reading.chart)
    assert _event_figure() == (0, 0, 0, 0, 0)


def test_health_reports_the_wait_and_outlives_the_broker(client, make_rule, read, answer, settings):
    assert client.get("/healthz").json() == {
        "status": "ok",
        "database": "ok",
        "broker": "ok",
        "oldest_pending_seconds": None,
    }
    make_rule()
    answer(read(), rule="match", counted=False)
    with Redis() as broker:
        settings.REDIS_URL = broker.url
        assert client.get("/healthz").json()["status"] == "ok"
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()["status"], reply.json()["broker"]) == (200, "degraded", "down")
    assert reply.json()["oldest_pending_seconds"] >= 0
