"""What the reader of births is given: the text, and what is known around it."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.spellings import Cell
from apps.common.text.languages import Language


@dataclass(frozen=True, slots=True)
class BirthText:
    """A birth as it was typed. `date` may hold the time too.

    `is_lunar` and `is_leap_month` are what a tick box or a column says; the date's own words outrank them.
    `lunar_date` is the same day in the other calendar, given apart, against which `date` is checked.
    `asides` are the other cells of a list's row, which are asked about if they speak against the date or the time.
    """

    date: Cell
    time: Cell = None
    place: str = ""
    country: str = ""
    timezone: str = ""
    longitude: float | None = None
    latitude: float | None = None
    is_lunar: bool = False
    is_leap_month: bool = False
    is_daylight_saving: bool | None = None
    lunar_date: str = ""
    asides: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Context:
    """What settles a doubt before it becomes a question.

    `answers` holds a choice's id under its question's. `home` is the place for a birth that gives none.
    `countries` (by ISO code) and `rows_zone` are those of most of a file's rows.
    With `today`, a later birth is queried. With `needs_hour`, so is one whose hour is not known.
    A lunar date is Vietnam's if its words are Vietnamese, and else in `lunar_calendar` or by its place.
    """

    answers: Mapping[str, str] = field(default_factory=dict)
    language: Language | None = None
    home: str = ""
    countries: tuple[str, ...] = ()
    lunar_calendar: LunarCalendar | None = None
    today: dt.date | None = None
    rows_zone: str = ""
    basis: TimeBasis = TimeBasis.STANDARD
    needs_hour: bool = False
