"""A person's birth as a row of a list or the client form gives it, and its chart."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, double_hour_name, read_range
from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.births.given import BirthText, Context
from apps.charts.births.lists.headings import bare
from apps.charts.births.questions import Doubt, Question
from apps.charts.births.reading import read_typed
from apps.charts.services.ziwei import CalendarType, Casting, CastRequest, cast_chart
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.vocabulary import Gender
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message, gettext_noop

PLACE_PARTS = ("city", "country", "timezone", "longitude", "latitude")

_LONGEST_PLACE = 100
_PLAIN_DEGREES = str.maketrans(",−", ".-", "° ")
_GENDERS = {
    bare(word): gender
    for gender, words in {
        Gender.MALE: "男生 男命 先生 乾 乾造 陽男 陰男 man mr boy",
        Gender.FEMALE: "女生 女命 女士 小姐 坤 坤造 陽女 陰女 woman ms mrs girl nu",
    }.items()
    for word in words.split()
}
_FIELD_OF = {
    **dict.fromkeys(("year", "month", "day"), "date"),
    **dict.fromkeys(("hour", "minute", "birth_datetime"), "time"),
    **dict.fromkeys(("location", "place"), "city"),
    "is_leap_month": "leap",
    "is_daylight_saving": "dst",
}


@dataclass(frozen=True, slots=True)
class Entry:
    """`gender` and `hour_range` are as typed. With `is_stored`, Xuanji wrote it, and its place is not looked up."""

    birth: BirthText
    gender: str = ""
    hour_range: str = ""
    lunar_calendar: LunarCalendar | None = None
    is_minguo: bool = False
    is_stored: bool = False

    @staticmethod
    def of_fields(fields: Mapping[str, Any]) -> "Entry":
        """From fields that have the client form's names. Raises `InputError`."""
        for part in PLACE_PARTS:
            if len(str(fields.get(part) or "")) > _LONGEST_PLACE:
                raise too_long(part, _LONGEST_PLACE)
        birth = BirthText(
            fields.get("date", ""),
            fields.get("time", ""),
            fields.get("city") or "",
            country=fields.get("country") or "",
            timezone=fields.get("timezone") or "",
            longitude=_degrees(fields, "longitude", "ew", 180),
            latitude=_degrees(fields, "latitude", "ns", 90),
            is_lunar=fields.get("calendar") == CalendarType.LUNAR,
            is_leap_month=bool(fields.get("leap")),
            is_daylight_saving={"true": True, "false": False}.get(fields.get("dst", "")),
            lunar_date=fields.get("lunar_date", ""),
        )
        calendar = LunarCalendar.find(fields.get("lunar_calendar") or "")
        return Entry(birth, fields.get("gender") or "", fields.get("hour_range") or "", calendar)


@dataclass(frozen=True, slots=True)
class CastEntry:
    """Unless `is_hour_known`, the chart is for a stand-in time. A known time may have `hours` beside it too.

    `kept` are typed words that a birth has no place for. With `is_doubtful`, something assumed decides the 時辰.
    """

    casting: Casting
    is_hour_known: bool
    hours: HourRange
    notes: tuple[Message, ...]
    kept: tuple[str, ...]
    is_doubtful: bool


class UnsettledError(InputErrors):
    """All that keeps an entry from being a birth, under the client form's field names."""

    def __init__(self, questions: Iterable[Question], gender_fault: InputError | None) -> None:
        self.questions = tuple(replace(each, field=_field(each.field)) for each in questions)
        self.gender_fault = gender_fault
        super().__init__([*(each.as_error() for each in self.questions), *filter(None, [gender_fault])])


