"""The specification's evaluation agent: accept feedback now, and report on it once it is counted."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound

from apps.accounts.models import User
from apps.charts.services.people import recast
from apps.common.api.fields import validated
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Evaluation
from apps.feedback.serializers import EvaluationInput
from apps.feedback.services.answers import (
    Shown,
    give_verdicts,
    note_feedback,
    record_events,
    record_rating,
    statements_of,
)
from apps.feedback.services.events import event_date
from apps.feedback.services.reviews import recommendation_json
from apps.rules.models import Reading, Rule
from apps.rules.permissions import visible
from apps.rules.reading.storing import readings_of
from apps.rules.vocabulary import Dimension

Json = dict[str, Any]

_STILL_TO_COME = gettext_noop("Statements about a period that is still to come were not counted.")
_NOT_SHOWN = gettext_noop("That reading did not show the rule “%(rule)s”.")


def evaluations_of(owner: User) -> QuerySet[Evaluation]:
    return Evaluation.objects.filter(reading__chart__person__owner=owner)


def submit_evaluation(data: Any, owner: User) -> Evaluation:
    """Validates the whole of it, and then stores all of it. Raises `ValidationError`, `InputError` or `NotFound`."""
    valid = validated(EvaluationInput, data)
    reading = readings_of(owner).defer("result").filter(pk=valid["interpretation_log"]["interpretation_id"]).first()
    if reading is None:
        raise NotFound({"interpretation_log": {"interpretation_id": _("You have no reading with this id.")}})
    shown = statements_of(reading)
    _check_references(valid, reading, shown)
    fits = {each["rule_id"]: each["verdict"] for each in valid.get("verdicts", ())}
    rating, events = _rating_fields(valid), _events(valid, reading)
    answered = [shown[rule] for rule in (shown if rating.keys() & {"stars", "areas"} else fits)]
    evaluation = Evaluation(
        reading=reading,
        version_ids=[each.version_id for each in answered if not each.is_still_to_come],
        notes=[_STILL_TO_COME] if any(each.is_still_to_come for each in answered) else [],
    )
    with transaction.atomic():
        evaluation.save(force_insert=True)
        note_feedback(reading.chart.person_id, evaluation.pk)  # first, so that no earlier row takes its deltas
        give_verdicts(reading, shown, fits)
        if rating:
            record_rating(reading, **rating)
        if events:
            record_events(reading.chart.person_id, events)
    return evaluation


def evaluation_json(evaluation: Evaluation, viewer: User) -> Json:
    if (result := evaluation.result) is None:
        return {"id": str(evaluation.pk), "status": "pending"}
    named = {each["rule_id"] for each in (*result["updates"], *result["reviews"])}
    rules = Rule.objects.filter(visible(viewer)).only("titles").in_bulk(named)
    updates = [each for each in result["updates"] if each["rule_id"] in rules]
    rates = [each["new_match_rate"] for each in updates if each["new_match_rate"] is not None]
    waited = datetime.fromisoformat(result["counted_at"]) - evaluation.created_at
    return {
        "id": str(evaluation.pk),
        "status": "success",
        "interpretation_id": str(evaluation.reading_id),
        "rules_updated": len(updates),
        "statistics_updates": [_rounded(each) | {"updated_at": result["counted_at"]} for each in updates],
        "rules_for_review": [
            recommendation_json(rule, each["reason"], each["priority"], Rate(each["matches"], each["size"]))
            for each in result["reviews"]
            if (rule := rules.get(each["rule_id"]))
        ],
        "accuracy_summary": {
            "average_rating": result["stars"],
            "rules_with_accuracy_> 80": sum(rate > 0.8 for rate in rates),
            "rules_with_accuracy_< 60": sum(rate < 0.6 for rate in rates),
        },
        "processing_time_ms": max(0, round(waited.total_seconds() * 1000)),
        "notes": [*map(_, evaluation.notes), *([] if result["counts"] else [_why_uncounted()])],
    }


def _why_uncounted() -> str:
    return _(
        "This feedback is kept but not counted: the birth time is rectified, the birth data was changed "
        "after the reading, or an expert has excluded the account."
    )


def _rounded(update: Json) -> Json:
    return {key: round(value, 3) if isinstance(value, float) else value for key, value in update.items()}


def _check_references(valid: Json, reading: Reading, shown: Mapping[str, Shown]) -> None:
    log, chart = valid["interpretation_log"], reading.chart
    if log.get("chart_id", chart.code).lower() not in (str(chart.pk), chart.code.lower()):
        raise InputError("interpretation_log.chart_id", Message(gettext_noop("That reading is of another chart.")))
    if (valid.get("user_feedback") or {}).get("interpretation_id", reading.pk) != reading.pk:
        fault = Message(gettext_noop("This is not the reading that interpretation_log names."))
        raise InputError("user_feedback.interpretation_id", fault)
    for rule in log.get("rules_used", ()):
        if rule not in shown:
            raise InputError("interpretation_log.rules_used", Message(_NOT_SHOWN, rule=rule), "not_shown")
    for place, verdict in enumerate(valid.get("verdicts", ())):
        if verdict["rule_id"] not in shown:
            raise InputError(f"verdicts.{place}.rule_id", Message(_NOT_SHOWN, rule=verdict["rule_id"]), "not_shown")


def _rating_fields(valid: Json) -> Json:
    said = valid | (valid.get("user_feedback") or {})
    names = {"accuracy_rating": "stars", "feedback_text": "comment", "evaluator_notes": "evaluator_notes"}
    fields = {name: said[key] for key, name in names.items() if key in said}
    if (fitting := said.get("relevant_to_dimensions")) is not None:
        fields["areas"] = {each: Fit.MATCH if each in fitting else Fit.MISS for each in Dimension} if fitting else {}
    return fields


def _events(valid: Json, reading: Reading) -> list[Json]:
    if not (events := valid.get("life_event_outcomes")):
        return []
    chart = recast(reading.chart).chart
    return [
        event
        | {"date_occurred": event_date(event["date_occurred"], chart, f"life_event_outcomes.{place}.date_occurred")}
        for place, event in enumerate(events)
    ]
