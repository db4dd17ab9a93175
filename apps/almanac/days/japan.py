"""The notes of a Japanese calendar. They are reckoned at UTC+9, whatever the ruleset."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from apps.almanac.calendar import _tables
from apps.almanac.calendar.cycle import Branch, day_pillar
from apps.almanac.days.day import term_on
from apps.common.text.terms import Term

_OFFSET = timedelta(hours=9)
# By solar month from 寅, and by season from spring.
_ONE_GRAIN = tuple(map(Branch.row, "丑午 酉寅 子卯 卯辰 巳午 酉午 子未 卯申 酉午 酉戌 亥子 子卯".split()))
_PARDON = ("戊寅", "甲午", "戊申", "甲子")


class Rokuyo(Term):
    TAIAN = "taian", "大安"
    SHAKKO = "shakko", "赤口"
    SENSHO = "sensho", "先勝"
    TOMOBIKI = "tomobiki", "友引"
    SENBU = "senbu", "先負"
    BUTSUMETSU = "butsumetsu", "佛滅", "仏滅"


class LuckyDay(Term):
    ONE_GRAIN = "ichiryumanbaibi", "一粒萬倍日"
    PARDON = "tenshabi", "天赦日"


@dataclass(frozen=True, slots=True)
class JapaneseDay:
    rokuyo: Rokuyo
    lucky: tuple[LuckyDay, ...]


def japanese_day(civil: date) -> JapaneseDay:
    """A leap month keeps its number, and the whole day of a 節 is in the new solar month."""
    number, _, start = next(month for month in _months_back_from(civil.year) if month[2] <= civil)
    pillar, month = day_pillar(civil), term_on(civil, _OFFSET).months_since_lichun
    holds = {LuckyDay.ONE_GRAIN: pillar.branch in _ONE_GRAIN[month], LuckyDay.PARDON: pillar.zh == _PARDON[month // 3]}
    return JapaneseDay(Rokuyo.at(number + (civil - start).days + 1), tuple(day for day in LuckyDay if holds[day]))


@cache
def _months_back_from(year: int) -> list[_tables.MonthStart]:
    """The old calendar's months, the latest first."""
    return [month for each in (year, year - 1) for month in reversed(_tables.month_starts("japanese", each))]
