"""What a request for a person's Nine Star Ki stars, or for the boards, may hold."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from rest_framework import serializers

from apps.almanac.calendar.spellings import read_date, read_time, read_when
from apps.almanac.serializers import ClockQuery
from apps.charts.ninestar.natal import DEFAULT_ZONE, KiProfile
from apps.charts.ninestar.stars import KiStar
from apps.charts.services.ninestar import KiBirth, OutlookRequest, PersonRequest
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Query, TermField, validated

_AT_HELP = "The time of the boards: a date and time, or a date for its noon. By default, now"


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
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_AT_HELP)

    @classmethod
    def read(cls, data: Any) -> PersonRequest:
        valid = validated(cls, data)
        return PersonRequest(_birth(valid), _at(valid))


class BoardsQuery(Query):
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_AT_HELP)
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    honmei = TermField(KiStar, default=None, allow_null=True, help_text="A person's star: its number, id or name")

    @classmethod
    def read(cls, data: Any) -> OutlookRequest:
        valid = validated(cls, data)
        return OutlookRequest(_at(valid), valid["timezone"], valid["honmei"])


def _birth(valid: Mapping[str, Any]) -> KiBirth:
    options = {name: value for name, value in valid.items() if name not in ("date", "time", "at")}
    return KiBirth(read_date(valid["date"]), read_time(valid["time"]) if valid["time"] else None, **options)


def _at(valid: Mapping[str, Any]) -> date | None:
    return read_when(valid["at"], "at") if valid["at"] else None
