"""Why a star sits where it does: its rule of placement, as a student would count it on the board."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.stars import MAJOR_STARS, Star
from apps.charts.ziwei.switches import HuoLing, Tianma
from apps.common.text.messages import Message, gettext_noop

_STEM = Message(gettext_noop("the year's stem"))
_BRANCH = Message(gettext_noop("the year's branch"))
_MONTH = Message(gettext_noop("the birth month"))
_DAY = Message(gettext_noop("the birth day"))
_HOUR = Message(gettext_noop("the birth hour"))
_CLOCKWISE = Message(gettext_noop("clockwise"))
_ANTICLOCKWISE = Message(gettext_noop("anticlockwise"))
_COUNT = gettext_noop("Count %(way)s from %(start)s to %(fact)s.")

_COUNTED = {
    star: (fact, way, start)
    for fact, way, stars, starts in (
        (_MONTH, _CLOCKWISE, "左輔 天刑 天姚", "辰酉丑"),
        (_MONTH, _ANTICLOCKWISE, "右弼", "戌"),
        (_HOUR, _CLOCKWISE, "文曲 地劫 台輔 封誥", "辰亥午寅"),
        (_HOUR, _ANTICLOCKWISE, "文昌 地空", "戌亥"),
        (_BRANCH, _CLOCKWISE, "龍池 天虛 天空 月德 龍德 天德", "辰午丑巳未酉"),
        (_BRANCH, _ANTICLOCKWISE, "紅鸞 天喜 鳳閣 年解 天哭", "卯酉戌戌午"),
    )
    for star, start in zip(Star.row(stars), Branch.row(starts), strict=True)
}
_LOOKED_UP = {
    star: fact
    for fact, stars in (
        (_STEM, "祿存 天魁 天鉞 天官 天福 天廚 截空 截路 空亡"),
        (_BRANCH, "天馬 華蓋 咸池 劫煞 孤辰 寡宿 破碎 蜚廉 大耗 火星 鈴星"),
        (_MONTH, "陰煞 解神 天巫 天月"),
    )
    for star in Star.row(stars)
}
_LEADERS = {
    **dict.fromkeys(MAJOR_STARS[1:6], (Star.ZIWEI, -1)),
    **dict.fromkeys(MAJOR_STARS[7:], (Star.TIANFU, 1)),
    Star.QINGYANG: (Star.LUCUN, 1),
    Star.TUOLUO: (Star.LUCUN, -1),
}


@dataclass(frozen=True, slots=True)
class Reason:
    """`given` is what this birth puts into the rule. It is kept apart, as it is birth data."""

    rule: Message
    given: tuple[object, ...] = ()


def reason(natal: NatalChart, star: Star) -> Reason:
    facts = natal.facts
    if star in _LEADERS:
        leader, step = _LEADERS[star]
        steps = (natal.positions[star].order - natal.positions[leader].order) * step % 12
        text = gettext_noop("Always %(steps)s %(way)s from %(star)s.")
        return Reason(Message(text, steps=steps, way=_CLOCKWISE if step > 0 else _ANTICLOCKWISE, star=leader))
    match star:
        case Star.ZIWEI:
            return Reason(Message(gettext_noop("Set by the bureau and the birth day.")), (natal.bureau, facts.day))
        case Star.TIANFU:
            return Reason(Message(gettext_noop("Mirrors Ziwei across the line from Yin to Shen.")))
        case Star.XUNKONG:
            text = gettext_noop("In a branch that the birth year's run of ten pillars leaves out.")
            return Reason(Message(text), (facts.year,))
        case Star.TIANSHANG | Star.TIANSHI:
            return Reason(Message(gettext_noop("Tianshang and Tianshi always flank the Travel palace.")))
        case Star.HUOXING | Star.LINGXING if natal.conventions.huo_ling is HuoLing.YEAR_AND_HOUR:
            text = gettext_noop("The year's branch sets the start; count clockwise to the birth hour.")
            return Reason(Message(text), (facts.year.branch, facts.hour))
        case Star.ENGUANG | Star.TIANGUI:
            text = gettext_noop("Count clockwise from %(star)s to the birth day, then go back one.")
            return Reason(Message(text, star=Star.WENCHANG if star is Star.ENGUANG else Star.WENQU), (facts.day,))
    return _counted_or_looked_up(natal, star)


def _counted_or_looked_up(natal: NatalChart, star: Star) -> Reason:
    counted: dict[Star, tuple[Message, Message, object]] = {
        **_COUNTED,
        Star.SANTAI: (_DAY, _CLOCKWISE, Star.ZUOFU),
        Star.BAZUO: (_DAY, _ANTICLOCKWISE, Star.YOUBI),
        Star.TIANCAI: (_BRANCH, _CLOCKWISE, Message(gettext_noop("the Life palace"))),
        Star.TIANSHOU: (_BRANCH, _CLOCKWISE, Message(gettext_noop("the Body palace"))),
    }
    if star in counted:
        fact, way, start = counted[star]
        return Reason(Message(_COUNT, way=way, start=start, fact=fact), (_value(natal, fact),))
    fact = _MONTH if star is Star.TIANMA and natal.conventions.tianma is Tianma.MONTH else _LOOKED_UP[star]
    return Reason(Message(gettext_noop("Set by %(fact)s."), fact=fact), (_value(natal, fact),))


def _value(natal: NatalChart, fact: Message) -> object:
    facts = natal.facts
    values = (facts.year.stem, facts.year.branch, facts.month + 1, facts.day, facts.hour)
    return values[(_STEM, _BRANCH, _MONTH, _DAY, _HOUR).index(fact)]
