"""What tradition says of two palaces' standing, and of a palace's marks.

The sentences are model-written summaries of the passages that they cite. None has been tested. The books' verdicts
on death and on sentences are left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.almanac.calendar.luoshu import CENTRE
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.citations import Citation, miji, yanyi, yuanling
from apps.charts.qimen.explanations import cause, meaning
from apps.charts.qimen.questions import QimenRole, QuestionKind
from apps.charts.qimen.significators import Significator, Standing
from apps.charts.qimen.vocabulary import Dun, QimenPattern
from apps.common.text.messages import Message, gettext_noop
from apps.common.text.terms import Term


class Outlook(Term):
    FAVOURABLE = "favourable", "有利"
    MIXED = "mixed", "利弊互見"
    UNFAVOURABLE = "unfavourable", "不利"


class PalaceMark(Term):
    VOID = "void", "空亡"
    HORSE = "horse", "驛馬"


@dataclass(frozen=True, slots=True)
class Remark:
    """With no `source` it is common teaching, which was checked against no book."""

    text: Message
    source: Citation | None
    outlook: Outlook | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """`cause` holds the things in the palace that make a pattern."""

    name: PalaceMark | QimenPattern
    remark: Remark
    cause: tuple[object, ...] = ()


def _says(text: str, source: Citation | None, outlook: Outlook | None = None) -> Remark:
    return Remark(Message(text), source, outlook)


_GOOD, _MIXED, _BAD = Outlook
_COMPARING, _LOSS, _TRAVELLER = miji("十"), miji("九", "占失物"), yuanling("十五", "占行人")
_CURE, _SICKNESS, _HEARING = miji("八", "占請醫"), miji("十三", "疾病占"), miji("八", "占審官司得理否")

# Each table is by what the matter, or the third party, does to the one that it is compared with.
_OF_MATTER = {
    Standing.FEEDS: _says(gettext_noop("The best standing: it comes to the asker."), _COMPARING, _GOOD),
    Standing.ALIKE: _says(gettext_noop("A good standing: the two are in accord."), _COMPARING, _GOOD),
    Standing.IS_FED: _says(gettext_noop("Costly: the asker gives more than comes back."), _COMPARING, _MIXED),
    Standing.OVERCOMES: _says(gettext_noop("A bad standing: it goes against the asker."), _COMPARING, _BAD),
    Standing.IS_OVERCOME: _says(gettext_noop("It can be had, with effort."), None, _MIXED),
}
_REFUSAL = gettext_noop("A refusal: the two do not come to terms.")
_REFUSED_IN = {QuestionKind.DEAL: miji("十", "占交易"), QuestionKind.MARRIAGE: miji("十", "占婚姻")}
_OF_ILLNESS = {
    Standing.OVERCOMES: _says(gettext_noop("The illness weighs on the asker."), _SICKNESS, _BAD),
    Standing.IS_OVERCOME: _says(gettext_noop("The asker has the better of the illness."), _SICKNESS, _GOOD),
}
_OF_DOCTOR = {
    Standing.OVERCOMES: _says(gettext_noop("Treatment takes effect."), _CURE, _GOOD),
    Standing.IS_OVERCOME: _says(gettext_noop("The illness is stubborn under treatment."), _CURE, _BAD),
}
_LEANS = gettext_noop("The third party leans to this side.")
_OF_ROLE = {
    QimenRole.ILLNESS: _OF_ILLNESS,
    QimenRole.DOCTOR: _OF_DOCTOR,
    QimenRole.MEDICINE: _OF_DOCTOR,
    QimenRole.GO_BETWEEN: {Standing.FEEDS: _says(_LEANS, yuanling("十", "占婚姻"))},
    QimenRole.BROKER: {Standing.FEEDS: _says(_LEANS, miji("十", "占交易"))},
    QimenRole.JUDGE: {
        Standing.FEEDS: _says(_LEANS, _HEARING),
        Standing.OVERCOMES: _says(gettext_noop("It goes against this side."), _HEARING),
    },
    QimenRole.DISPUTE: {
        Standing.OVERCOMES: _says(gettext_noop("It goes against this side."), yuanling("十三", "占詞訟"))
    },
    QimenRole.THIEF: {},
    QimenRole.VALUABLES: {},
}

_VOID = _says(gettext_noop("What is planned here falls through."), _LOSS, _BAD)
_VOID_ILLNESS = _says(gettext_noop("A void favours the cure of a new illness."), miji("八", "占病吉凶"), _GOOD)
_HORSE = _says(gettext_noop("Movement: a journey or a change."), miji("十三", "行人占"))
_COMES_BACK = _says(gettext_noop("What was lost comes back."), _LOSS, _GOOD)
_REVERSALS = (QimenPattern.XING_FANYIN, QimenPattern.MEN_FANYIN)
_AFFLICTIONS = {
    QimenPattern.RUMU: _LOSS,
    QimenPattern.LIUYI_JIXING: yuanling("十八", "占失物"),
    QimenPattern.MENPO: yanyi("二", "門迫宮迫"),
}
_NEAR = gettext_noop("%(role)s is in an inner palace: near, and soon.")
_FAR = gettext_noop("%(role)s is in an outer palace: far, and late.")


def of_standing(kind: QuestionKind, role: QimenRole, standing: Standing) -> Remark | None:
    """What it means that this role's palace stands so to another's. None where the books say nothing."""
    if role in _OF_ROLE:
        return _OF_ROLE[role].get(standing)
    if standing is Standing.IS_OVERCOME and kind in _REFUSED_IN:
        return _says(_REFUSAL, _REFUSED_IN[kind], _BAD)
    return _OF_MATTER[standing]


def palace_marks(chart: QimenChart, placed: Significator) -> Iterator[Mark]:
    if placed.palace.is_void:
        yield Mark(PalaceMark.VOID, _VOID_ILLNESS if placed.role is QimenRole.ILLNESS else _VOID)
    for found in chart.patterns:
        if found.palace == placed.palace.number and found.pattern in _AFFLICTIONS:
            remark = Remark(meaning(found.pattern), _AFFLICTIONS[found.pattern], _BAD)
            yield Mark(found.pattern, remark, cause(chart, found))
    if placed.palace.has_horse:
        yield Mark(PalaceMark.HORSE, _HORSE)


def chart_marks(chart: QimenChart, kind: QuestionKind) -> Iterator[Mark]:
    for pattern in (found.pattern for found in chart.patterns if found.palace is None):
        if kind is QuestionKind.LOST_ITEM and pattern in _REVERSALS:
            yield Mark(pattern, _COMES_BACK)
        else:
            source = yanyi("二") if pattern is QimenPattern.WUBUYU_SHI else _TRAVELLER
            yield Mark(pattern, Remark(meaning(pattern), source))


def of_timing(chart: QimenChart, matter: Significator) -> Remark | None:
    """應期. It gives no date, since the books reach one in three different ways."""
    if matter.palace.number == CENTRE:
        return None
    is_inner = (matter.palace.number in (1, 8, 3, 4)) == (chart.ju.dun is Dun.YANG)
    return Remark(Message(_NEAR if is_inner else _FAR, role=matter.role), yuanling("十六", "占求財"))


def of_contest(one: Significator, other: Significator) -> Remark:
    """In a lawsuit the party whose star is strong in its palace wins."""
    source = yuanling("十三", "占詞訟")
    strong = [party for party in (one, other) if party.vigour and party.vigour.in_palace.is_strong]
    if len(strong) != 1:
        return _says(gettext_noop("Neither party's star is the stronger in its palace."), source)
    text = gettext_noop("%(role)s has the stronger star in its palace, and so the advantage.")
    return Remark(Message(text, role=strong[0].role), source)
