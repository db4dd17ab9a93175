"""The columns of an export that hold JSON: a client's charts, family, life events and consultations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.charts.serializers.ziwei import ConventionsInput
from apps.charts.services.ziwei import Casting, cast_stored
from apps.common.api.fields import BoundedList, Input, TermField
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.serializers import LifeEventInput, event_reported
from apps.feedback.services.answers import EventReported
from apps.practice.consulting.records import ConsultationInput, read_record
from apps.practice.details import LONGEST_NAME, Details
from apps.practice.models import Relation

_MOST_ENTRIES = 500


class _RelativeInput(Input):
    relation = TermField(Relation)
    name = serializers.CharField(max_length=LONGEST_NAME)
    birth = serializers.CharField(max_length=60)


@dataclass(frozen=True, slots=True)
class Relative:
    """`birth` is their birth key."""

    relation: Relation
    name: str
    birth: str


@dataclass(frozen=True, slots=True)
class Extras:
    castings: list[Casting] = field(default_factory=list)
    family: list[Relative] = field(default_factory=list)
    events: list[EventReported] = field(default_factory=list)
    consultations: list[dict[str, Any]] = field(default_factory=list)


def read_extras(cells: Mapping[str, Any], details: Details) -> Extras:
    """Someone with an hour gets the charts that the row names, or else one. Raises `InputError`."""
    chart = details.casting.chart
    castings = [cast_stored(chart.birth.as_json(), options) for options in _entries(cells, "charts", ConventionsInput)]
    events = [
        event_reported(each, "events").in_life_of(chart, "events") for each in _entries(cells, "events", LifeEventInput)
    ]
    return Extras(
        (castings or [details.casting]) if details.is_hour_known else [],
        [Relative(**entry) for entry in _entries(cells, "family", _RelativeInput)],
        events,
        _consultations(cells),
    )


def _consultations(cells: Mapping[str, Any]) -> list[dict[str, Any]]:
    try:
        return [read_record(record) for record in _entries(cells, "consultations", ConsultationInput)]
    except InputError as error:
        raise error.at("consultations") from error


def _entries(cells: Mapping[str, Any], column: str, shape: type[Input]) -> list[dict[str, Any]]:
    if column not in cells:
        return []
    try:
        entries = BoundedList(child=shape(), max_length=_MOST_ENTRIES)
        return list(entries.run_validation(orjson.loads(cells[column])))
    except (orjson.JSONDecodeError, ValidationError) as error:
        text = gettext_noop("This column must be as an export wrote it. Give it another heading to keep it as notes.")
        raise InputError(column, Message(text)) from error
