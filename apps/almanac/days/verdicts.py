"""What each of two almanacs says of a day for one purpose. Both use the Chinese calendar, whatever the ruleset."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

from apps.almanac.days.activities import Activity, names_of
from apps.almanac.days.advice import SOURCE, Advice, advice_on
from apps.common.text.script import simplified
from apps.common.text.terms import Term

SECOND_SOURCE = "lunar-python 1.4.8"

# lunar-python's entries, where they are not cnlunar's.
_SECOND_ENTRIES = {
    Activity.BANYI: "移徙",
    Activity.JIEHUNYIN: "訂盟",
    Activity.LIQUANJIAOYI: "立券",
    Activity.MAIFANG: "置產",
    Activity.TICHE: "交易",
    Activity.SHANGGUAN: "赴任",
    Activity.KAIZHANG: "開市",
    Activity.YINGJIAN: "蓋屋",
    Activity.SHUZHUSHANGLIANG: "上梁 豎柱",
    Activity.QIUYILIAOBING: "求醫 治病",
    Activity.YANHUI: "會親友",
    Activity.GUANDAI: "冠笄",
    Activity.TITOU: "理髮",
    Activity.CAIZHI: "裁衣",
    Activity.SAOSHEYU: "掃舍",
    Activity.SUSONG: "詞訟",
    Activity.XIUCANGKU: "造倉",
    Activity.POWUHUAIYUAN: "破屋 壞垣",
    Activity.CHUANJING: "掘井",
    Activity.ZHUDIFANG: "築堤",
    Activity.QUYU: "取漁",
}
_NOTHING_ELSE = {"诸事不宜": "諸事不宜", "馀事勿取": "餘事勿取"}
_ANALOGIES = {SOURCE: Activity.row("買房 提車"), SECOND_SOURCE: Activity.row("提車")}


class Stance(Term):
    SUITABLE = "suitable", "宜"
    AVOID = "avoid", "忌"
    SILENT = "silent", "未提及"


class Agreement(Term):
    """From the best."""

    BOTH = "both", "兩本皆宜"
    ONE = "one", "一本宜，一本未提及"
    DISPUTED = "disputed", "宜忌相左"


@dataclass(frozen=True, slots=True)
class Verdict:
    """`entry` is the almanac's own word that was read or, if `is_blanket`, its ban on all that it does not list."""

    source: str
    stance: Stance
    entry: str
    is_analogy: bool
    is_blanket: bool = False


def verdicts_on(day: date, purpose: Activity) -> tuple[Verdict, ...]:
    """cnlunar's, then lunar-python's; or none, on the days that cnlunar does not cover."""
    advice = advice_on(day)
    return (_first_verdict(advice, purpose), _second_verdict(day, purpose)) if advice else ()


def agreement_of(verdicts: Collection[Verdict]) -> Agreement | None:
    """None if neither almanac calls the day suitable."""
    stances = {verdict.stance for verdict in verdicts}
    if Stance.SUITABLE not in stances:
        return None
    if Stance.AVOID in stances:
        return Agreement.DISPUTED
    return Agreement.ONE if Stance.SILENT in stances else Agreement.BOTH


def analogies_for(purpose: Activity) -> tuple[str, ...]:
    """The almanacs that have no entry for this purpose, and are asked about trade instead."""
    return tuple(source for source, purposes in _ANALOGIES.items() if purpose in purposes)


def _first_verdict(advice: Advice, purpose: Activity) -> Verdict:
    names, is_analogy = names_of(purpose), purpose in _ANALOGIES[SOURCE]
    if advice.favours(purpose):
        return Verdict(SOURCE, Stance.SUITABLE, names[0].zh, is_analogy)
    if banned := [name for name in names if name in advice.avoid or advice.forbids_digging(purpose)]:
        return Verdict(SOURCE, Stance.AVOID, banned[0].zh, is_analogy)
    if Activity.ZHUSHIBUYI in advice.suitable:
        return Verdict(SOURCE, Stance.AVOID, Activity.ZHUSHIBUYI.zh, is_analogy, is_blanket=True)
    return Verdict(SOURCE, Stance.SILENT, names[0].zh, is_analogy)


def _second_verdict(day: date, purpose: Activity) -> Verdict:
    (suitable, avoid), entries = _second_lists(day), _second_entries(purpose)
    is_analogy = purpose in _ANALOGIES[SECOND_SOURCE]
    for stance, listed in ((Stance.AVOID, avoid), (Stance.SUITABLE, suitable)):
        if found := [entry for spelling, entry in entries.items() if spelling in listed]:
            return Verdict(SECOND_SOURCE, stance, found[0], is_analogy)
    if bans := [entry for spelling, entry in _NOTHING_ELSE.items() if spelling in suitable + avoid]:
        return Verdict(SECOND_SOURCE, Stance.AVOID, bans[0], is_analogy, is_blanket=True)
    return Verdict(SECOND_SOURCE, Stance.SILENT, next(iter(entries.values())), is_analogy)


@cache
def _second_entries(purpose: Activity) -> dict[str, str]:
    """By their spelling in lunar-python, which is Simplified but for the 磑 of 安碓磑."""
    entries = _SECOND_ENTRIES.get(purpose, purpose.zh).split()
    return {spelling: entry for entry in entries for spelling in (simplified(entry), entry)}


@lru_cache(maxsize=4096)
def _second_lists(day: date) -> tuple[tuple[str, ...], tuple[str, ...]]:
    from lunar_python import Solar

    found = Solar.fromYmd(day.year, day.month, day.day).getLunar()
    return tuple(found.getDayYi()), tuple(found.getDayJi())
