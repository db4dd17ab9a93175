import json
import logging
import re
import socket

import pytest
from celery import shared_task
from django.core.management import CommandError, call_command
from django.db import OperationalError

from apps.common.logs import NoValues, RoutesOnly
from config.cli import main
from tests.support.live import ROOT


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


@pytest.mark.parametrize("code_page", ["cp1252", "cp950"])
def test_redirected_output_is_utf8_whatever_the_systems_code_page(code_page, installation):
    installation.env["PYTHONIOENCODING"] = code_page
    words = ["chart", "1985-03-15 14:30", "--gender", "male"]
    assert "命宫" in installation.run(*words, "--language", "zh-hans").stdout
    assert "“Đâu这”" in installation.run(*words, "--timezone", "Đâu这", check=False).stderr


def test_a_chart_on_the_command_line_loads_no_models_and_makes_no_data_folder(installation):
    installation.env["PYTHONPROFILEIMPORTTIME"] = "1"
    done = installation.run("chart", "1985-03-15 14:30", "--gender", "male", "--city", "台北", "--bazi", "--json")
    assert json.loads(done.stdout)["chart"]["birth_info"]["location"]["timezone"] == "Asia/Taipei"
    imported = set(re.findall(r"\| +(\S+)$", done.stderr, re.MULTILINE))
    assert "apps.charts.ziwei.chart" in imported
    assert not imported & {"apps.accounts.models", "celery", "redis", "psycopg", "numpy"}
    assert not (installation.folder / "data").exists()


def test_requirements_are_ascii_which_an_older_pip_reads_under_any_code_page():
    assert [file.name for file in ROOT.glob("requirements*.txt") if not file.read_bytes().isascii()] == []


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
