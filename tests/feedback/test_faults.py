"""Real servers, killed at bad moments."""

import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psycopg
from celery import Celery

from apps.common.database.packing import unpack
from apps.feedback.statistics.queue import RECOUNT_TASK
from apps.feedback.statistics.receipts import Receipt
from tests.support.examples import BIRTH_INFO
from tests.support.services import wait_for

_FIGURES = "SELECT * FROM rules_rulestatistics WHERE sample_size > 0 ORDER BY 1"
_COUNTING = "SELECT 1 FROM pg_locks WHERE relation = 'feedback_total'::regclass AND mode = 'RowExclusiveLock'"
_EDIT = """
from apps.rules.editing import save_rule
from apps.rules.library.records import record_of
edit = {{"short_form": {{"zh": "改過", "en": "An expert's words."}}}}
save_rule(record_of(Rule.objects.get(pk="{rule}")).as_json() | edit, by=User.objects.get(username="{expert}"))
"""


def _read(site, account, name):
    """A new person's reading: its id, and its segments by rule."""
    chart = site.api("charts/", {"birth_info": BIRTH_INFO, "name": name}, account)[1]["chart"]
    reply = site.api("interpretations/", {"chart_id": chart["id"], "options": {"language": "en"}}, account)[1]
    segments = {each["rule_id"]: each for group in reply["interpretations"] for each in group["segments"]}
    return reply["interpretation_id"], segments


def _submit(site, account, reading, rule, verdict="match"):
    body = {"interpretation_log": {"interpretation_id": reading}, "verdicts": [{"rule_id": rule, "verdict": verdict}]}
    status, reply = site.api("evaluations/", body, account)
    assert status == 202, reply
    return reply["id"]


def _counted(site, account, evaluation):
    def output():
        reply = site.api(f"evaluations/{evaluation}/", account=account)[1]
        return reply["status"] == "success" and reply

    return wait_for(output, 120)


def _statistics(site, account, rule):
    return site.api(f"rules/{rule}/", account=account)[1]["statistics"]


def test_the_loop_runs_over_the_api_and_outlives_the_broker(production):
    site, expert = production, production.account("expert")
    reading, segments = _read(site, expert, "Mei")
    rule, *others = segments
    (update,) = _counted(site, expert, _submit(site, expert, reading, rule))["statistics_updates"]
    assert (update["rule_id"], update["new_sample_size"], update["new_match_rate"]) == (rule, 1, 1)

    site.run("shell", "-c", _EDIT.format(rule=rule, expert=expert.name))
    segment = _read(site, expert, "Mei")[1][rule]
    assert (segment["short_form"], segment["accuracy_info"]["sample_size"]) == ("An expert's words.", 1)

    # With the queue empty each time, the submission really tries to nudge: a frozen broker, then a dead one.
    for other, harm in zip(others, (signal.SIGSTOP, signal.SIGKILL), strict=False):
        site.redis.process.send_signal(harm)
        started = time.monotonic()
        evaluation = _submit(site, expert, reading, other)
        assert time.monotonic() - started < 2
        status, health = site.api("/healthz")
        assert (status, health["status"], health["broker"]) == (200, "degraded", "down")
        site.redis.stop()
        site.redis.start()
        assert _counted(site, expert, evaluation)["rules_updated"] == 1


def test_two_thousand_submissions_count_once_each_through_every_fault(production):
    site = production
    second_worker, account = site.start("worker", "--concurrency", "1"), site.account()
    readings = [_read(site, account, f"Person {number}") for number in range(100)]
    rules, chance = list(readings[0][1])[:20], random.Random(6)
    jobs = [(reading, rule, chance.choice(["match", "miss"])) for reading, _ in readings for rule in rules]
    chance.shuffle(jobs)
    assert len(jobs) == 2000

    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database, ThreadPoolExecutor(6) as clients:

        def send(some):
            return [clients.submit(_submit, site, account, *job) for job in some]

        sent = send(jobs[:700])
        while not database.execute(_COUNTING).fetchone() and not sent[-1].done():
            time.sleep(0.002)
        site.kill(site.worker)  # while a worker is writing samples; the scheduler dies with it
        site.start("worker", "--concurrency", "1", "--scheduler")
        with Celery(broker=site.redis.url, set_as_current=False) as echo:
            for submission in sent[::20]:
                submission.result()
                echo.send_task(RECOUNT_TASK), echo.send_task(RECOUNT_TASK)
        sent += send(jobs[700:])
        sent[1000].result()
        site.redis.stop()
        sent[1500].result()
        site.redis.start()
        ids = [submission.result() for submission in sent]
        wait_for(lambda: site.api("/healthz")[1]["oldest_pending_seconds"] is None, 120)

        matches = Counter(rule for _, rule, verdict in jobs if verdict == "match")
        for rule in rules:
            figures = _statistics(site, account, rule)
            assert (figures["sample_size"], figures["match_rate"]) == (100, matches[rule] / 100)
        receipts = database.execute("SELECT id::text, result FROM feedback_evaluation")
        deltas = {pk: Receipt.from_json(unpack(result)).updates[0].delta_sample_size for pk, result in receipts}
        assert deltas == dict.fromkeys(ids, 1)
        counted = database.execute(_FIGURES).fetchall()
        database.execute("TRUNCATE feedback_contribution, feedback_total, rules_rulestatistics")
        site.run("rebuild_statistics")
        assert database.execute(_FIGURES).fetchall() == counted
    assert second_worker.poll() is None


def test_the_embedded_server_loses_nothing_when_it_is_killed(loaded_installation):
    site = loaded_installation.serve()
    account = site.account()
    reading, segments = _read(site, account, "Mei")
    rules = list(segments)[:10]
    accepted = [_submit(site, account, reading, rule) for rule in rules]
    site.kill(site.web)
    site.serve()
    assert _counted(site, account, accepted[-1])["statistics_updates"][0]["delta_sample_size"] == 1
    assert [_statistics(site, account, rule)["sample_size"] for rule in rules] == [1] * 10
