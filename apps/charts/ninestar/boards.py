"""The boards of a year, a month and a day, and what each direction holds for a person."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from apps.almanac.calendar.cycle import Pillar, day_pillar, month_pillar, year_pillar
from apps.almanac.calendar.luoshu import (
    CENTRE,
    COMPASS,
    DIRECTION_OF_PALACE,
    PALACE_OF_BRANCH,
    RING,
    Direction,
    Trigram,
)
from apps.almanac.calendar.solar_terms import TermStart, term_at
from apps.charts.ninestar.cycles import day_star, month_star, year_star
from apps.charts.ninestar.stars import KiStar
from apps.common.text.terms import Term

_PALACES = dict(zip(COMPASS, RING, strict=True))


class KiPeriod(Term):
    YEAR = "year", "年盤"
    MONTH = "month", "月盤"
    DAY = "day", "日盤"


class Affliction(Term):
    GOOU = "goou_satsu", "五黃殺"
    ANKEN = "anken_satsu", "暗劍殺"
    SAIHA = "saiha", "歲破"
    GEPPA = "geppa", "月破"
    NIPPA = "nippa", "日破"
    HONMEI = "honmei_satsu", "本命殺"
    HONMEI_TEKI = "honmei_teki_satsu", "本命的殺"
    GETSUMEI = "getsumei_satsu", "月命殺"
    GETSUMEI_TEKI = "getsumei_teki_satsu", "月命的殺"


_BREAKERS = {KiPeriod.YEAR: Affliction.SAIHA, KiPeriod.MONTH: Affliction.GEPPA, KiPeriod.DAY: Affliction.NIPPA}


@dataclass(frozen=True, slots=True)
class Sector:
    direction: Direction
    palace: Trigram
    star: KiStar
    afflictions: tuple[Affliction, ...]
    is_lucky: bool


@dataclass(frozen=True, slots=True)
class Board:
    """It holds from `start` until `end`. Its sectors run clockwise from north."""

    period: KiPeriod
    pillar: Pillar
    start: datetime
    end: datetime
    centre: KiStar
    sectors: tuple[Sector, ...]

    @property
    def lucky(self) -> tuple[Direction, ...]:
        return tuple(sector.direction for sector in self.sectors if sector.is_lucky)


def lucky_on_all(boards: tuple[Board, ...]) -> tuple[Direction, ...]:
    return tuple(direction for direction in COMPASS if all(direction in board.lucky for board in boards))


def boards_at(when: datetime, honmei: KiStar | None = None, getsumei: KiStar | None = None) -> tuple[Board, ...]:
    """The boards at an aware time, on whose clock the day turns.

    With no honmei, no direction is lucky. With a getsumei, its direction and the opposite one are afflicted too.
    """
    term = term_at(when)
    lichun, jie = term.shift(-term.terms_since_lichun), term.shift(-(term.terms_since_lichun % 2))

    def local(start: TermStart) -> datetime:
        return start.instant.astimezone(when.tzinfo).replace(microsecond=0)

    month = month_pillar(term.year, term.months_since_lichun)
    periods = (
        (KiPeriod.YEAR, year_pillar(term.year), local(lichun), local(lichun.shift(24)), year_star(term.year)),
        (KiPeriod.MONTH, month, local(jie), local(jie.shift(2)), month_star(term)),
    )
    longer = (
        Board(period, pillar, start, end, centre, _sectors(period, pillar, centre, honmei, getsumei))
        for period, pillar, start, end, centre in periods
    )
    return *longer, day_board(when.date(), when.tzinfo, honmei, getsumei)


def day_board(day: date, zone: tzinfo | None, honmei: KiStar | None, getsumei: KiStar | None) -> Board:
    midnight, pillar, centre = datetime.combine(day, time(), zone), day_pillar(day), day_star(day)
    sectors = _sectors(KiPeriod.DAY, pillar, centre, honmei, getsumei)
    return Board(KiPeriod.DAY, pillar, midnight, midnight + timedelta(days=1), centre, sectors)


def _sectors(
    period: KiPeriod, pillar: Pillar, centre: KiStar, honmei: KiStar | None, getsumei: KiStar | None
) -> tuple[Sector, ...]:
    stars = {direction: centre.shift(palace - CENTRE) for direction, palace in _PALACES.items()}
    broken = DIRECTION_OF_PALACE[PALACE_OF_BRANCH[pillar.branch]].opposite

    def sector(direction: Direction) -> Sector:
        star, facing = stars[direction], stars[direction.opposite]
        tests = {
            Affliction.GOOU: star is KiStar.FIVE,
            Affliction.ANKEN: facing is KiStar.FIVE,
            _BREAKERS[period]: direction is broken,
            Affliction.HONMEI: star is honmei,
            Affliction.HONMEI_TEKI: facing is honmei,
            Affliction.GETSUMEI: star is getsumei,
            Affliction.GETSUMEI_TEKI: facing is getsumei,
        }
        afflictions = tuple(affliction for affliction, holds in tests.items() if holds)
        is_lucky = honmei is not None and not afflictions and star.is_friendly_to(honmei)
        return Sector(direction, Trigram.at(_PALACES[direction] - 1), star, afflictions, is_lucky)

    return tuple(map(sector, COMPASS))
