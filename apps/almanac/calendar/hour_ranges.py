"""A time of birth that is only known to lie in a range, as people type it."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from apps.almanac.calendar.cycle import hour_branch
from apps.almanac.calendar.writing.clocks import Minutes
from apps.almanac.calendar.writing.scan import MAX_LENGTH, Scan
from apps.almanac.calendar.writing.times import agreed, find_times
from apps.common.text.messages import InputError, Message, gettext_noop

_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class HourRange:
    """Minutes from midnight, `end` excluded. One that passes midnight holds both ends of the same date.

    With `is_hour_branch` it is of whole 時辰, which get no clock correction.
    """

    start: int = 0
    end: int = _DAY
    is_hour_branch: bool = True

    def __str__(self) -> str:
        """What `read_range` reads back."""
        if not self.is_hour_branch:
            return "-".join(f"{edge // 60:02}:{edge % 60:02}" for edge in (self.start, self.end))
        return f"{double_hour_name(self.start // 60)}-{double_hour_name((self.end - 1) // 60)}"

    @staticmethod
    def of(minutes: Minutes) -> "HourRange":
        return HourRange(minutes.start, minutes.end, minutes.is_hour_branch)

    def times(self) -> Iterator[dt.time]:
        """Its first and last minutes, and enough between them to touch every 時辰."""
        last = self.start + (self.end - self.start - 1) % _DAY
        for minute in (*range(self.start, last, 30), last):
            yield dt.time(*divmod(minute % _DAY, 60))


WHOLE_DAY = HourRange()


def double_hour_name(hour: int) -> str:
    """The 時辰 of an hour on the clock, with the two 子 told apart."""
    return {0: "早子時", 23: "晚子時"}.get(hour, f"{hour_branch(hour).zh}時")


def middle_of_double_hour(hour: int) -> dt.time:
    return dt.time(hour, 30) if hour in (0, 23) else dt.time(2 * hour_branch(hour).order)


def find_range(text: str) -> HourRange | None:
    """`13:00-17:00`, `下午2-4點`, `午時至申時` or `上午`. Nothing, or a word such as 不詳, is the whole day."""
    if len(text) > MAX_LENGTH:
        return None
    scan = Scan(text)
    found = find_times(scan)
    if scan.leftovers():
        return None
    if not found.times:
        return WHOLE_DAY
    readings = agreed(found.times)
    return HourRange.of(readings[0]) if len(readings) == 1 and readings[0].time is None else None


def read_range(text: str, field: str = "hour_range") -> HourRange:
    if found := find_range(text):
        return found
    raise InputError(field, Message(gettext_noop("Write the range like 13:00-17:00 or 午時-申時.")))
