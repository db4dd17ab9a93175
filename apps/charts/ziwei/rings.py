"""The four rings of twelve. A name can recur among them, so each ring is its own vocabulary."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch
from apps.common.text.terms import Term


class Changsheng(Term):
    CHANGSHENG = "CHANGSHENG", "長生"
    MUYU = "MUYU", "沐浴"
    GUANDAI = "GUANDAI", "冠帶"
    LINGUAN = "LINGUAN", "臨官"
    DIWANG = "DIWANG", "帝旺"
    SHUAI = "SHUAI", "衰"
    BING = "BING", "病"
    SI = "SI", "死"
    MU = "MU", "墓"
    JUE = "JUE", "絕"
    TAI = "TAI", "胎"
    YANG = "YANG", "養"


class Boshi(Term):
    BOSHI = "BOSHI", "博士"
    LISHI = "LISHI", "力士"
    QINGLONG = "QINGLONG", "青龍"
    XIAOHAO = "XIAOHAO", "小耗"
    JIANGJUN = "JIANGJUN", "將軍"
    ZOUSHU = "ZOUSHU", "奏書"
    FEILIAN = "FEILIAN", "飛廉"
    XISHEN = "XISHEN", "喜神"
    BINGFU = "BINGFU", "病符"
    DAHAO = "DAHAO", "大耗"
    FUBING = "FUBING", "伏兵"
    GUANFU_COURT = "GUANFU_COURT", "官府"


class Suiqian(Term):
    """The ring has twelve places. The extra member, 大耗, is common practice's name for 歲破."""

    SUIJIAN = "SUIJIAN", "歲建"
    HUIQI = "HUIQI", "晦氣"
    SANGMEN = "SANGMEN", "喪門"
    GUANSUO = "GUANSUO", "貫索"
    GUANFU = "GUANFU", "官符"
    XIAOHAO = "XIAOHAO", "小耗"
    SUIPO = "SUIPO", "歲破"
    LONGDE = "LONGDE", "龍德"
    BAIHU = "BAIHU", "白虎"
    TIANDE = "TIANDE", "天德"
    DIAOKE = "DIAOKE", "弔客"
    BINGFU = "BINGFU", "病符"
    DAHAO = "DAHAO", "大耗"


class Jiangqian(Term):
    JIANGXING = "JIANGXING", "將星"
    PANAN = "PANAN", "攀鞍"
    SUIYI = "SUIYI", "歲驛"
    XISHEN = "XISHEN", "息神"
    HUAGAI = "HUAGAI", "華蓋"
    JIESHA = "JIESHA", "劫煞"
    ZAISHA = "ZAISHA", "災煞"
    TIANSHA = "TIANSHA", "天煞"
    ZHIBEI = "ZHIBEI", "指背"
    XIANCHI = "XIANCHI", "咸池"
    YUESHA = "YUESHA", "月煞"
    WANGSHEN = "WANGSHEN", "亡神"


@dataclass(frozen=True, slots=True, eq=False)
class Rings:
    """What each ring puts in one palace. Each is made once and shared, so they compare by identity."""

    changsheng: Changsheng
    boshi: Boshi
    suiqian: Suiqian
    jiangqian: Jiangqian


_GENERAL_STAR = Branch.row("子酉午卯")


def boshi_at(branch: Branch, lucun: Branch, direction: int) -> Boshi:
    """博士 stands with 祿存, and the ring runs the way of the decades: backward from 亥, 力士 is in 戌."""
    return Boshi.at((branch.order - lucun.order) * direction)


def suiqian_at(branch: Branch, year: Branch, *, common_names: bool) -> Suiqian:
    """歲建 stands on the year's branch, and the ring runs forward: in a 申 year, 白虎 (8 on) is in 辰."""
    item = Suiqian.at((branch.order - year.order) % 12)
    return Suiqian.DAHAO if common_names and item is Suiqian.SUIPO else item


def jiangqian_at(branch: Branch, year: Branch) -> Jiangqian:
    """將星 stands on the middle branch of the year's 三合, and the ring runs forward: 申子辰 starts it in 子."""
    return Jiangqian.at(branch.order - _GENERAL_STAR[year.order % 4].order)
