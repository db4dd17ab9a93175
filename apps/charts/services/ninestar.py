"""The one validation of a request for a person's stars or for boards, whichever door it comes through."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.timezone import now
from rest_framework import serializers

from apps.almanac.calendar.spellings import read_date, read_time, read_when
from apps.almanac.calendar.zones import find_zone
from apps.almanac.serializers import ClockQuery
from apps.charts.ninestar.boards import Board, KiPeriod, boards_at
from apps.charts.ninestar.natal import DEFAULT_ZONE, NOON, KiProfile, Natal, natal_stars
from apps.charts.ninestar.stars import KiStar
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Query, TermField, validated
from apps.common.text.messages import Message, gettext_noop

_AT_HELP = "The time of the boards: a date and time, or a date for its noon. By default, now"


class NatalQuery(ClockQuery):
    date = serializers.CharField(help_text="The Gregorian date of birth, such as 1985-03-15")
    time = serializers.CharField(
        default=None, allow_null=True, allow_blank=True, help_text="The clock time, such as 14:30, if it is known"
    )
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    profile = TermField(KiProfile, default=KiProfile.STANDARD)
    gender = TermField(Gender, default=None, allow_null=True, help_text="Only the keisha of a double 五黃 needs it")


class BoardsQuery(Query):
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_AT_HELP)
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    honmei = TermField(KiStar, default=None, allow_null=True, help_text="A person's star: its number, id or name")


class PersonQuery(NatalQuery):
    at = serializers.CharField(default=None, allow_null=True, allow_blank=True, help_text=_AT_HELP)


@dataclass(frozen=True, slots=True)
class Outlook:
    """The year, month and day boards at a time, read for a honmei if there is one."""

    at: datetime
    zone: ZoneInfo
    honmei: KiStar | None
    boards: tuple[Board, ...]
    notes: tuple[Message, ...]


def find_natal(data: Mapping[str, Any]) -> Natal:
    """For the parameters of `GET nine-star/`. Like the others, raises `ValidationError` or `InputError`."""
    query = dict(validated(NatalQuery, data))
    day, clock = read_date(query.pop("date")), query.pop("time")
    return natal_stars(day, read_time(clock) if clock else None, **query)


def find_outlook(data: Mapping[str, Any]) -> Outlook:
    """For the parameters of `GET nine-star/boards/`."""
    query = validated(BoardsQuery, data)
    zone = find_zone(query["timezone"])
    at = _in_zone(read_when(query["at"], "at") if query["at"] else now().replace(microsecond=0), zone)
    boards = boards_at(at, query["honmei"])
    return Outlook(at, zone, query["honmei"], boards, _turns(boards, at.date()))


def find_person(data: Mapping[str, Any]) -> tuple[Natal, Outlook]:
    """A birth's stars, and its boards at the time `at` on the same zone's clock."""
    natal = find_natal({name: value for name, value in data.items() if name != "at"})
    return natal, find_outlook({"at": data.get("at"), "timezone": natal.zone.key, "honmei": natal.numbers.honmei})


def _in_zone(when: date, zone: ZoneInfo) -> datetime:
    clock = when if isinstance(when, datetime) else datetime.combine(when, NOON)
    return clock.astimezone(zone) if clock.tzinfo else clock.replace(tzinfo=zone)


def _turns(boards: tuple[Board, ...], day: date) -> tuple[Message, ...]:
    text = gettext_noop("%(board)s: it changes at %(time)s on this day.")
    return tuple(
        Message(text, board=board.period, time=f"{edge:%H:%M:%S}")
        for board in boards
        for edge in (board.start, board.end)
        if board.period is not KiPeriod.DAY and edge.date() == day
    )
