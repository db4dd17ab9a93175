"""What a file of rules would change, and making those changes: all of them, or none."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import orjson
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.common.api.errors import field_errors
from apps.common.api.fields import validated
from apps.common.tables import RowFault
from apps.common.text.messages import InputError
from apps.common.text.script import fold
from apps.rules.library.editing import Edit, RecordErrors, plan_edits, save_rules
from apps.rules.library.records import BILINGUAL, Record, record_for
from apps.rules.models import LibraryState, Rule, School
from apps.rules.sources.editing import SourceFinder, SourceRefInput
from apps.rules.transfer.columns import column_at
from apps.rules.transfer.files import RuleFile
from apps.rules.vocabulary import Visibility


@dataclass(slots=True)
class Plan:
    """`edits` are only those that change something, and there are none while there is a fault."""

    records: list[Record] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    new_sources: list[dict[str, Any]] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)

    @property
    def digest(self) -> str:
        """Equal for two plans that would make the same changes to the same revisions."""
        changes = [(edit.rule.pk, edit.rule.revision, edit.changed_keys) for edit in self.edits]
        return sha256(orjson.dumps([changes, [fault.number for fault in self.faults]])).hexdigest()


class _Citations(serializers.Serializer[Any]):
    source_refs = serializers.ListField(child=SourceRefInput(), max_length=20, default=list)


def preview_import(file: RuleFile, *, by: User) -> Plan:
    return _plan(file, by, keep_sources=False)


@transaction.atomic
def apply_import(file: RuleFile, digest: str, *, by: User, reason: str = "") -> Plan | None:
    """None, with nothing written, unless the plan is still the one whose `digest` was previewed."""
    LibraryState.touch()
    plan = _plan(file, by, keep_sources=True)
    if plan.faults or plan.digest != digest:
        transaction.set_rollback(True)
        return None
    changed = {edit.rule.pk for edit in plan.edits}
    records = [record for record in plan.records if str(record["id"]).strip() in changed]
    save_rules(records, by=by, reason=gettext_noop("Imported") + (f": {reason}" if reason else ""))
    return plan


def _plan(file: RuleFile, by: User, *, keep_sources: bool) -> Plan:
    completer, plan = _Completer(file, by), Plan()
    numbers: list[int] = []
    errors: dict[int, InputError | ValidationError] = {}
    for entry in file.entries:
        try:
            if entry.fault:
                raise entry.fault
            plan.records.append(completer.record(entry.data))
            numbers.append(entry.number)
        except (InputError, ValidationError) as error:
            errors[entry.number] = error
    plan.new_sources = completer.sources.missing
    is_trial = bool(plan.new_sources) and not keep_sources
    with transaction.atomic() if is_trial else nullcontext():  # a transaction holds SQLite's write lock
        completer.sources.create_missing()
        try:
            edits = plan_edits(plan.records, by=by)
            plan.edits = [] if errors else [edit for edit in edits if edit.changed_keys]
        except RecordErrors as batch:
            errors |= {numbers[place]: error for place, error in batch.errors.items()}
        if is_trial:
            transaction.set_rollback(True)
    plan.faults = sorted(
        _fault(number, path, text, file) for number, error in errors.items() for path, text in field_errors(error)
    )
    return plan


def _fault(number: int, path: str, text: str, file: RuleFile) -> RowFault:
    if path == "revision":
        text = _("The rule has changed since this file was exported. Export it again, or empty its revision.")
    return RowFault(number, "" if path == "non_field_errors" else column_at(path) if file.is_table else path, text)


class _Completer:
    """Makes a whole record of an entry: whatever the file leaves out, the stored rule keeps."""

    def __init__(self, file: RuleFile, by: User) -> None:
        ids = [_id(entry.data) for entry in file.entries if isinstance(entry.data, dict)]
        self._by, self._stored = by, Rule.objects.readable_by(by).whole().in_bulk(ids)
        self._schools = {fold(name): row[0] for row in School.objects.values_list("pk", "name_zh") for name in row}
        self.sources = SourceFinder(by)

    def record(self, entry: Any) -> Record:
        if not isinstance(entry, dict):
            raise ValidationError({"": [_("A rule is a mapping of keys to values.")]})
        rule = self._stored.get(_id(entry))
        record = _merged(record_for(rule, self._by), entry) if rule else dict(entry)
        if isinstance(predicts := record.get("predicts"), dict) and not any(predicts.values()):
            record["predicts"] = None
        if isinstance(school := record.get("school"), str):
            record["school"] = self._schools.get(fold(school), school)
        visibility = Visibility.find(str(record.get("visibility"))) or Visibility.MEMBERS
        refs = validated(_Citations, record)["source_refs"]
        record["source_refs"] = [self.sources.citation(ref, visibility) for ref in refs]
        return record | {"id": entry["id"] if _id(entry) else self._new_id(entry)}

    def _new_id(self, entry: Record) -> str:
        """The same each time, so that importing a file twice adds its rules once."""
        content = repr((self._by.pk, entry.get("condition"), entry.get("scope"), entry.get("interpretation")))
        return f"rule-{sha256(content.encode()).hexdigest()[:10]}"


def _id(entry: Record) -> str:
    return str(entry.get("id") or "").strip().replace("\0", "?")


def _merged(stored: Record, entry: Record) -> Record:
    del stored["revision"]
    stored["condition"] = {key: value for key, value in stored["condition"].items() if key != "scope"}
    if isinstance(entry.get("condition"), dict) and "scope" in entry["condition"]:
        del stored["scope"]
    nested = (key for key in (*BILINGUAL, "predicts") if isinstance(entry.get(key), dict))
    return stored | entry | {key: (stored[key] or {}) | entry[key] for key in nested}
