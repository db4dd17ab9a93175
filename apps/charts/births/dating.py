"""The day of a birth, from all that was written about it: settled by its place and language, or else asked."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.calendar.lunar import LunarCalendar, months_of, to_lunar
from apps.almanac.calendar.writing.clocks import Dialect
from apps.almanac.calendar.writing.dates import Order, WrittenDate, WrittenDates
from apps.charts.births.days import Almanac, Day, Era, unreadable
from apps.charts.births.questions import Doubt, Inquiry
from apps.common.text.messages import InputError, Message, gettext_noop

_MONTH_IN_WORDS = re.compile("[一二三四五六七八九十]月")
_OLDEST = 100  # years: beyond it, 民國 is no longer the plain reading of a short year


@dataclass(frozen=True, slots=True)
class Habits:
    """How dates are written where the birth was, or by whoever typed it; and what the tick boxes say."""

    almanac: Almanac
    era: Era | None = None
    order: Order | None = None
    is_lunar: bool = False
    is_leap_month: bool = False
    dialects: frozenset[Dialect] = frozenset()
    offers_western_first: bool = False


def settle_day(found: WrittenDates, habits: Habits, inquiry: Inquiry) -> Day | None:
    """None while a question is open. Raises `InputError` for what is no date."""
    if found.names_both_calendars:
        raise InputError("date", Message(gettext_noop("This date is called both lunar and Gregorian. Keep one.")))
    dates = _with_years(found, habits)
    days = [_days(date, dates, habits) for date in dates if date.readings[0].year is not None]
    days += [_days_near(date, days[0], habits) for date in dates if date.readings[0].year is None]
    agreeing = [day for day in days[0] if all(any(day.date == each.date for each in other) for other in days[1:])]
    words = " / ".join(dict.fromkeys(date.words for date in dates))
    if agreeing:
        agreeing = [day for day in agreeing if not _mismatch(day, found)] or agreeing
        day = _narrowed(agreeing, words, habits, inquiry)
    else:
        message = Message(gettext_noop("These dates are not the same day: %(words)s. Which is right?"), words=words)
        with_year = sum(date.readings[0].year is not None for date in dates)
        offered = [day for each in days[:with_year] for day in _gregorian(_usual(each, habits, inquiry))]
        offered += [day for each in days[with_year:] for day in _usual(each, habits, inquiry)]
        day = _ask(Doubt.DATE, message, offered, inquiry)
    if (
        day
        and (mismatch := _mismatch(day, found))
        and not inquiry.ask(Doubt.CHECK, "date", mismatch, {"yes": day.label})
    ):
        return None
    if day and len(dates) == 1:
        _note_calendar(day, inquiry)
    return day


def _with_years(found: WrittenDates, habits: Habits) -> list[WrittenDate]:
    """If no date has a year but its 干支 is given, each year of that name is a reading."""
    dates = list(found.dates)
    if any(date.readings[0].year is not None for date in dates):
        return dates
    years = [year for year in range(1900, habits.almanac.today.year + 1) if _names(year) in found.year_pillars]
    if not years:
        text = gettext_noop("“%(date)s” has no year. Put it before the month, or in a column headed 年.")
        raise InputError("date", Message(text, date=dates[0].words), "no_year")
    readings = tuple(replace(digits, year=year) for year in years for digits in dates[0].readings)
    return [replace(dates[0], readings=readings, is_lunar=dates[0].is_lunar is not False), *dates[1:]]


def _days(date: WrittenDate, dates: Sequence[WrittenDate], habits: Habits) -> list[Day]:
    is_first = date is dates[0]
    calendars = _calendars(date, dates, habits)
    is_leap_month = habits.is_leap_month and (date.is_lunar or is_first)
    if is_leap_month and not any(calendars) and not any(each.is_lunar for each in dates):
        raise InputError("date", Message(gettext_noop("Only a lunar date can be in a leap month.")))
    days, errors = [], []
    for is_lunar in calendars:
        try:
            days += habits.almanac.days(date, is_lunar=is_lunar, is_leap_month=bool(is_leap_month and is_lunar))
        except InputError as error:
            errors.append(error)
    if not days:
        raise errors[0]
    return days


def _calendars(date: WrittenDate, dates: Sequence[WrittenDate], habits: Habits) -> tuple[bool, ...]:
    """Whether it is lunar: both, where that is open."""
    if date.is_lunar is not None:
        return (date.is_lunar,)
    if any(other.is_lunar for other in dates):
        return (False,)
    if date is not dates[0] and date.start != dates[0].start:
        return (False, True)
    if (
        habits.is_lunar
        or date.day_word.startswith(("廿", "卅"))
        or (date.has_year_pillar and _MONTH_IN_WORDS.search(date.words))
    ):
        return (True,)
    # 1985年三月十五, with no 日, and 1985乙丑年3月15日 are as often lunar as not.
    return (False, True) if (date.day_word or date.has_year_pillar) and len(dates) == 1 else (False,)


def _days_near(date: WrittenDate, others: Sequence[Day], habits: Habits) -> list[Day]:
    calendars = (date.is_lunar,) if date.is_lunar is not None else (False, True)
    days = [
        day
        for other in others
        for each in calendars
        for day in habits.almanac.days_near(date, other.date, is_lunar=each)
    ]
    if not days:
        raise unreadable(date.words)
    return days


def _usual(days: list[Day], habits: Habits, inquiry: Inquiry) -> list[Day]:
    """Those in the era and order that were answered or are usual, if any is."""
    era, order = inquiry.answers.get(Doubt.ERA, habits.era), inquiry.answers.get(Doubt.ORDER, habits.order)
    days = [day for day in days if day.era == era] or days
    return [day for day in days if day.order == order] or days


def _gregorian(days: list[Day]) -> list[Day]:
    return [day for day in days if not day.when.lunar] or days


def _narrowed(days: list[Day], words: str, habits: Habits, inquiry: Inquiry) -> Day | None:
    if serial := next((day for day in days if day.is_serial), None):
        is_minguo = inquiry.answers.get(Doubt.ERA) == Era.MINGUO
        days = [serial, *(day for day in days if is_minguo and day.era is Era.MINGUO)]
    for step in (_by_era, _by_order):
        if not (days := step(days, words, habits, inquiry)):
            return None
    message = Message(gettext_noop("“%(words)s” can be read in several ways. Which is meant?"), words=words)
    day = days[0] if len({each.date for each in days}) == 1 else _ask(Doubt.DATE, message, days, inquiry)
    if day and day.is_serial:
        text = gettext_noop("“%(words)s” was read as a spreadsheet's number for the day %(date)s.")
        inquiry.notes.append(Message(text, words=words, date=day.date))
    elif day and (day.era or any(each.id is Doubt.ORDER for each in inquiry.asked)):
        inquiry.notes.append(Message(gettext_noop("“%(words)s” was read as %(day)s."), words=words, day=day.label))
    return day


def _by_era(days: list[Day], words: str, habits: Habits, inquiry: Inquiry) -> list[Day]:
    eras = {day.era: day for day in reversed(days) if day.era}
    if len(eras) < 2:
        return days
    usual = (
        habits.era if habits.era in eras and habits.almanac.today.year - eras[habits.era].date.year < _OLDEST else None
    )
    if any(day.order is not Order.YEAR_FIRST for day in days):
        # 15/03/20 is in doubt in its order too, so it gets one question of its own unless the era rules that out.
        era = inquiry.answers.get(Doubt.ERA, usual)
        return [day for day in days if day.era == era] or days
    message = Message(gettext_noop("The year in “%(words)s” names no era. Which is meant?"), words=words)
    offered = (Era.WESTERN, *Era) if habits.offers_western_first else tuple(Era)
    labels = {str(era): eras[era].label for era in offered if era in eras}
    era = inquiry.ask(Doubt.ERA, "date", message, labels, usual or "")
    return [day for day in days if day.era == era]


def _by_order(days: list[Day], words: str, habits: Habits, inquiry: Inquiry) -> list[Day]:
    orders = {day.order: day for day in reversed(days)}
    if len({day.date for day in days}) < 2 or len(orders) < 2:
        return days
    if Order.YEAR_FIRST in orders:
        order = inquiry.answers.get(Doubt.ORDER, habits.order)
        return [day for day in days if day.order == order] or days
    message = Message(gettext_noop("In “%(words)s”, does the day come first, or the month?"), words=words)
    labels = {str(order): orders[order].label for order in Order if order in orders}
    order = inquiry.ask(Doubt.ORDER, "date", message, labels, habits.order or "")
    return [day for day in days if day.order == order]


def _ask(doubt: Doubt, message: Message, days: Sequence[Day], inquiry: Inquiry) -> Day | None:
    by_id: dict[str, Day] = {}
    for day in days:
        by_id.setdefault(day.date.isoformat(), day)
    return by_id.get(inquiry.ask(doubt, "date", message, {key: day.label for key, day in by_id.items()}))


def _mismatch(day: Day, found: WrittenDates) -> Message | None:
    """A year's 干支 may turn at lunar New Year or at 立春, and people also go by the Gregorian year."""
    lunar_year = to_lunar(day.date).year
    years = {lunar_year, day.when.year, (day.date - dt.timedelta(days=35)).year}
    is_other_animal = any(animal not in (_names(year)[1] for year in years) for animal in found.animals)
    if is_other_animal or any(names not in map(_names, years) for names in found.year_pillars):
        text = gettext_noop("%(date)s is in the year %(pillar)s, not in the one that is written. Is the date right?")
        return Message(text, date=day.date, pillar=year_pillar(lunar_year))
    if any(weekday != day.date.weekday() for weekday in found.weekdays):
        text = gettext_noop("%(date)s is not on the day of the week that is written. Is the date right?")
        return Message(text, date=day.date)
    if any(date.is_past_its_era for date in found.dates):
        return Message(gettext_noop("That era had ended by %(date)s. Is the date right?"), date=day.date)
    return None


def _names(year: int) -> tuple[int, int]:
    pillar = year_pillar(year)
    return pillar.stem.order, pillar.branch.order


def _note_calendar(day: Day, inquiry: Inquiry) -> None:
    when = day.when
    if not when.lunar:
        return
    if not when.is_leap_month and any(m.leap and m.number == when.month for m in months_of(when.year, when.lunar)):
        text = gettext_noop("That year also has a leap month %(month)s. The date was read in the ordinary one.")
        inquiry.notes.append(Message(text, month=when.month))
    other = next(each for each in LunarCalendar if each is not when.lunar)
    with suppress(InputError):
        if (there := replace(when, lunar=other).date) != day.date:
            text = gettext_noop("The date was read in the calendar “%(calendar)s”; in “%(other)s” it is %(date)s.")
            inquiry.notes.append(Message(text, calendar=when.lunar, other=other, date=there))
