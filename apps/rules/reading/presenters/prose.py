"""Paragraphs and headlines as sentences. Each leads back to a rule or to weighed stars."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Branch, year_pillar
from apps.charts.conditions.vocabulary import Group, Scope
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.overlay import LayerStar, Overlay
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Transformation
from apps.charts.ziwei.weighing import Band
from apps.common.i18n import bilingual, is_chinese, label, per_language, word
from apps.rules.reading.composer.paragraphs import Paragraph
from apps.rules.reading.composer.periods import PeriodReading
from apps.rules.reading.composer.points import Joint, Point
from apps.rules.reading.composer.reading import Headline
from apps.rules.reading.composer.statements import TONES, Statement
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.segments import texts_of
from apps.rules.vocabulary import Dimension

_STOPS = "。.！!？?"
_MOST_WITNESSES = 3
# A long cause is told without what its title rules out. The rule's own card has all of it.
_LONG_CAUSE = 54  # bytes, in which 18 Chinese characters and nine English words are about as long
_RULED_OUT = re.compile(
    r"，(?:同宮|同宫)?[不無无非][^，（]*|(?:,? (?:and )?(?:without|with no)|, (?:and )?not) (?:[^,:]|, (?=[A-Z]))*"
)
_GROUPS = {
    "煞|空劫|malefic": Group.SIX_MALEFICS.stars,
    "吉|lucky": Group.SIX_LUCKY.stars,
    "空亡|void": Group.VOIDS.stars,
}
_OF_A_STAR = ("落陷", "廟", "庙", "入廟", "入庙", "化", "獨坐", "独坐", "不落陷", "dim", "bright", "alone", "not ")
_OF_COMPANY = ("見", "见", "會", "会", "逢", "得")
_PLAIN_OPENINGS = ("The ", "A ", "An ", "No ", "Both ", "Two ", "Stacked ", "Natal ", "Annual ")  # of a title


@dataclass(frozen=True, slots=True)
class Sentence:
    """With no `statement`, it reports the chart. `branches` are the palaces that it rests on."""

    text: str
    statement: Statement | None = None
    branches: Sequence[Branch] = ()


def text_of(sentences: Iterable[Sentence]) -> str:
    return words.joined(each.text for each in sentences)


def paragraph_sentences(paragraph: Paragraph, natal: NatalChart) -> Iterator[Sentence]:
    if paragraph.dimension is Dimension.EDUCATION and not any(part.weighing for part in paragraph.parts):
        yield _literary_stars(natal)
    elif paragraph.dimension is Dimension.EDUCATION:
        yield Sentence(_("A child’s schooling is read from the palace of parents and teachers."))
    for part in paragraph.parts:
        if part.weighing:
            yield Sentence(words.palace_sentence(Overlay(natal), part.weighing), branches=[part.weighing.branch])
        yield from told(part.points, part.weighing.band if part.weighing else None)


def period_heading(period: PeriodReading) -> str:
    span, luck = period.span, period.timing.luck
    if period.scope is Scope.ANNUAL:
        values = {"year": span.year, "pillar": word(year_pillar(span.year)), "age": luck.age}
        return _("%(year)s (%(pillar)s), at %(age)s") % values
    if period.scope is Scope.MONTHLY:
        values = {"month": words.month_name(span), "start": words.day_name(span.start), "end": words.day_name(span.end)}
        return words.capital(_("%(month)s (%(start)s to %(end)s)") % values)
    first, last = luck.decade.age_start, luck.decade.age_end
    if not luck.decade.number:
        return _("The childhood limit at %(age)s") % {"age": first}
    years = {"start": span.year, "end": span.year + last - first, "first": first, "last": last}
    return _("The decade %(start)s–%(end)s (ages %(first)s–%(last)s)") % years


def period_sentences(period: PeriodReading, *, is_whole: bool = True) -> Iterator[Sentence]:
    """A 疊忌 comes before any statement. Unless `is_whole`, the 四化 that meet nothing are left out."""
    overlay = period.overlay
    yield Sentence(words.palace_sentence(overlay, period.weighing), branches=[period.weighing.branch])
    for stack in period.felt_stacks:
        yield Sentence(words.stack_sentence(overlay, stack), branches=[stack.branch, stack.branch.shift(6)])
    yield from (Sentence(words.palace_sentence(overlay, each), branches=[each.branch]) for each in period.also)
    yield from told(period.points)
    if is_whole:
        landings = overlay.landings()
        yield Sentence(words.landings_sentence(landings), branches=[each.branch for each in landings])
    if period.meetings:
        branches = [each.branch for each in period.meetings]
        yield Sentence(words.meetings_sentence(overlay, period.meetings), branches=branches)
    if period.patterns:
        names = (
            bilingual(each.pattern.name_zh, each.pattern.name_en) + _state_note(each.state) for each in period.patterns
        )
        yield Sentence(
            _("Patterns: %(names)s.") % {"names": ("、" if is_chinese() else "; ").join(names)},
            branches=[overlay.lives[overlay.layer]],
        )


def period_in_brief(period: PeriodReading) -> Iterator[Sentence]:
    for stack in period.felt_stacks:
        yield Sentence(words.stack_sentence(period.overlay, stack), branches=[stack.branch, stack.branch.shift(6)])
    contested = {point.answers for point in period.points}
    plain = (each.statement for each in period.points if each.joint is Joint.PLAIN and each.statement not in contested)
    summary = [in_brief(each) for each in plain]
    yield from summary or [Sentence(words.palace_sentence(period.overlay, period.weighing))]


def headline_sentence(headline: Headline) -> Sentence:
    statement = headline.statement
    if not (headline.period and headline.stack):
        assert statement is not None
        return in_brief(statement)
    period, stack = headline.period, headline.stack
    values = {
        "period": words.capital(period_heading(period)),
        "stars": words.stacked_stars(stack),
        "palaces": words.palaces_by_layer(period.overlay.palaces_at(stack.branch)),
    }
    found = _("%(period)s: %(stars)s in %(palaces)s.") % values
    meaning = _stopped(texts_of(statement.entry).short_form) if statement else ""
    return Sentence(words.joined([found, meaning]), statement, [stack.branch])


def in_brief(statement: Statement) -> Sentence:
    texts = texts_of(statement.entry)
    return Sentence(_with_cause(texts.short_form, texts.title), statement)


def in_full(statement: Statement) -> Sentence:
    return Sentence(_with_cause(texts_of(statement.entry).interpretation, _cause(statement, None)), statement)


def told(points: Sequence[Point], band: Band | None = None) -> Iterator[Sentence]:
    """Each statement with its cause. With a `band`, that and the palace's major stars have just been said."""
    before: Statement | None = None
    for point in points:
        statement = point.statement
        is_named = band is not None and before is None and statement.focus.is_of_majors and point.joint is Joint.PLAIN
        text = _with_cause(texts_of(statement.entry).interpretation, "" if is_named else _cause(statement, before))
        yield Sentence(_joined_on(text, point, before.tone if before else TONES.get(band or "", 0)), statement)
        before = statement


