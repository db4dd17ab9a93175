"""A birth as it was typed, whose hour may be known, within a range, or unknown."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import time
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, find_range, read_range
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import Cell, DateOrder, TypedBirth, read_birth
from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.ziwei import Casting, cast_chart
from apps.common.text.messages import InputError, Message, gettext_noop

PLACE_PARTS = ("city", "country", "timezone", "longitude", "latitude")
_STAND_IN = time(12)


@dataclass(frozen=True, slots=True)
class TypedCasting:
    """Unless `is_hour_known`, the chart is for a stand-in time. A known time may have `hours` beside it too."""

    casting: Casting
    is_hour_known: bool
    hours: HourRange


def cast_typed(typed: Mapping[str, Any], options: Mapping[str, Any], order: DateOrder | None = None) -> TypedCasting:
    """Raises `InputError` or `ValidationError`."""
    birth, hours = _read_when(typed, order, str(options.get("lunar_calendar", "")))
    stand_in = birth if birth.time else replace(birth, time=_STAND_IN, is_hour_branch=True)
    birth_info = stand_in.birth_info() | {
        "gender": typed.get("gender") or _no_gender(),
        "location": {part: typed[part] for part in PLACE_PARTS if typed.get(part, "") != ""},
        "is_daylight_saving": typed.get("dst") or None,
    }
    return TypedCasting(
        cast_chart(CastInput.read({"birth_info": birth_info, "options": options})), birth.time is not None, hours
    )


def _read_when(typed: Mapping[str, Any], order: DateOrder | None, usual_calendar: str) -> tuple[TypedBirth, HourRange]:
    when: Cell = typed.get("time", "")
    hours = find_range(when) if isinstance(when, str) else None
    birth = read_birth(
        typed.get("date"),
        None if hours else when,
        order=order,
        is_lunar=typed.get("calendar") == "lunar",
        is_leap_month=bool(typed.get("leap")),
        calendar=LunarCalendar.find(typed.get("lunar_calendar") or usual_calendar) or LunarCalendar.CHINESE,
    )
    if hours and when and (hours != WHOLE_DAY or birth.time == time()):
        birth = replace(birth, time=None)
    if hours and hours != WHOLE_DAY:
        return birth, hours
    return birth, read_range(typed.get("hour_range", ""))


def _no_gender() -> str:
    raise InputError("gender", Message(gettext_noop("Give the gender: a chart depends on it.")), "required")
