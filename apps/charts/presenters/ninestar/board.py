"""A board as an octagonal compass, with south on top: the context of `ninestar/compass.html`."""

from datetime import date
from math import cos, radians, sin
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.charts.ninestar.boards import Board, KiPeriod, Sector
from apps.charts.ninestar.stars import KiStar
from apps.charts.presenters.ninestar import ways, words
from apps.charts.services.ninestar import KiBirth, Outlook, PersonOutlook, PersonRequest, find_person
from apps.charts.ziwei.birth import Birth
from apps.common.i18n import is_chinese, label, say
from apps.common.text.terms import Term

# Distances from the centre, in the units of the drawing's viewBox.
_HUB, _TEXT, _RIM, _BEARING = 48, 106, 166, 169
_LINE = 15
_HALF_SECTOR = 22.5


def birth_context(
    birth: Birth, at: date | None = None, *, is_hour_known: bool = True, timezone: str | None = None
) -> dict[str, Any]:
    """For `{% include "ninestar/compass.html" %}`: a saved birth's stars, and its boards at a date or now."""
    moment = birth.moment()
    born = KiBirth(
        moment.clock.date(),
        moment.clock.time() if is_hour_known else None,
        moment.zone.key,
        gender=birth.gender,
        is_daylight_saving=False if birth.is_hour_branch else birth.is_daylight_saving,
    )
    return person_context(find_person(PersonRequest(born, at, timezone)))


def person_context(person: PersonOutlook) -> dict[str, Any]:
    natal = person.natal
    frozen = words.frozen_result(natal)
    stars = {
        "birth": words.birth_line(natal),
        "answers": words.answers(natal),
        "frozen": [frozen, words.frozen_explained()] if frozen else [],
    }
    return {"nine_star": stars | _compasses(words.readings(person), words.birth_notes(natal))}


def boards_context(outlook: Outlook) -> dict[str, Any]:
    return {"nine_star": _compasses([("", outlook)], [])}


def _compasses(readings: list[tuple[str, Outlook]], notes: list[str]) -> dict[str, Any]:
    first = readings[0][1]
    return {
        "notes": [*notes, *map(say, first.notes)],
        "zone": first.zone.key,
        "readings": [_reading(heading, outlook) for heading, outlook in readings],
        "caution": words.caution(),
    }


def _reading(heading: str, outlook: Outlook) -> dict[str, Any]:
    months = outlook.months()
    return {
        "heading": heading,
        "headline": ways.headline(outlook, months),
        "reasoning": ways.reasoning(outlook),
        "on_the_day": ways.on_the_day(outlook),
        "months": [ways.month_in_words(month) for month in months],
        "year": outlook.boards[0].start.year,
        "boards": [_board(board, outlook) for board in outlook.boards],
    }


def _board(board: Board, outlook: Outlook) -> dict[str, Any]:
    barred = words.barred(outlook, board)
    places = [(_("Centre"), board.centre), *((label(sector.direction), sector.star) for sector in board.sectors)]
    return {
        "period": board.period,
        "pillar": board.pillar,
        "span": words.span(board),
        "centre": _short(board.centre),
        "description": "; ".join(f"{place}: {label(star)}" for place, star in places),
        "sectors": [_sector(sector, is_barred=sector.direction in barred) for sector in board.sectors],
        "lucky": words.listed(tuple(way for way in board.lucky if way not in barred)) if outlook.honmei else "",
        "barred": [
            (words.barred_by(period), directions)
            for period in KiPeriod
            if (directions := [way for way in board.lucky if barred.get(way) is period])
        ],
        "afflicted": [(_glossed(kind), direction) for kind, direction in words.afflicted(board)],
    }


def _sector(sector: Sector, *, is_barred: bool) -> dict[str, Any]:
    angle = 180 + 45 * sector.direction.order  # clockwise from the top
    left, right = angle - _HALF_SECTOR, angle + _HALF_SECTOR
    corners = (_point(_HUB, left), _point(_RIM, left), _point(_RIM, right), _point(_HUB, right))
    tone = "barred" if is_barred else "lucky" if sector.is_lucky else "afflicted" if sector.afflictions else "plain"
    marks = {"barred": ["×"], "lucky": ["吉"]}.get(tone) or [_characters(kind) for kind in sector.afflictions]
    x, y = _point(_TEXT, angle)
    top = y - len(marks) * _LINE // 2
    along_the_rim = angle - 180 if 90 < angle % 360 < 270 else angle
    tilt = 0 if _reads_characters() else along_the_rim
    return {
        "direction": sector.direction,
        "tone": tone,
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
