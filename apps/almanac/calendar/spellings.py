"""A date or a time that leaves no doubt, however it is spelled: for events, searches and target dates.

Births go through `apps.charts.births`, which also weighs the place, keeps stray words and asks.
"""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from apps.almanac.calendar.dates import check_year, gregorian_date
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate, to_gregorian
from apps.almanac.calendar.writing.clocks import Kind, Minutes
from apps.almanac.calendar.writing.dates import WrittenDate, find_dates
from apps.almanac.calendar.writing.scan import MAX_LENGTH, Scan
from apps.almanac.calendar.writing.times import WrittenTimes, agreed, find_times
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

Cell = str | float | dt.date | dt.time | None  # what a form, a command or a spreadsheet holds

_SERIAL = re.compile(r"[0-9]{5}(\.[0-9]+)?")
_NO_DAY = re.compile(r"\d{4} ?年?|\d{4} ?[-/.年] ?\d{1,2} ?月?|\d{1,2}[-/.]\d{4}")
_YEAR_ALONE = re.compile(
    r"(?:(?:năm|nam|year) )?\d{4} ?年?|[^\d年月]{1,4} ?(?:\d{1,4}|元) ?年|[〇零一二三四五六七八九]{4}年"
)
_FRACTION = re.compile(r"0\.[0-9]{3,}")
_LOST_PLUS = re.compile(r"(t[0-9]{2}:[0-9:.]+) ([0-9]{2}:?[0-9]{2})$")  # in a query, a + arrives as a space
_SERIAL_EPOCH = dt.datetime(1899, 12, 30)
_SERIALS = range(2101, 73416)  # to the end of 2100; a smaller number is more likely a year
_MINUTES_A_DAY = 24 * 60


class DateOrder(Term):
    DAY_FIRST = "day_first", "日／月／年"
    MONTH_FIRST = "month_first", "月／日／年"


@dataclass(frozen=True, slots=True)
class TypedBirth:
    """The date is lunar if `lunar` names a calendar. With `is_hour_branch`, `time` only stands for its 時辰."""

    year: int
    month: int
    day: int
    lunar: LunarCalendar | None = None
    is_leap_month: bool = False
    time: dt.time | None = None
    is_hour_branch: bool = False

    @property
    def date(self) -> dt.date:
        """The Gregorian day."""
        if self.lunar:
            return to_gregorian(LunarDate(self.year, self.month, self.day, self.is_leap_month, self.lunar))
        return gregorian_date(self.year, self.month, self.day)

    def birth_info(self) -> dict[str, Any]:
        """The API's `birth_info`, but for gender and location. Raises `InputError` if there is no time."""
        if self.time is None:
            raise InputError(
                "time", Message(gettext_noop("Give the time of birth, such as 14:30 or 未時.")), "required"
            )
        day = {"year": self.year, "month": self.month, "day": self.day}
        return {
            "birth_datetime": day | {"hour": self.time.hour, "minute": self.time.minute},
            "calendar_type": "lunar" if self.lunar else "gregorian",
            "is_leap_month": self.is_leap_month,
            "is_hour_branch": self.is_hour_branch,
            **({"lunar_calendar": self.lunar.value} if self.lunar else {}),
        }


@dataclass(frozen=True, slots=True)
class Period:
    """A month, or a whole year."""

    year: int
    month: int | None = None


class AmbiguousDateError(InputError):
    """A date such as 03/04/1985. `readings` holds what it is in each order."""

    def __init__(self, field: str, readings: dict[DateOrder, TypedBirth]) -> None:
        text = gettext_noop(
            "This date is %(day_first)s if the day comes first, and %(month_first)s if the month does. "
            "Say which, or write the year first."
        )
        dates = {order.value: f"{each.year}-{each.month:02}-{each.day:02}" for order, each in readings.items()}
        super().__init__(field, Message(text, **dates), "ambiguous_date")
        self.readings = readings


def read_birth(
    date: Cell,
    time: Cell = None,
    *,
    order: DateOrder | None = None,
    is_lunar: bool = False,
    is_leap_month: bool = False,
    calendar: LunarCalendar = LunarCalendar.CHINESE,
) -> TypedBirth:
    """A birth from its date, which may hold the time too; a `time` given apart wins.

    The date is lunar, in `calendar`, if its words say so, or if `is_lunar` and they don't say otherwise.
    `order` settles only a date that can be read both ways. Errors name the field `date` or `time`.
    """
    found, rest = _one_date(as_text(date))
    if not found:
        text = gettext_noop("This is not a date that can be read. Write it like 1985-03-15 or 農曆1985年正月廿四.")
        raise InputError("date", Message(text))
    lunar = calendar if (is_lunar if found.is_lunar is None else found.is_lunar) else None
    if is_leap_month and not lunar:
        raise InputError("date", Message(gettext_noop("Only a lunar date can be in a leap month.")))
    is_apart = bool(time.strip()) if isinstance(time, str) else time is not None
    hour = read_hour(time if is_apart else rest) if is_apart or rest else (None, False)
    readings = {
        key: TypedBirth(*numbers, lunar, is_leap_month or found.is_leap_month, *hour)
        for key, numbers in _orders(found).items()
    }
    if len(readings) > 1 and order is None:
        raise AmbiguousDateError("date", readings)
    birth = readings[order] if order and order in readings else next(iter(readings.values()))
    try:
        check_year(birth.date.year)
    except InputError as error:
        raise error.at("date") from error
    return birth


