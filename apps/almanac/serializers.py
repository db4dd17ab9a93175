"""What a request to the almanac may hold, and the clock parameters that Qimen and Nine Star Ki share."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any
from uuid import UUID

from django.utils import translation
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate
from apps.almanac.calendar.moment import Moment, TimeBasis, resolve
from apps.almanac.calendar.spellings import read_date, read_time
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.almanac.days.activities import Activity
from apps.almanac.days.anniversary import Anniversary
from apps.almanac.days.deities import Deity
from apps.almanac.days.finder import LONGEST_SEARCH, MOST_PEOPLE, TOO_MANY_PEOPLE, Search
from apps.almanac.days.japan import Rokuyo
from apps.almanac.days.participants import Participant, read_birth_date
from apps.almanac.days.purposes import read_purpose
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import Taboo
from apps.almanac.days.vocabulary import Animal, Officer, Weekday
from apps.almanac.services.days import LONGEST_LIST, DayRange, DayRequest, NamedAnniversary, coming_year
from apps.almanac.services.rulesets import find_ruleset
from apps.common.api.fields import BoundedList, DegreesField, Input, Query, TermField, validated
from apps.common.i18n import label, say
from apps.common.text.languages import Language
from apps.common.text.messages import InputError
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


def purpose_named(text: str) -> Activity:
    """By an everyday word, or by what the pages call it in any language. Raises `InputError`."""
    return read_purpose(text, _purposes_by_label())


@cache
def _purposes_by_label() -> Mapping[str, Activity]:
    labels: dict[str, Activity] = {}
    for language in Language:
        with translation.override(language.value):
            labels |= {label(activity): activity for activity in reversed(Activity)}
    return labels


class PurposeField(TermField):
    def __init__(self, **options: Any) -> None:
        super().__init__(Activity, **options)

    def to_internal_value(self, data: Any) -> Activity:
        try:
            return purpose_named(str(data))
        except InputError as error:
            raise serializers.ValidationError(say(error.message), error.code) from error


class _SearchInput(RulesetInput):
    start = serializers.CharField(help_text="The first day, such as 2025-01-01")
    end = serializers.CharField(help_text=f"The last day; the range holds at most {LONGEST_SEARCH} days")
    purpose = PurposeField(required=False, help_text="An id, or an everyday word in any of the five languages")
    auspicious_only = serializers.BooleanField(default=False, help_text="Only hoang_dao days")
    deities = _any_of(Deity)
    officers = _any_of(Officer)
    weekdays = _any_of(Weekday)
    rokuyo = _any_of(Rokuyo, "Japan's 六曜. Empty accepts all")
    avoid = _any_of(Taboo, "sanniang and yanggong are left out on request; the others always")

    @staticmethod
    def _search(valid: Mapping[str, Any], start: dt.date, end: dt.date, ruleset: Ruleset) -> Search:
        keys = ("birth_years", "animals", "deities", "officers", "weekdays", "rokuyo", "avoid")
        lists: dict[str, Any] = {key: tuple(dict.fromkeys(valid.get(key, ()))) for key in keys}
        switches = {"auspicious_only": valid["auspicious_only"], "ranked": valid.get("ranked", True)}
        return Search(start, end, ruleset, valid.get("purpose"), **lists, **switches)


class DaySearchInput(_SearchInput):
    birth_years = BoundedList(
        child=serializers.IntegerField(min_value=FIRST_YEAR - 1, max_value=LAST_YEAR),
        default=list,
        max_length=MOST_PEOPLE,
        help_text="The lunar years in which the people concerned were born",
    )
    birth_dates = BoundedList(
        child=serializers.CharField(),
        default=list,
        max_length=MOST_PEOPLE,
        help_text="Or their dates of birth, such as 1994-03-15, which adds the checks of the day of birth",
    )
    ranked = serializers.BooleanField(
        default=False, help_text="Recommended: ask both almanacs, and give the best day first. Else cnlunar's, by date"
    )

    @classmethod
    def read(cls, data: Any) -> Search:
        return cls._for_people(validated(cls, data))

    @classmethod
    def _for_people(cls, valid: Mapping[str, Any]) -> Search:
        search = cls._search(valid, *_range(valid))
        births = dict.fromkeys(
            read_birth_date(text, search.ruleset.calendar, f"birth_dates.{place}")
            for place, text in enumerate(valid["birth_dates"])
        )
        if len(births) + len(search.birth_years) > MOST_PEOPLE:
            raise InputError("birth_dates", TOO_MANY_PEOPLE, "max_length")
        return replace(search, participants=tuple(Participant.born_on(born, search.ruleset) for born in births))


@extend_schema_serializer(component_name="DaySearchInput")
class ClientSearchInput(DaySearchInput):
    clients = BoundedList(
        child=serializers.UUIDField(),
        default=list,
        max_length=MOST_PEOPLE,
        help_text="With an account: the person_id of each client concerned",
    )

    @classmethod
    def read_with_clients(cls, data: Any) -> tuple[Search, list[UUID]]:
        valid = validated(cls, data)
        return cls._for_people(valid), valid["clients"]


class SearchFeedInput(_SearchInput):
    """A feed's address is passed around, so it knows people only by the animals of their years."""

    start = serializers.CharField(required=False)
    end = serializers.CharField(required=False)
    animals = _any_of(Animal)

    @classmethod
    def read(cls, data: Any) -> Search:
        valid = validated(cls, data)
        ruleset = find_ruleset(valid["ruleset"])
        start, end = (
            read_date(valid[key], key) if key in valid else usual
            for key, usual in zip(("start", "end"), coming_year(ruleset), strict=True)
        )
        return cls._search(valid, start, end, ruleset)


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
