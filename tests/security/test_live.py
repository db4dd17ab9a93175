"""What only real servers can show."""

import json
import re
import subprocess

import pytest
import requests

from tests.support.examples import BIRTH_INFO
from tests.support.live import ROOT
from tests.support.services import Redis


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def _use_up(http, url):
    """Asks until refused, with enough of the minute left for one more request."""
    for _ in range(20_000):
        if int(http.get(url).headers.get("Retry-After", 0)) > 5:
            return
    pytest.fail("never refused")


def test_web_processes_share_a_rate_through_redis_and_keep_their_own_without_it(loaded_installation, http):
    with Redis() as redis:
        loaded_installation.env |= {"REDIS_URL": redis.url, "XUANJI_THROTTLE": "on"}
        first, second = (loaded_installation.serve("--web-only").url for _ in range(2))
        for route in ("/accounts/reset/", "/api/v1/calendar/lunar/?date=2024-02-10"):
            assert http.get(second + route).status_code == 200
            _use_up(http, first + route)
            assert http.get(second + route).status_code == 429
    assert http.get(second + route).status_code == 200
    _use_up(http, second + route)


@pytest.mark.parametrize(("size", "status"), [(2**20, 200), (2**20 + 1, 413)])
def test_a_body_in_chunks_has_the_same_limit(server, http, size, status):
    tools = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    for route, data in (("/api/v1/ziwei/cast/", {"birth_info": BIRTH_INFO}), ("/mcp", tools)):
        body = json.dumps(data).encode().rjust(size)
        reply = http.post(server.url + route, iter([body[:-9], body[-9:]]), headers=headers)
        assert reply.request.headers["Transfer-Encoding"] == "chunked"
        assert reply.status_code == status
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'self'; ")


def test_the_examples_of_the_api_page_run(server):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL))
    env = server.env | {"XUANJI": server.url, "TOKEN": server.account().token, "no_proxy": "127.0.0.1"}
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", script], env=env, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert b'"statistics_updates"' in done.stdout
