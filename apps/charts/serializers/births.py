"""A birth as it was typed, for `POST births/read/` and its MCP tool."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.writing.scan import MAX_LENGTH
from apps.charts.births.given import BirthText, Context
from apps.charts.births.questions import Doubt
from apps.common.api.fields import BoundedDict, DegreesField, Query, TermField, validated


@dataclass(frozen=True, slots=True)
class ReadRequest:
    text: BirthText
    context: Context


class TypedBirthInput(Query):
    date = serializers.CharField(max_length=MAX_LENGTH, help_text="In any era or calendar; it may hold the time too")
    time = serializers.CharField(
        default="", max_length=MAX_LENGTH, help_text="A clock time, a 時辰, a range, or words such as 約8點"
    )
    place = serializers.CharField(default="", max_length=MAX_LENGTH, help_text="A town, region or country")
    timezone = serializers.CharField(default="", max_length=60, help_text="An IANA name; it outranks the place's")
    longitude = DegreesField(required=False, min_value=-180, max_value=180)
    lunar_calendar = TermField(
        LunarCalendar, required=False, help_text="By default, Vietnam's for a birth there, and else China's"
    )
    answers = BoundedDict(
        most=100,
        child=serializers.CharField(max_length=200),
        required=False,
        help_text='Answers to earlier questions, as their choices name them: {"order": "day_first"}',
    )

    def validate_answers(self, answers: dict[str, str]) -> dict[str, str]:
        if unknown := [key for key in answers if key not in tuple(Doubt)]:
            fault = _("“%(text)s” is not one of: %(choices)s.")
            raise serializers.ValidationError(fault % {"text": unknown[0][:60], "choices": ", ".join(Doubt)})
        return answers

    @classmethod
    def read(cls, data: Any) -> ReadRequest:
        valid = validated(cls, data)
        text = BirthText(
            valid["date"], valid["time"], valid["place"], timezone=valid["timezone"], longitude=valid.get("longitude")
        )
        return ReadRequest(text, Context(valid.get("answers", {}), lunar_calendar=valid.get("lunar_calendar")))
