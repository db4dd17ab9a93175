"""What the desk remembers while an expert is signed in: the rules that they skipped, and their last step."""

from dataclasses import asdict
from datetime import datetime

from django.contrib.sessions.backends.base import SessionBase

from apps.rules.desk.decisions import Action, Step

_SKIPPED, _LAST = "desk_skipped", "desk_last"


class Sitting:
    def __init__(self, session: SessionBase) -> None:
        self._session = session

    @property
    def skipped(self) -> set[str]:
        return set(self._session.get(_SKIPPED, ()))

    @property
    def last(self) -> Step | None:
        if not (kept := self._session.get(_LAST)):
            return None
        at = kept["reviewed_at"] and datetime.fromisoformat(kept["reviewed_at"])
        return Step(**kept | {"action": Action(kept["action"]), "reviewed_at": at})

    def took(self, step: Step) -> None:
        self._session[_LAST] = asdict(step) | {"reviewed_at": step.reviewed_at and step.reviewed_at.isoformat()}
        if step.action is Action.SKIP:
            self._session[_SKIPPED] = sorted(self.skipped | {step.rule_id})

    def took_back(self, step: Step) -> None:
        self._session[_LAST], self._session[_SKIPPED] = None, sorted(self.skipped - {step.rule_id})

    def forget_skipped(self) -> None:
        self._session[_SKIPPED] = []
