"""A question put to a chart: who stands where, how their palaces stand to each other, and what afflicts them."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.almanac.calendar.luoshu import RING
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.citations import Citation
from apps.charts.qimen.questions import QimenRole, Question, QuestionKind, method_for
from apps.charts.qimen.remarks import Mark, Remark, chart_marks, of_contest, of_standing, of_timing
from apps.charts.qimen.significators import Significator, Standing, place, standing
from apps.charts.qimen.vocabulary import PanType, PlateStyle
from apps.common.text.messages import Message, gettext_noop

_HEALERS = (QimenRole.DOCTOR, QimenRole.MEDICINE)
_MOOT = gettext_noop("Both parties fall in one palace, so this method cannot tell them apart.")
_CAUTIONS = {
    QuestionKind.WEALTH: gettext_noop("Taking the day stem for the asker is common teaching, unchecked."),
    QuestionKind.HEALTH: gettext_noop("This is no diagnosis, and no reason to put off or change any treatment."),
    QuestionKind.LAWSUIT: gettext_noop(
        "Books differ on 天乙. Here it is the star whose home palace the Chief has taken. This is not legal advice."
    ),
}


@dataclass(frozen=True, slots=True)
class Comparison:
    """What `one`'s palace does to `other`'s."""

    one: Significator
    other: Significator
    standing: Standing
    remark: Remark | None


@dataclass(frozen=True, slots=True)
class Answer:
    """Nothing in it is totalled. `sources` are those of the roles: with none, they are common teaching."""

    question: Question
    asker: Significator
    matters: tuple[Significator, ...]
    others: tuple[Significator, ...]
    comparisons: tuple[Comparison, ...]
    chart_marks: tuple[Mark, ...]
    remarks: tuple[Remark, ...]
    sources: tuple[Citation, ...]
    notes: tuple[Message, ...]


def ask(chart: QimenChart, question: Question) -> Answer:
    method, kind = method_for(question), question.kind
    (asker,), matters, others = (
        tuple(place(chart, role, sign) for role, sign in roles.items())
        for roles in (method.asker, method.matters, method.others)
    )
    # Under 星伏吟 the Chief is at home, so 天乙 is the Chief itself and there is nothing to compare.
    is_moot = kind is QuestionKind.LAWSUIT and asker.palace is matters[0].palace
    return Answer(
        question,
        asker,
        matters,
        others,
        comparisons=() if is_moot else tuple(_comparisons(kind, asker, matters, others)),
        chart_marks=tuple(chart_marks(chart, kind)),
        remarks=() if is_moot else tuple(filter(None, _remarks(chart, kind, asker, matters))),
        sources=method.sources,
        notes=(*([Message(_MOOT)] if is_moot else []), *_notes(chart, question, asker)),
    )


def _comparisons(
    kind: QuestionKind, asker: Significator, matters: tuple[Significator, ...], others: tuple[Significator, ...]
) -> Iterator[Comparison]:
    """Each matter with the asker, and each healer with the illness. A third party only where it takes a side."""

    def compare(one: Significator, other: Significator) -> Comparison:
        how = standing(one.palace, other.palace)
        return Comparison(one, other, how, of_standing(kind, one.role, how))

    yield from (compare(matter, asker) for matter in matters)
    for third in others:
        if third.role in _HEALERS:
            yield compare(third, matters[0])
        else:
            yield from (each for party in (asker, *matters) if (each := compare(third, party)).remark)


def _remarks(
    chart: QimenChart, kind: QuestionKind, asker: Significator, matters: tuple[Significator, ...]
) -> Iterator[Remark | None]:
    if kind is QuestionKind.LAWSUIT:
        yield of_contest(asker, matters[0])
    elif kind not in (QuestionKind.HEALTH, QuestionKind.TRAVEL):  # there, "near" and "soon" would mean nothing
        yield from (of_timing(chart, matter) for matter in matters)


def _notes(chart: QimenChart, question: Question, asker: Significator) -> Iterator[Message]:
    kind = question.kind
    if kind is QuestionKind.TRAVEL and not question.direction:
        kindly = (Standing.FEEDS, Standing.ALIKE)
        good = [each for each in map(chart.plates.palace, RING) if standing(each, asker.palace) in kindly]
        text = gettext_noop("No direction of travel was given. These feed or match the asker's palace: %(directions)s.")
        yield Message(text, directions=tuple(palace.direction for palace in good))
    if kind is QuestionKind.MARRIAGE and not question.gender:
        yield Message(gettext_noop("The asker's gender was not given, so this is read from the woman's side."))
    if kind is QuestionKind.LAWSUIT and not question.side:
        yield Message(gettext_noop("The asker's side was not given, so this is read from the plaintiff's."))
    if kind in _CAUTIONS:
        yield Message(_CAUTIONS[kind])
    if chart.pan_type is not PanType.HOUR or chart.style is not PlateStyle.ROTATING:
        yield Message(gettext_noop("These methods are meant for an hour chart on the rotating plate."))
