"""Loading the library that ships. It never overwrites an expert's edit."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import yaml
from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from apps.charts.services.patterns import shipped_patterns
from apps.common.database.staging import update_rows
from apps.common.errors import each_error
from apps.common.text.messages import InputError
from apps.rules.library.editing import save_records
from apps.rules.library.planning import BatchError
from apps.rules.library.records import Json, RuleRecord, content_hash, record_of
from apps.rules.library.refinements import as_refinement, with_inherited
from apps.rules.library.validation import with_condition
from apps.rules.models import Axis, CoupleText, LibraryState, Rule, School, Source
from apps.rules.serializers import AxisInput, read_record
from apps.rules.vocabulary import State, Visibility

_KINDS = ("schools", "sources", "axes", "patterns", "rules", "couples")
_AS_SHIPPED = {"state": State.ACTIVE, "visibility": Visibility.PUBLIC, "model_written": True}
_log = logging.getLogger(__name__)


class ShippedRuleError(ValueError):
    """Faults in the files, each after its rule's id."""

    def __init__(self, errors: Mapping[str, InputError]) -> None:
        super().__init__("\n".join(f"{pk}: {each}" for pk, error in errors.items() for each in each_error(error)))


def read_shipped(kind: str) -> list[Json]:
    """Every entry of `schools`, `sources`, `axes`, `rules` or `couples`, as it is written."""
    return [entry for file in _files(kind) for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


def shipped_records(entries: Iterable[Json]) -> dict[str, RuleRecord]:
    """By id, each refinement after its parent and with its whole condition. It needs no database."""
    records: dict[str, RuleRecord] = {}
    errors: dict[str, InputError] = {}
    for entry in _flattened(entries):
        if entry["id"] in records:
            raise ValueError(f"The rule {entry['id']} ships twice.")
        try:
            record = read_record(entry | _AS_SHIPPED)
            if record.refines is None or record.refines in records:
                parent = records[record.refines] if record.refines else None
                records[record.id] = with_condition(record, parent, shipped_patterns())[0]
        except InputError as error:
            errors[entry["id"]] = error
    if errors:
        raise ShippedRuleError(errors)
    return records


def load_library() -> None:
    digest = sha256(b"".join(file.read_bytes() for kind in _KINDS for file in _files(kind)))
    if LibraryState.objects.filter(shipped_digest=digest.hexdigest()).exists():
        return
    with transaction.atomic():
        LibraryState.touch()
        load_schools_and_sources()
        had_rules = Rule.objects.exists()
        load_rules(read_shipped("rules"))
        if had_rules:
            follow_patterns()
        load_couple_texts()
        LibraryState.objects.update(shipped_digest=digest.hexdigest())


def load_schools_and_sources() -> None:
    """Adds the schools, sources and axes that are missing."""
    for school in read_shipped("schools"):
        School.objects.get_or_create(pk=school["id"], defaults=school)
    for source in read_shipped("sources"):
        work = source.pop("work")
        named = {"work_zh": work["zh"], "work_en": work["en"], "visibility": Visibility.PUBLIC}
        Source.objects.get_or_create(pk=source["id"], defaults=source | named)
    Axis.objects.bulk_create(map(AxisInput.read, read_shipped("axes")), ignore_conflicts=True)


def load_rules(entries: Sequence[Json]) -> None:
    """Untouched rules follow the files. An edited one stays, and what changed is offered as a draft."""
    upgrade = _Upgrade(shipped_records(entries))
    _save(upgrade.updates)
    update_rows(Rule, ["shipped_hash"], {pk: [digest] for pk, digest in upgrade.hashes.items()})


def load_couple_texts() -> None:
    """Those that no expert has saved follow the files."""
    edited = set(CoupleText.objects.filter(is_edited=True).values_list("pk", flat=True))
    texts = [
        CoupleText(
            id=each["id"],
            text_zh=each["zh"],
            text_en=each["en"],
            source_id=each["source"],
            locator=each.get("locator", ""),
        )
        for each in read_shipped("couples")
        if each["id"] not in edited
    ]
    shipped = ["text_zh", "text_en", "source", "locator"]
    CoupleText.objects.bulk_create(texts, update_conflicts=True, unique_fields=["id"], update_fields=shipped)


def follow_patterns() -> None:
    """Start a version of each rule, an expert's too, that tests a shipped pattern which has changed."""
    testing = Rule.objects.exclude(current__patterns={}).whole()
    save_records([record_of(rule) for rule in testing], by=None, reason=gettext_noop("A pattern that it tests changed"))


class _Upgrade:
    """The records to save, and each shipped rule's new hash, given the files and what is stored."""

    def __init__(self, shipped: Mapping[str, RuleRecord]) -> None:
        self._stored = Rule.objects.whole().in_bulk()
        self._was = {pk: record_of(rule) for pk, rule in self._stored.items()}
        # A review counts as a touch: the expert vouched for that text, not for its successor.
        self._touched = {
            pk
            for pk, rule in self._stored.items()
            if rule.reviewed_at or rule.shipped_hash != content_hash(self._was[pk])
        }
        self._under_touched: set[str] = set()
        self._saved_as: dict[str, RuleRecord] = {}  # for each shipped id, the rule that its refinements go under
        self.updates: list[RuleRecord] = []
        self.hashes: dict[str, str] = {}
        for record in shipped.values():
            self._take(record)
        withdrawn = self._stored.keys() - shipped.keys() - self._touched
        self.updates += [replace(self._was[pk], state=State.RETIRED) for pk in sorted(withdrawn)]

    def _take(self, shipped: RuleRecord) -> None:
        pk, rule, record = shipped.id, self._stored.get(shipped.id), self._placed(shipped)
        digest = content_hash(record)
        self._saved_as[pk] = self._was[pk] if pk in self._touched else record
        if rule is None:
            self.updates.append(record)
        elif rule.shipped_hash == digest:
            return
        elif pk not in self._touched:
            self.updates.append(_keeping_marks(record, self._was[pk]))
        elif rule.shipped_hash not in _hashes_on_arrival(record):
            self._offer(record, digest)
        if rule is None or rule.shipped_hash:
            self.hashes[pk] = digest

    def _placed(self, record: RuleRecord) -> RuleRecord:
        """Under a rule that an expert has touched, a new refinement is a draft until an expert activates it."""
        if record.refines is None:
            return record
        parent, was = self._saved_as[record.refines], self._was.get(record.id)
        if record.refines in self._touched or record.refines in self._under_touched:
            self._under_touched.add(record.id)
            if was is None or (was.state is State.DRAFT and record.id not in self._touched):
                record = replace(record, state=State.DRAFT)
        return replace(record, refines=parent.id, visibility=parent.visibility)

    def _offer(self, record: RuleRecord, digest: str) -> None:
        draft = replace(
            record,
            id=f"{record.id[:64]}-{digest[:6]}",
            state=State.DRAFT,
            related_rule_ids=frozenset([record.id]),
            conflicts_with=frozenset(),
        )
        if draft.id not in self._stored:
            self.updates.append(draft)
        if not self._stored[record.id].shipped_hash:  # an expert's own rule, which only happens to have the id
            self._saved_as[record.id] = self._was.get(draft.id, draft)


def _hashes_on_arrival(record: RuleRecord) -> set[str]:
    """The same entry has these hashes according to its parent, and none of them is news."""
    states, visibilities = (State.ACTIVE, State.DRAFT), (Visibility.PUBLIC, Visibility.MEMBERS)
    return {content_hash(replace(record, state=state, visibility=seen)) for state in states for seen in visibilities}


def _keeping_marks(record: RuleRecord, was: RuleRecord) -> RuleRecord:
    """With others' links to the rule, and its flag."""
    return replace(
        record,
        related_rule_ids=record.related_rule_ids | was.related_rule_ids,
        conflicts_with=record.conflicts_with | was.conflicts_with,
        requires_human_review=was.requires_human_review,
    )


def _save(records: list[RuleRecord]) -> None:
    """A refinement that does not fit its parent as an expert has edited it is left out, and the rest are saved."""
    try:
        save_records(records, by=None, reason=gettext_noop("Shipped library"))
    except BatchError as batch:
        errors = {records[place].id: error for place, error in batch.errors.items()}
        if any(error.field not in ("own_condition", "predicts", "refines") for error in errors.values()):
            raise ShippedRuleError(errors) from None
        _log.warning("These refinements do not fit their edited parents, and are not loaded: %s", ", ".join(errors))
        _save([_without_links(record, frozenset(errors)) for record in records if record.id not in errors])


def _without_links(record: RuleRecord, ids: frozenset[str]) -> RuleRecord:
    return replace(
        record,
        related_rule_ids=record.related_rule_ids - ids,
        conflicts_with=record.conflicts_with - ids,
        supersedes=record.supersedes - ids,
    )


def _flattened(entries: Iterable[Json], parent: Json | None = None) -> Iterator[Json]:
    for written in entries:
        if "refines" in written:
            raise ValueError(f"Write {written['id']} under its parent's `refinements`.")
        entry = with_inherited(as_refinement(written, parent["id"]), parent) if parent else dict(written)
        refinements = entry.pop("refinements", None) or ()
        yield entry
        yield from _flattened(refinements, entry)


def _files(kind: str) -> list[Path]:
    return sorted((settings.SHIPPED_DIR / kind).glob("*.yaml"))
