"""Each day that a written date could be, in whichever era, order or calendar it leaves open."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.lunar import LunarCalendar, months_of, to_lunar
from apps.almanac.calendar.spellings import TypedBirth, as_text
from apps.almanac.calendar.writing.dates import HEISEI, MINGUO, SHOWA, Digits, Order, WrittenDate
from apps.almanac.calendar.writing.words import LAST_DAY
from apps.common.text.messages import InputError, Message, gettext_noop

_SERIAL = re.compile("[0-9]{5}")


class Era(StrEnum):
    """What a year of two or three digits counts from."""

    MINGUO = "minguo"
    WESTERN = "western"
    SHOWA = "showa"
    HEISEI = "heisei"


@dataclass(frozen=True, slots=True)
class Day:
    """`era` is None for a year that was written in full."""

    when: TypedBirth
    date: dt.date
    order: Order = Order.YEAR_FIRST
    era: Era | None = None
    is_serial: bool = False

    @property
    def label(self) -> Message:
        if self.when.lunar:
            lunar = to_lunar(self.date, self.when.lunar)
            return Message(gettext_noop("%(date)s (lunar %(lunar)s)"), date=self.date, lunar=lunar)
        if self.era in _ERA_LABELS:
            return Message(_ERA_LABELS[self.era], date=self.date, year=self.when.year - _STARTS[self.era])
        if self.era and self.order is Order.YEAR_FIRST:
            return Message(gettext_noop("%(date)s (Western year)"), date=self.date)
        text = gettext_noop("%(date)s (month %(month)s, day %(day)s)")
        return Message(text, date=self.date, month=self.date.month, day=self.date.day)


_STARTS = {Era.MINGUO: MINGUO, Era.SHOWA: SHOWA, Era.HEISEI: HEISEI}
_LENGTHS = {Era.SHOWA: 64, Era.HEISEI: 31}
_ERA_LABELS = {
    Era.MINGUO: gettext_noop("%(date)s (Minguo %(year)s)"),
    Era.SHOWA: gettext_noop("%(date)s (Showa %(year)s)"),
    Era.HEISEI: gettext_noop("%(date)s (Heisei %(year)s)"),
}


@dataclass(frozen=True, slots=True)
class Almanac:
    """The calendars and eras in which one birth's dates are read."""

    lunar: LunarCalendar
    today: dt.date
    has_japanese_eras: bool = False

    def days(self, written: WrittenDate, *, is_lunar: bool, is_leap_month: bool = False) -> list[Day]:
        """Raises the `InputError` of its likeliest reading if it is no day in any."""
        days, errors = list(self._serial(written)), []
        for digits in written.readings:
            for era, year in self._years(digits):
                lunar = self.lunar if is_lunar else None
                when = TypedBirth(year, digits.month, digits.day, lunar, is_leap_month or written.is_leap_month)
                try:
                    if lunar and digits.day == LAST_DAY and not written.words[-1].isdecimal():
                        check_year(year)
                        when = replace(when, day=months_of(year, lunar)[-1].length)
                    check_year(when.date.year)
                    days.append(Day(when, when.date, digits.order, era))
                except InputError as error:
                    errors.append(error)
        if not days:
            raise min(errors, key=lambda error: error.field == "month") if errors else unreadable(written.words)
        return [day for day in days if not (day.era or day.is_serial) or day.date <= self.today] or days

    def days_near(self, written: WrittenDate, near: dt.date, *, is_lunar: bool) -> list[Day]:
        """For a month and a day with no year: each reading in the year that brings it nearest."""
        found = []
        for digits in written.readings:
            days = []
            for year in (near.year - 1, near.year, near.year + 1):
                with suppress(InputError):
                    days += self.days(replace(written, readings=(replace(digits, year=year),)), is_lunar=is_lunar)
            found += sorted(days, key=lambda day: abs(day.date - near))[:1]
        return found

    def _years(self, digits: Digits) -> Iterator[tuple[Era | None, int]]:
        year = digits.year or 0
        if not 0 <= year < 200:
            yield None, year
            return
        is_first = digits.order is Order.YEAR_FIRST
        if is_first and year:
            yield Era.MINGUO, MINGUO + year
        if year < 100:
            yield Era.WESTERN, self.today.year - (self.today.year - year) % 100
        if is_first and self.has_japanese_eras:
            yield from ((era, _STARTS[era] + year) for era, length in _LENGTHS.items() if 0 < year <= length)

    def _serial(self, written: WrittenDate) -> Iterator[Day]:
        """A spreadsheet counts days from 1900. One that is still to come, such as 62315, is no birth."""
        if _SERIAL.fullmatch(written.words):
            with suppress(ValueError):
                if (date := dt.date.fromisoformat(as_text(written.words))) <= self.today:
                    yield Day(TypedBirth(date.year, date.month, date.day), date, is_serial=True)


def unreadable(words: str) -> InputError:
    if not words.strip():
        return InputError("date", Message(gettext_noop("Give the date of birth.")), "required")
    text = gettext_noop("This is not a date that can be read. Write it like 1985-03-15 or 農曆1985年正月廿四.")
    return InputError("date", Message(text))
