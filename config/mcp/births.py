"""Lets a Ziwei tool take `birth`, as the person typed it, in place of `birth_info`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.charts.births.reading import read_typed
from apps.charts.serializers.births import TypedBirthInput
from apps.charts.serializers.ziwei import BirthInfoInput
from apps.charts.services.ziwei import CastRequest, conventions_of
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Input, TermField, validated
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.reading.serializers import NamedChart


class _TypedBirth(TypedBirthInput):
    gender = TermField(Gender)


class BirthParameters(Input):
    """Put it first among the bases of a serializer that takes `birth_info`. No saved chart can then be reached."""

    birth = _TypedBirth(required=False, help_text="As the person wrote it: convert nothing. Give this or birth_info")
    birth_info = BirthInfoInput(required=False)

    def get_fields(self) -> dict[str, Any]:
        return {name: each for name, each in super().get_fields().items() if name not in ("birth_chart", "chart_id")}

    @classmethod
    def read(cls, data: Any) -> Any:
        valid = validated(cls, data)
        if ("birth" in valid) == ("birth_info" in valid):
            raise serializers.ValidationError({"birth_info": [_("Give exactly one of birth and birth_info.")]})
        if "birth_info" in valid:
            return super().read(data)
        birth_info, notes = _read(valid["birth"], conventions_of(valid.get("options") or {}))
        others = {key: value for key, value in data.items() if key != "birth"}
        return _noted(super().read(others | {"birth_info": birth_info}), notes)


def _read(typed: Mapping[str, Any], conventions: Conventions) -> tuple[dict[str, Any], tuple[Message, ...]]:
    request = TypedBirthInput.read({key: value for key, value in typed.items() if key != "gender"})
    read = read_typed(request.text, replace(request.context, basis=conventions.time_basis))
    if read.questions:
        raise InputErrors(each.as_error().at(f"birth.{each.field}") for each in read.questions)
    if not read.is_hour_known:
        raise InputError("birth.time", Message(gettext_noop("A Ziwei chart needs the time of birth, or its 時辰.")))
    return read.birth(typed["gender"]).as_json(), read.notes


def _noted(request: CastRequest | tuple[NamedChart, object], notes: tuple[Message, ...]) -> object:
    """What was assumed in reading the birth joins the chart's notes."""
    if isinstance(request, CastRequest):
        return replace(request, notes=notes)
    named, rest = request
    assert named.cast is not None
    return replace(named, cast=replace(named.cast, notes=notes)), rest
