"""A question's answer, and a ranked hour's reasons, in the reader's language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.charts.presenters.qimen.words import named, place_name
from apps.charts.qimen.answers import Answer, Comparison
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.citations import Citation
from apps.charts.qimen.layers import Vigour, palace_element
from apps.charts.qimen.purposes import NEEDS, QimenPurpose, RankedHit
from apps.charts.qimen.remarks import Mark, Outlook, Remark, palace_marks
from apps.charts.qimen.significators import Significator, Standing
from apps.charts.services.qimen import QimenReading
from apps.common.i18n import label, say, word


@dataclass(frozen=True, slots=True)
class Line:
    """A fact of the chart, what tradition makes of it, and where that is said. Any may be empty."""

    fact: str
    meaning: str = ""
    source: str = ""
    outlook: Outlook | None = None


@dataclass(frozen=True, slots=True)
class RoleWords:
    role: str
    symbol: str
    place: str
    strength: str
    marks: list[Line]


@dataclass(frozen=True, slots=True)
class AnswerWords:
    """With no question, it has only the role of 年命."""

    title: str
    roles: list[RoleWords]
    lines: list[Line]
    sources: str
    notes: list[str]


def answer_words(reading: QimenReading) -> AnswerWords | None:
    answer, roles = reading.answer, [_role(reading.chart, placed) for placed in reading.significators]
    if not answer:
        return AnswerWords(roles[0].role, roles, [], "", reading_notes(reading)) if roles else None
    title = _("Question: %(kind)s") % {"kind": label(answer.question.kind)}
    return AnswerWords(title, roles, list(_lines(answer)), sources_text(answer.sources), reading_notes(reading))


def reading_notes(reading: QimenReading) -> list[str]:
    notes = [say(note) for note in reading.answer.notes] if reading.answer else []
    if reading.nian_ming:
        notes.append(_("年命 follows 元靈經 卷十五. Turning its year at 立春 is common teaching, unchecked."))
    if any(placed.hides for placed in reading.significators):
        notes.append(_("† 甲 goes by the stem that hides it in its own pillar: common teaching, unchecked."))
    return notes


def sources_text(sources: Iterable[Citation | None]) -> str:
    return word(tuple(filter(None, sources))) or _("† Common teaching, unchecked")


def comparison_text(comparison: Comparison) -> str:
    one, other = comparison.one, comparison.other
    if one.palace is other.palace:
        text = _("%(one)s and %(other)s share a palace.")
    elif comparison.standing is Standing.ALIKE:
        text = _("%(one)s and %(other)s are alike.")
    elif comparison.standing in (Standing.FEEDS, Standing.IS_FED):
        text = _("%(one)s feeds %(other)s.")
    else:
        text = _("%(one)s overcomes %(other)s.")
    if comparison.standing in (Standing.IS_FED, Standing.IS_OVERCOME):
        one, other = other, one
    return text % {"one": _with_element(one), "other": _with_element(other)}


def strength_text(vigour: Vigour) -> str:
    text = _("%(palace)s in its palace, %(month)s in the month")
    strength = text % {"palace": named(vigour.in_palace), "month": named(vigour.in_month)}
    return " · ".join(filter(None, (strength, word([named(stage) for stage in vigour.stages]))))


def purpose_text(purpose: QimenPurpose) -> str:
    """What the search asks of a direction, and on whose word."""
    needs = NEEDS[purpose]
    bonuses = [*map(named, needs.bonuses), *(f"{named(bonus)}†" for bonus in needs.unchecked)]
    parts = [
        _("Doors: %(doors)s") % {"doors": word([named(door) for door in needs.doors])},
        _("Better with: %(things)s") % {"things": word(bonuses)} if bonuses else "",
        sources_text(needs.sources),
        sources_text(()) if needs.unchecked else "",
    ]
    return " · ".join(filter(None, parts))


def reasons(hit: RankedHit) -> Iterator[tuple[str, bool, str]]:
    """Each reason's id, whether it counts for the hour, and its words, in the order in which they rank it."""
    merits = hit.merits
    if merits.palace.door:
        yield "door", True, _("%(door)s suits the purpose") % {"door": named(merits.palace.door)}
    if merits.is_flawed:
        yield "flawed", False, _("The palace is void, or holds an inauspicious pattern")
    if merits.wonders:
        stems = "".join(stem.zh for stem in merits.wonders)
        yield "wonder", True, _("The Wonder %(stem)s is on the heaven plate") % {"stem": stems}
    for bonus in merits.bonuses:
        name = named(bonus) + "†" * (bonus in NEEDS[hit.purpose].unchecked)
        yield "bonus", True, _("%(thing)s favours the purpose") % {"thing": name}
    if merits.to_nian_ming is Standing.FEEDS:
        yield "nian_ming", True, _("It feeds the palace of your birth year")
    elif merits.to_nian_ming:
        yield "nian_ming", True, _("It matches the palace of your birth year")
    if merits.restless:
        yield "restless", False, word([named(pattern) for pattern in merits.restless])
    else:
        yield "steady", True, _("No 伏吟 or 反吟")


def _lines(answer: Answer) -> Iterator[Line]:
    yield from (_line(comparison_text(each), each.remark) for each in answer.comparisons)
    yield from map(_mark, answer.chart_marks)
    yield from (_line("", remark) for remark in answer.remarks)


def _line(fact: str, remark: Remark | None) -> Line:
    return Line(fact, say(remark.text), sources_text([remark.source]), remark.outlook) if remark else Line(fact)


def _mark(mark: Mark) -> Line:
    return _line(_noted(named(mark.name), word(mark.cause)), mark.remark)


def _role(chart: QimenChart, placed: Significator) -> RoleWords:
    symbol = named(placed.symbol)
    if placed.hides:
        symbol = _("%(head)s, hidden in %(stem)s") % {"head": placed.hides.zh, "stem": placed.symbol.zh} + "†"
    return RoleWords(
        role=label(placed.role),
        symbol=f"{label(placed.pointer)} · {symbol}" if placed.pointer else symbol,
        place=place_name(placed.palace),
        strength=strength_text(placed.vigour) if placed.vigour else "",
        marks=[_mark(mark) for mark in palace_marks(chart, placed)],
    )


def _with_element(placed: Significator) -> str:
    return _noted(label(placed.role), word((placed.palace, palace_element(placed.palace))))


def _noted(name: str, note: str) -> str:
    return _("%(name)s (%(note)s)") % {"name": name, "note": note} if note else name
