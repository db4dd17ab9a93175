"""A report's paragraphs: what a reading offers, which of them make the draft, and what became of each."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext as _

from apps.common.i18n import is_chinese, label
from apps.practice.models import Report
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import ADULT_FROM
from apps.rules.reading.presenters.page import explorer_context
from apps.rules.reading.presenters.segments import Json
from apps.rules.vocabulary import Consensus, Dimension, Topic

BOARD, OWN_WORDS, ANSWER, HEADLINES, YEARS, MONTHS = "board", "own_words", "answer", "headlines", "years", "months"
_RULE = "rule:"
_WITH_NO_SUBJECT = (Dimension.PERSONALITY, Dimension.CAREER, Dimension.RELATIONSHIP, Dimension.WEALTH)
_FOR_A_CHILD = (Dimension.PERSONALITY, Dimension.EDUCATION, Dimension.HEALTH, Dimension.FAMILY)
_ROOM = {"zh": 1500, "en": 4300}  # characters that, with the board and both tables, stay within three pages


class Choice(TypedDict):
    """What is stored of a paragraph. One that was reworded has its `text`, and the heading and rules that it had."""

    key: str
    is_dropped: NotRequired[bool]
    text: NotRequired[str]
    heading: NotRequired[str]
    rule_ids: NotRequired[list[str]]
    remark: NotRequired[str]


@dataclass(frozen=True, slots=True)
class Offer:
    """A paragraph as it was drafted. Each sentence is its text and the rule that it tells, if any.

    `group` is a single statement's dimension, and `caveat` names its school if others disagree with it.
    """

    key: str
    heading: str
    sentences: Sequence[tuple[str, str | None]] = ()
    table: Mapping[str, Any] | None = None
    group: Dimension | None = None
    caveat: str = ""
    gap: str = ""  # between sentences

    @property
    def text(self) -> str:
        return self.gap.join(text for text, _rule in self.sentences)

    @property
    def rule_ids(self) -> list[str]:
        return list(dict.fromkeys(rule for _text, rule in self.sentences if rule))


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`own_text` is the practitioner's. `own_rule_ids` are the rules whose words it replaced."""

    offer: Offer
    is_dropped: bool = False
    own_text: str = ""
    own_rule_ids: Sequence[str] = field(default_factory=list)
    remark: str = ""

    @property
    def key(self) -> str:
        return self.offer.key

    @property
    def text(self) -> str:
        return self.own_text or self.offer.text

    @property
    def is_printed(self) -> bool:
        return not self.is_dropped and bool(self.text or self.offer.table or self.key == BOARD)

    def reworded(self, text: str) -> "Paragraph":
        """No text, or the draft's with other spacing, is the draft again."""
        if text.split() in ([], self.offer.text.split()):
            return replace(self, own_text="", own_rule_ids=[])
        return replace(self, own_text=text, own_rule_ids=self.own_rule_ids if self.own_text else self.offer.rule_ids)

    def as_choice(self) -> Choice:
        choice = Choice(key=self.key)
        if self.is_dropped:
            choice["is_dropped"] = True
        if self.remark:
            choice["remark"] = self.remark
        if self.own_text and self.key != OWN_WORDS:
            choice.update({"text": self.own_text, "heading": self.offer.heading, "rule_ids": [*self.own_rule_ids]})
        return choice


def rule_key(rule_id: str) -> str:
    return _RULE + rule_id


def offers_of(report: Report | None) -> dict[str, Offer]:
    """By key. Call it in the report's language."""
    offers = [Offer(OWN_WORDS, _("From your practitioner"))]
    if report:
        offers.append(Offer(BOARD, _("Ziwei chart")))
        offers += _passages(report.result) if "shown" in report.result else ()
        offers += (Offer(key, table["heading"], table=table) for key, table in report.tables.items())
        offers += _statements(report.result)
    return {each.key: each for each in offers}


def arranged(choices: Sequence[Choice], offers: Mapping[str, Offer], own_words: str) -> list[Paragraph]:
    """A choice that this reading does not offer is left out, unless the practitioner wrote in it."""
    paragraphs = []
    for key, choice in ({each["key"]: each for each in choices} | _if_missing(OWN_WORDS, choices)).items():
        text, remark = own_words if key == OWN_WORDS else choice.get("text", ""), choice.get("remark", "")
        if offer := offers.get(key) or (Offer(key, choice.get("heading", "")) if text or remark else None):
            paragraphs.append(
                Paragraph(offer, choice.get("is_dropped", False), text, choice.get("rule_ids", []), remark)
            )
    return paragraphs


