"""The time of a birth, from all that was written about it: a clock time, a 時辰, a range, or nothing."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, double_hour_name, middle_of_double_hour
from apps.almanac.calendar.writing.clocks import DAY, Kind, Minutes
from apps.almanac.calendar.writing.scan import Scan
from apps.almanac.calendar.writing.times import ROUGH_MINUTES, WrittenTimes, agreed, find_times
from apps.charts.births.questions import Doubt, Inquiry, verbatim
from apps.common.text.messages import InputError, Message, gettext_noop

_MIDNIGHT = dt.time()
UNKNOWN_CHOICE = {"unknown": Message(gettext_noop("hour unknown"))}


@dataclass(frozen=True, slots=True)
class FieldTimes:
    """What one field says of the time. `words` is all its text but for its dates."""

    scan: Scan
    words: str
    found: WrittenTimes

    @staticmethod
    def take(scan: Scan) -> "FieldTimes":
        return FieldTimes(scan, scan.rest(), find_times(scan))

    @property
    def says_more(self) -> bool:
        """Than a birth can hold."""
        return self.found.is_rough or self.found.is_solar or self.found.has_solar_beside

    @property
    def is_midnight(self) -> bool:
        return [each.time for each in agreed(self.found.times)] == [_MIDNIGHT] if self.found.times else False


@dataclass(frozen=True, slots=True)
class Hour:
    """With no `time`, it lies in `hours`. A rough one is never taken as known, however narrow its range."""

    time: dt.time | None = None
    is_hour_branch: bool = False
    hours: HourRange = WHOLE_DAY
    is_next_day: bool = False
    is_rough: bool = False

    @property
    def may_be_one_double_hour(self) -> bool:
        """15:00-17:00 is how 申 is written, but 8:00-9:00 may include nine o'clock, which is 巳."""
        length = (self.hours.end - self.hours.start) % DAY
        ends_on_edge = self.hours.end % 120 == 60 and not self.hours.is_hour_branch
        return self.time is None and not self.is_rough and 0 < length <= 120 and (length == 120 or not ends_on_edge)


def settle_hour(in_date: FieldTimes, in_time: FieldTimes, inquiry: Inquiry) -> Hour | None:
    """None while a question is open. Raises `InputError` for what is no time."""
    # Programs write a bare date as its midnight.
    is_bare = in_date.is_midnight and in_time.words and ":" in in_date.words
    fields = [in_time] if is_bare else [in_date, in_time]
    times = [time for field in fields for time in field.found.times]
    words = " / ".join(field.words for field in fields if field.found.times)
    if not times:
        inquiry.kept += [each.words for each in fields if each.found.is_unknown or each.found.is_rough]
        return Hour()
    if not all(time.readings for time in times):
        raise InputError("time", Message(gettext_noop("Write the time on the 24-hour clock, such as 14:30.")))
    readings, question = agreed(times), gettext_noop("“%(words)s” can be read in several ways. Which is meant?")
    is_unknown = any(field.found.is_unknown and field.found.times for field in fields)
    if disagree := not readings or is_unknown:
        readings = readings or [reading for time in times for reading in time.readings]
        question = gettext_noop("These do not give the same time: %(words)s. Which is right?")
    if disagree or len(readings) > 1:
        by_id = {choice_id(each): each for each in readings}
        labels = {key: choice_label(each) for key, each in by_id.items()}
        labels |= UNKNOWN_CHOICE if disagree else {}
        if not (answer := inquiry.ask(Doubt.TIME, "time", Message(question, words=words), labels)):
            return None
        inquiry.kept.append(words)
        return _hour(by_id[answer], fields) if answer in by_id else Hour()
    hour = _hour(readings[0], fields)
    if hour.time is None or any(field.says_more for field in fields):
        inquiry.kept += [field.words for field in fields if field.found.times or field.found.is_rough]
    inquiry.notes += _notes(hour, words, fields)
    return hour


def _hour(minutes: Minutes, fields: Sequence[FieldTimes]) -> Hour:
    is_rough = any(field.found.is_rough for field in fields if field.found.times or field is fields[-1])
    if is_rough and minutes.time is not None and not minutes.is_hour_branch:
        edges = ((minutes.start - ROUGH_MINUTES) % DAY, (minutes.start + ROUGH_MINUTES) % DAY or DAY)
        return Hour(hours=HourRange(*edges, is_hour_branch=False), is_next_day=minutes.is_next_day, is_rough=True)
    if is_rough and minutes.time == _MIDNIGHT:  # a bare 子 may be either
        minutes = replace(minutes, start=DAY - 60)
    if is_rough or minutes.time is None:
        return Hour(hours=HourRange.of(minutes), is_next_day=minutes.is_next_day, is_rough=is_rough)
    if any(field.found.is_solar for field in fields):  # it is corrected already, so only its 時辰 is taken
        return Hour(middle_of_double_hour(minutes.time.hour), True, is_next_day=minutes.is_next_day)
    return Hour(minutes.time, minutes.is_hour_branch, is_next_day=minutes.is_next_day)


def _notes(hour: Hour, words: str, fields: Sequence[FieldTimes]) -> list[Message]:
    times = [time for field in fields for time in field.found.times]
    if hour.time is None:
        return []
    if hour.is_hour_branch and hour.time == _MIDNIGHT:
        text = gettext_noop("子 was read as the one that begins this date. For 23:00 to midnight, write 晚子時.")
        return [Message(text)]
    clocks = [time for time in times if time.kind in (Kind.CLOCK, Kind.NUMBER) and time.otherwise]
    is_moved = any(hour.time == time.otherwise[0].time for time in clocks)
    is_open = len(times) == len(clocks) == 1 and hour.time.hour < 12 and not set(words) & set(":：h")
    if is_moved or is_open:
        return [Message(gettext_noop("“%(words)s” was read as %(day)s."), words=words, day=f"{hour.time:%H:%M}")]
    return []


def choice_id(minutes: Minutes) -> str:
    return _name(minutes) + "+1" * minutes.is_next_day


def choice_label(minutes: Minutes) -> Message:
    if minutes.is_next_day:
        return Message(gettext_noop("%(time)s on the next day"), time=_name(minutes))
    return verbatim(_name(minutes))


def _name(minutes: Minutes) -> str:
    if minutes.time is None:
        return str(HourRange.of(minutes))
    return double_hour_name(minutes.time.hour) if minutes.is_hour_branch else f"{minutes.time:%H:%M}"
