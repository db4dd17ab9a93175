"""A birth's cells as text, with the dates and times found in them, and the writer's order of day and month and era."""

import datetime as dt
import re
from dataclasses import dataclass, replace

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import Cell, as_text
from apps.almanac.calendar.writing import words
from apps.almanac.calendar.writing.clocks import Dialect
from apps.almanac.calendar.writing.dates import Order, WrittenDates, find_dates
from apps.almanac.calendar.writing.scan import MAX_LENGTH, Scan, any_of, spelled
from apps.charts.births.dating import Habits
from apps.charts.births.days import Almanac, Era
from apps.charts.births.given import BirthText, Context
from apps.charts.births.locating import hints_of, place_words
from apps.charts.births.places import find_place
from apps.charts.births.timing import FieldTimes
from apps.common.text.languages import Language
from apps.common.text.messages import InputError, Message, gettext_noop

_MINUTES_A_DAY = 24 * 60
_SERIAL_AND_TIME = re.compile(r"[0-9]{5}\.[0-9]+")
_PART_OF_DAY = re.compile(r"0\.[0-9]{3,}")
_SPREADSHEET_EPOCH = re.compile(r"^(?:1899[-/]12[-/]3[01]|190[04][-/]0?1[-/]0?[01])[ T]")  # the date of a bare time
_VIETNAMESE_DATE = re.compile(any_of([*spelled(words.VIETNAMESE_DATE), "âm"]))
_VIETNAMESE_TIME = re.compile(any_of(words.VIETNAMESE_TIME))
_CANTONESE = re.compile(any_of(words.CANTONESE))
_COUNTRIES_OF_ZONES = {
    "asia/hong_kong": "HK",
    "asia/macau": "MO",
    "asia/taipei": "TW",
    "asia/tokyo": "JP",
    "asia/ho_chi_minh": "VN",
    "asia/saigon": "VN",
}


@dataclass(frozen=True, slots=True)
class Scanned:
    """`leftovers` are the words that were not understood, each after its field's name."""

    dates: WrittenDates
    in_date: FieldTimes
    in_time: FieldTimes
    leftovers: tuple[tuple[str, str], ...]

    @property
    def zone(self) -> str | int | None:
        return self.in_date.found.zone if self.in_time.found.zone is None else self.in_time.found.zone

    @property
    def is_daylight_saving(self) -> bool | None:
        in_time = self.in_time.found.is_daylight_saving
        return self.in_date.found.is_daylight_saving if in_time is None else in_time


def scan_birth(text: BirthText) -> Scanned:
    """Raises `InputError` for text that is too long."""
    cells = (("date", _date_text(text.date)), ("time", _time_text(text.time)), ("date", text.lunar_date))
    for name, typed in (*cells, ("place", text.place), ("place", text.country)):
        if len(typed) > MAX_LENGTH:
            message = Message(gettext_noop("Keep this to %(limit)s characters."), limit=MAX_LENGTH)
            raise InputError(name, message, "max_length")
    date, time, lunar = (Scan(typed) for _, typed in cells)
    found = [find_dates(date), find_dates(time, is_expected=False), find_dates(lunar)]
    in_lunar = tuple(replace(each, is_lunar=each.is_lunar is not False, start=-2) for each in found[2].dates)
    dates = WrittenDates(
        (*found[0].dates, *(replace(each, start=-1) for each in found[1].dates), *in_lunar),
        found[0].year_pillars + found[2].year_pillars,
        tuple(weekday for each in found for weekday in each.weekdays),
        any(each.names_both_calendars for each in found),
        tuple(animal for each in found for animal in each.animals),
    )
    in_date, in_time = FieldTimes.take(date), FieldTimes.take(time)
    leftovers = [
        (name, each) for (name, _), scan in zip(cells, (date, time, lunar), strict=True) for each in scan.leftovers()
    ]
    return Scanned(dates, in_date, in_time, tuple(leftovers))


def habits_of(text: BirthText, context: Context) -> Habits:
    """A birth with no known place is taken to be where the file's others were, or else at home."""
    hints = hints_of(context)
    lookup = find_place(place_words(text), hints) if place_words(text) else None
    places = [lookup.place] if lookup and lookup.place else lookup.choices if lookup else []
    countries = {place.country_code for place in places} or {_COUNTRIES_OF_ZONES.get(text.timezone.lower(), "")}
    if not places and not text.timezone:
        countries = set(context.countries) or {hints.home.country_code if hints.home else ""}
    typed = Scan(" ".join(each for each in (text.date, text.time, text.lunar_date) if isinstance(each, str))).text
    is_vietnamese = bool(_VIETNAMESE_DATE.search(typed))
    in_vietnam = countries == {"VN"}
    lunar = context.lunar_calendar or (LunarCalendar.VIETNAMESE if in_vietnam else LunarCalendar.CHINESE)
    almanac = Almanac(
        LunarCalendar.VIETNAMESE if is_vietnamese else lunar,
        context.today or dt.date.today(),
        has_japanese_eras="JP" in countries or context.language is Language.JAPANESE,
    )
    is_day_first = (
        is_vietnamese or in_vietnam or context.language is Language.VIETNAMESE or _VIETNAMESE_TIME.search(typed)
    )
    era, order = Era.MINGUO if countries == {"TW"} else None, Order.DAY_FIRST if is_day_first else None
    is_cantonese = countries & {"HK", "MO", "MY"} or any(place.region == "Guangdong" for place in places)
    spoken = {Dialect.CANTONESE: is_cantonese or _CANTONESE.search(typed), Dialect.VIETNAMESE: is_day_first}
    dialects = frozenset(dialect for dialect, is_spoken in spoken.items() if is_spoken)
    return Habits(almanac, era, order, text.is_lunar, text.is_leap_month, dialects, countries == {"CN"})


def _date_text(cell: Cell) -> str:
    """A whole number stays one: it may be a spreadsheet's day, or a date with nothing between its parts."""
    if isinstance(cell, str) and not _SERIAL_AND_TIME.fullmatch(cell.strip()):
        return cell
    if isinstance(cell, str | int | float) and not isinstance(cell, bool):
        number = float(cell) if isinstance(cell, str) or abs(cell) < 1e15 else 0.5
        return f"{number:.0f}" if number.is_integer() else as_text(number) or str(number)
    return as_text(cell)


def _time_text(cell: Cell) -> str:
    """A number below one is a spreadsheet's part of a day."""
    if isinstance(cell, dt.datetime) and cell.year > 1904:
        return f"{cell:%Y-%m-%d %H:%M}"
    if isinstance(cell, dt.datetime | dt.time):
        return f"{cell:%H:%M}"
    if isinstance(cell, str) and _PART_OF_DAY.fullmatch(cell.strip()):
        cell = float(cell)
    if isinstance(cell, int | float) and 0 <= cell < 1:
        hour, minute = divmod(min(round(cell * _MINUTES_A_DAY), _MINUTES_A_DAY - 1), 60)
        return f"{hour:02}:{minute:02}"
    if isinstance(cell, float):
        return f"{cell:.2f}".removesuffix(".00")
    return "" if cell is None else _SPREADSHEET_EPOCH.sub("", str(cell))
