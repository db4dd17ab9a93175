"""The Compose file's own commands and environment, as plain processes, each with a data folder of its own."""

import http.client
import json
import re
import shlex
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import psycopg
import pytest
import redis
import yaml
from celery import Celery

from apps.feedback.statistics.queue import RECOUNT_TASK
from tests.support.examples import BIRTH_INFO
from tests.support.live import ROOT, SMALL_LIBRARY, Installation
from tests.support.services import Redis, postgresql, wait_for

pytestmark = pytest.mark.live

_HOST = "xuanji.example.org"
_NAME = "Zhuge Marker"
_VARIABLES = {
    "POSTGRES_PASSWORD": "unused",
    "WEB_ADDRESS": "127.0.0.1",
    "WEB_PORT": "0",
    "XUANJI_HOSTS": _HOST,
    "XUANJI_SECRET_KEY": "0123456789abcdef" * 4,
}


def _services():
    def value(match):
        return _VARIABLES[match[1]] if match[2] == "?" else _VARIABLES.get(match[1], match[3])

    return yaml.safe_load(re.sub(r"\$\{(\w+):([-?])([^}]*)\}", value, (ROOT / "deploy/compose.yaml").read_text()))[
        "services"
    ]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """All three start at once on an empty database."""
    with ExitStack() as stack:
        broker, machines = stack.enter_context(Redis()), {}
        urls = {"DATABASE_URL": stack.enter_context(postgresql()), "REDIS_URL": broker.url}
        urls["EMAIL_URL"] = f"filemail:///{(outbox := tmp_path_factory.mktemp('outbox'))}"
        for name, service in _services().items():
            if "build" in service:
                program, *words = shlex.split(service["command"])
                assert program == "xuanji"
                env = {key: "" if value is None else str(value) for key, value in service["environment"].items()}
                machine = Installation(
                    tmp_path_factory.mktemp(name), **env | urls | SMALL_LIBRARY, XUANJI_THROTTLE="on"
                )
                machines[name] = stack.enter_context(machine)
                machine.start(*words)
        web = machines["web"].attach(machines["web"].processes[0])
        web.redis, web.everything = broker, [machine.processes[0] for machine in machines.values()]
        web.admin, web.outbox = web.account("admin"), outbox
        yield web


def _ask(site, path, body=None, **more):
    """As the proxy would pass it on."""
    headers = {"Host": _HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}
    headers |= {"Authorization": f"Token {site.admin.token}", "Content-Type": "application/json"}
    headers |= {name.replace("_", "-"): value for name, value in more.items()}
    with closing(http.client.HTTPConnection(site.url.removeprefix("http://"), timeout=120)) as connection:
        sent = json.dumps(body) if isinstance(body, dict) else body
        connection.request("POST" if body else "GET", path, sent, {k: v for k, v in headers.items() if v})
        reply = connection.getresponse()
        reply.text = reply.read().decode()
        return reply


def _api(site, route, body=None):
    reply = _ask(site, f"/api/v1/{route}", body)
    assert reply.status < 300, reply.text
    return json.loads(reply.text)


def _submit(site, path, typed, origin=_HOST):
    cookie = _ask(site, path).headers["Set-Cookie"].partition(";")[0]
    form = urlencode(typed | {"csrfmiddlewaretoken": cookie.partition("=")[2]})
    kind = "application/x-www-form-urlencoded"
    return _ask(site, path, form, Content_Type=kind, Cookie=cookie, Origin=f"https://{origin}")


def _loop(site, name):
    """Cast, save, read and rate; returns the evaluation's route."""
    _api(site, "ziwei/cast/", {"birth_info": BIRTH_INFO})
    chart = _api(site, "charts/", {"birth_info": BIRTH_INFO, "name": name})["chart"]
    reading = _api(site, "interpretations/", {"chart_id": chart["id"]})["interpretation_id"]
    said = {"interpretation_log": {"interpretation_id": reading}, "user_feedback": {"accuracy_rating": 5}}
    return f"evaluations/{_api(site, 'evaluations/', said)['id']}/"


def _logs(site):
    return "".join(process.log.read_text() for process in site.everything)


