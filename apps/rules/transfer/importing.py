"""What a file of rules would change, and making those changes: all of them, or none."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any

import orjson
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.common.errors import each_error
from apps.common.i18n import say
from apps.common.tables import RowFault
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.rules.library.additions import Additions
from apps.rules.library.editing import save_edits
from apps.rules.library.history import flags_if_unedited
from apps.rules.library.planning import BatchError, Edit, plan_records
from apps.rules.library.records import TEXT_PARTS, Json, RuleRecord, UnreadRecord, record_for
from apps.rules.library.refinements import MAX_DEPTH, with_inherited
from apps.rules.library.staging import Grounds
from apps.rules.models import Rule, School
from apps.rules.serializers import CitationsInput, id_of, read, read_record
from apps.rules.sources.editing import SourceFinder, Work, unsaved_source
from apps.rules.transfer.columns import column_at
from apps.rules.transfer.files import Entry, RuleFile
from apps.rules.transfer.needs import Clash, read_needs
from apps.rules.vocabulary import Visibility

_CITED = {"source", "locator", "quotation"}


@dataclass(slots=True)
class Plan:
    """`edits` are only those that change something, and there are none while there is a fault."""

    records: list[RuleRecord | UnreadRecord] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    new_sources: list[Work] = field(default_factory=list)
    additions: Additions = field(default_factory=Additions)
    clashes: list[Clash] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)

    @property
    def digest(self) -> str:
        """Equal for two plans that would make the same changes to the same revisions."""
        changes = [(edit.rule.pk, edit.rule.revision, edit.changed_keys) for edit in self.edits]
        added = [row.pk for row in (*self.additions.schools, *self.additions.axes, *self.additions.patterns)]
        return sha256(orjson.dumps([changes, added, [fault.number for fault in self.faults]])).hexdigest()

    @property
    def unchanged_count(self) -> int:
        return len(self.records) - sum(edit.is_submitted for edit in self.edits)


def preview_import(file: RuleFile, *, by: User) -> Plan:
    given = {place: each.data.get("needs") for place, each in enumerate(file.entries) if isinstance(each.data, dict)}
    needs = read_needs({place: data for place, data in given.items() if data}, by=by)
    reader = _EntryReader(file, by, needs.additions.schools)
    records = [reader.record(entry, needs.faults.get(place)) for place, entry in enumerate(file.entries)]
    plan = Plan(records, new_sources=reader.sources.missing, additions=needs.additions, clashes=needs.clashes)
    plan.clashes += [Clash(pk, (ours,), (theirs,)) for pk, (ours, theirs) in reader.sources.clashing.items()]
    plan.additions.sources = [unsaved_source(work, by=by) for work in plan.new_sources]
    try:
        edits = plan_records(plan.records, by=by, additions=plan.additions)
        plan.edits = [edit for edit in edits if edit.changed_keys]
    except BatchError as batch:
        plan.faults = sorted(
            _fault(file.entries[place], each, file)
            for place, error in batch.errors.items()
            for each in each_error(error)
        )
    return plan


def apply_import(file: RuleFile, digest: str, *, by: User, reason: str = "") -> Plan | None:
    """None, with nothing written, unless the plan is still the one whose `digest` was previewed."""
    grounds = Grounds.now()
    plan = preview_import(file, by=by)
    if plan.faults or plan.digest != digest:
        return None
    reason = gettext_noop("Imported") + (f": {reason}" if reason else "")
    return plan if save_edits(plan.edits, grounds, by=by, reason=reason, additions=plan.additions) else None


def _fault(entry: Entry, error: InputError, file: RuleFile) -> RowFault:
    path, text = error.field, say(error.message)
    if path == "revision":
        text = _(
            "The rule here is not as it was when this file was exported. Export it again or, if the file was made "
            "elsewhere, tick “From another installation”."
        )
    if path == "own_condition" and entry.parent:
        path = "condition"
    return RowFault(
        entry.number, "" if path == "non_field_errors" else column_at(path) if file.is_table else path, text
    )


class _EntryReader:
    """Makes a whole record of an entry. What the file leaves out, a stored rule keeps and a new refinement inherits."""

    def __init__(self, file: RuleFile, by: User, new_schools: Sequence[School]) -> None:
        named = {id_of(entry.data, key) for entry in file.entries for key in ("id", "refines")}
        self._by, self._stored = by, Rule.objects.readable_by(by).whole().in_bulk(named)
        self._in_file = {id_of(entry.data): entry for entry in file.entries if id_of(entry.data)}
        schools = [*new_schools, *School.objects.all()]
        self._schools = {fold(each.name_zh): each.pk for each in schools} | {each.pk: each.pk for each in schools}
        self.sources = SourceFinder(by)
        exported = {pk: str(each.data.get("revision")) for pk, each in self._in_file.items()}
        self._flag_at_export = flags_if_unedited(self._stored, exported)

    def record(self, entry: Entry, fault_of_needs: InputError | None) -> RuleRecord | UnreadRecord:
        try:
            if fault := entry.fault or fault_of_needs:
                raise fault
            if not isinstance(entry.data, dict):
                raise InputError("", Message(gettext_noop("A rule is a mapping of keys to values.")))
            self._check_whole_is_unedited(entry.data)
            return self._past_review_marks(read_record(self._resolved(self._whole(entry))))
        except InputError as error:
            return UnreadRecord(self._id(entry), error)

    def _past_review_marks(self, record: RuleRecord) -> RuleRecord:
        """A review mark or a flag since the export is no edit, and the row does not undo it."""
        if record.id not in self._flag_at_export:
            return record
        rule = self._stored[record.id]
        if record.requires_human_review == self._flag_at_export[record.id]:
            record = replace(record, requires_human_review=rule.requires_human_review)
        return replace(record, revision=rule.revision)

    def _check_whole_is_unedited(self, data: Json) -> None:
        """A refinement's `condition` is ignored, so an edit that was made only there would be lost."""
        rule = self._stored.get(id_of(data))
        if (
            not rule
            or not data.get("refines", rule.refines_id)
            or data.get("condition", rule.condition) == rule.condition
        ):
            return
        is_this_export = str(data.get("revision")) == str(rule.revision)
        if "own_condition" not in data or (is_this_export and data["own_condition"] == rule.own_condition):
            text = gettext_noop("A refinement's condition comes from its parent's. Edit own_condition instead.")
            raise InputError("condition", Message(text))

    def _whole(self, entry: Entry, depth: int = 0) -> Json:
        data: Json = entry.data | ({} if id_of(entry.data) else {"id": self._id(entry)})
        data.pop("needs", None)
        if entry.parent:
            data["refines"] = self._id(entry.parent)
        if rule := self._stored.get(id_of(data)):
            return _merged(record_for(rule, self._by).as_json(), data)
        parent_id = id_of(data, "refines")
        parent = entry.parent or self._in_file.get(parent_id)
        if parent and depth < MAX_DEPTH:
            return with_inherited(data, self._whole(parent, depth + 1))
        if rule := self._stored.get(parent_id):
            return with_inherited(data, record_for(rule, self._by).as_json())
        return data

    def _resolved(self, data: Json) -> Json:
        """With ids for the school and the sources that it names or describes."""
        if isinstance(predicts := data.get("predicts"), dict) and not any(predicts.values()):
            data["predicts"] = None
        if isinstance(school := data.get("school"), str):
            data["school"] = self._schools.get(fold(school), school)
        visibility = Visibility.find(str(data.get("visibility"))) or Visibility.MEMBERS
        if isinstance(cited := data.get("source_refs"), list):
            data["source_refs"] = [self._by_id(ref) for ref in cited]
        refs = read(CitationsInput, data)["source_refs"]
        return data | {"source_refs": [asdict(self.sources.citation(ref, visibility)) for ref in refs]}

    def _by_id(self, ref: Any) -> Any:
        """A citation that does not describe its source may give its title."""
        if isinstance(ref, dict) and isinstance(name := ref.get("source"), str) and name and ref.keys() <= _CITED:
            return ref | {"source": self.sources.id_of(name)}
        return ref

    def _id(self, entry: Entry) -> str:
        """One that is made is the same each time, so that importing a file twice adds its rules once."""
        data: Any = entry.data
        if id_of(data) or not isinstance(data, dict):
            return id_of(data)
        content = (self._by.pk, data.get("condition"), data.get("scope"), data.get("interpretation"))
        parent = self._id(entry.parent) if entry.parent else id_of(data, "refines")
        place = (parent, data.get("own_condition")) if parent else ()
        return f"rule-{sha256(repr(content + place).encode()).hexdigest()[:10]}"


def _merged(stored: Json, entry: Json) -> Json:
    del stored["revision"]
    stored["condition"] = {key: value for key, value in stored["condition"].items() if key != "scope"}
    if isinstance(entry.get("condition"), dict) and "scope" in entry["condition"]:
        del stored["scope"]
    nested = (key for key in (*TEXT_PARTS, "predicts") if isinstance(entry.get(key), dict))
    return stored | entry | {key: (stored[key] or {}) | entry[key] for key in nested}
