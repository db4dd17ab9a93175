"""What is written around a birth and bears on it: a place beside the date, or 農曆 or 下午 in a row's notes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange
from apps.almanac.calendar.writing.clocks import Kind, Minutes, WrittenTime, other_half
from apps.almanac.calendar.writing.dates import WrittenDates, find_dates, named_calendars
from apps.almanac.calendar.writing.scan import MAX_LENGTH, Scan
from apps.almanac.calendar.writing.times import agreed, find_times
from apps.almanac.calendar.writing.words import PARTS_OF_DAY
from apps.charts.births.days import Almanac, Day
from apps.charts.births.given import BirthText, Context
from apps.charts.births.locating import hints_of
from apps.charts.births.places import find_place
from apps.charts.births.places.matching import matches
from apps.charts.births.places.names import is_east_asian
from apps.charts.births.questions import Doubt, Inquiry, verbatim
from apps.charts.births.scanning import Scanned
from apps.charts.births.timing import UNKNOWN_CHOICE, Hour, choice_id, choice_label
from apps.common.text.messages import InputError, Message, gettext_noop

_SIZEABLE = 15_000  # people: almost any word is the name of some village
_UNMISTAKABLE = 500_000  # below it are 長子 and Malé, which are everyday words too
_PHRASE = re.compile(rf"[^\n,，;；。()（）]{{1,{MAX_LENGTH}}}")
_LONGEST_PART_OF_DAY = max(map(len, PARTS_OF_DAY))
_MAY_NAME_CALENDAR = re.compile(r"[農农陰阴舊旧閏闰曆历暦國陽阳음윤]|lunar|leap|gregorian|l[iị]ch|nhu[aậ]n|âl|âm", re.I)
_OF_BIRTH = re.compile(r"出生|生[於于まれ]|[時时點点分半午上晨0-9]生|\b(?:born|birth|sinh)\b", re.IGNORECASE)
_ALSO_SAYS = gettext_noop("The row also says “%(words)s”. Which is meant?")


def with_typed_place(text: BirthText, scanned: Scanned, context: Context, inquiry: Inquiry) -> BirthText:
    """If no place is given, with the one that was typed beside the date or the time moved to its own field."""
    if text.place or text.country or text.timezone or text.longitude is not None:
        return text
    for field, cell, words in _maybe_places(scanned):
        if not (found := matches(words)) or found[0].leftover or found[0].entry.weight < _SIZEABLE:
            continue
        if found[0].weight < _UNMISTAKABLE:
            message = Message(gettext_noop("Is “%(words)s” the place of birth?"), words=words)
            labels = {"yes": Message(gettext_noop("Yes")), "keep": Message(gettext_noop("Keep it as a note"))}
            if inquiry.ask(Doubt.BIRTHPLACE, field, message, labels) != "yes":
                return text
        elif (lookup := find_place(words, hints_of(context))).place and not lookup.is_guess:
            taken = gettext_noop("“%(text)s” was taken to be %(place)s (%(zone)s).")
            inquiry.notes.append(Message(taken, text=words, place=lookup.place.label, zone=lookup.place.timezone))
        rest = cell.replace(words, " ", 1)
        return replace(text, place=words, date=rest) if field == "date" else replace(text, place=words, time=rest)
    return text


def check_day(day: Day, found: WrittenDates, asides: Sequence[str], almanac: Almanac, inquiry: Inquiry) -> Day | None:
    """None while a question is open. A date that was given in both calendars is beyond doubt."""
    if len(found.dates) > 1:
        return day
    for phrase in filter(_MAY_NAME_CALENDAR.search, _phrases(asides)):
        calendars, is_leap = named_calendars(Scan(phrase))
        if found.dates[0].is_lunar is not None:  # the date's own word outranks a note's
            calendars, is_leap = set(), is_leap and found.dates[0].is_lunar
        kinds = [(is_lunar, False) for is_lunar in calendars if is_lunar != bool(day.when.lunar)]
        kinds += [(True, False), (True, True)] if is_leap and not day.when.is_leap_month else []
        days = {day.date.isoformat(): day}
        for is_lunar, is_leap_month in kinds:
            when = replace(day.when, lunar=almanac.lunar if is_lunar else None, is_leap_month=is_leap_month)
            with suppress(InputError):
                days.setdefault(when.date.isoformat(), Day(when, when.date))
        if len(days) > 1 and not _gives_the_day(phrase, day, almanac):
            labels = {key: each.label for key, each in days.items()}
            return days.get(inquiry.ask(Doubt.CALENDAR, "date", Message(_ALSO_SAYS, words=phrase), labels))
    return day


def check_hour(hour: Hour, times: Sequence[WrittenTime], asides: Sequence[str], inquiry: Inquiry) -> Hour | None:
    """None while a question is open."""
    for phrase in _phrases(asides):
        if others := {choice_id(each): each for each in _other_times(phrase, hour, times)}:
            own = {"as_given": verbatim(_in_words(hour))} if times else UNKNOWN_CHOICE
            labels = own | {key: choice_label(each) for key, each in others.items()}
            answer = inquiry.ask(Doubt.NOTED_TIME, "time", Message(_ALSO_SAYS, words=phrase), labels)
            if answer not in others:
                return hour if answer else None
            chosen = others[answer]
            hours = WHOLE_DAY if chosen.time else HourRange.of(chosen)
            return Hour(chosen.time, chosen.is_hour_branch and bool(chosen.time), hours, chosen.is_next_day)
    return hour


def _maybe_places(scanned: Scanned) -> Iterator[tuple[str, str, str]]:
    """Each after its field and that field's text. The 約 of 紐約 was taken for "about", so neighbours are tried too."""
    for field, words in scanned.leftovers:
        cell = (scanned.in_date if field == "date" else scanned.in_time).scan.typed
        if words in cell:
            before, _, after = cell.partition(words)
            start, end = (each if is_east_asian(each) else "" for each in (before[-1:], after[:1]))
            yield from ((field, cell, each) for each in dict.fromkeys((words + end, start + words, words)))


