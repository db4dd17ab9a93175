"""What a request to the almanac may hold, and the clock parameters that Qimen and Nine Star Ki share."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR, check_range
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate, to_gregorian
from apps.almanac.calendar.moment import Moment, TimeBasis, resolve
from apps.almanac.calendar.spellings import read_date, read_time
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.almanac.days.activities import Activity
from apps.almanac.days.day import Day, almanac_day, days_between
from apps.almanac.days.deities import Deity
from apps.almanac.days.finder import LONGEST_SEARCH, Search, Shortlist, find_days
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import Taboo
from apps.almanac.days.vocabulary import Officer, Weekday
from apps.almanac.services.rulesets import find_ruleset
from apps.common.api.fields import DegreesField, Query, TermField, validated
from apps.common.text.terms import Term


class ZoneQuery(Query):
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    time_basis = TermField(TimeBasis, default=TimeBasis.STANDARD)
    longitude = DegreesField(default=None, allow_null=True, help_text="Degrees east, for true solar time")


class ClockQuery(ZoneQuery):
    is_daylight_saving = serializers.BooleanField(default=None, allow_null=True)


class MomentQuery(ClockQuery):
    date = serializers.CharField(help_text="Gregorian, such as 1985-03-15")
    time = serializers.CharField(help_text="The clock time, such as 14:30")


def place_clock(clock: datetime, query: Mapping[str, Any]) -> Moment:
    """For a valid `ClockQuery`."""
    return resolve(clock, query["timezone"], query["time_basis"], query["longitude"], query["is_daylight_saving"])


def ask_moment(data: Any) -> Moment:
    query = validated(MomentQuery, data)
    return place_clock(datetime.combine(read_date(query["date"]), read_time(query["time"])), query)


LONGEST_LIST = 366
MOST_PEOPLE = 20


class RulesetInput(Query):
    ruleset = serializers.CharField(
        default=None, allow_null=True, help_text="Default: vn_classical_v1 in Vietnamese, else cn_xieji_v1"
    )


class RangeInput(RulesetInput):
    start = serializers.CharField(help_text="The first day, such as 2025-01-01")
    end = serializers.CharField(help_text=f"The last day; the range holds at most {LONGEST_LIST} days")


def _any_of(kind: type[Term], help_text: str = "Empty accepts all") -> serializers.ListField:
    return serializers.ListField(child=TermField(kind), default=list, help_text=help_text)


class DaySearchInput(RangeInput):
    end = serializers.CharField(help_text=f"The last day; the range holds at most {LONGEST_SEARCH} days")
    purpose = TermField(Activity, required=False)
    birth_years = serializers.ListField(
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


class GregorianInput(Query):
    date = serializers.CharField(help_text="Gregorian, such as 1985-01-21")


class LunarInput(Query):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    is_leap_month = serializers.BooleanField(default=False)
    calendar = TermField(LunarCalendar, default=LunarCalendar.CHINESE)


def today(ruleset: Ruleset) -> date:
    """On the ruleset's clock."""
    return (timezone.now() + ruleset.utc_offset).date()


def ask_day(text: str | None, data: Any) -> Day:
    """With no date, today."""
    ruleset = find_ruleset(validated(RulesetInput, data)["ruleset"])
    return almanac_day(read_date(text) if text else today(ruleset), ruleset)


def ask_days(data: Any) -> list[Day]:
    start, end, ruleset = _range(validated(RangeInput, data))
    check_range(start, end, LONGEST_LIST)
    return list(days_between(start, end, ruleset))


def ask_finder(data: Any) -> Shortlist:
    asked = validated(DaySearchInput, data)
    lists: dict[str, Any] = {
        key: tuple(dict.fromkeys(asked[key])) for key in ("birth_years", "deities", "officers", "weekdays", "avoid")
    }
    return find_days(Search(*_range(asked), asked.get("purpose"), auspicious_only=asked["auspicious_only"], **lists))


def ask_gregorian(data: Any) -> date:
    return read_date(validated(GregorianInput, data)["date"])


def ask_lunar(data: Any) -> date:
    """The Gregorian day of a lunar date."""
    asked = validated(LunarInput, data)
    return to_gregorian(LunarDate(*(asked[key] for key in ("year", "month", "day", "is_leap_month", "calendar"))))


def _range(asked: Any) -> tuple[date, date, Ruleset]:
    return read_date(asked["start"], "start"), read_date(asked["end"], "end"), find_ruleset(asked["ruleset"])
