"""A person's stars and boards as Markdown, for a terminal, a note or a language model."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.charts.ninestar.boards import Board
from apps.charts.presenters.ninestar import ways, words
from apps.charts.services.ninestar import Outlook, PersonOutlook
from apps.common.i18n import label, say, word
from apps.common.text.markdown import fact_lines, table_head, table_row


def person_markdown(person: PersonOutlook) -> str:
    return "\n\n".join(filter(None, _blocks(person))) + "\n"


def _blocks(person: PersonOutlook) -> Iterator[str]:
    yield "# " + _("Nine Star Ki") + f" · {words.birth_line(person.natal)}"
    for heading, facts in words.answers(person.natal):
        if heading:
            yield f"## {heading}"
        yield "\n".join(fact_lines(facts))
    yield from (f"> {note}" for note in (*words.birth_notes(person.natal), *map(say, person.outlook.notes)))
    for heading, outlook in words.readings(person):
        yield from _ways(heading, outlook)
        for board in outlook.boards:
            yield f"## {label(board.period)} · {word(board.pillar)} · {label(board.centre)}"
            yield words.span(board)
            yield "\n".join(_table(outlook, board))
    yield words.caution()


def _ways(heading: str, outlook: Outlook) -> Iterator[str]:
    months = outlook.months()
    yield "## " + " · ".join(filter(None, (heading, ways.headline(outlook, months))))
    yield from ways.reasoning(outlook)
    for month in map(ways.month_in_words, months):
        if month.ways:
            yield f"### {month.name} · {month.span}"
            yield "\n".join(fact_lines((label(way.direction), _days(way)) for way in month.ways))
    yield ways.on_the_day(outlook)


def _days(way: ways.WayInWords) -> str:
    days = "; ".join(day.name for day in way.days) or _("No day's board favours it.")
    return f"{days} · {way.caution}" if way.caution else days


def _table(outlook: Outlook, board: Board) -> Iterator[str]:
    yield from table_head(_("Direction"), _("Star"), _("Lucky or unlucky"))
    barred = words.barred(outlook, board)
    for sector in board.sectors:
        if sector.direction in barred:
            verdict = words.barred_by(barred[sector.direction])
        else:
            verdict = _("Lucky direction") if sector.is_lucky else word(sector.afflictions)
        yield table_row(label(sector.direction), label(sector.star), verdict)
