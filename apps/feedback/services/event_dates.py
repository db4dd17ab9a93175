"""The date of an event as it is typed: a day, or just a month or a year."""

import re
from datetime import date, datetime

from django.utils import timezone

from apps.almanac.calendar.spellings import DateOrder, as_text, read_birth, read_when
from apps.almanac.calendar.writing import words
from apps.almanac.calendar.writing.scan import MAX_LENGTH, NUMERALS, Scan, any_of
from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.dates import EventDate, Precision
from apps.rules.reading.services import today_at

# Each way to write a year or a month alone, and how to make of it a whole date that the calendar's grammar reads.
_PARTIAL = (
    (rf"(?:n[ăa]m )?([^\d年月]*(?:\d{{1,4}}|[{NUMERALS}元]+)) ?年?", "{}年8月1日", Precision.YEAR),
    (r"([^月]+年[^月]+月)份?", "{}15日", Precision.MONTH),
    (r"(\D*\d{1,4}) ?[-/.年 ] ?(\d{1,2})", "{}年{}月15日", Precision.MONTH),
    (r"(?:th[áa]ng )?(\d{1,2})(?: ?[-/.,] ?| n[ăa]m | )(\d{4})", "{1}年{0}月15日", Precision.MONTH),
    (rf"({any_of(words.MONTHS)})[-/., ]*(\d{{4}})", "15 {} {}", Precision.MONTH),
    (rf"(\d{{4}})[-/., ]*({any_of(words.MONTHS)})\.?", "15 {1} {0}", Precision.MONTH),
)


def read_event_date(text: str, field: str, order: DateOrder | None = None) -> EventDate:
    """Raises `InputError`. `order` settles a day that can be read both ways."""
    try:
        return _partial(text) or EventDate(_day(text, order))
    except InputError as error:
        raise error.at(field) from error


def check_event_date(when: EventDate, chart: Chart, field: str) -> EventDate:
    """Some of it must lie from the birth to today, in the birth's time zone. Returns it with a day that does."""
    born, today = chart.moment.clock.date(), max(today_at(chart), timezone.localdate())
    lived = when.within(born, today)
    if lived.day < born:
        raise InputError(field, Message(gettext_noop("That date is before the birth.")), "before_birth")
    if lived.day > today:
        raise InputError(field, Message(gettext_noop("That date is still to come.")), "future")
    return lived


def _partial(text: str) -> EventDate | None:
    plain = " ".join(Scan(text).text.split()) if len(text) <= MAX_LENGTH else ""
    for pattern, whole, precision in _PARTIAL:
        if found := re.fullmatch(pattern, plain):
            try:
                return EventDate(read_birth(whole.format(*found.groups())).date, precision)
            except InputError as error:
                if error.code == "out_of_range":
                    raise
    return None


def _day(text: str, order: DateOrder | None) -> date:
    try:
        when = read_birth(text, order=order).date if order else read_when(as_text(text), "")
    except InputError as error:
        if error.code != "invalid":
            raise
        fault = gettext_noop("Write a year, a month or a day, such as 2019, 2019-06 or 2019-06-30.")
        raise InputError("", Message(fault)) from error
    return when.date() if isinstance(when, datetime) else when
