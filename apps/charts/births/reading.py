"""The one way from typed text to a birth. Every character is understood, kept as a note, or asked about."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange
from apps.almanac.calendar.moment import Moment, TimeBasis
from apps.almanac.calendar.spellings import TypedBirth
from apps.almanac.calendar.writing.dates import Order
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.births.asides import check_day, check_hour, with_typed_place
from apps.charts.births.dating import Habits, settle_day
from apps.charts.births.days import Era, unreadable
from apps.charts.births.given import BirthText, Context
from apps.charts.births.locating import (
    choose_double_hour,
    double_hours,
    hints_of,
    local_clock,
    settle_place,
    settle_saving,
    zone_named,
)
from apps.charts.births.questions import Doubt, Inquiry, Question
from apps.charts.births.scanning import Scanned, habits_of, scan_birth
from apps.charts.births.timing import Hour, settle_hour
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.vocabulary import Gender
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message, gettext_noop

_STAND_IN = dt.time(12)
# Words that were not understood are only kept, unless they look as if they could change the date or the time.
_WEIGHTY = re.compile(
    r"\d|^[〇零一二三四五六七八九十廿卅半]+$|[一二三四五六七八九十廿半][年月日號号點点時时分刻]|[農农陰阴閏闰]|[曆历暦]$|"
    r"中秋|端午|元宵|除夕|重[陽阳]|七夕|不是|[隔次翌前後后昨明][一二]?[天日晚夜]|\b(?:not|next|previous|hôm)\b|"
    r"\b(?:half|quarter|five|ten|fifteen|twenty|thirty|forty|fifty|rưỡi|kém|setengah)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class BirthAsRead:
    """It is a birth once there are no `questions`; until then it holds what was understood.

    With no `when.time`, the hour lies in `hours`. `kept` are the typed words that a birth has no place for.
    `answered` are the questions that an answer or a habit settled. With `is_doubtful`, something assumed about the
    place could change the chart.
    """

    when: TypedBirth | None
    hours: HourRange = WHOLE_DAY
    location: Mapping[str, Any] = field(default_factory=dict)
    is_daylight_saving: bool | None = None
    notes: tuple[Message, ...] = ()
    kept: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    answered: tuple[Question, ...] = ()
    is_doubtful: bool = False

    @property
    def is_hour_known(self) -> bool:
        return self.when is not None and self.when.time is not None

    @property
    def timezone(self) -> str:
        return str(self.location.get("timezone", DEFAULT_ZONE))

    def moment(self, basis: TimeBasis = TimeBasis.STANDARD) -> Moment:
        """At a stand-in time unless `is_hour_known`. Raises as `settled` does."""
        return self.birth(Gender.FEMALE).moment(basis)  # which no gender changes

    def settled(self) -> TypedBirth:
        """Raises the questions as `InputErrors`."""
        if self.questions or self.when is None:
            raise InputErrors(question.as_error() for question in self.questions)
        return self.when

    def birth(self, gender: Gender) -> Birth:
        """Its time is only a stand-in unless `is_hour_known`. Raises as `settled` does."""
        when = self.settled()
        time = when.time or _STAND_IN
        return Birth(
            when.year,
            when.month,
            when.day,
            time.hour,
            time.minute,
            gender,
            lunar=when.lunar,
            is_leap_month=when.is_leap_month,
            is_daylight_saving=self.is_daylight_saving,
            is_hour_branch=when.is_hour_branch or when.time is None,
            **self.location,
        )


def read_typed(text: BirthText, context: Context | None = None) -> BirthAsRead:
    """Never raises: what cannot be read is a question."""
    context = context or Context()
    inquiry = Inquiry(context.answers)
    try:
        read = _read(text, context, inquiry)
    except InputError as error:
        name = error.field if error.field in ("date", "time", "timezone", "longitude") else "place"
        inquiry.refuse(Doubt(name) if name in ("date", "time") else Doubt.PLACE, name, error.message, error.code)
        read = BirthAsRead(None)
    kept = tuple(dict.fromkeys(filter(None, inquiry.kept)))
    kept = tuple(each for each in kept if not any(each != other and each in other for other in kept))
    if kept:
        inquiry.notes.append(Message(gettext_noop("Kept as written: %(words)s."), words=kept))
    return replace(
        read,
        notes=tuple(inquiry.notes),
        kept=kept,
        questions=tuple(each for each in inquiry.asked if not each.answer),
        answered=tuple(each for each in inquiry.asked if each.answer),
    )


def _read(text: BirthText, context: Context, inquiry: Inquiry) -> BirthAsRead:
    scanned = scan_birth(text)
    if (placed := with_typed_place(text, scanned, context, inquiry)) is not text:
        text, scanned = placed, scan_birth(placed)
    habits = habits_of(text, context)
    when, hour = _day(scanned, text, habits, inquiry), _hour(scanned, text, habits, inquiry)
    if when is None:
        return BirthAsRead(None)
    _settle_leftovers(scanned, inquiry)
    if hour is None:
        return BirthAsRead(when)
    if hour.is_next_day:
        when = _on(when, when.date + dt.timedelta(days=1))
    if context.today and when.date > context.today:
        message = Message(gettext_noop("%(date)s is still to come. Is that the date of birth?"), date=when.date)
        inquiry.ask(Doubt.FUTURE, "date", message, {"yes": Message(gettext_noop("Yes"))})
    read = BirthAsRead(replace(when, time=hour.time, is_hour_branch=hour.is_hour_branch), hour.hours)
    return _located(read, hour, scanned, text, context, inquiry)


def _day(scanned: Scanned, text: BirthText, habits: Habits, inquiry: Inquiry) -> TypedBirth | None:
    try:
        if not scanned.dates.dates:
            raise unreadable(scanned.in_date.scan.typed)
        day = settle_day(scanned.dates, habits, inquiry)
    except InputError as error:
        inquiry.refuse(Doubt.DATE, "date", error.message, error.code)
        return None
    day = day and check_day(day, scanned.dates, text.asides, habits.almanac, inquiry)
    return day.when if day else None


def _hour(scanned: Scanned, text: BirthText, habits: Habits, inquiry: Inquiry) -> Hour | None:
    fields = (scanned.in_date, scanned.in_time)
    in_date, in_time = (replace(each, found=each.found.as_heard_in(habits.dialects)) for each in fields)
    try:
        hour = settle_hour(in_date, in_time, inquiry) if scanned.dates.dates else None
        return hour and check_hour(hour, (*in_date.found.times, *in_time.found.times), text.asides, inquiry)
    except InputError as error:
        inquiry.refuse(Doubt.TIME, "time", error.message, error.code)
        return None


def _settle_leftovers(scanned: Scanned, inquiry: Inquiry) -> None:
    inquiry.kept += [words for _, words in scanned.leftovers]
    if weighty := [(name, words) for name, words in scanned.leftovers if _WEIGHTY.search(words)]:
        text = gettext_noop("“%(words)s” was not understood. Correct it, or keep it as a note.")
        message = Message(text, words=tuple(words for _, words in weighty))
        inquiry.ask(Doubt.WORDS, weighty[0][0], message, {"keep": Message(gettext_noop("Keep it as a note"))})


def _located(
    read: BirthAsRead, hour: Hour, scanned: Scanned, text: BirthText, context: Context, inquiry: Inquiry
) -> BirthAsRead:
    when = read.settled()
    clock = None if when.is_hour_branch else when.time
    zone = scanned.zone
    # An address book's 16:00Z is a program's way to write a moment, and says nothing of where a client was born.
    is_stamp = context.today is not None and zone == 0 and scanned.in_date.words.endswith("Z")
    if zone is not None and not (text.place or text.country or text.timezone or is_stamp):
        text = replace(text, timezone=zone_named(zone))
    if not (placed := settle_place(text, when.date, clock, context, inquiry)):
        return read
    timezone = placed.location.get("timezone", DEFAULT_ZONE)
    saving = scanned.is_daylight_saving if text.is_daylight_saving is None else text.is_daylight_saving
    if clock is not None:
        local: dt.datetime | None = dt.datetime.combine(when.date, clock)
        if local and zone is not None and (local := local_clock(local, zone, timezone, inquiry)):
            when = replace(_on(when, local.date()), time=local.time())
        if local and saving is None:
            saving = settle_saving(local, timezone, inquiry)
    elif zone is not None:
        inquiry.kept += [scanned.in_date.words, scanned.in_time.words]
    if when.time is None and hour.hours != WHOLE_DAY:
        middles = double_hours(when.date, hour.hours, placed.location, context.basis, saving)
        middle = middles[0] if hour.may_be_one_double_hour and len(middles) == 1 else None
        if middle := middle or (choose_double_hour(middles, inquiry) if context.needs_hour else None):
            when = replace(_on(when, middle.date()), time=middle.time(), is_hour_branch=True)
    elif when.time is None and context.needs_hour:
        message = Message(gettext_noop("Give the time of birth, such as 14:30 or 未時."))
        inquiry.refuse(Doubt.TIME, "time", message, "required")
    return replace(read, when=when, location=placed.location, is_daylight_saving=saving, is_doubtful=placed.is_doubtful)


def _on(when: TypedBirth, date: dt.date) -> TypedBirth:
    """Raises `InputError` for a day beyond the calendar's."""
    if date == when.date:
        return when
    check_year(date.year, "date")
    return replace(when, year=date.year, month=date.month, day=date.day, lunar=None, is_leap_month=False)


