"""The running release, and the notes from which its manifest is written."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import asdict, replace
from typing import Any

from tests.release.browsing import Visitor
from tests.release.visits import Visit, figures_by_version
from tests.support.live import Account, Installation
from tests.support.services import wait_for

Json = dict[str, Any]
Kept = Callable[[Json], Json]  # the part of a reply that a later release must still give

_FIGURES = ("sample_size", "verdict_samples", "rating_samples", "match_rate", "interval", "last_evaluated_at")


def pick(reply: Json, *keys: str) -> Json:
    return {key: reply[key] for key in keys}


class Stage:
    """`files` go into the archive and `facts` into the manifest. `ids` are for the parts that come later."""

    def __init__(self, site: Installation) -> None:
        self.site = site
        self.accounts: dict[str, Account] = {}
        self.files: dict[str, bytes] = {}
        self.facts: Json = {}
        self.ids: dict[str, str] = {}
        self._visitors: dict[str | None, Visitor] = {}
        self._visits: list[tuple[str, Visit, Kept | None]] = []
        self._figures: dict[str, tuple[str, ...]] = {}

    def __getitem__(self, user: str | None) -> Visitor:
        visitor = self._visitors.setdefault(user, Visitor(self.site.url, self.accounts.get(user)))
        visitor.url = self.site.url
        return visitor

    def serve(self, *flags: str) -> None:
        for process in self.site.processes:
            if process.poll() is None:
                self.site.kill(process)
        self.site.serve(*flags)

    def wait_until_counted(self) -> None:
        wait_for(lambda: self[None].get("/healthz").json()["oldest_pending_seconds"] is None, 300)

    def run_python(self, code: str) -> None:
        """In the release, with its models imported."""
        self.site.run("shell", "-c", code)

    def expect_page(self, kind: str, user: str | None, address: str, words: Sequence[str] = (), **more: Any) -> None:
        self._visits.append((kind, Visit(user, address, words=list(words), **more), None))

    def expect_reply(self, kind: str, user: str, route: str, kept: Kept) -> None:
        self._visits.append((kind, Visit(user, f"/api/v1/{route}"), kept))

    def expect_figures(self, rule_id: str, *more: str) -> None:
        """Its match rate, and any of `lift` and `events`."""
        self._figures[rule_id] = (*_FIGURES, *more)

    def manifest(self) -> Json:
        """The release counts what was left waiting, and must itself show all that is expected."""
        self.serve()
        self.wait_until_counted()
        visits, faults = defaultdict(list), []
        for kind, visit, kept in self._visits:
            whole = replace(visit, reply=kept(self[visit.user].get(visit.address).json())) if kept else visit
            faults += whole.faults(self[visit.user])
            visits[kind].append(_without_defaults(whole))
        if faults:
            sys.exit("\n".join(faults))
        accounts = {name: asdict(account) for name, account in self.accounts.items()}
        figures = {rule_id: self._figures_of(rule_id, keys) for rule_id, keys in self._figures.items()}
        facts = {name: deepcopy(fact) for name, fact in self.facts.items()}  # YAML would write shared parts as aliases
        return {"accounts": accounts, **facts, "figures": figures, "visits": dict(visits)}

    def _figures_of(self, rule_id: str, keys: Sequence[str]) -> dict[int, Json]:
        versions = figures_by_version(self["expert"].api(f"rules/{rule_id}/"))
        return {number: pick(figures, *keys) for number, figures in versions.items()}


def _without_defaults(visit: Visit) -> Json:
    plain = asdict(Visit("", ""))
    return {key: value for key, value in asdict(visit).items() if value != plain[key]}
