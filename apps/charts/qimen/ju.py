"""The dun and the ju of a moment, by each of the three methods."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from apps.almanac.calendar.cycle import Pillar, day_pillar
from apps.almanac.calendar.moment import Moment, TimeBasis, moment_at
from apps.almanac.calendar.solar_terms import TermStart
from apps.charts.qimen.vocabulary import BlockTiming, Dun, JuMethod, Yuan

# The ju of the upper, middle and lower yuan of each term, from 冬至.
_YANG_ROWS = "174 285 396 852 963 174 396 417 528 417 528 639".split()
_YIN_ROWS = "936 825 714 258 147 936 714 693 582 693 582 471".split()
_ROWS = tuple((dun, row) for dun, rows in ((Dun.YANG, _YANG_ROWS), (Dun.YIN, _YIN_ROWS)) for row in rows)
_YUAN = tuple(Yuan)
_HOUR = timedelta(hours=1)
_MAOSHAN_YUAN = timedelta(hours=120)
_BLOCK_DAYS = 15
_UPPER_YUAN_YEAR = 1864
_LEAP_LEAD = 8  # the books' "nine days" count both ends


@dataclass(frozen=True, slots=True)
class Ju:
    """`term` gave the ju. Under 置閏 it may not be the current solar term, and `timing` says how they stand."""

    method: JuMethod
    term: TermStart
    dun: Dun
    yuan: Yuan
    number: int
    timing: BlockTiming | None


def find_ju(moment: Moment, method: JuMethod, term: TermStart, day: Pillar) -> Ju:
    """The term gives a row of three ju, and the yuan picks one. `term` and `day` are the moment's own.

    Under 拆補 the yuan changes every five days from 甲子. 己巳 is the sixth day, so it is in the middle yuan, and
    冬至's row 174 gives 陽遁七局.
    """
    yuan, timing = day.order % _BLOCK_DAYS // 5, None
    if method is JuMethod.MAOSHAN:
        yuan = min(2, (moment.instant - term.instant) // _MAOSHAN_YUAN)
    elif method is JuMethod.ZHIRUN:
        term, timing = _term_served(moment, term)
    dun, row = _ROWS[term.term.order]
    return Ju(method, term, dun, _YUAN[yuan], int(row[yuan]), timing)


def year_ju(term: TermStart, method: JuMethod) -> Ju:
    """年家: always yin, and ju 1, 4 and 7 for sixty years each. The method plays no part."""
    yuan = (term.year - _UPPER_YUAN_YEAR) // 60 % 3
    return Ju(method, term.shift(-term.terms_since_lichun), Dun.YIN, _YUAN[yuan], 1 + 3 * yuan, None)


def next_change(ju: Ju) -> datetime | None:
    """When the next solar term, or 茅山's next yuan, changes the ju. None under 置閏, which goes by whole days."""
    if ju.method is JuMethod.ZHIRUN:
        return None
    if ju.method is JuMethod.MAOSHAN and ju.yuan is not Yuan.LOWER:
        return ju.term.instant + _MAOSHAN_YUAN * (ju.yuan.order + 1)
    return ju.term.shift(1).instant


def fu_tou(day: Pillar) -> Pillar:
    """符頭: the latest 甲 or 己 day, whose branch gives the yuan under 拆補 and 置閏."""
    return day.shift(-(day.order % 5))


def _term_served(moment: Moment, term: TermStart) -> tuple[TermStart, BlockTiming]:
    """置閏: each block of fifteen days serves one term, counting from a solstice's block."""

    def day_of(start: TermStart) -> tuple[int, int]:
        return _day_of_instant(start.instant, moment.zone.key, moment.basis, moment.longitude)

    today, lead = _day_and_lead(moment.local)
    block = today - lead
    solstice = term.shift(12 - term.term.order % 12)
    while (first := _first_block(*day_of(solstice))) > block:
        solstice = solstice.shift(-12)
    blocks = (block - first) // _BLOCK_DAYS
    if blocks > 11:
        return solstice.shift(11), BlockTiming.LEAP
    served = solstice.shift(blocks)
    term_day, _ = day_of(served)
    if block == term_day:
        return served, BlockTiming.EXACT
    return served, BlockTiming.EARLY if block < term_day else BlockTiming.LATE


def _first_block(solstice_day: int, lead: int) -> int:
    return solstice_day - lead + (_BLOCK_DAYS if lead >= _LEAP_LEAD else 0)


@lru_cache(maxsize=8192)
def _day_of_instant(instant: datetime, zone: str, basis: TimeBasis, longitude: float | None) -> tuple[int, int]:
    return _day_and_lead(moment_at(instant, zone, basis, longitude).local)


def _day_and_lead(local: datetime) -> tuple[int, int]:
    """The ordinal of the day, which turns at 23:00, and how many days before it its block began."""
    day = (local + _HOUR).date()
    return day.toordinal(), day_pillar(day).order % _BLOCK_DAYS
