"""The rows that some edits come to, worked out before the library is locked, so that the lock is held briefly."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from django.db.models import F
from django.utils import timezone

from apps.accounts.models import User
from apps.common.database.staging import StagedRows
from apps.common.text.messages import gettext_noop
from apps.common.text.script import fold
from apps.rules.library.additions import Additions
from apps.rules.library.planning import Edit
from apps.rules.library.records import LINKS, SYMMETRIC_LINKS, TEXT_PARTS, RuleRecord, record_of
from apps.rules.library.versions import version_for, wording_of
from apps.rules.models import (
    Axis,
    Citation,
    ExpertPattern,
    Rule,
    RuleChange,
    RulePreference,
    RuleText,
    RuleVersion,
    School,
    Source,
)

_COPIED_FIELDS = (
    *("description", "scope", "condition", "own_condition", "text_mode", "source_language", "valence", "stances"),
    *("topics", "dimension_tags", "keywords", "consensus_label", "state", "visibility"),
    *("requires_human_review", "model_written"),
)


@dataclass(frozen=True, slots=True)
class Grounds:
    """The library in outline. Take it before planning, to learn afterwards whether the plan still stands."""

    rules: frozenset[tuple[Any, ...]]  # each begins with its id and its parent's
    named: frozenset[tuple[Any, ...]]  # all else that a rule can name

    @classmethod
    def now(cls) -> Self:
        rules = Rule.objects.values_list("pk", "refines", "revision", "current", "state", "visibility", "owner")
        named = (
            Source.objects.values_list("pk", "visibility", "owner"),
            School.objects.values_list("pk", "preset"),
            Axis.objects.values_list("pk"),
            ExpertPattern.objects.exclude(released_at=None).values_list("pk", "visibility", "owner"),
        )
        return cls(frozenset(rules), frozenset((rows.model, *row) for rows in named for row in rows))

    def still_hold_for(self, ids: set[str]) -> bool:
        """Whether these rules and their refinements are as they were, and nothing that a rule can name has changed."""
        now = self.now()
        return self.named <= now.named and all(ids.isdisjoint(row[:2]) for row in self.rules ^ now.rules)


class _Revised(NamedTuple):
    """A rule that gets an entry in its history."""

    record: RuleRecord
    revision: int
    version: RuleVersion | None


class StagedEdits:
    """Making it only reads. `ids` are the rules that it writes or relies on."""

    def __init__(self, edits: Sequence[Edit], by: User | None, reason: str, additions: Additions) -> None:
        self._additions = [StagedRows(model, rows) for model, rows in additions.rows()]
        self._links = [_Links(edits, key) for key in LINKS]
        revised = self._stage_rules(edits)
        relinked = {pk for links in self._links for pk in links.changed}
        self._only_relinked = relinked - revised.keys()
        for rule in Rule.objects.filter(pk__in=self._only_relinked).whole():
            revised[rule.pk] = _Revised(record_of(rule), rule.revision + 1, rule.current)
        self._stage_texts_and_citations(edits)

        followers = {edit.rule.pk for edit in edits if not edit.is_submitted} - relinked
        reworded = {edit.rule.pk for edit in edits if _is_reworded(edit)} - followers
        self._versions_of = {pk: each.version and each.version.number for pk, each in revised.items()}
        changes = (
            RuleChange(
                rule_id=pk,
                revision=revision,
                record=replace(record, revision=None, **self._links_of(record)).as_json(),
                user_name=by.get_username() if by else "",
                reason=gettext_noop("The rule that it refines changed") if pk in followers else reason,
                is_rewording=pk in reworded,
            )
            for pk, (record, revision, _) in revised.items()
        )
        self._changes = StagedRows(RuleChange, changes)
        parents = (edit.record.refines for edit in edits if edit.record.refines)
        self.ids = {*revised, *parents, *(pk for links in self._links for pair in links.added for pk in pair)}

    def write(self) -> None:
        """In a transaction, with the library locked."""
        for rows in self._additions:
            rows.write()
        self._versions.write()
        versions = RuleVersion.objects.filter(rule__in=self._versions_of).values_list("rule", "number", "pk")
        current = {rule: pk for rule, number, pk in versions if number == self._versions_of[rule]}
        self._rules.write(current=[current[pk] for pk in self._edited])
        # A rule that is made private leaves client links, whatever its author chose when it was last private.
        RulePreference.objects.filter(rule__in=self._moved).update(on_client_links=False)
        Rule.objects.filter(pk__in=self._only_relinked).update(revision=F("revision") + 1)
        RuleText.objects.filter(rule__in=self._retexted).delete()
        self._texts.write()
        Citation.objects.filter(rule__in=self._recited).delete()
        self._citations.write()
        for links in self._links:
            links.write()
        self._changes.write(
            version=[current[pk] for pk in self._versions_of], created_at=[timezone.now()] * len(current)
        )

    def _stage_rules(self, edits: Sequence[Edit]) -> dict[str, _Revised]:
        stored: defaultdict[str, list[RuleVersion]] = defaultdict(list)
        for version in RuleVersion.objects.filter(rule__in=[edit.rule.pk for edit in edits if edit.was]):
            stored[version.rule_id].append(version)
        versions = [version_for(edit.record, edit.patterns, edit.rule.current, stored[edit.rule.pk]) for edit in edits]
        self._versions = StagedRows(RuleVersion, versions, unique=["rule", "number"], update=["wordings", "claims"])
        for edit in edits:
            _fill(edit.rule, edit)
        fields = [field.name for field in Rule._meta.fields if field.name not in ("id", "created_at")]
        self._rules = StagedRows(Rule, (edit.rule for edit in edits), unique=["id"], update=fields)
        self._edited = [edit.rule.pk for edit in edits]
        self._moved = [edit.rule.pk for edit in edits if edit.was and "visibility" in edit.changed_keys]
        pairs = zip(edits, versions, strict=True)
        return {edit.rule.pk: _Revised(edit.record, edit.rule.revision, version) for edit, version in pairs}

    def _stage_texts_and_citations(self, edits: Sequence[Edit]) -> None:
        retexted = [edit.record for edit in edits if edit.was is None or edit.was.texts != edit.record.texts]
        texts = (
            RuleText(rule_id=record.id, language=language, **text._asdict())
            for record in retexted
            for language, text in record.texts.items()
        )
        self._retexted, self._texts = [record.id for record in retexted], StagedRows(RuleText, texts)
        recited = [edit.record for edit in edits if "source_refs" in edit.changed_keys]
        citations = (
            Citation(rule_id=record.id, source_id=ref.source, locator=ref.locator, quotation=ref.quotation)
            for record in recited
            for ref in record.source_refs
        )
        self._recited, self._citations = [record.id for record in recited], StagedRows(Citation, citations)

    def _links_of(self, record: RuleRecord) -> dict[str, Any]:
        return {links.key: links.of(record) for links in self._links}


class _Links:
    """The additions and removals of one kind of link. `changed` has them by the rule whose record they change."""

    def __init__(self, edits: Sequence[Edit], key: str) -> None:
        added: set[tuple[str, str]] = set()
        removed: set[tuple[str, str]] = set()
        for edit in edits:
            wanted, had = getattr(edit.record, key), getattr(edit.was, key) if edit.was else frozenset()
            added |= {(edit.rule.pk, other) for other in wanted - had}
            removed |= {(edit.rule.pk, other) for other in had - wanted}
        if key in SYMMETRIC_LINKS:
            added, removed = (pairs | {(other, pk) for pk, other in pairs} for pairs in (added, removed))
        self.key, self.added = key, added
        self.changed: defaultdict[str, set[str]] = defaultdict(set)
        for pk, other in added | removed:
            self.changed[pk].add(other)
        link: Any = getattr(Rule, LINKS[key]).through
        stored = link.objects.filter(from_rule__in={pk for pk, _ in removed}).values_list("pk", "from_rule", "to_rule")
        self._old = link.objects.filter(pk__in=[row[0] for row in stored if row[1:] in removed])
        self._new = StagedRows(link, (link(from_rule_id=pk, to_rule_id=other) for pk, other in sorted(added)))

    def of(self, record: RuleRecord) -> frozenset[str]:
        """The rule's links as they will be, with those that the other end makes or breaks."""
        changed = self.changed.get(record.id, set())
        added = {other for other in changed if (record.id, other) in self.added}
        return frozenset(getattr(record, self.key) - changed | added)

    def write(self) -> None:
        self._old.delete()
        self._new.write()


def _fill(rule: Rule, edit: Edit) -> None:
    record, condition, changed = edit.record, edit.condition, set(edit.changed_keys)
    data = record.as_json()
    for name in _COPIED_FIELDS:
        setattr(rule, name, data[name])
    rule.revision += 1
    rule.refines_id, rule.school_id = record.refines, record.school
    rule.event_type = record.predicts.event_type if record.predicts else ""
    rule.event_valence = (record.predicts.valence or "") if record.predicts else ""
    rule.titles = record.by_language("title")
    rule.mentions = f" {' '.join(sorted({*condition.stars, *condition.palaces, *condition.patterns}))} "
    said = (part for text in record.texts.values() for part in text)
    rule.search_text = fold("\n".join([rule.id, rule.description, *said, *rule.keywords]))
    if changed & {"condition", "school"}:
        rule.base_rate, rule.census_fingerprint = None, ""
    if changed & {"condition", *TEXT_PARTS}:
        rule.reviewed_by, rule.reviewed_at = "", None


def _is_reworded(edit: Edit) -> bool:
    """Whether the editor's mark is what kept the version."""
    if edit.was is None or not edit.record.is_rewording or "condition" in edit.changed_keys:
        return False
    return wording_of(edit.was) != wording_of(edit.record)
