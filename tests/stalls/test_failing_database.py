"""A busy database, a full one, and rows that are deleted under a request."""

import re
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.db import connection, connections
from django.test import Client

from apps.charts.models import Person, SavedChart
from apps.rules.reading import storing
from tests.support.examples import BIRTH_INFO

_CHART = {"birth_info": BIRTH_INFO, "name": "Lin"}
_CLIENT = {"name": "Lin", "gender": "male", "date": "1990-01-01", "time": "09:00", "time_source": "recalled"}


@pytest.fixture
def caller(api, practitioner):
    cache.clear()
    (client := api(practitioner)).raise_request_exception = False
    yield client
    cache.clear()


def _signed_in(user):
    (client := Client(raise_request_exception=False)).force_login(user, "apps.accounts.backends.RoleBackend")
    return client


def _failure(reply):
    return reply.status_code, reply.json()["errors"][0]["code"], reply.get("Retry-After")


@pytest.mark.sqlite
def test_a_busy_database_is_a_503_with_a_time_to_wait(transactional_db, caller, practitioner, tmp_path, monkeypatch):
    browser, file = _signed_in(practitioner), str(tmp_path / "copy.sqlite3")
    with closing(sqlite3.connect(file)) as other, monkeypatch.context() as patch:
        connection.connection.backup(other)  # the test's own database is in memory, where nobody else can lock it
        impatient = connection.get_new_connection(connection.get_connection_params() | {"database": file, "timeout": 0})
        impatient.isolation_level = None
        patch.setattr(connections["default"], "connection", impatient)
        other.execute("BEGIN IMMEDIATE")
        reply = caller.post("/api/v1/charts/", _CHART)
        page = browser.post("/clients/new/", _CLIENT, headers={"Accept-Language": "zh-hant"})
        other.rollback()
        again = caller.post("/api/v1/charts/", _CHART)
        impatient.close()
    assert _failure(reply) == (503, "busy", "5")
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert "資料庫忙碌中" in page.text
    assert again.status_code == 201


@pytest.mark.sqlite
def test_a_full_database_says_so_and_so_does_the_health_check(transactional_db, caller):
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")  # as many as it has
        replies = (caller.post("/api/v1/charts/", _CHART | {"name": f"Lin {number}"}) for number in range(100))
        refused = next(reply for reply in replies if reply.status_code != 201)
        health, listing = caller.get("/healthz"), caller.get("/api/v1/charts/")
        cursor.execute("PRAGMA max_page_count = 1073741823")
    assert _failure(refused) == (503, "storage_full", "60")
    assert (health.json()["status"], health.json()["database"]) == ("degraded", "full")
    assert len(listing.json()["results"]) == Person.objects.count()
    assert caller.post("/api/v1/charts/", _CHART).status_code == 201


@pytest.mark.sqlite
def test_the_health_check_sees_a_full_disk_before_any_save_fails(caller, monkeypatch):
    assert caller.get("/healthz").json()["database"] == "ok"
    monkeypatch.setattr("apps.common.database.failures.disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert caller.get("/healthz").json()["database"] == "full"


def test_a_fault_in_the_code_is_still_a_500(caller, monkeypatch):
    monkeypatch.setattr(SavedChart, "save", lambda *_, **__: 1 / 0)
    assert _failure(caller.post("/api/v1/charts/", _CHART)) == (500, "error", None)


def test_a_chart_that_is_deleted_while_it_is_read_is_not_found(transactional_db, caller, make_rule, monkeypatch):
    make_rule()
    chart, render = caller.post("/api/v1/charts/", _CHART).json()["chart"]["id"], storing.reading_json
    monkeypatch.setattr(storing, "reading_json", lambda found: Person.objects.all().delete() and render(found))
    assert _failure(caller.post("/api/v1/interpretations/", {"chart_id": chart})) == (404, "not_found", None)


def _deleting_people_before(start):
    """Everyone is deleted just before the first query that matches."""
    waiting = [True]

    def run(execute, sql, *rest):
        if re.match(start, sql) and waiting and waiting.pop():
            Person.objects.all().delete()
        return execute(sql, *rest)

    return connection.execute_wrapper(run)


def test_an_edit_does_not_bring_back_a_person_who_was_deleted_meanwhile(caller):
    chart = caller.post("/api/v1/charts/", _CHART).json()["chart"]["id"]
    with _deleting_people_before('UPDATE "charts_person"'):
        assert _failure(caller.patch(f"/api/v1/charts/{chart}/", {"name": "Mei"})) == (404, "not_found", None)


def test_a_reading_that_is_deleted_while_its_page_is_drawn_is_not_found(caller, practitioner, make_rule):
    make_rule()
    chart, browser = caller.post("/api/v1/charts/", _CHART).json()["chart"]["id"], _signed_in(practitioner)
    reading = caller.post("/api/v1/interpretations/", {"chart_id": chart}).json()["interpretation_id"]
    with _deleting_people_before('SELECT "rules_statement"."id" AS "pk"'):
        page = browser.get(f"/readings/{reading}/")
    assert (page.status_code, "has just been deleted" in page.text) == (404, True)


@pytest.mark.postgresql
def test_a_deletion_among_reads_and_verdicts_succeeds_and_none_of_them_fails(
    transactional_db, api, practitioner, caller, make_rule
):
    make_rule()
    browser, statuses = _signed_in(practitioner), Counter()
    readers = [api(practitioner) for _ in range(4)]

    def read_until_gone(reader, chart, under_way):
        reader.raise_request_exception, seen = False, []
        with closing(connections["default"]):
            while len(seen) < 400:
                seen.append((reading := reader.post("/api/v1/interpretations/", {"chart_id": chart})).status_code)
                if reading.status_code != 200:
                    break
                said = {
                    "interpretation_log": {"interpretation_id": reading.json()["interpretation_id"]},
                    "verdicts": [{"rule_id": "rule", "verdict": "match"}],
                }
                seen.append(reader.post("/api/v1/evaluations/", said).status_code)
                if len(seen) == 2:
                    under_way.wait(30)
        return seen

    for attempt in range(6):
        chart, under_way = caller.post("/api/v1/charts/", _CHART).json()["chart"], Barrier(len(readers) + 1)
        with ThreadPoolExecutor(len(readers)) as pool:
            running = [pool.submit(read_until_gone, reader, chart["id"], under_way) for reader in readers]
            under_way.wait(30)
            if attempt % 2:
                assert browser.post(f"/clients/{chart['person_id']}/delete/").status_code == 302
            else:
                assert caller.delete(f"/api/v1/charts/{chart['id']}/").status_code == 204
        statuses.update(status for each in running for status in each.result())
        assert not Person.objects.exists()
    assert set(statuses) <= {200, 202, 404, 503}, statuses
    assert statuses[404]