def _phrases(asides: Sequence[str]) -> Iterator[str]:
    return (phrase.strip() for aside in asides for phrase in _PHRASE.findall(aside))


def _gives_the_day(phrase: str, day: Day, almanac: Almanac) -> bool:
    """Whether it only repeats the date in the other calendar."""
    for date in find_dates(Scan(phrase)).dates:
        if any(each.date == day.date for each in almanac.days_near(date, day.date, is_lunar=not day.when.lunar)):
            return True
    return False


def _other_times(phrase: str, hour: Hour, times: Sequence[WrittenTime]) -> list[Minutes]:
    """A note's time counts if it speaks of birth. A part of the day by itself can only turn 3:20 into 15:20."""
    is_of_birth = bool(_OF_BIRTH.search(phrase))
    if not is_of_birth and (len(phrase) > _LONGEST_PART_OF_DAY or Scan(phrase).text not in PARTS_OF_DAY):
        return []
    scan = Scan(phrase)
    find_dates(scan, is_expected=False)
    noted = find_times(scan).times
    if not noted or not (readings := agreed(noted)):
        return []
    if not times:
        return readings if is_of_birth else []
    own = agreed(times) or [each for time in times for each in time.readings]
    is_part = all(each.kind is Kind.PART_OF_DAY for each in noted)
    widely = [*readings, *(each for time in noted for each in time.otherwise)]
    if any(one.each & other.each for one in own for other in widely):
        return []
    if is_part and hour.time and not hour.is_hour_branch and not any(time.names_half for time in times):
        turned = other_half(own[0])
        if hour.time.hour <= 12 and any(turned.each & each.each for each in widely):
            return [turned]
    return readings if is_of_birth else []


def _in_words(hour: Hour) -> str:
    if hour.time is None:
        return str(hour.hours)
    return choice_id(Minutes(0, 1, hour.is_hour_branch, hour.time))
