"""A Qimen chart, or a choice of times, as Markdown, for a terminal, a note or a language model."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from apps.almanac.calendar.luoshu import SOUTH_ON_TOP
from apps.charts.presenters.qimen.answers import AnswerWords, Line, answer_words, purpose_text, reasons
from apps.charts.presenters.qimen.words import (
    ju_facts,
    ju_name,
    ju_source,
    leader_facts,
    named,
    pattern_words,
    place_name,
    strength_legend,
    strength_table,
    time_facts,
)
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.explanations import chart_notes
from apps.charts.qimen.layers import an_gan
from apps.charts.qimen.plates import QimenPalace
from apps.charts.qimen.purposes import RankedHit
from apps.charts.qimen.search import Hit
from apps.charts.services.qimen import QimenReading, TimeSearch
from apps.common.i18n import in_script, is_chinese, say, word
from apps.common.text.markdown import document, fact_lines, table_head, table_row
from apps.common.text.terms import Term

# A cell holds only full-width characters, its padding included, so the columns line up even in a
# font whose Chinese characters are not exactly twice as wide as its letters.
_CELL = 8
_SPACE = "\N{IDEOGRAPHIC SPACE}"
_RULE = "+" + ("-" * (2 * _CELL + 2) + "+") * 3


def qimen_markdown(reading: QimenReading) -> str:
    chart, answer = reading.chart, answer_words(reading)
    rule = _("Hidden stems (暗干)"), named(reading.an_gan_rule)
    sections = {
        _("Basic information"): fact_lines([*time_facts(chart), *ju_facts(chart), rule]),
        **({answer.title: list(_answer(answer))} if answer else {}),
        _("Decade head and leaders"): fact_lines(leader_facts(chart)),
        _("Nine palaces"): ["```text", *_grid(chart), "```", "", _legend(), "", *_table(reading)],
        _("Strength and growth stages"): list(_strengths(chart)),
        _("Patterns"): list(_patterns(chart)),
        _("By the other methods"): fact_lines(
            (named(ju.method), f"{ju_name(ju)} · {ju_source(ju)}") for ju in chart.other_methods
        ),
        _("Notes"): [f"- {say(note)}" for note in chart_notes(chart)],
    }
    return document(_("Qimen Dunjia") + f" · {ju_name(chart.ju)}", sections)


def times_markdown(search: TimeSearch, shown: Sequence[Hit], count: int) -> str:
    """`shown` are the first of the `count` hours that were found."""
    setting = f"{search.start} – {search.end}", search.timezone, named(search.time_basis), named(search.method)
    facts = [f"- {' · '.join(setting)}"]
    if search.purpose:
        facts += fact_lines([(named(search.purpose), purpose_text(search.purpose))])
    untested = _("These readings are model-written summaries of tradition, and have not been tested.")
    found = [line for hit in shown for line in _hit(hit)]
    sections = {
        _("Basic information"): facts,
        _("Times found: %(count)s") % {"count": count}: [*found, "", untested] if found else [_("None")],
    }
    return document(_("Choose a time"), sections)


def _hit(hit: Hit) -> Iterator[str]:
    span, chart = hit.span, hit.span.chart
    yield f"- **{span.start:%Y-%m-%d %H:%M}–{span.end:%H:%M}** {chart.pillars.hour.zh} · {ju_name(chart.ju)}"
    for palace in hit.palaces:
        things = filter(None, (palace.door, *palace.stars, palace.god, *palace.heaven_stems))
        patterns = (found.pattern for found in chart.patterns if found.palace == palace.number)
        line = f"  - {place_name(palace)} · {word([named(each) for each in (*things, *patterns)])}"
        yield " · ".join([line, _("Void (空亡)")]) if palace.is_void else line
        if isinstance(hit, RankedHit) and palace is hit.merits.palace:
            yield from (f"    - {text}" for _id, _is_good, text in reasons(hit))


def _legend() -> str:
    return _(
        "South is on top. A cell has its god, then its star and heaven stem, then its door and earth stem. "
        "A second star or stem is the centre's, lodging there. 空 marks a void palace and 馬 the horse."
    )


def _grid(chart: QimenChart) -> Iterator[str]:
    yield _RULE
    for row in SOUTH_ON_TOP:
        for line in zip(*(_cell(chart.plates.palace(number)) for number in row), strict=True):
            yield in_script(f"| {' | '.join(line)} |")
        yield _RULE


def _cell(palace: QimenPalace) -> list[str]:
    lines = (
        (palace.zh + _SPACE + palace.direction.zh, "空" * palace.is_void + "馬" * palace.has_horse),
        (_run([palace.god]), ""),
        (_run(palace.stars), _run(palace.heaven_stems)),
        (_run([palace.door]), _run(palace.earth_stems)),
    )
    return [(left.ljust(_CELL - 2, _SPACE) + right).ljust(_CELL, _SPACE) for left, right in lines]


def _run(terms: Iterable[Term | None]) -> str:
    return "".join(term.zh for term in terms if term)


def _table(reading: QimenReading) -> Iterator[str]:
    chart, hidden = reading.chart, an_gan(reading.chart, reading.an_gan_rule)
    headings = _("Palace"), _("Heaven stem"), _("Earth stem"), _("Star"), _("Door"), _("God"), _("Marks")
    yield from table_head(*headings, _("Hidden stems (暗干)"))
    for palace in chart.plates.palaces:
        marks = [_("Void (空亡)")] * palace.is_void + [_("Horse (驛馬)")] * palace.has_horse
        things = (", ".join(map(named, filter(None, each))) for each in (palace.stars, [palace.door], [palace.god]))
        stems = _run(palace.heaven_stems), _run(palace.earth_stems)
        yield table_row(place_name(palace), *stems, *things, ", ".join(marks), _run([hidden.get(palace.number)]))


def _strengths(chart: QimenChart) -> Iterator[str]:
    headings, rows = strength_table(chart)
    yield from (strength_legend(), "", *table_head(*headings))
    yield from (table_row(*row) for row in rows)


def _answer(answer: AnswerWords) -> Iterator[str]:
    for role in answer.roles:
        yield f"- **{role.role}**: " + " · ".join(filter(None, (role.symbol, role.place, role.strength)))
        yield from (f"  - {_line(mark)}" for mark in role.marks)
    yield from (f"- {_line(line)}" for line in answer.lines)
    yield from fact_lines([(_("Source of the roles"), answer.sources)])
    untested = _("These readings are model-written summaries of tradition, and have not been tested.")
    yield "\n" + " ".join([*answer.notes, untested])


def _line(line: Line) -> str:
    return " · ".join(filter(None, (line.fact, line.meaning, line.source)))


def _patterns(chart: QimenChart) -> Iterator[str]:
    for found in chart.patterns:
        words = pattern_words(chart, found)
        name = words.name if is_chinese() or words.name == words.zh else f"{words.name} {words.zh}"
        yield f"- [{'吉' if words.auspicious else '凶'}] **{name}** · {words.place} · {words.cause} · {words.meaning}"
    if chart.patterns:
        yield "\n" + _("The meanings are model-written summaries of tradition, and have not been tested.")
    else:
        yield _("No patterns.")