def test_machines_that_start_at_once_all_come_up_and_count_feedback(site):
    evaluation = _loop(site, "Mei")
    wait_for(lambda: _api(site, evaluation)["status"] == "success", 180)
    assert [process.poll() for process in site.everything] == [None] * 3
    assert "Traceback" not in _logs(site)
    assert site.api("/healthz")[1]["status"] == "ok"  # over plain HTTP, as the container's check asks


def test_the_deployment_check_is_clean(site):
    assert "no issues (0 silenced)" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_behind_tls_sign_in_works_with_secure_cookies_and_plain_http_is_sent_away(site):
    assert _ask(site, "/", X_Forwarded_Proto="http").headers["Location"] == f"https://{_HOST}/"
    assert "max-age=31536000" in _ask(site, "/").headers["Strict-Transport-Security"]
    typed = {"username": site.admin.name, "password": site.admin.password}
    assert _submit(site, "/accounts/login/", typed, origin="example.com").status == 403
    reply = _submit(site, "/accounts/login/", typed)
    assert reply.status == 302
    assert ["Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie")] == [True, True]


def test_a_reset_link_goes_through_email_url_with_the_public_address(site):
    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database:
        database.execute("UPDATE accounts_user SET email = 'mei@example.org' WHERE username = %s", [site.admin.name])
    assert _submit(site, "/accounts/reset/", {"email": "mei@example.org"}).status == 302
    (mail,) = site.outbox.iterdir()
    path = re.search(rf"https://{_HOST}(/\S+)", mail.read_text()).group(1)
    assert _ask(site, path).status == 302
    assert path.split("/")[-2] not in _logs(site)


def test_the_web_processes_count_each_forwarded_address_together(site):
    def status(address):
        return _ask(site, "/api/v1/calendar/pillars/", Authorization="", X_Forwarded_For=address).status

    with closing(redis.Redis.from_url(site.redis.url)) as store:
        statuses = {status("192.0.2.7") for _ in range(30)}
        assert sum(int(store.get(key)) for key in store.keys("*192.0.2.7*")) == 30
    assert statuses == {400}


def test_logs_hold_no_birth_data_or_token_whatever_goes_wrong(site):
    query, token = f"?date=1985-03-15&name={_NAME.replace(' ', '+')}", site.admin.token
    birth = {"birth_info": BIRTH_INFO, "name": _NAME}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": 1985, "arguments": birth}}
    assert _ask(site, f"/1985-03-15/{token}/{query}").status == 404
    assert _ask(site, f"/accounts/join/{token}/{query}").status == 404
    assert _ask(site, f"/accounts/join/{token}/{query}", birth).status == 403
    assert _ask(site, f"/api/v1/charts/{query}", birth | {"time_source": _NAME}).status == 400
    assert "error" in _ask(site, "/mcp", call, Accept="application/json, text/event-stream").text
    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database:
        database.execute("ALTER TABLE charts_person ADD CONSTRAINT broken CHECK (false) NOT VALID")  # quotes the row
        status = _ask(site, f"/api/v1/charts/{query}", birth).status
        database.execute("ALTER TABLE charts_person DROP CONSTRAINT broken")
    assert status == 500
    logs = _logs(site)
    assert all(wanted in logs for wanted in ("(no route) 404", "invitation 403", " 400", " 500", "IntegrityError"))
    assert not re.search(rf"\b1985\b|Zhuge|{token}|{site.admin.password}", logs), logs


def test_with_redis_down_charts_readings_and_feedback_still_work(site):
    site.redis.stop()
    try:
        evaluation = _loop(site, "Lan")
        assert _ask(site, "/").status == 200
        status, health = site.api("/healthz")
        assert (status, health["status"], health["broker"]) == (200, "degraded", "down")
    finally:
        site.redis.start()
    wait_for(lambda: _api(site, evaluation)["status"] == "success", 180)


def test_a_busy_worker_outlives_redis(site):
    with Celery(broker=site.redis.url, set_as_current=False) as sender:
        for _ in range(300):
            sender.send_task(RECOUNT_TASK)
    site.redis.stop()
    site.redis.start()
    evaluation = _loop(site, "Hoa")
    wait_for(lambda: _api(site, evaluation)["status"] == "success", 180)
    assert [process.poll() for process in site.everything] == [None] * 3
