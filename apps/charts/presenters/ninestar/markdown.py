"""A person's stars and boards as Markdown, for a terminal, a note or a language model."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.charts.ninestar.boards import Board, Sector
from apps.charts.ninestar.natal import Natal
from apps.charts.presenters.ninestar.words import answers, birth_line, caution, span, summary
from apps.charts.services.ninestar import Outlook
from apps.common.i18n import label, say, word
from apps.common.text.markdown import fact_lines, table_head, table_row


def person_markdown(natal: Natal, outlook: Outlook) -> str:
    return "\n\n".join(_blocks(natal, outlook)) + "\n"


def _blocks(natal: Natal, outlook: Outlook) -> Iterator[str]:
    yield "# " + _("Nine Star Ki") + f" · {birth_line(natal)}"
    for heading, facts in answers(natal):
        if heading:
            yield f"## {heading}"
        yield "\n".join(fact_lines(facts))
    yield from (f"> {say(note)}" for note in (*natal.notes, *outlook.notes))
    for board in outlook.boards:
        yield f"## {label(board.period)} · {word(board.pillar)} · {label(board.centre)}"
        yield span(board)
        yield "\n".join(_table(board))
    yield summary(outlook)
    yield caution()


def _table(board: Board) -> Iterator[str]:
    yield from table_head(_("Direction"), _("Star"), _("Lucky or unlucky"))
    for sector in board.sectors:
        yield table_row(label(sector.direction), label(sector.star), _verdict(sector))


def _verdict(sector: Sector) -> str:
    return _("Lucky direction") if sector.is_lucky else word(sector.afflictions)
