"""What an expert decides of one rule, and taking it back. Both write through `library.editing`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from django.db import transaction

from apps.accounts.models import User
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.actions import revert
from apps.rules.library.editing import mark_reviewed, restore_review_mark, save_record
from apps.rules.library.records import MAX_CITATIONS, RuleRecord, SourceRef, Text, record_for
from apps.rules.models import LibraryState, Rule, Source
from apps.rules.sources.full_text import outline_of
from apps.rules.vocabulary import Consensus, State, TextLanguage, Visibility

# The shipped sources that say "unchecked against a book".
_UNCHECKED = ("model_summary", "zhongzhou_summary", "feixing_summary", "sanhe_summary")


class Action(StrEnum):
    CONFIRM = "confirm"
    REVISE = "revise"
    DISPUTE = "dispute"
    RETIRE = "retire"
    SKIP = "skip"


_REASONS = {
    Action.CONFIRM: gettext_noop("Confirmed at the review desk"),
    Action.REVISE: gettext_noop("Revised at the review desk"),
    Action.DISPUTE: gettext_noop("Disputed at the review desk"),
    Action.RETIRE: gettext_noop("Retired at the review desk"),
}


@dataclass(frozen=True, slots=True)
class Decision:
    """On the `revision` that the expert read. Only confirming and revising cite, and only revising has `texts`."""

    action: Action
    rule_id: str
    revision: int
    citation: SourceRef | None = None
    note: str = ""
    texts: Mapping[TextLanguage, Text] = field(default_factory=dict)
    is_rewording: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """A decision that was made: the rule's revisions on either side of it, and the review mark that it had."""

    action: Action
    rule_id: str
    before: int
    after: int
    reviewed_by: str = ""
    reviewed_at: datetime | None = None


def decide(decision: Decision, *, by: User) -> Step:
    """Raises `InputError`, and writes nothing, if the rule has changed since it was read."""
    if decision.action is Action.SKIP:
        return Step(Action.SKIP, decision.rule_id, decision.revision, decision.revision)
    with transaction.atomic():
        rule = _locked(decision.rule_id, decision.revision, by)
        reason = _REASONS[decision.action] + (f": {decision.note}" if decision.note else "")
        was = record_for(rule, by)
        if (record := _decided(was, decision)) != was:
            save_record(record, by=by, reason=reason)
        if decision.action in (Action.CONFIRM, Action.REVISE):
            mark_reviewed([rule.pk], by=by, note=decision.note if record == was else "")
        after = Rule.objects.values_list("revision", flat=True).get(pk=rule.pk)
    return Step(decision.action, rule.pk, rule.revision, after, rule.reviewed_by, rule.reviewed_at)


def undo(step: Step, *, by: User) -> None:
    """As further edits, so history keeps both. Raises `InputError` if the rule has changed since the step."""
    if step.before == step.after:
        return
    with transaction.atomic():
        rule, reason = _locked(step.rule_id, step.after, by), gettext_noop("Undone at the review desk")
        revert(rule.changes.get(revision=step.before), by=by, reason=reason)
        restore_review_mark(rule.pk, step.reviewed_by, step.reviewed_at, by=by, reason=reason)


def is_seen_with(source: Source, rule: Rule | RuleRecord) -> bool:
    """Whether all who read the rule would see a citation of this source."""
    return Visibility(source.visibility).order >= Visibility(rule.visibility).order


def _locked(pk: str, revision: int, by: User) -> Rule:
    LibraryState.touch(())
    rule = Rule.objects.readable_by(by).whole().filter(pk=pk, revision=revision).first()
    if rule is None:
        text = gettext_noop("This rule changed after you opened it, so nothing was saved.")
        raise InputError("revision", Message(text), "stale")
    return rule


def _decided(record: RuleRecord, decision: Decision) -> RuleRecord:
    if decision.action is Action.RETIRE:
        return replace(record, state=State.RETIRED)
    if decision.action is Action.DISPUTE:
        label = Consensus.DISPUTED if record.consensus_label is Consensus.CONSENSUS else record.consensus_label
        return replace(record, consensus_label=label, requires_human_review=True)
    if decision.action is Action.REVISE:
        texts = {language: text for language, text in {**record.texts, **decision.texts}.items() if any(text)}
        record = replace(record, texts=texts, is_rewording=decision.is_rewording)
    return _citing(record, decision.citation) if decision.citation else record


def _citing(record: RuleRecord, citation: SourceRef) -> RuleRecord:
    """It takes the place of a model's summary, unless some readers would then be left with no source."""
    refs = list(record.source_refs)
    source = Source.objects.get(pk=citation.source)
    if is_seen_with(source, record):
        refs = [ref for ref in refs if ref.source not in _UNCHECKED]
    locate = outline_of(source.full_text).locate
    if locate(citation.locator) not in [locate(ref.locator) for ref in refs if ref.source == source.pk]:
        refs.append(citation)
    if len(refs) > MAX_CITATIONS:
        text = gettext_noop("A rule has at most %(limit)s citations.")
        raise InputError("source_refs", Message(text, limit=MAX_CITATIONS))
    return replace(record, source_refs=tuple(refs))