def read_hour(value: Cell, field: str = "time") -> tuple[dt.time, bool]:
    """A time of day, and whether it only stands for a 時辰. A number is a spreadsheet's fraction of a day."""
    if isinstance(value, dt.datetime | dt.time):
        return dt.time(value.hour, value.minute, value.second), False
    text = _plain(str(value))
    if _FRACTION.fullmatch(text) or (isinstance(value, int | float) and 0 <= value < 1):
        minutes = min(round(float(text) * _MINUTES_A_DAY), _MINUTES_A_DAY - 1)
        return dt.time(*divmod(minutes, 60)), False
    found = _one_time(text)
    if found and found.time is not None and found.is_hour_branch:
        return found.time, True
    return read_time(text, field), False


def read_date(text: str, field: str = "date") -> dt.date:
    """The Gregorian day of a date in any spelling that leaves no doubt."""
    when = read_when(text, field)
    if isinstance(when, dt.datetime):
        raise _not_a_date(field)
    return when


def read_time(text: str, field: str = "time") -> dt.time:
    """A clock time: 14:30, 2:30 pm or 下午2點半."""
    found = _one_time(text)
    if found is None or found.time is None or found.is_hour_branch:
        raise InputError(field, Message(gettext_noop("Write the time on the 24-hour clock, such as 14:30.")))
    return found.time


def read_when(text: str, field: str, *, is_lunar: bool = False, is_leap_month: bool = False) -> dt.date | dt.datetime:
    """A Gregorian date, or date and time; aware if it is in ISO 8601 with an offset."""
    found, rest = _one_date(text)
    if not found and _NO_DAY.fullmatch(_plain(text)):
        fault = gettext_noop("The day is needed too. Write the year, month and day, such as 1985-03-15.")
        raise InputError(field, Message(fault))
    if not found:
        raise _not_a_date(field)
    try:
        if rest and not (is_lunar or is_leap_month) and (when := _instant(_plain(text))):
            return dt.datetime.combine(read_birth(when.date()).date, when.timetz())
        typed = read_birth(text, is_lunar=is_lunar, is_leap_month=is_leap_month)
    except InputError as error:
        raise error.at(field) from error
    return typed.date if typed.time is None else dt.datetime.combine(typed.date, typed.time)


def read_period(text: str, field: str) -> dt.date | Period:
    """What `read_when` reads, or else a Gregorian month or year: 2027年4月, April 2027, 4/2027, 令和9年."""
    plain = _plain(text)
    if _YEAR_ALONE.fullmatch(plain):
        return Period(read_date(f"{re.sub('^(?:năm|nam|year) |[ 年]+$', '', plain)}年7月15日", field).year)
    if not _one_date(plain)[0] or _NO_DAY.fullmatch(plain):
        # With a day put in, the grammar of dates reads a month in every spelling.
        for whole in (f"{plain}15日", f"{plain}-15", f"15 {plain}", f"15/{plain}"):
            found, rest = _one_date(whole)
            if found and not rest and not found.is_lunar and any(each.day == 15 for each in found.readings):
                day = read_date(whole, field)
                return Period(day.year, day.month)
    if not _one_date(text)[0]:
        fault = gettext_noop("Write a day, a month or a year, such as 2027-04-15, 2027-04 or 2027.")
        raise InputError(field, Message(fault))
    return read_when(text, field)


def _instant(text: str) -> dt.datetime | None:
    with suppress(ValueError):
        when = dt.datetime.fromisoformat(_LOST_PLUS.sub(r"\1+\2", text).upper())
        return when if when.tzinfo else None
    return None


def _not_a_date(field: str) -> InputError:
    return InputError(field, Message(gettext_noop("Write the date with the year first, such as 1985-03-15.")))


def _plain(text: str) -> str:
    """Text past the limit is no date, so it comes back empty."""
    return " ".join(Scan(text).text.split()) if len(text) <= MAX_LENGTH else ""


def _one_date(text: str) -> tuple[WrittenDate | None, str]:
    """The date, if there is just one and its year is plain, and the rest of the text."""
    scan = Scan(_plain(text))
    found = find_dates(scan)
    if len(found.dates) != 1 or found.names_both_calendars or found.year_pillars:
        return None, ""
    if any((each.year or 0) < 1000 for each in found.dates[0].readings):
        return None, ""
    rest = scan.text
    return found.dates[0], "" if find_times(scan) == WrittenTimes() and not scan.leftovers() else rest


def _one_time(text: str) -> Minutes | None:
    scan = Scan(f" {_plain(text)}")
    found = find_times(scan)
    if scan.leftovers() or not found.times or found != WrittenTimes(found.times) or found.times[0].kind is Kind.NUMBER:
        return None
    readings = agreed(found.times)
    return readings[0] if len(readings) == 1 else None


def _orders(found: WrittenDate) -> dict[DateOrder, tuple[int, int, int]]:
    readings = [each for each in found.readings if each.month <= 12] or found.readings[:1]
    numbers = dict.fromkeys((each.year or 0, each.month, each.day) for each in readings)
    return dict(zip(DateOrder, numbers, strict=False))


def as_text(cell: Cell) -> str:
    """A spreadsheet keeps a bare date as its midnight, so midnight exactly is no time at all."""
    if isinstance(cell, str):
        cell = float(text) if _SERIAL.fullmatch(text := _plain(cell)) else text
    if isinstance(cell, int | float):
        if not _SERIALS.start <= cell < _SERIALS.stop:
            return f"{cell:.0f}" if 0 < cell < 1e8 else ""
        cell = _SERIAL_EPOCH + dt.timedelta(minutes=round(cell * _MINUTES_A_DAY))
    if isinstance(cell, dt.datetime) and cell.time() != dt.time():
        return f"{cell:%Y-%m-%d %H:%M}"
    return f"{cell:%Y-%m-%d}" if isinstance(cell, dt.date) else str(cell or "")
