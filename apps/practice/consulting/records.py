"""A consultation as text: the one validation for the forms and the import, and what an export writes."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from rest_framework import serializers

from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.spellings import read_date, read_when
from apps.almanac.calendar.zones import find_zone
from apps.charts.qimen.questions import Litigant, QuestionKind
from apps.charts.qimen.vocabulary import JuMethod
from apps.charts.services.qimen import QimenRequest, cast_qimen
from apps.common.api.fields import BoundedList, Input, validated
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term
from apps.feedback.evidence.sampling import Fit
from apps.practice.consulting.paragraphs import BOARD, OWN_WORDS, rule_key
from apps.practice.details import LONGEST_NOTES
from apps.practice.models import Consultation

LONGEST_QUESTION, LONGEST_PREDICTION, LONGEST_REMARK, LONGEST_SIGNATURE = 500, 500, 2000, 100
LONGEST_CONTACT, MOST_PREDICTIONS, MOST_PARAGRAPHS = 200, 30, 240
_DATES = ("follow_up_on", "followed_up_on")


def _text(limit: int) -> serializers.CharField:
    return serializers.CharField(max_length=limit, allow_blank=True, required=False)


def _one_of(terms: Iterable[Term]) -> serializers.ChoiceField:
    return serializers.ChoiceField([each.value for each in terms], allow_blank=True, required=False)


class _PredictionInput(Input):
    text = serializers.CharField(max_length=LONGEST_PREDICTION)
    fit = serializers.ChoiceField([each.value for each in Fit], allow_blank=True)


class _ChoiceInput(Input):
    key = serializers.RegexField(r"^[\w.:-]+$", max_length=90)
    is_dropped = serializers.BooleanField(required=False)
    text = _text(LONGEST_NOTES)
    heading = _text(400)
    rule_ids = BoundedList(child=serializers.CharField(max_length=72), max_length=100, required=False)
    remark = _text(LONGEST_REMARK)


class _StatementInput(Input):
    """Exports from before reports had paragraphs list the statements that were ticked."""

    rule_id = serializers.CharField(max_length=72)
    remark = serializers.CharField(max_length=LONGEST_REMARK, allow_blank=True)


class ConsultationInput(Input):
    held_at = serializers.CharField(max_length=60)
    timezone = serializers.CharField(max_length=60)
    question = _text(LONGEST_QUESTION)
    notes = _text(LONGEST_NOTES)
    qimen_method = _one_of(JuMethod)
    qimen_question = _one_of(QuestionKind)
    qimen_side = _one_of(Litigant)
    qimen_direction = _one_of(COMPASS)
    predictions = BoundedList(child=_PredictionInput(), max_length=MOST_PREDICTIONS, required=False)
    follow_up_on = _text(40)
    followed_up_on = _text(40)
    outcome = _text(LONGEST_NOTES)
    statements = BoundedList(child=_StatementInput(), max_length=200, required=False)
    paragraphs = BoundedList(child=_ChoiceInput(), max_length=MOST_PARAGRAPHS, required=False)
    own_words = _text(LONGEST_NOTES)
    signature = _text(LONGEST_SIGNATURE)
    contact = _text(LONGEST_CONTACT)
    prints_predictions = serializers.BooleanField(required=False)
    prints_qimen = serializers.BooleanField(required=False)


_NAMES = tuple(name for name in ConsultationInput().get_fields() if name != "statements")


def read_record(record: Mapping[str, Any]) -> dict[str, Any]:
    """The model's fields. Raises `ValidationError` or `InputError`."""
    valid = dict(validated(ConsultationInput, record))
    if ticked := valid.pop("statements", None):
        said = ({"key": rule_key(each["rule_id"]), "remark": each["remark"]} for each in ticked)
        valid["paragraphs"] = [{"key": BOARD}, {"key": OWN_WORDS}, *said]
    zone, when = find_zone(valid["timezone"]), read_when(valid["held_at"], "held_at")
    method = valid.get("qimen_method")
    if not isinstance(when, datetime):
        if method:
            raise InputError("held_at", Message(gettext_noop("A Qimen chart needs the time as well as the date.")))
        when = datetime(when.year, when.month, when.day, 12)
    held_at = when if when.tzinfo else when.replace(tzinfo=zone)
    if method:
        if not when.tzinfo and len(readings := clock_readings(when, zone)) > 1:
            text = gettext_noop("The clocks changed then. Say which clock is meant: write %(before)s or %(after)s.")
            raise InputError("held_at", Message(text, before=readings[0], after=readings[1]))
        cast_qimen(QimenRequest(held_at, zone.key, method=JuMethod(method)))  # raises if there is no such chart
    days = {name: read_date(valid[name], name) if valid.get(name) else None for name in _DATES}
    if (due := days["follow_up_on"]) and due < held_at.astimezone(zone).date():
        raise InputError("follow_up_on", Message(gettext_noop("The follow-up cannot be before the consultation.")))
    return valid | days | {"held_at": held_at, "timezone": zone.key}


def clock_readings(clock: datetime, zone: ZoneInfo) -> list[str]:
    """A clock time with its offset, as `held_at` takes it. One that was repeated or skipped has two."""
    either = (clock.replace(tzinfo=zone, fold=fold).isoformat(" ", "minutes") for fold in (0, 1))
    return list(dict.fromkeys(either))


def record_of(consultation: Consultation) -> dict[str, Any]:
    """What `read_record` reads back. The stored reading is not in it."""
    held_at = consultation.held_at.astimezone(find_zone(consultation.timezone))
    values = {name: getattr(consultation, name) for name in _NAMES} | {"held_at": held_at}
    return {name: value.isoformat() if isinstance(value, date) else value for name, value in values.items()} | {
        name: "" for name in _DATES if values[name] is None
    }
