"""A person's stars and the boards as JSON."""

from typing import Any

from apps.charts.ninestar.boards import Board, KiPeriod, lucky_on_all
from apps.charts.ninestar.journeys import Way
from apps.charts.ninestar.natal import Boundary, Natal, Numbers
from apps.charts.ninestar.stars import KiStar
from apps.charts.services.ninestar import Outlook, PersonOutlook
from apps.common.i18n import say

Json = dict[str, Any]


def natal_json(natal: Natal) -> Json:
    return {
        "date": natal.day.isoformat(),
        "time": natal.clock.isoformat() if natal.clock else None,
        "timezone": natal.zone.key,
        **_numbers(natal.numbers),
        "boundary": _boundary(natal.boundary) if natal.boundary else None,
        "other_profile": _numbers(natal.other) if natal.other else None,
        "notes": [say(note) for note in natal.notes],
    }


def outlook_json(outlook: Outlook) -> Json:
    return {
        "at": outlook.at.isoformat(),
        "timezone": outlook.zone.key,
        "honmei": _star(outlook.honmei) if outlook.honmei else None,
        "boards": {board.period.value: _board(board) for board in outlook.boards},
        "lucky_on_all": [direction.value for direction in lucky_on_all(outlook.boards)],
        "lucky_for_move": [direction.value for direction in lucky_on_all(outlook.boards[:2])],
        "notes": [say(note) for note in outlook.notes],
    }


def person_json(person: PersonOutlook) -> Json:
    """`directions` has a day's board, so it is left out for a month or a year."""
    has_day = person.outlook.boards[-1].period is KiPeriod.DAY
    return ways_json(person) | ({"directions": outlook_json(person.outlook)} if has_day else {})


def ways_json(person: PersonOutlook) -> Json:
    sides = zip(("before", "after"), person.sides, strict=True) if person.sides else [(None, person.outlook)]
    return natal_json(person.natal) | {"plans": [{"born": side, **_plan(outlook)} for side, outlook in sides]}


def _plan(outlook: Outlook) -> Json:
    return {
        "journey": outlook.journey.value,
        "timezone": outlook.zone.key,
        "honmei": _star(outlook.honmei) if outlook.honmei else None,
        "getsumei": _star(outlook.getsumei) if outlook.getsumei else None,
        "year_board": _board(outlook.boards[0]),
        "months": [
            {"board": _board(month.month), "ways": [_way(way) for way in month.ways]} for month in outlook.months()
        ],
    }


def _way(way: Way) -> Json:
    days = [
        {
            "date": good.day.isoformat(),
            "start": good.start.isoformat() if good.start else None,
            "end": good.end.isoformat() if good.end else None,
        }
        for good in way.days
    ]
    return {"direction": way.direction.value, "days": days}


def _star(star: KiStar) -> Json:
    return {**star.as_json(), "number": star.number, "element": star.element.value}


def _numbers(numbers: Numbers) -> Json:
    return {
        "profile": numbers.profile.value,
        "year": numbers.year,
        "honmei": _star(numbers.honmei),
        "getsumei": _star(numbers.getsumei),
        "nichimei": _star(numbers.nichimei) if numbers.nichimei else None,
        "keisha": numbers.keisha.as_json() if numbers.keisha else None,
    }


def _boundary(boundary: Boundary) -> Json:
    return {
        "term": boundary.term.as_json(),
        "instant": boundary.instant.isoformat(),
        "before": _numbers(boundary.before),
        "after": _numbers(boundary.after),
    }


def _board(board: Board) -> Json:
    return {
        "pillar": board.pillar.as_json(),
        "start": board.start.isoformat(),
        "end": board.end.isoformat(),
        "centre": _star(board.centre),
        "sectors": [
            {
                "direction": sector.direction.value,
                "palace": sector.palace.as_json(),
                "star": _star(sector.star),
                "afflictions": [affliction.as_json() for affliction in sector.afflictions],
                "is_lucky": sector.is_lucky,
            }
            for sector in board.sectors
        ],
        "lucky": [direction.value for direction in board.lucky],
    }
