"""The active rules, parsed once and kept by each process until anyone edits the library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from apps.rules.models import Axis, Citation, LibraryState, Rule, RuleVersion, School, Source
from apps.rules.vocabulary import Dimension, RuleValence, State, TextLanguage, TextMode, Topic, Visibility

# Every edit moves a rule's revision. The others can change without one.
_MARKS = ("id", "refines", "revision", "updated_at", "owner", "base_rate", "base_rate_is_estimate")
_SOURCE_FIELDS = [column.name for column in Source._meta.fields if column.name != "full_text"]


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Entry:
    """An active rule with all that a reading needs of it. Threads share it: never save `rule`."""

    id: str
    rule: Rule
    version: RuleVersion
    condition: Condition  # the whole, with its parent's
    ancestors: tuple[str, ...]  # its parent first
    text_mode: TextMode
    texts: Mapping[TextLanguage, Text]
    source_language: TextLanguage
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
    rendered: dict[Any, Any] = field(default_factory=dict, init=False)  # its statement, by language and audience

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


class _Cache:
    """After an edit it fetches only the rules that have changed, and keeps the other entries."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.library = Library(None, (), {})
        self._marks: dict[str, Mapping[str, Any]] = {}
        self._shared_rows: list[Any] = []

    def refresh(self, stamp: UUID | None) -> None:
        marks = {row["id"]: row for row in Rule.objects.filter(state=State.ACTIVE).order_by("pk").values(*_MARKS)}
        shared_rows = [*School.objects.order_by("pk").values(), *Source.objects.order_by("pk").values(*_SOURCE_FIELDS)]
        known = self.library.by_id if shared_rows == self._shared_rows else {}
        kept = {pk: entry for pk, entry in known.items() if marks.get(pk) == self._marks[pk]}
        fetched = Rule.objects.filter(pk__in=marks.keys() - kept.keys(), state=State.ACTIVE).whole().in_bulk()
        parsed = {_identity(entry.version): entry.condition for entry in self.library.entries}
        lineage = Lineage({pk: row["refines"] for pk, row in marks.items()})
        entries = []
        for pk in marks:
            ancestors = tuple(lineage.ancestors(pk))
            if not all(each in kept or each in fetched for each in (pk, *ancestors)):
                continue
            if pk in kept:
                entries.append(replace(kept[pk], ancestors=ancestors))
            elif version := fetched[pk].current:
                condition = parsed.get(_identity(version)) or parse_condition(version.condition)
                entries.append(_entry(fetched[pk], version, condition, ancestors))
        self.library = Library(stamp, entries, Axis.objects.in_bulk())
        self._marks, self._shared_rows = dict(marks), shared_rows


_cache = _Cache()


def current_library() -> Library:
    """One query, unless there has been an edit."""
    stamp = LibraryState.current_stamp()
    with _cache.lock:
        if _cache.library.stamp != stamp:
            _cache.refresh(stamp)
        return _cache.library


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
        source_language=TextLanguage(rule.source_language),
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
