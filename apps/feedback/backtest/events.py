"""A case's event, and reading one from a row of case records. Old records often give only its year."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import Any, TypeVar

from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.lists.entries import not_one_of
from apps.charts.births.lists.headings import bare
from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term
from apps.feedback.evidence.dates import EventDate, Precision
from apps.feedback.models import Case
from apps.feedback.services.event_dates import check_event_date, read_event_date
from apps.feedback.vocabulary import EVENT_TYPES
from apps.rules.vocabulary import EventType, Topic, Valence

COLUMNS = ("event_date", "topic", "event_type", "valence", "event")

_Term = TypeVar("_Term", bound=Term)
_WORDS: dict[Term, str] = {
    EventType.CAREER_CHANGE: "career|work|job|事業|工作|官祿",
    EventType.RELATIONSHIP_CHANGE: "relationship|marriage|感情|婚姻|結婚|離婚",
    EventType.HEALTH_EVENT: "health|illness|健康|疾病|疾厄",
    EventType.FINANCIAL_CHANGE: "finance|financial|wealth|money|財務|財運|財富|財帛",
    Topic.MARRIAGE: "wedding|結婚|婚嫁|成婚",
    Topic.RELATIONSHIP_STRAIN: "divorce|break-up|離婚|分手",
    Topic.CHILDREN: "child|childbirth|生子|生育|添丁",
    Topic.JOB_CHANGE: "new job|換工作|跳槽",
    Topic.PROMOTION: "升職|晉升|升官",
    Topic.BUSINESS: "開業|開店",
    Topic.HOME: "moving|置產|搬遷|搬家|買房|購屋",
    Topic.ABROAD: "出國|遠行|移民|留學",
    Topic.EXAMS: "exam|升學",
    Topic.HEALTH: "illness|疾病",
    Topic.DISPUTES: "dispute|lawsuit|是非|官司",
    Valence.FAVOURABLE: "good|positive|吉|好|順",
    Valence.UNFAVOURABLE: "bad|negative|凶|壞|逆",
    Valence.NEUTRAL: "平|中",
}


@dataclass(frozen=True, slots=True)
class CaseEvent:
    when: EventDate
    type: EventType
    valence: Valence
    topic: Topic | None
    description: str

    @property
    def key(self) -> str:
        """Equal for events that are alike in every detail."""
        return sha256(repr(self.cells()).encode()).hexdigest()[:16]

    def cells(self) -> dict[str, str]:
        """By column, as `read_event` takes them."""
        texts = (self.when, self.topic or "", self.type, self.valence, self.description)
        return dict(zip(COLUMNS, map(str, texts), strict=True))

    def as_json(self) -> dict[str, str]:
        """`when` is only as exact as the record was, and `day` stands for it."""
        dates = {"day": self.when.day.isoformat(), "when": str(self.when)}
        details = {"type": self.type.value, "valence": self.valence.value, "description": self.description}
        return dates | details | ({"topic": self.topic.value} if self.topic else {})

    @staticmethod
    def from_json(data: Mapping[str, str]) -> "CaseEvent":
        precision = (Precision.YEAR, Precision.MONTH, Precision.DAY)[data["when"].count("-")]
        when, topic = EventDate(date.fromisoformat(data["day"]), precision), data.get("topic")
        kinds = EventType(data["type"]), Valence(data["valence"]), Topic(topic) if topic else None
        return CaseEvent(when, *kinds, data["description"])


def events_of(case: Case) -> list[CaseEvent]:
    return list(map(CaseEvent.from_json, case.events))


def read_event(cells: Mapping[str, Any], chart: Chart, order: DateOrder | None) -> CaseEvent:
    """Raises `InputError`, by column."""
    for column in ("event_date", "topic" if "topic" in cells else "event_type"):
        if not cells.get(column):
            raise InputError(column, Message(gettext_noop("An event needs a date, and a topic or a type.")), "required")
    when = check_event_date(read_event_date(cells["event_date"], "event_date", order), chart, "event_date")
    topic = _term(Topic, cells["topic"], "topic") if "topic" in cells else None
    usual_type = EVENT_TYPES[topic] if topic else ""
    event_type = _term(EventType, cells.get("event_type", usual_type), "event_type")
    valence = _term(Valence, cells.get("valence", Valence.NEUTRAL), "valence")
    return CaseEvent(when, event_type, valence, topic, cells.get("event", ""))


def _term(kind: type[_Term], text: str, column: str) -> _Term:
    for term in kind:
        if bare(text[:60]) in map(bare, (*term.spellings, *_WORDS.get(term, term).split("|"))):
            return term
    raise not_one_of(column, text, tuple(f"{term} ({term.zh})" for term in kind))
