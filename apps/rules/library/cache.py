"""The active rules, parsed once and kept by each process until anyone edits the library."""

from collections.abc import Mapping, Sequence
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
from apps.rules.library.records import Text, texts_of
from apps.rules.library.refinements import Lineage
from apps.rules.library.validation import parse_condition
from apps.rules.models import Axis, Citation, LibraryState, Rule, RuleVersion
from apps.rules.vocabulary import Dimension, Language, RuleValence, State, TextMode, Topic, Visibility


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Entry:
    """An active rule with all that a reading needs of it. Threads share it: never save `rule`."""

    id: str
    rule: Rule
    version: RuleVersion
    condition: Condition  # the whole, with its parent's
    ancestors: tuple[str, ...]  # its parent first
    text_mode: TextMode
    texts: Mapping[Language, Text]
    source_language: Language
    valence: RuleValence
    stances: Mapping[str, int]  # by the id of an axis
    topics: Mapping[Topic, int]
    base_rate: float | None  # None until it has been counted
    citations: tuple[Citation, ...]
    guarded_citations: tuple[Citation, ...]  # those of sources that are not public
    dimensions: tuple[Dimension, ...]
    keywords: tuple[str, ...]
    supersedes: frozenset[str]
    conflicts_with: frozenset[str]
    rendered: dict[Any, Any] = field(default_factory=dict)  # its statement, by language and audience

    @property
    def refines(self) -> str | None:
        return self.ancestors[0] if self.ancestors else None


class Library:
    """A refinement is here only while all its ancestors are, and whoever may read it may read them."""

    def __init__(self, stamp: UUID | None, entries: Sequence[Entry], axes: Mapping[str, Axis]) -> None:
        self.stamp = stamp
        self.entries = tuple(entries)
        self.by_id = {entry.id: entry for entry in entries}
        self.axes = axes
        self._matcher = Matcher(entry.condition for entry in entries)

    def matching(self, viewer: User | None, natal: NatalChart, luck: Luck | None = None) -> list[Entry]:
        """The rules that hold and that the viewer may read. With no `luck`, no period or age holds."""
        found = (self.entries[index] for index in self._matcher.matching(natal, luck))
        return [entry for entry in found if entry.rule.is_readable_by(viewer)]


_lock = Lock()
_library = Library(None, (), {})


def current_library() -> Library:
    """One query, unless there has been an edit."""
    global _library
    stamp = LibraryState.current_stamp()
    with _lock:
        if _library.stamp != stamp:
            _library = Library(stamp, _load(_library), Axis.objects.in_bulk())
        return _library


def _load(stale: Library) -> list[Entry]:
    parsed = {_identity(entry.version): entry.condition for entry in stale.entries}
    rules = Rule.objects.filter(state=State.ACTIVE).whole().order_by("pk").in_bulk()
    lineage = Lineage({pk: rule.refines_id for pk, rule in rules.items()})
    entries = []
    for pk, rule in rules.items():
        ancestors = tuple(lineage.ancestors(pk))
        if rule.current and all(ancestor in rules for ancestor in ancestors):
            condition = parsed.get(_identity(rule.current)) or parse_condition(rule.condition)
            entries.append(_entry(rule, rule.current, condition, ancestors))
    return entries


def _entry(rule: Rule, version: RuleVersion, condition: Condition, ancestors: tuple[str, ...]) -> Entry:
    citations = tuple(rule.citations.all())
    return Entry(
        id=rule.id,
        rule=rule,
        version=version,
        condition=condition,
        ancestors=ancestors,
        text_mode=TextMode(rule.text_mode),
        texts=texts_of(rule),
        source_language=Language(rule.source_language),
        valence=RuleValence(rule.valence),
        stances=rule.stances,
        topics={Topic(topic): side for topic, side in rule.topics.items()},
        base_rate=rule.base_rate,
        citations=citations,
        guarded_citations=tuple(cited for cited in citations if cited.source.visibility != Visibility.PUBLIC),
        dimensions=tuple(map(Dimension, rule.dimension_tags)),
        keywords=tuple(map(fold, rule.keywords)),
        supersedes=frozenset(other.pk for other in rule.supersedes.all()),
        conflicts_with=frozenset(other.pk for other in rule.conflicts_with.all()),
    )


def _identity(version: RuleVersion) -> tuple[int, datetime]:
    return version.pk, version.created_at  # a key alone can be used again after a rollback
