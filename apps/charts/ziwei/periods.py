"""One period of luck (運限): its 命宮, its 四化 and its flowing stars."""

from dataclasses import dataclass
from functools import cache

from apps.almanac.calendar.cycle import BRANCHES, Branch, Pillar, Stem
from apps.charts.ziwei import placement
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.switches import KuiYue
from apps.charts.ziwei.vocabulary import PALACES, Gender, Layer, Palace

FLOWING_PREFIXES = {
    Layer.DECADE: ("YUN", "運"),
    Layer.ANNUAL: ("LIU", "流"),
    Layer.MONTHLY: ("YUE", "月"),
    Layer.DAILY: ("RI", "日"),
    Layer.HOURLY: ("SHI", "時"),
}
FLOWING_SUFFIXES = {
    Star.LUCUN: ("LU", "祿"),
    Star.QINGYANG: ("YANG", "羊"),
    Star.TUOLUO: ("TUO", "陀"),
    Star.TIANKUI: ("KUI", "魁"),
    Star.TIANYUE: ("YUE", "鉞"),
    Star.WENCHANG: ("CHANG", "昌"),
    Star.WENQU: ("QU", "曲"),
    Star.TIANMA: ("MA", "馬"),
    Star.HONGLUAN: ("LUAN", "鸞"),
    Star.TIANXI: ("XI", "喜"),
}
_CHILDHOOD_PALACES = Palace.row("命宮 財帛 疾厄 夫妻 福德")
_MINOR_STARTS = Branch.row("戌未辰丑")


@dataclass(frozen=True, slots=True)
class Period:
    """`life` is where its 命宮 stands. `branch` is the calendar's, or for a 限 its palace's."""

    layer: Layer
    life: Branch
    stem: Stem
    branch: Branch

    def branch_of(self, palace: Palace) -> Branch:
        return BRANCHES[self.life.order - palace.order]

    def palace_at(self, branch: Branch) -> Palace:
        return PALACES[self.life.order - branch.order]


@dataclass(frozen=True, slots=True)
class Decade(Period):
    """A 大限, numbered from 1; or one year of the 童限, numbered 0. Ages are nominal and inclusive."""

    number: int
    age_start: int
    age_end: int


def nth_decade(chart: NatalChart, number: int) -> Decade:
    """The first is in 命宮, from the age of the bureau's number.

    In 金四局, running backward from 卯, the fourth is in 子 and covers the ages 34 to 43.
    """
    life = chart.life.shift(chart.direction * (number - 1))
    start = chart.bureau.number + 10 * (number - 1)
    return Decade(Layer.DECADE, life, chart.stem_at(life), life, number, start, start + 9)


def decade_at_age(chart: NatalChart, age: int) -> Decade:
    if age >= chart.bureau.number:
        return nth_decade(chart, (age - chart.bureau.number) // 10 + 1)
    life = chart.branch_of(_CHILDHOOD_PALACES[age - 1])
    return Decade(Layer.DECADE, life, chart.stem_at(life), life, 0, age, age)


def minor_at_age(chart: NatalChart, age: int) -> Period:
    """The 小限 starts by the birth year's 三合, and moves a branch a year: forward for men, back for women.

    A woman of a 申 year has it in 戌 at 1, in 酉 at 2, and in 戌 again at 13.
    """
    step = 1 if chart.facts.gender is Gender.MALE else -1
    life = _MINOR_STARTS[chart.facts.year.branch.order % 4].shift((age - 1) * step)
    return Period(Layer.MINOR, life, chart.stem_at(life), life)


def minor_ages(chart: NatalChart) -> tuple[tuple[int, ...], ...]:
    """For each branch from 子, the ages up to 120 at which the 小限 stands there."""
    return _minor_ages(minor_at_age(chart, 1).life, chart.facts.gender)


@cache
def _minor_ages(start: Branch, gender: Gender) -> tuple[tuple[int, ...], ...]:
    step = 1 if gender is Gender.MALE else -1
    return tuple(tuple(range((branch.order - start.order) * step % 12 + 1, 121, 12)) for branch in BRANCHES)


def annual_period(year: Pillar) -> Period:
    return Period(Layer.ANNUAL, year.branch, year.stem, year.branch)


def doujun(chart: NatalChart, year: Branch) -> Branch:
    """斗君: where the year's first month stands.

    From the year's branch count back to the birth month, then forward to the birth hour. For the 7th month and
    the 巳 hour, a 未 year goes back 6 to 丑 and forward 5 to 午.
    """
    return year.shift(chart.facts.hour.order - chart.facts.month)


def flowing_stars(chart: NatalChart, period: Period) -> placement.Positions:
    """Where the period's flowing stars stand, each under its natal namesake. The 小限 has none."""
    return flowing_positions(period, chart.conventions.kui_yue)


def flowing_positions(period: Period, kui_yue: KuiYue) -> placement.Positions:
    """`flowing_stars` without a chart: of its conventions, only `kui_yue` affects them."""
    if period.layer not in FLOWING_PREFIXES:
        return {}
    stars = {
        **placement.stem_stars(period.stem, kui_yue),
        **placement.flowing_literary_stars(period.stem),
        **placement.branch_stars(period.branch),
    }
    if period.layer is Layer.ANNUAL:
        stars[Star.NIANJIE] = placement.nianjie(period.branch)
    return stars


def flowing_name(layer: Layer, namesake: Star) -> tuple[str, str]:
    """A flowing star's id and name: (LIUYANG, 流羊) for the year's 擎羊."""
    if namesake not in FLOWING_SUFFIXES:
        return namesake.value, namesake.zh
    prefix, suffix = FLOWING_PREFIXES[layer], FLOWING_SUFFIXES[namesake]
    return prefix[0] + suffix[0], prefix[1] + suffix[1]
