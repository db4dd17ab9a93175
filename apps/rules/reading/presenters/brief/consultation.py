"""The brief: one text from which an assistant can hold a consultation. See docs/mcp.md."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _

from apps.charts.presenters.ziwei.markdown import birth_facts
from apps.common.i18n import in_script, is_chinese
from apps.common.text.markdown import document, escape, fact_lines
from apps.rules.library.patterns import patterns_for
from apps.rules.reading.composer.answers import Answer
from apps.rules.reading.composer.timeline import Stretch, year_of
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.brief import facts
from apps.rules.reading.presenters.brief.fitting import MOST_CHARACTERS, MOST_IN_A_CHINESE_BRIEF, fitted
from apps.rules.reading.presenters.brief.passages import Length, answer_lines, headline_lines, standing_lines
from apps.rules.reading.presenters.json import reading_notes
from apps.rules.reading.services import Interpretation


@dataclass(frozen=True, slots=True)
class _Cut:
    """How much a draft holds. A month's 四化 can be looked up by its stem, so they are the first facts to go."""

    reasons: Length
    has_month_transformations: bool = False
    has_headlines: bool = True
    has_wheel: bool = True


_CUTS = (
    _Cut(Length.WHOLE, has_month_transformations=True),
    _Cut(Length.STATEMENTS, has_month_transformations=True),
    _Cut(Length.STATEMENTS),
    _Cut(Length.SHORT_FORMS),
    _Cut(Length.SHORT_FORMS, has_headlines=False),
    _Cut(Length.IDS, has_headlines=False),
    _Cut(Length.IDS, has_headlines=False, has_wheel=False),
)


def brief_text(found: Interpretation, *, hides_birth: bool = False) -> str:
    """In the language that was asked for. It never holds a name."""
    with translation.override(found.request.language.value):
        return fitted(_drafts(found, hides_birth), MOST_IN_A_CHINESE_BRIEF if is_chinese() else MOST_CHARACTERS)


def _drafts(found: Interpretation, hides_birth: bool) -> Iterator[str]:
    chart, patterns, years = found.casting.chart, patterns_for(found.viewer), _years(found)
    answer = _within(found.composition.answer, years)
    topic = answer.topic if answer else None
    opening = list(_opening(found, years, hides_birth))
    birth = [] if hides_birth else fact_lines(birth_facts(chart))
    charted = {
        _("Natal chart"): [*birth, *_written(facts.natal_lines(chart, patterns))],
        _("Palaces in every layer (疊宮)"): _written(facts.years_overlay_lines(chart, years)),
        _("Decades and years"): _written(facts.period_lines(chart, years, patterns)),
        _("Where each stem’s transformations fall"): _written(facts.stem_lines(chart.natal)),
    }
    months = {
        is_full: _written("\n".join(facts.month_lines(each, topic, with_transformations=is_full)) for each in years)
        for is_full in (True, False)
    }
    for cut in _CUTS:
        sections = {
            _("How to use this"): opening,
            _("The answer"): list(answer_lines(answer, found, cut.reasons)),
            _("What sets this chart apart"): headline_lines(found) if cut.has_headlines else [],
            **charted,
            _("Month by month"): ["\n\n".join(months[cut.has_month_transformations])],
            _("A month’s palaces: take the row of its 命宮"): _written(facts.wheel_lines()) if cut.has_wheel else [],
        }
        yield document(_("Ziwei Doushu brief"), sections)


def _years(found: Interpretation) -> list[Stretch]:
    """Those that the answer explains, which are three at most, or else the one that is read."""
    composition = found.composition
    explained = [reason.year for reason in composition.answer.reasons] if composition.answer else []
    return explained or [year_of(composition.timing, composition.timing.luck.year, composition.triggers)]


def _within(answer: Answer | None, years: Sequence[Stretch]) -> Answer | None:
    """With no topic, the verdict has a few sentences for every year asked about, so it keeps to these."""
    return replace(answer, years=years) if answer and answer.topic is None and answer.years else answer


def _opening(found: Interpretation, years: Sequence[Stretch], hides_birth: bool) -> Iterator[str]:
    question, laid_out = found.composition.question, [each.span.year for each in years]
    yield from fact_lines(
        [(_("Your question"), escape(question.text)), (_("Today"), str(found.composition.timing.today))]
    )
    yield "- " + _(
        "Everything here is computed. Look palaces up by their branch; never count them or cast the chart again. "
        "Ages are nominal, months are the chart’s, and dates are civil. "
        "For a year that is not here, ask for another brief."
    )
    if any(year not in laid_out for year in question.years):
        yield "- " + _("A brief lays out three years at most. This one has %(years)s.") % {
            "years": words.listed(laid_out)
        }
    private = found.casting.notes() if hides_birth else []
    yield from (f"- {escape(note)}" for note in reading_notes(found) if note not in private)
    yield from standing_lines(found)


def _written(lines: Iterable[str]) -> list[str]:
    return [in_script(line) for line in lines]
