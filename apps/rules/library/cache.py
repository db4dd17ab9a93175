"""The active rules, parsed once and kept by each process, which follows every edit by fetching what it changed."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from operator import attrgetter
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
from apps.rules.library.refinements import MAX_DEPTH, Lineage
from apps.rules.library.validation import parse_condition
from apps.rules.models import Axis, Citation, LibraryEdit, LibraryState, Rule, RuleVersion, School, Source
from apps.rules.vocabulary import Dimension, RuleValence, State, TextLanguage, TextMode, Topic, Visibility

# Every edit moves a rule's revision. The others can change without one.
_MARKS = ("revision", "updated_at", "owner_id")
_FIGURES = ("base_rate", "base_rate_is_estimate", "census_fingerprint")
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

    def __init__(
        self, stamp: UUID | None, by_id: Mapping[str, Entry], axes: Mapping[str, Axis], index: "_Index"
    ) -> None:
        self.stamp, self.by_id, self.axes, self._index = stamp, by_id, axes, index

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self.by_id[pk] for pk in sorted(self.by_id))

    def matching(self, viewer: User | None, natal: NatalChart, luck: Luck | None = None) -> list[Entry]:
        """The rules that hold and that the viewer may read, by id. With no `luck`, no period or age holds."""
        found = (self.by_id.get(pk) for pk in sorted(self._index.matching(natal, luck)))
        return [entry for entry in found if entry and entry.rule.is_readable_by(viewer)]


@dataclass(frozen=True, slots=True)
class _Index:
    """A matcher that only grows. A rule whose condition changes takes a new place in it, and its old one is ignored."""

    matcher: Matcher = field(default_factory=lambda: Matcher(()))
    placed: tuple[tuple[str, Condition], ...] = ()
    places: Mapping[str, int] = field(default_factory=dict)

    def including(self, entries: Iterable[Entry]) -> "_Index":
        new = tuple((entry.id, entry.condition) for entry in entries if not self._has(entry))
        places = {pk: place for place, (pk, _) in enumerate(new, len(self.placed))}
        matcher = Matcher((condition for _, condition in new), after=self.matcher)
        return _Index(matcher, self.placed + new, {**self.places, **places})

    def matching(self, natal: NatalChart, luck: Luck | None) -> list[str]:
        found = self.matcher.matching(natal, luck)
        return [pk for place in found if self.places[pk := self.placed[place][0]] == place]

    def _has(self, entry: Entry) -> bool:
        return entry.id in self.places and self.placed[self.places[entry.id]][1] is entry.condition


class _Cache:
    def __init__(self) -> None:
        self.lock = Lock()
        self._index = _Index()
        self.library = Library(None, {}, {}, self._index)
        self._active: dict[str, Entry] = {}  # with those that the library leaves out for want of an ancestor
        self._shared_rows: set[tuple[Any, ...]] = set()

    def refresh(self, stamp: UUID | None) -> None:
        """Nothing is kept until all has been read, so a query that fails leaves the cache as it was."""
        shared_rows, axes = _schools_and_sources(), Axis.objects.in_bulk()
        named = LibraryEdit.rules_changed_since(self.library.stamp)
        changes = self._changes(named, stale=self._users_of(self._shared_rows - shared_rows))
        active, by_id = dict(self._active), dict(self.library.by_id)
        for pk, entry in changes.items():
            if entry:
                active[pk] = entry
            else:
                active.pop(pk, None)
        affected = set(changes)
        if any(_parentage(entry) != _parentage(self._active.get(pk)) for pk, entry in changes.items()):
            affected = Lineage({pk: entry.rule.refines_id for pk, entry in active.items()}).with_descendants(changes)
        for pk in affected:
            if (ancestors := _ancestors(pk, active)) is None:
                by_id.pop(pk, None)
            else:
                by_id[pk] = active[pk] = _with_ancestors(active[pk], ancestors)
        if len(self._index.placed) > 2 * len(by_id):
            index = _Index().including(by_id.values())
        else:
            index = self._index.including(by_id[pk] for pk in affected if pk in by_id)
        self._active, self._index, self._shared_rows = active, index, shared_rows
        self.library = Library(stamp, by_id, axes, index)

    def _changes(self, named: set[str] | None, stale: set[str]) -> dict[str, Entry | None]:
        """Among the rules `named`, or else among all. One that is no longer active has None."""
        rules = Rule.objects.filter(state=State.ACTIVE)
        looked_at = rules if named is None else rules.filter(pk__in=named)
        changes: dict[str, Entry | None] = dict.fromkeys(self._active if named is None else named & self._active.keys())
        to_fetch = set(stale)
        for pk, *values in looked_at.values_list("pk", *_MARKS, *_FIGURES):
            marks, figures, known = tuple(values[: len(_MARKS)]), tuple(values[len(_MARKS) :]), self._active.get(pk)
            if known is None or marks != attrgetter(*_MARKS)(known.rule):
                to_fetch.add(pk)
            elif figures != attrgetter(*_FIGURES)(known.rule):
                changes[pk] = _recounted(known, figures)
            else:
                del changes[pk]
        changes |= dict.fromkeys(to_fetch)
        for pk, rule in rules.whole().in_bulk(to_fetch).items():
            if version := rule.current:
                known = self._active.get(pk)
                parsed = known.condition if known and _identity(known.version) == _identity(version) else None
                changes[pk] = _entry(rule, version, parsed or parse_condition(version.condition))
        return changes

    def _users_of(self, shared_rows: Collection[tuple[Any, ...]]) -> set[str]:
        """The rules that are of these schools or cite these sources."""
        if not shared_rows:
            return set()
        schools, sources = ({row[1] for row in shared_rows if row[0] is model} for model in (School, Source))
        return {
            pk
            for pk, entry in self._active.items()
            if entry.rule.school_id in schools or any(cited.source_id in sources for cited in entry.citations)
        }


_cache = _Cache()


def current_library() -> Library:
    """One query, unless there has been an edit."""
    stamp = LibraryState.current_stamp()
    with _cache.lock:
        if _cache.library.stamp != stamp:
            _cache.refresh(stamp)
        return _cache.library


def _schools_and_sources() -> set[tuple[Any, ...]]:
    """Each row as its model, its id and its other columns."""
    tables = (School.objects.values_list(), Source.objects.values_list(*_SOURCE_FIELDS))
    return {(rows.model, *row) for rows in tables for row in rows}


def _parentage(entry: Entry | None) -> tuple[bool, str | None]:
    return entry is not None, entry.rule.refines_id if entry else None


def _ancestors(pk: str, active: Mapping[str, Entry]) -> tuple[str, ...] | None:
    """None unless the rule and all of them are active."""
    line = [pk]
    while (entry := active.get(line[-1])) and len(line) <= MAX_DEPTH + 1:
        if entry.rule.refines_id is None:
            return tuple(line[1:])
        line.append(entry.rule.refines_id)
    return None


def _with_ancestors(entry: Entry, ancestors: tuple[str, ...]) -> Entry:
    return entry if entry.ancestors == ancestors else replace(entry, ancestors=ancestors)


def _recounted(entry: Entry, figures: Iterable[Any]) -> Entry:
    rule = copy(entry.rule)
    for name, value in zip(_FIGURES, figures, strict=True):
        setattr(rule, name, value)
    return replace(entry, rule=rule, base_rate=rule.base_rate)


def _entry(rule: Rule, version: RuleVersion, condition: Condition) -> Entry:
    citations = tuple(rule.citations.all())
    return Entry(
        id=rule.id,
        rule=rule,
        version=version,
        condition=condition,
        ancestors=(),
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
