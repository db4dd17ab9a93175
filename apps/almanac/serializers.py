"""What a request to the almanac may hold, and the clock parameters that Qimen and Nine Star Ki share."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate
from apps.almanac.calendar.moment import Moment, TimeBasis, resolve
from apps.almanac.calendar.spellings import read_date, read_time
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.almanac.days.activities import Activity
from apps.almanac.days.anniversary import Anniversary
from apps.almanac.days.deities import Deity
from apps.almanac.days.finder import LONGEST_SEARCH, Search
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import Taboo
from apps.almanac.days.vocabulary import Officer, Weekday
from apps.almanac.services.days import LONGEST_LIST, DayRange, DayRequest, NamedAnniversary
from apps.almanac.services.rulesets import find_ruleset
from apps.common.api.fields import BoundedList, DegreesField, Input, Query, TermField, validated
from apps.common.text.terms import Term

MOST_PEOPLE = 20


class ZoneQuery(Query):
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    time_basis = TermField(TimeBasis, default=TimeBasis.STANDARD)
    longitude = DegreesField(default=None, allow_null=True, help_text="Degrees east, for true solar time")


class ClockQuery(ZoneQuery):
    is_daylight_saving = serializers.BooleanField(default=None, allow_null=True)


class MomentQuery(ClockQuery):
    date = serializers.CharField(help_text="Gregorian, such as 1985-03-15")
    time = serializers.CharField(help_text="The clock time, such as 14:30")

    @classmethod
    def read(cls, data: Any) -> Moment:
        valid = validated(cls, data)
        clock = dt.datetime.combine(read_date(valid["date"]), read_time(valid["time"]))
        return resolve(clock, valid["timezone"], valid["time_basis"], valid["longitude"], valid["is_daylight_saving"])


class RulesetInput(Query):
    ruleset = serializers.CharField(
        default=None, allow_null=True, help_text="Default: vn_classical_v1 in Vietnamese, else cn_xieji_v1"
    )


class DayInput(RulesetInput):
    date = serializers.CharField(required=False, help_text="Gregorian, such as 2025-01-29. Default: today")

    @classmethod
    def read(cls, data: Any) -> DayRequest:
        valid = validated(cls, data)
        return DayRequest(read_date(valid["date"]) if "date" in valid else None, find_ruleset(valid["ruleset"]))


class RangeInput(RulesetInput):
    start = serializers.CharField(help_text="The first day, such as 2025-01-01")
    end = serializers.CharField(help_text=f"The last day; the range holds at most {LONGEST_LIST} days")

    @classmethod
    def read(cls, data: Any) -> DayRange:
        return DayRange(*_range(validated(cls, data)))


def _any_of(kind: type[Term], help_text: str = "Empty accepts all") -> BoundedList:
    """Repeats have always been accepted, so only the size of a body bounds it."""
    return BoundedList(child=TermField(kind), max_length=None, default=list, help_text=help_text)


class DaySearchInput(RulesetInput):
    start = serializers.CharField(help_text="The first day, such as 2025-01-01")
    end = serializers.CharField(help_text=f"The last day; the range holds at most {LONGEST_SEARCH} days")
    purpose = TermField(Activity, required=False)
    birth_years = BoundedList(
        child=serializers.IntegerField(min_value=FIRST_YEAR - 1, max_value=LAST_YEAR),
        default=list,
        max_length=MOST_PEOPLE,
        help_text="The lunar years in which the people concerned were born",
    )
    auspicious_only = serializers.BooleanField(default=False, help_text="Only hoang_dao days")
    deities = _any_of(Deity)
    officers = _any_of(Officer)
    weekdays = _any_of(Weekday)
    avoid = _any_of(Taboo, "sanniang and yanggong are left out on request; the others always")

    @classmethod
    def read(cls, data: Any) -> Search:
        valid = validated(cls, data)
        lists: dict[str, Any] = {
            key: tuple(dict.fromkeys(valid[key])) for key in ("birth_years", "deities", "officers", "weekdays", "avoid")
        }
        return Search(*_range(valid), valid.get("purpose"), auspicious_only=valid["auspicious_only"], **lists)


class GregorianInput(Query):
    date = serializers.CharField(help_text="Gregorian, such as 1985-01-21")

    @classmethod
    def read(cls, data: Any) -> dt.date:
        return read_date(validated(cls, data)["date"])


class LunarInput(Query):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    is_leap_month = serializers.BooleanField(default=False)
    calendar = TermField(LunarCalendar, default=LunarCalendar.CHINESE)

    @classmethod
    def read(cls, data: Any) -> LunarDate:
        valid = validated(cls, data)
        return LunarDate(valid["year"], valid["month"], valid["day"], valid["is_leap_month"], valid["calendar"])


class AnniversaryInput(Input):
    title = serializers.CharField(max_length=100, default=None)
    month = serializers.IntegerField(min_value=1, max_value=12)
    day = serializers.IntegerField(min_value=1, max_value=30)
    is_leap_month = serializers.BooleanField(default=False)
    calendar = TermField(LunarCalendar, default=LunarCalendar.CHINESE)

    @classmethod
    def read(cls, data: Any) -> NamedAnniversary:
        valid = validated(cls, data)
        printable = "".join(character if character.isprintable() else " " for character in valid["title"] or "")
        anniversary = Anniversary(valid["month"], valid["day"], valid["is_leap_month"], valid["calendar"])
        return NamedAnniversary(" ".join(printable.split()) or _("Lunar anniversary"), anniversary)


def _range(valid: Mapping[str, Any]) -> tuple[dt.date, dt.date, Ruleset]:
    return read_date(valid["start"], "start"), read_date(valid["end"], "end"), find_ruleset(valid["ruleset"])
