"""The event in a row of case records. Old records often give only its year."""

from collections.abc import Mapping
from typing import Any, TypeVar

from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.lists.entries import not_one_of
from apps.charts.births.lists.headings import bare
from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term
from apps.feedback.services.event_dates import check_event_date, read_event_date
from apps.rules.vocabulary import EventType, Valence

COLUMNS = ("event_date", "event_type", "valence", "event")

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
        when = check_event_date(read_event_date(cells["event_date"], "", order), chart, "")
    except InputError as error:
        raise error.at("event_date") from error
    return {
        "day": when.day.isoformat(),
        "when": str(when),
        "type": _term(EventType, cells["event_type"], "event_type"),
        "valence": _term(Valence, cells.get("valence", Valence.NEUTRAL), "valence"),
        "description": cells.get("event", ""),
    }


def _term(kind: type[_Term], text: str, column: str) -> _Term:
    for term in kind:
        if bare(text[:60]) in map(bare, (*term.spellings, *_WORDS.get(term, term).split("|"))):
            return term
    raise not_one_of(column, text, tuple(f"{term} ({term.zh})" for term in kind))
