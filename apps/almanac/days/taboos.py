"""Days that are avoided whatever the purpose. A leap month counts as the month that it repeats."""

from collections.abc import Iterator

from apps.almanac.calendar.cycle import Branch
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate
from apps.almanac.calendar.solar_terms import SolarTerm
from apps.common.text.terms import Term


class Taboo(Term):
    MONTH_BREAKER = "yuepo", "月破"
    YEAR_BREAKER = "suipo", "歲破"
    FOUR_PARTINGS = "sili", "四離"
    FOUR_ENDINGS = "sijue", "四絕"
    THREE_MAIDENS = "sanniang", "三娘煞", "Tam Nương"
    MASTER_YANG = "yanggong", "楊公忌", "Dương Công kỵ"


class LocalTaboo(Term):
    """Only ever a caution, and only on the calendar of those who keep it."""

    MONTHLY = "yueji", "月忌", "Nguyệt Kỵ"


OPTIONAL_TABOOS = (Taboo.THREE_MAIDENS, Taboo.MASTER_YANG)

_EVES = dict.fromkeys(SolarTerm.row("春分 夏至 秋分 冬至"), Taboo.FOUR_PARTINGS) | dict.fromkeys(
    SolarTerm.row("立春 立夏 立秋 立冬"), Taboo.FOUR_ENDINGS
)
_THREE_MAIDENS = {3, 7, 13, 18, 22, 27}
_MONTHLY = {5, 14, 23}
_MASTER_YANG = {
    (1, 13), (2, 11), (3, 9), (4, 7), (5, 5), (6, 3), (7, 1), (7, 29), (8, 27), (9, 25), (10, 23), (11, 21), (12, 19),
}  # fmt: skip


def clashes(one: Branch, other: Branch) -> bool:
    return abs(one.order - other.order) == 6


def taboos_on(
    year: Branch, month: Branch, day: Branch, lunar: LunarDate, tomorrow: SolarTerm | None
) -> Iterator[Taboo]:
    """`tomorrow` is the term that starts on the next day, if one does."""
    if clashes(day, month):
        yield Taboo.MONTH_BREAKER
    if clashes(day, year):
        yield Taboo.YEAR_BREAKER
    if tomorrow in _EVES:
        yield _EVES[tomorrow]
    if lunar.day in _THREE_MAIDENS:
        yield Taboo.THREE_MAIDENS
    if (lunar.month, lunar.day) in _MASTER_YANG:
        yield Taboo.MASTER_YANG


def local_taboos_on(lunar: LunarDate) -> tuple[LocalTaboo, ...]:
    return (LocalTaboo.MONTHLY,) if lunar.calendar is LunarCalendar.VIETNAMESE and lunar.day in _MONTHLY else ()
