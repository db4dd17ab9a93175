"""The specification's evaluation agent: accept feedback now, and report on it once it is counted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.models import User
from apps.charts.services.people import recast
from apps.common.errors import NotFoundError
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Evaluation
from apps.feedback.services.answers import (
    EventReported,
    RatingGiven,
    note_feedback,
    record_events,
    record_rating,
    record_verdicts,
)
from apps.feedback.services.statements import NOT_SHOWN, Stated, Statements
from apps.feedback.statistics.receipts import Receipt
from apps.rules.models import Reading, Rule
from apps.rules.permissions import visible
from apps.rules.reading.storing import readings_of

_STILL_TO_COME = gettext_noop("Statements about a period that is still to come were not counted.")


@dataclass(frozen=True, slots=True)
class VerdictGiven:
    rule_id: str
    fit: Fit
    period: date | None = None


@dataclass(frozen=True, slots=True)
class EvaluationRequest:
    """The last three fields add nothing, and are only checked against the stored reading."""

    reading_id: UUID
    verdicts: Sequence[VerdictGiven] = ()
    rating: RatingGiven = field(default_factory=RatingGiven)
    events: Sequence[EventReported] = ()
    chart_id: str | None = None
    rated_reading_id: UUID | None = None
    rules_used: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """A receipt, cut down to the rules that its reader may read, and those rules by id."""

    receipt: Receipt
    rules: dict[str, Rule]


def evaluations_of(owner: User) -> QuerySet[Evaluation]:
    return Evaluation.objects.filter(reading__chart__person__owner=owner)


def evaluate(asked: EvaluationRequest, owner: User) -> Evaluation:
    """Checks the whole of it, and then stores all of it. Raises `InputError`."""
    reading = readings_of(owner).filter(pk=asked.reading_id).first()
    if reading is None:
        fault = Message(gettext_noop("You have no reading with this id."))
        raise NotFoundError("interpretation_log.interpretation_id", fault)
    statements = Statements(reading)
    _check_references(asked, reading, statements)
    fits = _fits(asked.verdicts, statements)
    events = _lived(asked.events, reading)
    answered = list(statements if asked.rating.judges else fits)
    evaluation = Evaluation(
        reading=reading,
        version_ids=list(dict.fromkeys(each.version_id for each in answered if not each.is_still_to_come)),
        notes=[_STILL_TO_COME] if any(each.is_still_to_come for each in answered) else [],
    )
    with transaction.atomic():
        evaluation.save(force_insert=True)
        # Queued before the answers queue themselves, so that the worker credits their changes to this evaluation.
        note_feedback(reading.chart.person_id, evaluation.pk)
        record_verdicts(reading, fits)
        record_rating(reading, asked.rating)
        if events:
            record_events(reading.chart.person_id, events)
    return evaluation


def outcome_of(evaluation: Evaluation, viewer: User) -> Outcome | None:
    """None until the worker has counted it."""
    if evaluation.result is None:
        return None
    receipt = Receipt.from_json(evaluation.result)
    named = {each.rule_id for each in receipt.updates} | {each.rule_id for each in receipt.reviews}
    rules = Rule.objects.filter(visible(viewer)).only("titles").in_bulk(named)
    updates = [each for each in receipt.updates if each.rule_id in rules]
    reviews = [each for each in receipt.reviews if each.rule_id in rules]
    return Outcome(replace(receipt, updates=updates, reviews=reviews), rules)


def _check_references(asked: EvaluationRequest, reading: Reading, statements: Statements) -> None:
    chart = reading.chart
    if asked.chart_id is not None and asked.chart_id.lower() not in (str(chart.pk), chart.code.lower()):
        raise InputError("interpretation_log.chart_id", Message(gettext_noop("That reading is of another chart.")))
    if asked.rated_reading_id not in (None, reading.pk):
        fault = Message(gettext_noop("This is not the reading that interpretation_log names."))
        raise InputError("user_feedback.interpretation_id", fault)
    for rule in asked.rules_used:
        if not statements.has_rule(rule):
            raise InputError("interpretation_log.rules_used", Message(NOT_SHOWN, rule=rule), "not_shown")


def _fits(verdicts: Sequence[VerdictGiven], statements: Statements) -> dict[Stated, Fit]:
    fits = {}
    for place, verdict in enumerate(verdicts):
        try:
            fits[statements.find(verdict.rule_id, verdict.period)] = verdict.fit
        except InputError as error:
            raise error.at(f"verdicts.{place}.{error.field}") from error
    return fits


def _lived(events: Sequence[EventReported], reading: Reading) -> list[EventReported]:
    if not events:
        return []
    chart = recast(reading.chart).chart
    return [event.in_life_of(chart, f"life_event_outcomes.{place}.date_occurred") for place, event in enumerate(events)]
