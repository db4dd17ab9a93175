"""A chart, a reading and a timeline, each as a text that an assistant is shown whole."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.vocabulary import Layer
from apps.common.i18n import in_script, label
from apps.common.text.markdown import document, escape
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timeline import Stretch
from apps.rules.reading.presenters import answers, prose, words
from apps.rules.reading.presenters.brief import facts
from apps.rules.reading.presenters.brief.fitting import fits, fitted
from apps.rules.reading.presenters.brief.passages import Length, answer_lines, headline_lines, passage, standing_lines
from apps.rules.reading.presenters.json import reading_notes
from apps.rules.reading.services import Interpretation
from apps.rules.reading.timeline import Timeline
from apps.rules.vocabulary import Topic

# The length of the answer's reasons, and then of the paragraphs and periods.
_READING_CUTS = (
    (Length.WHOLE, Length.WHOLE),
    (Length.WHOLE, Length.STATEMENTS),
    (Length.STATEMENTS, Length.SHORT_FORMS),
    (Length.SHORT_FORMS, Length.SHORT_FORMS),
    (Length.SHORT_FORMS, Length.IDS),
)


def chart_text(casting: Casting, patterns: Mapping[str, Pattern]) -> str:
    """The chart's Markdown and, if a time was asked for, its 疊宮."""
    text = chart_markdown(casting, patterns)
    if casting.luck:
        overlay = in_script("\n".join(facts.moment_overlay_lines(casting.chart.natal, casting.luck)))
        text += "\n## " + _("Palaces in every layer (疊宮)") + f"\n\n{overlay}\n"
    return fitted([text])


def reading_text(found: Interpretation) -> str:
    """The composed text with rule ids, and not the list of every statement."""
    with translation.override(found.request.language.value):
        return fitted(_reading(found, *cut) for cut in _READING_CUTS)


def timeline_text(timeline: Timeline, topic: Topic) -> tuple[str, Sequence[Stretch]]:
    """As many whole years as fit, and the periods in them. The text says where to go on from."""
    periods = timeline.periods
    rows = [_timeline_row(each, topic) for each in periods]
    layer = Layer.MONTHLY if periods[0].span.month else Layer.ANNUAL
    palace = words.capital(words.palace_name(SUBJECTS[topic].palace, layer))
    headings = (_("Period"), _("Dates"), _("Nominal age"), palace, in_script("助/壓"), in_script("疊忌"), _("Marked"))
    notes = [
        answers.how_common(timeline.triggers, topic),
        _("Support and strain are counted by Xuanji’s own convention, which is untested."),
        _("This reading reports what a tradition says. It is not a finding about you, nor advice of any kind."),
        *map(escape, timeline.casting.notes()),
    ]
    ends = {each.span.year: count for count, each in enumerate(periods, 1)}
    for year, count in reversed(ends.items()):
        more = _("More years follow: call again with start_year=%(year)s.") % {"year": year + 1}
        said = [f"- {note}" for note in (*notes, *([more] if count < len(periods) else []))]
        text = document(_("Timeline"), {_("Notes"): said, label(topic): facts.table(headings, rows[:count])})
        if fits(text):
            break
    return fitted([text]), periods[:count]


def _reading(found: Interpretation, reasons: Length, rest: Length) -> str:
    composition, timing = found.composition, found.composition.timing
    sections = {
        _("Notes"): [*(f"- {escape(note)}" for note in reading_notes(found)), *standing_lines(found)],
        _("The answer"): list(answer_lines(composition.answer, found, reasons)),
        _("What sets this chart apart"): headline_lines(found),
    }
    passages = {
        **{
            label(key): prose.paragraph_sentences(each, timing.chart.natal)
            for key, each in composition.paragraphs.items()
        },
        **{prose.period_heading(each): prose.period_sentences(each) for each in composition.periods},
    }
    sections |= {name: [text] for name, sentences in passages.items() if (text := passage(sentences, rest))}
    title = _("Reading for %(date)s, at nominal age %(age)s") % {"date": timing.day, "age": timing.luck.age}
    return document(title, sections)


def _timeline_row(period: Stretch, topic: Topic) -> list[str]:
    span, weighing, natal = period.span, period.weighing(topic), period.overlay.natal
    return [
        f"{span.year} {words.month_name(span)}" if span.month else str(span.year),
        f"{span.start}/{span.end}",
        str(period.timing.luck.age),
        in_script(f"{weighing.branch.zh}(本命{natal.palace_at(weighing.branch).zh})"),
        f"{label(weighing.band)} {weighing.support}/{weighing.strain}",
        "".join(each.branch.zh for each in period.stacks),
        " ".join(_mark(period, topic)),
    ]


def _mark(period: Stretch, topic: Topic) -> Iterator[str]:
    if not period.is_marked(topic):
        return
    yield "✓"
    if not period.span.month:
        yield answers.outlook_sentence(period, topic)
        yield from (f"[{pk}]" for pk in period.marks[topic].triggers)