def _joined_on(text: str, point: Point, tone_before: int) -> str:
    if point.joint is Joint.DISPUTE:
        values = {"school": texts_of(point.statement.entry).school, "text": _continuing(text)}
        if point.answers:
            return _("In the %(school)s view, though, %(text)s") % values
        return _("The schools disagree here. In the %(school)s view, %(text)s") % values
    if point.joint is Joint.TENSION:
        return _("Something else pulls the other way: %(text)s") % {"text": _continuing(text)}
    if tone_before * point.statement.tone < 0:
        turn = _("Still, %(text)s") if point.statement.tone < 0 else _("Even so, %(text)s")
        return turn % {"text": _continuing(text)}
    return text


def _cause(statement: Statement, before: Statement | None) -> str:
    """Its title, less what the sentence before has said, with the stars that the title leaves as "a malefic"."""
    title = texts_of(statement.entry).title
    if before and statement.entry.ancestors and statement.entry.ancestors[0] == before.id:
        own = title.removeprefix(texts_of(before.entry).title).lstrip("，, ")
        title = _following(own, before)
    if not statement.focus.counts_a_group:
        return title
    last_clause = re.split("，|, (?=[a-z])", title)[-1]
    meant = {star for group, stars in _GROUPS.items() if re.search(group, last_clause) for star in stars}
    unnamed = dict.fromkeys(
        words.star_name(LayerStar(each.star, each.branch, each.layer))
        for each in statement.explanation.stars
        if each.star in meant and not each.transformation
    )
    if not 0 < len(unnamed) <= _MOST_WITNESSES:
        return title
    return _("%(cause)s; here %(stars)s") % {"cause": title, "stars": words.listed(unnamed)}


def _following(own: str, parent: Statement) -> str:
    """A refinement's own cause. One that only describes a star ("dim", 落陷) needs that star's name again."""
    stars = parent.entry.condition.stars
    if len(stars) == 1 and own.startswith(_OF_A_STAR):
        return ("" if is_chinese() else " ").join([label(next(iter(stars))), own])
    return f"又{own}" if own.startswith(_OF_COMPANY) else own


@per_language
def _with_cause(text: str, cause: str) -> str:
    """Chinese puts the cause first, as a practitioner speaks. English keeps it for the end."""
    if not cause:
        return _stopped(text)
    if len(cause.encode()) > _LONG_CAUSE:
        cause = _RULED_OUT.sub("", cause)
    if is_chinese():
        return f"{cause}，{_stopped(text)}"
    return f"{text.rstrip(_STOPS)} ({_continuing(cause) if cause.startswith(_PLAIN_OPENINGS) else cause})."


def _stopped(text: str) -> str:
    return text if text[-1:] in _STOPS else text + ("。" if is_chinese() else ".")


def _continuing(text: str) -> str:
    return (
        text
        if text.split(" ")[0].rstrip(",").removesuffix("’s").removesuffix("'s") in words.PROPER_NAMES
        else text[:1].lower() + text[1:]
    )


def _state_note(state: str) -> str:
    return {"formed": "", "broken": _(" (broken)"), "relieved": _(" (relieved)")}[state]


def _literary_stars(natal: NatalChart) -> Sentence:
    ke = next(star for star, taken in natal.transformed(natal.facts.year.stem).items() if taken is Transformation.KE)
    seats = [natal.positions[star] for star in (Star.WENCHANG, Star.WENQU, ke)]
    chang, qu, of_ke = (words.palace_name(natal.palace_at(seat)) for seat in seats)
    values = {
        "chang": chang,
        "qu": qu,
        "ke": words.transformed_name(ke, Transformation.KE),
        "palace": of_ke,
    }
    text = _(
        "Learning is read from the literary stars: Wenchang is in %(chang)s, Wenqu in %(qu)s and %(ke)s in %(palace)s."
    )
    return Sentence(text % values, branches=seats)
