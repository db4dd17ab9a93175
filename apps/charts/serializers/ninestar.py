"""What a request for a person's Nine Star Ki stars, or for the boards, may hold."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from rest_framework import serializers

from apps.almanac.calendar.spellings import read_date, read_period, read_time, read_when
from apps.almanac.calendar.zones import find_zone
from apps.almanac.serializers import ClockQuery
from apps.charts.ninestar.journeys import Journey
from apps.charts.ninestar.natal import DEFAULT_ZONE, KiProfile
from apps.charts.ninestar.stars import KiStar
from apps.charts.services.ninestar import KiBirth, OutlookRequest, PersonRequest
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Query, TermField, validated
from apps.common.text.messages import InputError

_AT_HELP = "The time of the boards: a date and time, or a date for its noon. By default, now"
_PERIOD_HELP = "A year (2027), a month (2027-04), a date for its noon, or a date and time. By default, now"


class _BirthQuery(ClockQuery):
    date = serializers.CharField(help_text="The Gregorian date of birth, such as 1985-03-15")
    time = serializers.CharField(
        default=None, allow_null=True, allow_blank=True, help_text="The clock time, such as 14:30, if it is known"
    )
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    profile = TermField(KiProfile, default=KiProfile.STANDARD)
    gender = TermField(Gender, default=None, allow_null=True, help_text="Only the keisha of a double 五黃 needs it")


class NatalQuery(_BirthQuery):
    @classmethod
    def read(cls, data: Any) -> KiBirth:
        return _birth(validated(cls, data))


class PersonQuery(_BirthQuery):
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_PERIOD_HELP)
    at_timezone = serializers.CharField(
        default=None, allow_null=True, help_text="The boards' zone. By default, the birth's"
    )
    journey = TermField(Journey, default=Journey.MOVE, help_text="A move needs the year's board too; a trip does not")
    avoid_getsumei = serializers.BooleanField(default=False, help_text="Count 月命殺 and 月命的殺")

    @classmethod
    def read(cls, data: Any) -> PersonRequest:
        valid = validated(cls, data)
        at = read_period(valid["at"], "at") if valid["at"] else None
        try:
            zone = find_zone(valid["at_timezone"]).key if valid["at_timezone"] else None
        except InputError as error:
            raise error.at("at_timezone") from error
        return PersonRequest(_birth(valid), at, zone, valid["journey"], valid["avoid_getsumei"])


class BoardsQuery(Query):
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_AT_HELP)
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    honmei = TermField(KiStar, default=None, allow_null=True, help_text="A person's star: its number, id or name")
    getsumei = TermField(
        KiStar, default=None, allow_null=True, help_text="Their month star, to count 月命殺 and 月命的殺"
    )

    @classmethod
    def read(cls, data: Any) -> OutlookRequest:
        valid = validated(cls, data)
        at = read_when(valid["at"], "at") if valid["at"] else None
        return OutlookRequest(at, valid["timezone"], valid["honmei"], valid["getsumei"])


def _birth(valid: Mapping[str, Any]) -> KiBirth:
    options = {field.name: valid[field.name] for field in fields(KiBirth) if field.name in valid}
    return KiBirth(read_date(valid["date"]), read_time(valid["time"]) if valid["time"] else None, **options)
