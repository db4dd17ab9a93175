"""An answer in words: the verdict in a few sentences, and then its reasons from the natal chart to the month."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.vocabulary import Layer
from apps.charts.ziwei.weighing import Band
from apps.common.i18n import label
from apps.rules.reading.composer.answers import Answer, Outlook, YearReason, outlook, stacks_on
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.periods import PeriodReading
from apps.rules.reading.composer.reading import Composition
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timeline import Stretch
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.prose import (
    Sentence,
    in_brief,
    in_full,
    period_heading,
    period_in_brief,
    period_sentences,
)
from apps.rules.vocabulary import Topic

_MATTERS = {
    Topic.MARRIAGE: pgettext_lazy("matter", "marriage"),
    Topic.RELATIONSHIP_STRAIN: pgettext_lazy("matter", "strain in a relationship"),
    Topic.CHILDREN: pgettext_lazy("matter", "having children"),
    Topic.JOB_CHANGE: pgettext_lazy("matter", "a change of job"),
    Topic.PROMOTION: pgettext_lazy("matter", "advancement at work"),
    Topic.BUSINESS: pgettext_lazy("matter", "starting a business"),
    Topic.INCOME: pgettext_lazy("matter", "higher income"),
    Topic.LOSS: pgettext_lazy("matter", "losses and investments"),
    Topic.HOME: pgettext_lazy("matter", "buying or moving home"),
    Topic.ABROAD: pgettext_lazy("matter", "going abroad"),
    Topic.EXAMS: pgettext_lazy("matter", "exams"),
    Topic.HEALTH: pgettext_lazy("matter", "health"),
    Topic.PARENTS: pgettext_lazy("matter", "your parents"),
    Topic.DISPUTES: pgettext_lazy("matter", "disputes"),
}
_OUTLOOKS = {
    Outlook.FAVOURED: gettext_lazy("The chart favours %(matter)s in %(years)s."),
    Outlook.OPEN_UNDER_STRAIN: gettext_lazy(
        "There is an opening for %(matter)s in %(years)s, but it comes under strain."
    ),
    Outlook.CALLS_FOR_CARE: gettext_lazy("The chart calls for care over %(matter)s in %(years)s."),
    Outlook.NOT_FAVOURED: gettext_lazy("The chart does not favour %(matter)s in %(years)s."),
    Outlook.UNMARKED: gettext_lazy("The chart does not single out %(years)s for %(matter)s."),
}
_BANDS_OF_YEARS = {
    Band.SUPPORTED: gettext_lazy("On the whole, things are well supported in %(years)s."),
    Band.MIXED: gettext_lazy("On the whole, there is much help and much strain in %(years)s."),
    Band.STRAINED: gettext_lazy("On the whole, there is more strain than usual in %(years)s."),
    Band.QUIET: gettext_lazy("On the whole, there is little to help or to harm in %(years)s."),
}
_NEVER_PREDICTED = {
    Topic.HEALTH: gettext_lazy("This predicts no illness; take any worry about health to a doctor."),
    Topic.PARENTS: gettext_lazy(
        "Xuanji looks only for years in which they may need more of you, and predicts no illness or loss."
    ),
    Topic.RELATIONSHIP_STRAIN: gettext_lazy(
        "Xuanji looks only for years of friction, and does not predict a separation."
    ),
    Topic.CHILDREN: gettext_lazy("This says nothing about fertility."),
}


@dataclass(frozen=True, slots=True)
class Reason:
    layer: Layer
    heading: str
    sentences: Sequence[Sentence]


def verdict_sentences(answer: Answer, composition: Composition) -> Iterator[Sentence]:
    """A question with no topic and no year is answered by the natal statements themselves."""
    lines = list(_verdict_lines(answer, composition))
    yield from map(Sentence, lines[:1] if answer.withheld_topic else ())
    yield from (in_brief(point.statement) for point in answer.natal_points if answer.topic is None)
    yield from map(Sentence, lines[1:] if answer.withheld_topic else lines)


def _verdict_lines(answer: Answer, composition: Composition) -> Iterator[str]:
    topic, is_child = answer.topic, composition.timing.is_child
    if answer.question.asks_lifespan:
        yield _("Xuanji does not read the length of a life, or predict a death.")
    if answer.withheld_topic:
        yield _("This is a child’s chart, so it is not read for %(matter)s.") % {
            "matter": _MATTERS[answer.withheld_topic]
        }
    if topic is None:
        yield from _on_years_in_general(answer)
        yield from (_month_lines(answer, None) if answer.question.asks_months else ())
        return
    yield from _on_years_asked(answer, topic) if answer.question.years else _on_when(answer, topic)
    yield from (_month_lines(answer, topic) if answer.question.asks_months else ())
    for other in answer.question.other_topics[:1] if answer.question.years else ():
        yield from _outlooks(answer.years, other) if SUBJECTS[other].is_for_children or not is_child else ()
    if SUBJECTS[topic].is_warning:
        unmarked = (year for year in answer.years if not year.is_marked(topic))
        if strained := [year for year in unmarked if year.weighing(topic).band is Band.STRAINED]:
            palace = words.palace_name(SUBJECTS[topic].palace, Layer.ANNUAL)
            yield _("In %(years)s, though, %(palace)s is under strain.") % {"years": _years(strained), "palace": palace}
    if any(year.is_marked(topic) for year in answer.years):
        yield how_common(composition.triggers, topic)
    if topic in _NEVER_PREDICTED:
        yield str(_NEVER_PREDICTED[topic])


def reasons(answer: Answer, composition: Composition) -> Iterator[Reason]:
    natal = Overlay(composition.timing.chart.natal)
    sentences = [in_brief(point.statement) for point in answer.natal_points if answer.topic]
    if weighing := answer.natal_palace:
        sentences.insert(0, Sentence(words.palace_sentence(natal, weighing), branches=[weighing.branch]))
    if sentences:
        yield Reason(Layer.NATAL, _("The natal chart"), sentences)
    below = {(each.scope, each.span.start) for each in composition.periods}

    def sentences_of(period: PeriodReading) -> Iterator[Sentence]:
        """A period that the reading goes on to tell in full is only summed up here."""
        if answer.topic is None and (period.scope, period.span.start) in below:
            return period_in_brief(period)
        return period_sentences(period, is_whole=answer.topic is None)

    said: set[str] = set()

    def once(sentences: Iterable[Sentence]) -> list[Sentence]:
        """A rule that holds in several of the years is told in full for the first."""
        told = [
            in_brief(each.statement) if each.statement and each.statement.id in said else each for each in sentences
        ]
        said.update(each.statement.id for each in told if each.statement)
        return told

    for reason in answer.reasons:
        if decade := reason.decade:
            yield Reason(Layer.DECADE, period_heading(decade), once(sentences_of(decade)))
        sentences = [*_triggers(reason, answer.topic), *sentences_of(reason.reading)]
        yield Reason(Layer.ANNUAL, period_heading(reason.reading), once(sentences))
    if answer.months:
        heading = _("The months of %(year)s") % {"year": answer.months[0].span.year}
        yield Reason(Layer.MONTHLY, heading, [*_month_reasons(answer)])


def outlook_sentence(year: Stretch, topic: Topic) -> str:
    return _OUTLOOKS[outlook(year, topic)] % {"matter": _MATTERS[topic], "years": year.span.year}


def how_common(triggers: TriggerSet, topic: Topic) -> str:
    share = f"{triggers.topics[topic].share:.0%}"
    return _("About %(share)s of anyone’s years show such signs, so they do not say that it will happen.") % {
        "share": share
    }


def _on_when(answer: Answer, topic: Topic) -> Iterator[str]:
    span = {"first": answer.searched[0].span.year, "last": answer.searched[-1].span.year, "matter": _MATTERS[topic]}
    if not answer.years:
        yield _("No year from %(first)s to %(last)s is marked for %(matter)s. That does not rule it out.") % span
        return
    values = span | {"years": _years(answer.years)}
    if SUBJECTS[topic].is_warning:
        yield _OUTLOOKS[Outlook.CALLS_FOR_CARE] % values
    else:
        yield _("For %(matter)s, look to %(years)s.") % values
    counts = sorted((len(year.marks[topic].triggers), year.span.year) for year in answer.years)
    if len(counts) > 1 and counts[-1][0] > counts[-2][0]:
        yield _("The most signs meet in %(year)s.") % {"year": counts[-1][1]}
    if strained := [year for year in answer.years if outlook(year, topic) is Outlook.OPEN_UNDER_STRAIN]:
        yield _("In %(years)s the opening comes under strain.") % {"years": _years(strained)}
    if answer.later:
        yield _("Also marked by %(last)s: %(years)s.") % (span | {"years": _years(answer.later)})
    last = max(year.span.year for year in (*answer.years, *answer.later))
    yield from _stacks_in([year for year in answer.searched if year.span.year <= last], topic)


def _outlooks(asked: Sequence[Stretch], topic: Topic) -> Iterator[str]:
    for kind, text in _OUTLOOKS.items():
        if years := [year for year in asked if outlook(year, topic) is kind]:
            yield text % {"matter": _MATTERS[topic], "years": _years(years)}


def _on_years_asked(answer: Answer, topic: Topic) -> Iterator[str]:
    yield from _outlooks(answer.years, topic)
    yield from _stacks_in(answer.years, topic, every=len(answer.years) <= 3)
    if answer.later:
        yield _("The next year that favours it is %(year)s.") % {"year": answer.later[0].span.year}


def _stacks_in(years: Sequence[Stretch], topic: Topic, *, every: bool = False) -> Iterator[str]:
    for year in years:
        yield from _stack_lines(year, None if every else topic)


def _stack_lines(year: Stretch, topic: Topic | None) -> Iterator[str]:
    for stack in stacks_on(year, topic) if topic else [each for each in year.stacks if Layer.ANNUAL in each.layers]:
        palace = words.palace_name(year.overlay.natal.palace_at(stack.branch), Layer.NATAL)
        values = {"year": year.span.year, "stars": words.stacked_stars(stack), "palace": palace}
        yield _("In %(year)s, take note of %(stars)s, in %(palace)s.") % values


def _on_years_in_general(answer: Answer) -> Iterator[str]:
    question = answer.question
    if question.text and question.years and not question.dimension:
        yield _("No topic was recognised in the question, so this is a general reading.")
    for band in dict.fromkeys(year.weighing(None).band for year in answer.years):
        yield _BANDS_OF_YEARS[band] % {
            "years": _years([each for each in answer.years if each.weighing(None).band is band])
        }
    adult = [year for year in answer.years if not year.timing.is_child]
    yield from (line for year in adult for line in _stack_lines(year, None))
    if len(answer.years) == len(adult) == 1:
        outlooks = {
            topic: outlook(adult[0], topic) for topic in Topic if topic not in {*_NEVER_PREDICTED, Topic.MARRIAGE}
        }
        if welcome := [_MATTERS[topic] for topic, kind in outlooks.items() if kind is Outlook.FAVOURED]:
            yield _("It favours %(matters)s.") % {"matters": words.listed(welcome)}
        if warnings := [_MATTERS[topic] for topic, kind in outlooks.items() if kind is Outlook.CALLS_FOR_CARE]:
            yield _("It calls for care over %(matters)s.") % {"matters": words.listed(warnings)}


def _triggers(reason: YearReason, topic: Topic | None) -> Iterator[Sentence]:
    """The first on each side in full. The others say much the same, so they are in brief."""
    if topic is None:
        return
    mark = reason.year.marks[topic]
    signs = [each for each in reason.triggers if each.id in mark.triggers]
    against = [each for each in reason.triggers if each.id in mark.against]
    values = {"count": len(mark.triggers), "matter": _MATTERS[topic]}
    if mark.triggers:
        yield Sentence(_("The year’s signs of %(matter)s (%(count)s):") % values)
    elif not mark.against:
        yield Sentence(_("No particular sign in this year points to %(matter)s.") % values)
    yield from (*map(in_full, signs[:1]), *map(in_brief, signs[1:]))
    if mark.against:
        yield Sentence(_("The year’s signs against %(matter)s (%(count)s):") % (values | {"count": len(mark.against)}))
        yield from (*map(in_full, against[:1]), *map(in_brief, against[1:]))


def _months_by_kind(answer: Answer) -> tuple[list[Stretch], list[Stretch]]:
    """Those that are supported, and those that are flagged or, for a warning or a question on months, strained."""
    minds_strain = answer.question.asks_months or (answer.topic is not None and SUBJECTS[answer.topic].is_warning)
    bands = [(month, month.weighing(answer.topic).band) for month in answer.months]
    hard = [month for month, band in bands if month.flags or (minds_strain and band is Band.STRAINED)]
    return [month for month, band in bands if band is Band.SUPPORTED and not month.flags], hard


def _month_lines(answer: Answer, topic: Topic | None) -> Iterator[str]:
    good, hard = _months_by_kind(answer)
    if answer.months and good:
        values = {"year": good[0].span.year, "months": words.listed(map(_month, good))}
        yield _("The best supported months of %(year)s: %(months)s.") % values
    elif answer.months:
        yield _("No month that is left of %(year)s stands out as supported.") % {"year": answer.months[0].span.year}
    if hard:
        yield _("Go carefully in %(months)s.") % {"months": words.listed(map(_month, hard))}


def _month_reasons(answer: Answer) -> Iterator[Sentence]:
    good, hard = _months_by_kind(answer)
    for month in (each for each in answer.months if answer.question.asks_months or each in (*hard, *good)):
        weighing = month.weighing(answer.topic)
        flags = words.listed([words.within_a_sentence(label(flag)) for flag in month.flags] or [""])
        if causes := [words.stacked_stars(stack) for stack in month.stacks if Layer.MONTHLY in stack.layers]:
            flags = _("%(name)s (%(note)s)") % {"name": flags, "note": words.listed(causes)}
        values = {
            "month": words.capital(_month(month)),
            "palace": words.palace_name(weighing.palace, Layer.MONTHLY),
            "verdict": words.verdict(weighing.band),
            "support": weighing.support,
            "strain": weighing.strain,
            "flags": flags,
        }
        if month.flags:
            text = _("%(month)s is flagged: %(flags)s; %(palace)s %(verdict)s (%(support)s/%(strain)s).")
        else:
            text = _("%(month)s: %(palace)s %(verdict)s (%(support)s/%(strain)s).")
        yield Sentence(text % values, branches=[weighing.branch])
    if not good and not hard:
        yield Sentence(_("No month stands out."))


def _month(month: Stretch) -> str:
    return _("lunar %(month)s (from %(day)s)") % {
        "month": words.month_name(month.span),
        "day": words.day_name(month.span.start),
    }


def _years(years: Sequence[Stretch]) -> str:
    return words.listed(year.span.year for year in years)
