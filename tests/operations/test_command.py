import logging
import re
import socket

import pytest
from celery import shared_task
from django.core.management import CommandError, call_command
from django.db import OperationalError

from apps.common.logs import NoValues, RoutesOnly
from config.cli import main


@pytest.mark.parametrize("words", [[], ["--help"]])
def test_help_starts_with_xuanjis_own_commands(words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["xuanji", *words])
    main()
    own, _, others = capsys.readouterr().out.partition("Django's commands")
    names = re.findall(r"^  (\S+)", own, re.MULTILINE)
    assert names[0] == "serve"
    assert {"adduser", "backup", "chart", "restore"} < set(names)
    assert "migrate" in others


@pytest.mark.parametrize("words", [("serve", "--processes", "2"), ("worker",), ("scheduler",)])
def test_separate_processes_are_refused_without_redis(words, db):
    with pytest.raises(CommandError, match="REDIS_URL"):
        call_command(*words)


def test_health_is_503_when_the_database_is_down(client, monkeypatch):
    def refuse():
        raise OperationalError

    monkeypatch.setattr("config.health.oldest_pending_age", refuse)
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()["database"]) == (503, "down")


def test_a_line_from_the_development_server_is_logged_without_its_query():
    with socket.socket() as connection:
        line = {"msg": "GET /ziwei/?date=1985-03-15", "request": connection, "status_code": 404}
        record = logging.makeLogRecord(line)
        assert RoutesOnly().filter(record)
    assert record.getMessage() == "- (no route) 404"


def test_a_failed_task_is_logged_without_the_value_that_broke_it(caplog):
    @shared_task(name="tests.failing")
    def failing(birth):
        int(birth)

    with caplog.at_level(logging.ERROR):
        failing.apply(["-".join(map(str, (1985, 3, 15)))], throw=False)
    (record,) = caplog.records
    RoutesOnly().filter(record)
    line = NoValues().format(record)
    assert "tests.failing" in line
    assert "ValueError" in line
    assert "1985-3-15" not in line
