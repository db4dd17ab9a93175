"""What a request for a Ziwei chart may hold."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.cycle import Stem
from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.services.ziwei import MAX_DECADES, MAX_YEARS, AlgorithmVersion, CalendarType, CastRequest
from apps.charts.ziwei.conventions import SWITCHES
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import BoundedDict, BoundedList, DegreesField, Input, Query, TermField, validated


class BirthDatetimeInput(Query):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    hour = serializers.IntegerField()
    minute = serializers.IntegerField(default=0)


class LocationInput(Query):
    city = serializers.CharField(required=False, allow_null=True, allow_blank=True, max_length=100)
    country = serializers.CharField(required=False, allow_null=True, allow_blank=True, max_length=100)
    latitude = DegreesField("ns", required=False, allow_null=True, min_value=-90, max_value=90)
    longitude = DegreesField(required=False, allow_null=True, min_value=-180, max_value=180)
    timezone = serializers.CharField(required=False, allow_null=True, allow_blank=True, max_length=60)


class PlaceAndClockInput(LocationInput):
    """What the birth form and the `chart` command take beside the typed date and time."""

    is_daylight_saving = serializers.BooleanField(required=False, allow_null=True)


class BirthInfoInput(Query):
    birth_datetime = BirthDatetimeInput()
    calendar_type = TermField(CalendarType, default=CalendarType.GREGORIAN)
    is_leap_month = serializers.BooleanField(default=False)
    lunar_calendar = TermField(
        LunarCalendar, required=False, help_text="The calendar of a lunar date; by default, that of the options"
    )
    location = LocationInput(required=False, allow_null=True)
    gender = TermField(Gender)
    is_daylight_saving = serializers.BooleanField(required=False, allow_null=True)
    is_hour_branch = serializers.BooleanField(
        required=False, help_text="Only the 時辰 that holds this time is known, so the time gets no correction"
    )


class TransformationRowsField(BoundedDict):
    child = BoundedList(child=TermField(Star), min_length=4, max_length=4)

    def to_internal_value(self, data: Any) -> dict[Stem, list[Star]]:
        stems = TermField(Stem)
        rows = {stems.run_validation(stem): row for stem, row in super().to_internal_value(data).items()}
        for stem, row in rows.items():
            if len(set(row)) < len(row) or any(star.kind is StarKind.MINOR for star in row):
                fault = _("Give four different stars, none of them minor, in the order Lu, Quan, Ke, Ji.")
                raise serializers.ValidationError({stem.value: [fault]})
        return rows


class ConventionsInput(Query):
    """A preset, and any switch that departs from it."""

    algorithm_version = TermField(AlgorithmVersion, required=False)
    custom_transformations = TransformationRowsField(
        most=len(Stem),
        required=False,
        help_text="Rows that replace the table's: a stem, and its 祿, 權, 科 and 忌 stars",
    )

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {name: TermField(kind, required=False) for name, kind in SWITCHES.items()}


class ViewInput(Query):
    """What a reply shows of a chart."""

    at = serializers.CharField(required=False, help_text="A date-time in the birth's zone, or a date for its noon")
    include_markdown = serializers.BooleanField(required=False, help_text="Add the chart as Markdown")
    include_differences = serializers.BooleanField(required=False, help_text="Add what each other switch would move")
    include_bazi = serializers.BooleanField(required=False, help_text="Add the 八字, with its 大運")
    include_decade_luck = serializers.BooleanField(required=False, help_text="Default: true")
    include_annual_luck = serializers.BooleanField(required=False, help_text="Default: true")
    include_monthly_luck = serializers.BooleanField(required=False, help_text="The months of the year of `at`")
    include_daily_luck = serializers.BooleanField(required=False, help_text="The days of the lunar month of `at`")
    decade_luck_years = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_DECADES, help_text="The number of decades. Default: 8"
    )
    annual_luck_years = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_YEARS, help_text="Default: 20"
    )


class OptionsInput(ConventionsInput, ViewInput):
    pass


class GenderInput(Input):
    gender = TermField(Gender)


class CastInput(Input):
    birth_info = BirthInfoInput()
    options = OptionsInput(required=False, allow_null=True)

    @classmethod
    def read(cls, data: Any) -> CastRequest:
        valid = validated(cls, data)
        return CastRequest.from_json(valid["birth_info"], valid.get("options") or {})