def redrafted(
    choices: Sequence[Choice], report: Report, offers: Mapping[str, Offer], old_draft: Collection[str]
) -> list[Choice]:
    """The draft of a new reading, with all that the practitioner had added, moved, dropped or written."""
    draft = draft_keys(report, offers)
    kept = [each for each in choices if each["key"] in draft or each["key"] not in old_draft or _is_written_in(each)]
    place = 0
    for key in draft:
        keys = [each["key"] for each in kept]
        if key in keys:
            place = keys.index(key) + 1
        else:
            kept.insert(place, Choice(key=key))
            place += 1
    return kept


def draft_keys(report: Report, offers: Mapping[str, Offer]) -> list[str]:
    """The answer, the headlines, the tables, and the paragraphs that bear on the question, while there is room."""
    result = report.result
    if "shown" not in result:  # a stored reading that is only a list of statements
        body = [rule_key(each) for each in result["highlights"]]
    else:
        room = _ROOM["zh" if result["language"].startswith("zh") else "en"]
        room -= sum(len(offers[key].text) for key in (ANSWER, HEADLINES) if key in offers)
        wanted: list[str] = []
        for key in filter(offers.__contains__, _by_relevance(result)):
            if len(offers[key].text) <= room or not wanted:
                wanted.append(key)
                room -= len(offers[key].text)
        body = [key for key in offers if key in wanted]
    return [key for key in (ANSWER, OWN_WORDS, BOARD, HEADLINES, *body, YEARS, MONTHS) if key in offers]


def _by_relevance(result: Json) -> list[str]:
    answer, question = result["answer"] or {}, result["question"] or {}
    subject = SUBJECTS[Topic(answer["topic"])].dimension if answer.get("topic") else question.get("dimension")
    periods = [each for each in answer.get("reasons") or result["periods"] if each["layer"] in ("annual", "decade")]
    years = [_period_key(each) for each in periods if each["layer"] == "annual"]
    decades = [_period_key(each) for each in periods if each["layer"] == "decade"]
    usual = _FOR_A_CHILD if result["age"] < ADULT_FROM else _WITH_NO_SUBJECT
    if answer.get("topic") or (subject and subject != Dimension.GENERAL and usual is not _FOR_A_CHILD):
        return [str(subject), *years, *decades]
    first, *others = map(str, usual)
    return [*years[:1], first, *others, *years[1:], *decades]


def _passages(result: Json) -> Iterator[Offer]:
    def offer(key: str, heading: str, *passages: Json) -> Offer:
        sentences = [(one["text"], one.get("rule_id")) for each in passages for one in each["sentences"] if one["text"]]
        return Offer(key, heading, sentences, gap="\n" if key == HEADLINES else "" if is_chinese() else " ")

    answer = result["answer"]
    reasons = {_period_key(each): each for each in answer["reasons"]} if answer else {}
    periods = reasons | {key: each for each in result["periods"] if (key := _period_key(each)) not in reasons}
    offers = [
        *([offer(ANSWER, _("The answer"), answer["verdict"])] if answer else ()),
        offer(HEADLINES, _("What sets this chart apart"), *result["headlines"]),
        *(offer(str(each["dimension"]), each["name"], each) for each in result["interpretations"]),
        *(offer(key, each["name"], each) for key, each in periods.items()),
    ]
    return (each for each in offers if each.sentences)


def _period_key(passage: Json) -> str:
    """The same in every language: its layer, and the first year in its heading."""
    return "-".join([str(passage["layer"]), *re.findall(r"\d{4}", passage["name"])[:1]])


def _statements(result: Json) -> Iterator[Offer]:
    """One for each rule, however many periods it is stated for."""
    stated: dict[str, list[tuple[Dimension, Json]]] = {}
    for section in explorer_context(result, None)["sections"]:
        for each in (segment for cluster in section.clusters for segment in cluster.segments):
            stated.setdefault(each["rule_id"], []).append((section.dimension, each))
    for rule_id, segments in stated.items():
        dimension, first = segments[0]
        heading = " · ".join(filter(None, [first["title"], *(each["period_label"] for _dimension, each in segments)]))
        caveat = (
            "" if first["standing"] is Consensus.CONSENSUS else f"{first['school_name']} · {label(first['standing'])}"
        )
        yield Offer(
            rule_key(rule_id), heading[:400], [(first["interpretation_text"], rule_id)], None, dimension, caveat
        )


def _if_missing(key: str, choices: Sequence[Choice]) -> dict[str, Choice]:
    return {} if any(each["key"] == key for each in choices) else {key: Choice(key=key)}


def _is_written_in(choice: Choice) -> bool:
    return bool(choice.get("text") or choice.get("remark"))
