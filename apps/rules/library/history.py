"""A rule's history as one expert may read it: who changed what, and why."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.conditions.condition import parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.words import sentence
from apps.common.i18n import label, word
from apps.common.text.messages import InputError
from apps.rules.library.additions import Additions
from apps.rules.library.patterns import patterns_for
from apps.rules.library.presenters import stances_text, topics_text
from apps.rules.library.records import LINKS, TEXT_PARTS, RuleRecord, Text, record_of
from apps.rules.models import Axis, Rule, RuleChange, RuleText, School, Source
from apps.rules.permissions import may_read
from apps.rules.vocabulary import TextLanguage

_SHOWN_AS_THEY_ARE = (
    *("source_language", "valence", "dimension_tags", "keywords", "description"),
    *("state", "visibility", "consensus_label"),
)
_WORDS = re.compile(r"[A-Za-z0-9_']+|.", re.DOTALL)
_ALIKE = 0.5


@dataclass(frozen=True, slots=True)
class Difference:
    name: str
    before: str
    after: str

    def runs(self) -> Iterator[tuple[str, str]]:
        """The text in order, each run `same`, `removed` or `added`. Texts with little in common stay whole."""
        old, new = _WORDS.findall(self.before), _WORDS.findall(self.after)
        matcher = SequenceMatcher(None, old, new)
        if old and new and matcher.ratio() < _ALIKE:
            yield from (("removed", self.before), ("added", self.after))
            return
        for kind, start, end, new_start, new_end in matcher.get_opcodes():
            if end > start:
                yield "same" if kind == "equal" else "removed", "".join(old[start:end])
            if kind in ("insert", "replace"):
                yield "added", "".join(new[new_start:new_end])


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    change: RuleChange
    differences: list[Difference]

    @property
    def reason(self) -> str:
        """Xuanji's own reasons are stored in English, before any colon."""
        head, colon, rest = self.change.reason.partition(": ")
        return (head and _(head)) + colon + rest


def history_of(rule: Rule, viewer: User) -> list[HistoryEntry]:
    """Newest first. It leaves out the rule's private days, and edits that only touched what the viewer cannot see."""
    wording = _Wording(viewer, Additions())
    entries: list[HistoryEntry] = []
    last_record: RuleRecord | None = None
    last_texts: dict[str, str] = {}
    for change in rule.changes.select_related("version").order_by("revision"):
        record = RuleRecord.from_json(change.record)
        if not may_read(viewer, record.visibility, rule.owner_id):
            continue
        texts = wording.texts(record)
        differences = _differences(last_texts, texts)
        if differences or record == last_record:
            entries.append(HistoryEntry(change, differences))
        last_record, last_texts = record, texts
    return entries[::-1]


def flags_if_unedited(rules: Mapping[str, Rule], revisions: Mapping[str, str]) -> dict[str, bool]:
    """Of the rules that have only been flagged or marked reviewed since these revisions, whether each was flagged."""
    moved = [
        pk for pk, rule in rules.items() if revisions.get(pk, "").isdigit() and revisions[pk] != str(rule.revision)
    ]
    flags = {}
    for pk, revision, stored in (
        RuleChange.objects.filter(rule__in=moved).values_list("rule", "revision", "record").iterator()
    ):
        if str(revision) == revisions[pk]:
            then, now = RuleRecord.from_json(stored), record_of(rules[pk])
            if replace(then, requires_human_review=now.requires_human_review) == now:
                flags[pk] = then.requires_human_review
    return flags


def differences_of(
    pairs: Iterable[tuple[RuleRecord | None, RuleRecord]], viewer: User, additions: Additions
) -> list[list[Difference]]:
    """For each record as it was (None if it is new) and as it would be."""
    wording = _Wording(viewer, additions)
    return [_differences(wording.texts(was) if was else {}, wording.texts(record)) for was, record in pairs]


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[Difference]:
    return [Difference(name, before, text) for name, text in new.items() if (before := old.get(name, "")) != text]


def condition_text(data: Mapping[str, Any], viewer: User | None) -> str:
    return _sentence(data, patterns_for(viewer))


def _sentence(data: Mapping[str, Any], patterns: Mapping[str, Pattern]) -> str:
    try:
        return sentence(parse(data, patterns))
    except InputError:
        return _("It names a pattern that you cannot read.")


class _Wording:
    def __init__(self, viewer: User, additions: Additions) -> None:
        self._patterns = {**patterns_for(viewer), **additions.parsed}
        self._rules = set(Rule.objects.readable_by(viewer).values_list("pk", flat=True))
        self._sources = Source.objects.readable_by(viewer).defer("full_text").in_bulk()
        self._schools = School.objects.in_bulk() | {school.pk: school for school in additions.schools}
        self._axes = Axis.objects.in_bulk() | {axis.pk: axis for axis in additions.axes}

    def texts(self, record: RuleRecord) -> dict[str, str]:
        """Each part of a record in words, by its label."""
        predicts = record.predicts
        values = {
            "refines": record.refines if record.refines in self._rules else "",
            "condition": _sentence(record.condition, self._patterns),
            "text_mode": record.text_mode if record.refines else "",
            **{key: getattr(record, key) for key in _SHOWN_AS_THEY_ARE},
            **{key: _("Yes") if getattr(record, key) else "" for key in ("requires_human_review", "model_written")},
            **{link: sorted(getattr(record, key) & self._rules) for key, link in LINKS.items()},
            "stances": stances_text(dict(sorted(record.stances.items())), self._axes),
            "topics": topics_text(record.topics),
            "school": self._schools.get(record.school, record.school),
            "event_type": predicts.event_type if predicts else "",
            "event_valence": (predicts.valence or "") if predicts else "",
        }
        said = {
            f"{_name(part, RuleText)} ({label(language)})": word(getattr(record.texts.get(language, Text()), part))
            for part in TEXT_PARTS
            for language in TextLanguage
        }
        cited = (ref for ref in record.source_refs if ref.source in self._sources)
        citations = (f"{self._sources[ref.source]} {ref.locator} {ref.quotation}".strip() for ref in cited)
        named = {_name(field, Rule): word(value) for field, value in values.items()}
        return said | named | {_("Citations"): "\n".join(citations)}


def _name(field: str, model: type[Rule | RuleText]) -> str:
    return str(capfirst(getattr(model._meta.get_field(field), "verbose_name", field)))
