"""The event in a row of case records. Old records often give only its year."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from django.utils import timezone

from apps.almanac.calendar.spellings import DateOrder, read_birth
from apps.charts.births.lists.entries import not_one_of
from apps.charts.births.lists.headings import bare
from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term
from apps.feedback.services.events import check_event_date
from apps.rules.vocabulary import EventType, Valence

COLUMNS = ("event_date", "event_type", "valence", "event")

_YEAR = re.compile(r"([0-9]{4})\s*年?")
_MONTH = re.compile(r"([0-9]{4})\s*[-/年]\s*(0?[1-9]|1[0-2])\s*月?")
_Term = TypeVar("_Term", bound=Term)
_WORDS: dict[Term, str] = {
    EventType.CAREER_CHANGE: "career|work|job|事業|工作|官祿",
    EventType.RELATIONSHIP_CHANGE: "relationship|marriage|感情|婚姻|結婚|離婚",
    EventType.HEALTH_EVENT: "health|illness|健康|疾病|疾厄",
    EventType.FINANCIAL_CHANGE: "finance|financial|wealth|money|財務|財運|財富|財帛",
    Valence.FAVOURABLE: "good|positive|吉|好|順",
    Valence.UNFAVOURABLE: "bad|negative|凶|壞|逆",
    Valence.NEUTRAL: "平|中",
}


def read_event(cells: Mapping[str, Any], chart: Chart, order: DateOrder | None) -> dict[str, str]:
    """As `Case.events` holds it. Raises `InputError`, by column."""
    for column in ("event_date", "event_type"):
        if not cells.get(column):
            raise InputError(column, Message(gettext_noop("An event needs a date and a type.")), "required")
    try:
        day, when = _when(unicodedata.normalize("NFKC", cells["event_date"]), chart, order)
    except InputError as error:
        raise error.at("event_date") from error
    return {
        "day": day.isoformat(),
        "when": when,
        "type": _term(EventType, cells["event_type"], "event_type"),
        "valence": _term(Valence, cells.get("valence", Valence.NEUTRAL), "valence"),
        "description": cells.get("event", ""),
    }


def _when(text: str, chart: Chart, order: DateOrder | None) -> tuple[date, str]:
    """A bare year is the chart's year of that number. A bare month must lie within one of the chart's years."""
    if found := _YEAR.fullmatch(text):
        year = read_birth(f"{found[1]}-08-01").year
        return _within(date(year, 8, 1), date(year, 8, 1), chart)[0], str(year)
    if found := _MONTH.fullmatch(text):
        start = read_birth(f"{found[1]}-{found[2]}-01").date
        first, last = _within(start, start.replace(day=monthrange(start.year, start.month)[1]), chart)
        if first.replace(day=1) != start:
            check_event_date(start, chart, "event_date")  # says whether it is before the birth or still to come
        if chart.luck(first).year != chart.luck(last).year:
            fault = gettext_noop("The chart's year turns in that month. Give the day, or just the year.")
            raise InputError("event_date", Message(fault), "ambiguous_date")
        return first, f"{start:%Y-%m}"
    day = check_event_date(read_birth(text, order=order).date, chart, "event_date")
    return day, day.isoformat()


def _within(first: date, last: date, chart: Chart) -> tuple[date, date]:
    """In the year of the birth, and in this one, only the days that were lived."""
    born, today = chart.moment.clock.date(), timezone.localdate()
    lived = (min(max(day, born), today) if born.year <= day.year <= today.year else day for day in (first, last))
    start, end = (check_event_date(day, chart, "event_date") for day in lived)
    return start, end


def _term(kind: type[_Term], text: str, column: str) -> _Term:
    for term in kind:
        if bare(text[:60]) in map(bare, (*term.spellings, *_WORDS.get(term, term).split("|"))):
            return term
    raise not_one_of(column, text, tuple(f"{term} ({term.zh})" for term in kind))
