"""Which way to go in a month, and on which days."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from apps.almanac.calendar.luoshu import Direction
from apps.charts.ninestar.boards import Board, boards_at, day_board, lucky_on_all
from apps.charts.ninestar.stars import KiStar
from apps.common.text.terms import Term

_DAY = timedelta(days=1)


class Journey(Term):
    """A move needs the year's board as well as the month's; a trip does not."""

    MOVE = "move", "搬家"
    TRIP = "trip", "旅行"


@dataclass(frozen=True, slots=True)
class GoodDay:
    """On the day that its month begins or ends, it is good only from `start`, or until `end`."""

    day: date
    start: datetime | None = None
    end: datetime | None = None


@dataclass(frozen=True, slots=True)
class Way:
    """A lucky direction, and the days of the month whose own boards favour it too."""

    direction: Direction
    days: tuple[GoodDay, ...]


@dataclass(frozen=True, slots=True)
class MonthOfWays:
    year: Board
    month: Board
    ways: tuple[Way, ...]


def ways_in_month(when: datetime, journey: Journey, honmei: KiStar, getsumei: KiStar | None = None) -> MonthOfWays:
    """In the solar month that holds an aware time, on whose clock the days turn."""
    year, month, _ = boards_at(when, honmei, getsumei)
    lucky = lucky_on_all((year, month) if journey is Journey.MOVE else (month,))
    days = [(good, day_board(good.day, when.tzinfo, honmei, getsumei).lucky) for good in _days(month)] if lucky else []
    ways = (Way(way, tuple(good for good, favoured in days if way in favoured)) for way in lucky)
    return MonthOfWays(year, month, tuple(ways))


def ways_in_year(when: datetime, journey: Journey, honmei: KiStar, getsumei: KiStar | None = None) -> list[MonthOfWays]:
    """The twelve months of the year that holds the time, from Risshun."""
    months, start = [], boards_at(when)[0].start
    for _ in range(12):
        months.append(ways_in_month(start + _DAY, journey, honmei, getsumei))
        start = months[-1].month.end
    return months


def _days(month: Board) -> Iterator[GoodDay]:
    first, last = month.start.date(), month.end.date()
    for day in (first + step * _DAY for step in range((last - first).days + 1)):
        yield GoodDay(day, month.start if day == first else None, month.end if day == last else None)
