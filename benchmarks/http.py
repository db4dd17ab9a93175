"""Casts and readings over loopback, each beside an empty DRF view on the same `xuanji serve`.

Then fifty clients cast, read and rate for five minutes. `--soak 0` leaves that out; `--production` runs
all of it on PostgreSQL and Redis, with a separate worker. Births are scattered and never repeated.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import psutil
from _measure import ROOT, report

from tests.support.live import Installation
from tests.support.services import Redis, postgresql

_RANDOM = Random(1)
_READINGS_TO_WARM = 1000  # a process words each rule the first time that it tells it
_NATAL = {"include_decade_luck": False, "include_annual_luck": False}
_CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "empty view": ("empty/", {}),
    "natal cast": ("ziwei/cast/", _NATAL),
    "cast with 8 decades and 20 years": ("ziwei/cast/", {}),
    "reading": ("interpretations/", {}),
    "detailed reading": ("interpretations/", {"detailed_mode": True}),
    "timeline of 100 years": ("ziwei/timeline/", {}),
}


class _Client:
    """One kept-alive connection. `log` gathers each call's name, status and seconds."""

    def __init__(self, site: Installation, token: str = "") -> None:
        self._connection = import_module("http.client").HTTPConnection(site.url.removeprefix("http://"), timeout=60)
        self._headers = {"Content-Type": "application/json"} | ({"Authorization": f"Token {token}"} if token else {})
        self.log: list[tuple[str, int, float]] = []

    def post(self, name: str, route: str, body: dict[str, Any]) -> bytes:
        started = perf_counter()
        try:
            self._connection.request("POST", f"/api/v1/{route}", json.dumps(body).encode(), self._headers)
            reply = self._connection.getresponse()
            status, content = reply.status, reply.read()
        except OSError:
            self._connection.close()
            status, content = 599, b""
        self.log.append((name, status, perf_counter() - started))
        return content if status < 300 else b""


def _birth() -> dict[str, Any]:
    parts = {"year": (1930, 2000), "month": (1, 12), "day": (1, 28), "hour": (0, 23), "minute": (0, 59)}
    return {
        "birth_datetime": {part: _RANDOM.randint(*bounds) for part, bounds in parts.items()},
        "location": {"timezone": "Etc/GMT-8"},
        "gender": _RANDOM.choice(["male", "female"]),
    }


@contextmanager
def _site(production: bool) -> Iterator[Installation]:
    with ExitStack() as stack:
        env = {"DJANGO_SETTINGS_MODULE": "benchmarks._http_site", "PYTHONPATH": str(ROOT), "XUANJI_THROTTLE": "off"}
        env["DATABASE_URL"] = stack.enter_context(postgresql()) if production else ""
        env["REDIS_URL"] = stack.enter_context(Redis()).url if production else ""
        site = stack.enter_context(Installation(stack.enter_context(TemporaryDirectory()), **env))
        site.serve(*(["--web-only"] if production else []))
        if production:
            site.start("worker", "--concurrency", "1", "--scheduler")
        while not _is_counted(site):
            sleep(3)  # a first start counts its rules in the background
        yield site


def _is_counted(site: Installation) -> bool:
    page = {"next": "/api/v1/rules/?page_size=1000"}
    while page["next"]:
        page = site.api(page["next"].partition("/api/v1/")[2])[1]
        if any(rule["base_rate"] is None for rule in page["results"]):
            return False
    return True


def _run(clients: list[_Client], seconds: float, work: Callable[[_Client], object]) -> list[tuple[str, int, float]]:
    deadline = perf_counter() + seconds

    def keep_on(client: _Client) -> None:
        while perf_counter() < deadline:
            work(client)

    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(keep_on, clients))
    return [entry for client in clients for entry in client.log]


def _spread(times: list[float]) -> str:
    return f"p50 {median(times) * 1000:.1f} ms, p99 {quantiles(times, n=100)[98] * 1000:.1f} ms"


def _rates(site: Installation, rounds: int, seconds: float) -> dict[str, float]:
    """The calls take turns, so that a busy moment falls on all of them. The first round only warms up."""
    rates, times = defaultdict(list), defaultdict(list)
    warming = _Client(site)
    for _ in range(_READINGS_TO_WARM):
        warming.post("reading", "interpretations/", {"birth_info": _birth()})
    for turn in range(rounds + 1):
        for name, (route, options) in _CALLS.items():
            log = _run(
                [_Client(site) for _ in range(4)],
                seconds,
                lambda client, n=name, r=route, o=options: client.post(n, r, {"birth_info": _birth(), "options": o}),
            )
            if refused := Counter(status for _, status, _ in log if status != 200):
                sys.exit(f"{name}: {refused}")
            if turn:
                rates[name].append(len(log) / seconds)
                times[name] += [taken for *_, taken in log]
    for name in _CALLS:
        print(f"{name}: {median(rates[name]):.0f}/s, {_spread(times[name])}")
    print(f"a timeline costs {median(rates['reading']) / median(rates['timeline of 100 years']):.1f} readings")
    empty = rates.pop("empty view")
    return {name: median(ours / base for ours, base in zip(each, empty, strict=True)) for name, each in rates.items()}


def _visit(client: _Client) -> None:
    if chart := client.post("save a chart", "charts/", {"birth_info": _birth(), "name": "Load"}):
        asked = {"chart_id": json.loads(chart)["chart"]["id"], "options": {"detailed_mode": True}}
        if reading := client.post("store a reading", "interpretations/", asked):
            log = {"interpretation_id": json.loads(reading)["interpretation_id"]}
            rating = {"accuracy_rating": _RANDOM.randint(1, 5)}
            client.post("rate", "evaluations/", {"interpretation_log": log, "user_feedback": rating})


def _megabytes(site: Installation) -> float:
    started = [psutil.Process(process.pid) for process in site.processes]
    return sum(each.memory_info().rss for top in started for each in (top, *top.children())) / 2**20


def _soak(site: Installation, seconds: float) -> None:
    tokens, log = [site.account().token for _ in range(5)], []
    for _ in range(10):
        log += _run([_Client(site, token) for token in tokens * 10], seconds / 10, _visit)
        print(f"  {len(log)} requests, {_megabytes(site):.0f} MB resident", flush=True)
    for name in dict.fromkeys(name for name, *_ in log):
        print(f"50 clients, {name}: {_spread([taken for call, _, taken in log if call == name])}")
    print("errors:", dict(Counter(status for _, status, _ in log if status >= 300)) or 0)
    print("health at the end:", site.api("/healthz")[1])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--production", action="store_true")
    parser.add_argument("--soak", type=float, default=300, help="seconds (default: 300)")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with _site(options.production) as site:
        ratios = _rates(site, options.rounds, seconds=2)
        if options.soak:
            _soak(site, options.soak)
    report({f"empty DRF view: {name}": ratio for name, ratio in ratios.items()})


if __name__ == "__main__":
    main()
