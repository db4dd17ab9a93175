"""What the release showed at an address, and how today's reply falls short of it. Additions are never a fault."""

import math
import re
from dataclasses import dataclass, field

from tests.release.browsing import CHOSEN, NOT_CHOSEN, single_spaced


@dataclass(frozen=True)
class Visit:
    """`user` is None for a guest.

    A page must show all of `words`. In each of `marks`, such as `["A claim.", "verdict=match"]`, the first such choice
    after those words must be chosen. A reply of the API must still hold `reply`.
    """

    user: str | None
    address: str
    language: str = "en"
    status: int = 200
    words: list = field(default_factory=list)
    marks: list = field(default_factory=list)
    reply: dict | None = None

    def faults(self, visitor):
        found = visitor.get(self.address, **{"Accept-Language": self.language})
        return [f"{self.address}: {fault}" for fault in self._faults_of(found)]

    def _faults_of(self, found):
        if found.status != self.status or "/login/" in found.address:
            return [f"status {found.status} at {found.address}"]
        if self.reply is not None:
            return losses(self.reply, found.json())
        page = found.words()
        return [
            *(f"“{words}” is not shown" for words in self.words if single_spaced(words) not in page),
            *(
                f"“{words}” is not marked {choice}"
                for words, choice in self.marks
                if not _is_marked(page, words, choice)
            ),
        ]


def losses(then, now, place="reply"):
    """What `then` held and `now` does not. A mapping may gain keys, and a list items, in any place."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [loss for key, value in then.items() for loss in losses(value, now.get(key, ...), f"{place}.{key}")]
    if isinstance(then, list) and isinstance(now, list):
        remaining = iter(now)  # shared by the searches, so the items must keep their order
        return [f"{place} lost {item}" for item in then if all(losses(item, other) for other in remaining)][:1]
    if isinstance(then, float) and isinstance(now, float | int) and math.isclose(then, now, abs_tol=1e-9):
        return []
    return [] if then == now else [f"{place} was {then!r}, and is {'missing' if now is ... else repr(now)}"]


def figures_by_version(rule):
    """From a reply of `rules/{id}/`. A later library may start a new version; the old one must keep its record."""
    return {each["version"]: each["statistics"] for each in (rule, *rule["earlier_versions"])}


def _is_marked(page, words, choice):
    return CHOSEN in re.findall(rf"{re.escape(single_spaced(words))}.*?([{CHOSEN}{NOT_CHOSEN}])\S*{choice}\b", page)
