"""The active rules, parsed once and kept by each process until anyone edits the library."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from threading import Lock
from typing import Any
from uuid import UUID

from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.matching import Matcher
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.common.text.script import fold
from apps.rules.library.validation import parse_condition
from apps.rules.models import Citation, LibraryState, Rule, RuleVersion
from apps.rules.vocabulary import Dimension, State, Visibility


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """An active rule with all that a reading needs of it. Threads share it: never save `rule`."""

    rule: Rule
    version: RuleVersion
    condition: Condition
    citations: tuple[Citation, ...]
    guarded_citations: tuple[Citation, ...]  # those of sources that are not public
    dimensions: tuple[Dimension, ...]
    keywords: tuple[str, ...]
    supersedes: frozenset[str]
    conflicts_with: frozenset[str]
    rendered: dict[Any, dict[str, Any]] = field(default_factory=dict)  # its statement, by language and audience


class Library:
    def __init__(self, stamp: UUID | None, entries: Sequence[Entry]) -> None:
        self.stamp = stamp
        self.entries = tuple(entries)
        self._matcher = Matcher(entry.condition for entry in entries)

    def matching(self, viewer: User | None, natal: NatalChart, luck: Luck | None = None) -> list[Entry]:
        """The rules that hold and that the viewer may read. With no `luck`, no period or age holds."""
        found = (self.entries[index] for index in self._matcher.matching(natal, luck))
        return [entry for entry in found if entry.rule.is_readable_by(viewer)]


_lock = Lock()
_library = Library(None, ())


def current_library() -> Library:
    """One query, unless there has been an edit."""
    global _library
    stamp = LibraryState.current_stamp()
    with _lock:
        if _library.stamp != stamp:
            _library = Library(stamp, _load(_library))
        return _library


def _load(stale: Library) -> list[Entry]:
    parsed = {_identity(entry.version): entry.condition for entry in stale.entries}
    return [
        Entry(
            rule,
            rule.current,
            parsed.get(_identity(rule.current)) or parse_condition(rule.condition),
            tuple(rule.citations.all()),
            tuple(cited for cited in rule.citations.all() if cited.source.visibility != Visibility.PUBLIC),
            tuple(map(Dimension, rule.dimension_tags)),
            tuple(map(fold, rule.keywords)),
            frozenset(other.pk for other in rule.supersedes.all()),
            frozenset(other.pk for other in rule.conflicts_with.all()),
        )
        for rule in Rule.objects.filter(state=State.ACTIVE).whole().order_by("pk")
        if rule.current
    ]


def _identity(version: RuleVersion) -> tuple[int, datetime]:
    return version.pk, version.created_at  # a key alone can be used again after a rollback