def with_hints(context: Context, rows: Iterable[BirthText], stated: Iterable[Order] = ()) -> Context:
    """The context for each row of a file, with what its rows together make plain.

    One row's 25/3/1985 shows that the day comes first, and one row's 民國 or 101/5/20 shows the era.
    `stated` is the order that its headings give.
    """
    places = []
    orders: set[str] = set(stated)
    eras: set[str] = set()
    for row in rows:
        places.append(row.place or row.country)
        with suppress(InputError):
            for date in scan_birth(row).dates.dates[:1]:
                possible = [each for each in date.readings if each.month <= 12 and each.day <= 31]
                if len(date.readings) > 1 and len(possible) == 1:
                    orders.add(possible[0].order)
                if date.is_minguo or all(100 <= (each.year or 0) < 200 for each in date.readings):
                    eras.add(Era.MINGUO)
    shown = {Doubt.ORDER: orders - {Order.YEAR_FIRST}, Doubt.ERA: eras}
    answers = {doubt.value: str(*found) for doubt, found in shown.items() if len(found) == 1}
    hints = hints_of(context).with_rows(filter(None, places))
    countries = (hints.rows_country,) if hints.rows_country else ()
    return replace(context, answers=answers | dict(context.answers), countries=countries, rows_zone=hints.rows_zone)
