"""The twenty-four solar terms and the instants at which they start."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from operator import attrgetter

from apps.almanac.calendar._tables import term_instants
from apps.common.text.terms import Term


class SolarTerm(Term):
    DONGZHI = "dongzhi", "冬至"
    XIAOHAN = "xiaohan", "小寒"
    DAHAN = "dahan", "大寒"
    LICHUN = "lichun", "立春"
    YUSHUI = "yushui", "雨水"
    JINGZHE = "jingzhe", "驚蟄"
    CHUNFEN = "chunfen", "春分"
    QINGMING = "qingming", "清明"
    GUYU = "guyu", "穀雨"
    LIXIA = "lixia", "立夏"
    XIAOMAN = "xiaoman", "小滿"
    MANGZHONG = "mangzhong", "芒種"
    XIAZHI = "xiazhi", "夏至"
    XIAOSHU = "xiaoshu", "小暑"
    DASHU = "dashu", "大暑"
    LIQIU = "liqiu", "立秋"
    CHUSHU = "chushu", "處暑"
    BAILU = "bailu", "白露"
    QIUFEN = "qiufen", "秋分"
    HANLU = "hanlu", "寒露"
    SHUANGJIANG = "shuangjiang", "霜降"
    LIDONG = "lidong", "立冬"
    XIAOXUE = "xiaoxue", "小雪"
    DAXUE = "daxue", "大雪"

    @property
    def is_jie(self) -> bool:
        """Whether this is a 節, which opens a month, rather than a 中氣."""
        return self.order % 2 == 1


_FROM_LICHUN = tuple(SolarTerm.LICHUN.shift(place) for place in range(24))


@dataclass(frozen=True, slots=True)
class TermStart:
    """One occurrence of a term. Its `year` runs from 立春, so January belongs to the year before."""

    term: SolarTerm
    instant: datetime
    year: int
    terms_since_lichun: int

    @property
    def months_since_lichun(self) -> int:
        return self.terms_since_lichun // 2

    def shift(self, steps: int) -> "TermStart":
        years, place = divmod(self.terms_since_lichun + steps, 24)
        return terms_of(self.year + years)[place]


@cache
def terms_of(year: int) -> tuple[TermStart, ...]:
    """The year's terms from 立春. A few years past the range answer too, for its edges' sake."""
    return tuple(
        TermStart(_FROM_LICHUN[place], instant, year, place) for place, instant in enumerate(term_instants(year))
    )


_INSTANT = attrgetter("instant")


def term_at(instant: datetime) -> TermStart:
    """The latest term to have started."""
    terms = terms_of(instant.year)
    if instant < terms[0].instant:
        terms = terms_of(instant.year - 1)
    return terms[bisect_right(terms, instant, key=_INSTANT) - 1]


def nearest_jie(instant: datetime) -> TermStart:
    current = term_at(instant)
    before = current if current.term.is_jie else current.shift(-1)
    return min(before, before.shift(2), key=lambda start: abs(start.instant - instant))
