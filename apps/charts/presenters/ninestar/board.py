"""A board as an octagonal compass, with south on top: the context of `ninestar/compass.html`."""

from datetime import date
from math import cos, radians, sin
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.charts.ninestar.boards import Board, Sector
from apps.charts.ninestar.natal import Natal
from apps.charts.ninestar.stars import KiStar
from apps.charts.presenters.ninestar.words import afflicted, answers, birth_line, caution, listed, span, summary
from apps.charts.services.ninestar import KiBirth, Outlook, PersonRequest, find_person
from apps.charts.ziwei.birth import Birth
from apps.common.i18n import is_chinese, label, say
from apps.common.text.terms import Term

# Distances from the centre, in the units of the drawing's viewBox.
_HUB, _TEXT, _RIM, _BEARING = 48, 106, 166, 169
_LINE = 15
_HALF_SECTOR = 22.5


def birth_context(birth: Birth, at: date | None = None, *, is_hour_known: bool = True) -> dict[str, Any]:
    """For `{% include "ninestar/compass.html" %}`: a saved birth's stars, and its boards at a date or now."""
    moment = birth.moment()
    born = KiBirth(
        moment.clock.date(),
        moment.clock.time() if is_hour_known else None,
        moment.zone.key,
        gender=birth.gender,
        is_daylight_saving=False if birth.is_hour_branch else birth.is_daylight_saving,
    )
    return compass_context(*find_person(PersonRequest(born, at)))


def compass_context(natal: Natal | None, outlook: Outlook) -> dict[str, Any]:
    return {
        "nine_star": {
            "birth": birth_line(natal) if natal else "",
            "answers": answers(natal) if natal else [],
            "notes": [say(note) for note in (*(natal.notes if natal else ()), *outlook.notes)],
            "summary": summary(outlook),
            "zone": outlook.zone.key,
            "boards": [_board(board, outlook.honmei) for board in outlook.boards],
            "caution": caution(),
        }
    }


def _board(board: Board, honmei: KiStar | None) -> dict[str, Any]:
    places = [(_("Centre"), board.centre), *((label(sector.direction), sector.star) for sector in board.sectors)]
    return {
        "period": board.period,
        "pillar": board.pillar,
        "span": span(board),
        "centre": _short(board.centre),
        "description": "; ".join(f"{place}: {label(star)}" for place, star in places),
        "sectors": [_sector(sector) for sector in board.sectors],
        "lucky": listed(board.lucky) if honmei else "",
        "afflicted": [(_glossed(kind), direction) for kind, direction in afflicted(board)],
    }


def _sector(sector: Sector) -> dict[str, Any]:
    angle = 180 + 45 * sector.direction.order  # clockwise from the top
    left, right = angle - _HALF_SECTOR, angle + _HALF_SECTOR
    corners = (_point(_HUB, left), _point(_RIM, left), _point(_RIM, right), _point(_HUB, right))
    marks = ["吉"] if sector.is_lucky else [_characters(kind) for kind in sector.afflictions]
    x, y = _point(_TEXT, angle)
    top = y - len(marks) * _LINE // 2
    along_the_rim = angle - 180 if 90 < angle % 360 < 270 else angle
    tilt = 0 if _reads_characters() else along_the_rim
    return {
        "direction": sector.direction,
        "tone": "lucky" if sector.is_lucky else "afflicted" if marks else "plain",
        "points": " ".join("{},{}".format(*corner) for corner in corners),
        "bearing": "translate({} {}) rotate({})".format(*_point(_BEARING, angle), tilt),
        "x": x,
        "y": top,
        "star": _short(sector.star),
        "marks": [(mark, top + 4 + _LINE * line) for line, mark in enumerate(marks, 1)],
    }


def _point(radius: int, degrees: float) -> tuple[int, int]:
    return round(radius * sin(radians(degrees))), round(-radius * cos(radians(degrees)))


def _reads_characters() -> bool:
    return is_chinese() or get_language() == "ja"


def _characters(term: Term) -> str:
    """Only characters fit in a sector; `_glossed` explains them below it."""
    return label(term) if _reads_characters() else term.zh


def _glossed(term: Term) -> str:
    return label(term) if _reads_characters() else f"{label(term)} {term.zh}"


def _short(star: KiStar) -> str:
    name = _characters(star)[:2]
    return name if _reads_characters() else f"{star.number} {name}"