def cast_entry(entry: Entry, context: Context, conventions: Conventions) -> CastEntry:
    """Raises `UnsettledError`, or another `InputError` under one of the client form's field names."""
    text = replace(entry.birth, asides=()) if entry.is_stored else entry.birth
    read, gender = read_typed(text, _context_of(entry, context, conventions)), find_gender(entry.gender)
    if read.questions or gender is None:
        raise UnsettledError(read.questions, None if gender else _gender_fault(entry.gender))
    birth, kept = read.birth(gender), read.kept
    hours = read_range(entry.hour_range) if entry.hour_range else read.hours
    if read.hours not in (WHOLE_DAY, hours):
        hours, kept = read.hours, (*kept, entry.hour_range)
    if entry.birth.place not in ("", birth.city, *kept):  # a question about it was answered with another place
        kept = (*kept, entry.birth.place)
    if entry.is_stored:
        birth = _placed_as_stored(birth, entry.birth)
    try:
        casting = cast_chart(CastRequest(birth, conventions))
    except InputError as error:
        raise error.at(_field(error.field)) from error
    return CastEntry(casting, read.is_hour_known, hours, read.notes, kept, read.is_doubtful)


def typed_birth(birth: Birth) -> dict[str, Any]:
    """The fields from which `Entry.of_fields` makes this birth again."""
    double_hour = "子時" if birth.hour == 0 else double_hour_name(birth.hour)
    return {
        "gender": birth.gender.value,
        "date": f"{birth.year}-{birth.month:02}-{birth.day:02}",
        "time": double_hour if birth.is_hour_branch else f"{birth.hour:02}:{birth.minute:02}",
        "calendar": "lunar" if birth.lunar else "gregorian",
        "lunar_calendar": birth.lunar.value if birth.lunar else "",
        "leap": birth.is_leap_month,
        "dst": {True: "true", False: "false", None: ""}[birth.is_daylight_saving],
        **{part: getattr(birth, part) for part in PLACE_PARTS},
    }


def find_gender(text: str) -> Gender | None:
    word = bare(text[:40])
    return Gender.find(word) or _GENDERS.get(word)


def too_long(field: str, limit: int) -> InputError:
    return InputError(field, Message(gettext_noop("Keep this to %(limit)s characters."), limit=limit), "max_length")


def not_one_of(field: str, text: str, known: tuple[str, ...]) -> InputError:
    message = Message(gettext_noop("“%(text)s” is not one of: %(known)s."), text=text[:40], known=known)
    return InputError(field, message)


def _context_of(entry: Entry, context: Context, conventions: Conventions) -> Context:
    usual = conventions.lunar_calendar if conventions.lunar_calendar is not LunarCalendar.CHINESE else None
    calendar = entry.lunar_calendar or context.lunar_calendar or usual
    context = replace(context, lunar_calendar=calendar, basis=conventions.time_basis)
    if entry.is_minguo:
        context = replace(context, answers={**context.answers, Doubt.ERA: "minguo"})
    return replace(context, home="", today=None) if entry.is_stored else context


def _placed_as_stored(birth: Birth, text: BirthText) -> Birth:
    if text.place and not text.timezone:  # a stored place always has its zone, so this one was typed since
        return birth
    return replace(
        birth,
        city=text.place or None,
        country=text.country or None,
        timezone=birth.timezone if text.timezone or text.longitude is not None else None,
        longitude=text.longitude,
        latitude=text.latitude,
    )


def _gender_fault(text: str) -> InputError:
    if text:
        return not_one_of("gender", text, tuple(Gender))
    return InputError("gender", Message(gettext_noop("Give the gender: a chart depends on it.")), "required")


def _field(path: str) -> str:
    name = path.rpartition(".")[2]
    return _FIELD_OF.get(name, name)


def _degrees(fields: Mapping[str, Any], field: str, sides: str, limit: int) -> float | None:
    """As people type them: 116.4, −74,01, 116.4°E or 74 W."""
    if (given := fields.get(field)) in (None, ""):
        return None
    text = unicodedata.normalize("NFKC", str(given)).lower().translate(_PLAIN_DEGREES)
    found = re.fullmatch(rf"([-+]?[0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)([{sides}]?)", text)
    if not found or abs(degrees := float(found[1])) > limit:
        raise InputError(field, Message(gettext_noop("Give degrees from -%(limit)s to %(limit)s."), limit=limit))
    return -abs(degrees) if found[2] == sides[1] else degrees
