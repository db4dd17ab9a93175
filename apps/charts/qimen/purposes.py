"""Hours and directions for a purpose, best first. The doors and bonuses are the books'; the order is Xuanji's."""

from collections.abc import Iterable
from dataclasses import dataclass

from apps.almanac.calendar.cycle import Pillar, Stem
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.citations import DIAOSOU_GE, Citation, miji, tongzong, yanyi, yuanling
from apps.charts.qimen.plates import QimenPalace
from apps.charts.qimen.search import Hit
from apps.charts.qimen.significators import Standing, nian_ming, standing
from apps.charts.qimen.vocabulary import Door, God, QimenPattern, QimenStar
from apps.common.text.terms import Term

_WONDERS = Stem.row("乙丙丁")


class QimenPurpose(Term):
    CONTRACT = "contract", "簽約", "合同", "契約", "交易", "ký hợp đồng"
    INTERVIEW = "interview", "面試", "謁貴", "面接", "phỏng vấn"
    TRAVEL = "travel", "出行", "旅行", "旅遊", "xuất hành"
    OPENING = "opening", "開業", "開張", "開店", "開市", "khai trương"
    ASKING_FOR_MONEY = "asking_for_money", "求財", "借貸", "cầu tài"
    COLLECTING_DEBTS = "collecting_debts", "討債", "索債", "đòi nợ"
    EXAM = "exam", "考試申請", "考試", "申請", "application", "試験", "thi cử"
    PROPOSAL = "proposal", "求婚", "提親", "cầu hôn"
    DOCTOR = "doctor", "求醫", "看病", "就醫", "khám bệnh"
    MOVING = "moving", "搬家", "遷移", "入宅", "引っ越し", "chuyển nhà"


@dataclass(frozen=True, slots=True)
class Needs:
    """A direction needs one of the doors. The `unchecked` bonuses are common teaching, and are not in the sources."""

    doors: tuple[Door, ...]
    bonuses: tuple[Term, ...]
    sources: tuple[Citation, ...]
    unchecked: tuple[Term, ...] = ()


_P, _GOOD_DOORS, _DOOR_SONG = QimenPattern, Door.row("開休生"), tongzong("一", "論八門執事歌")
NEEDS = {
    QimenPurpose.CONTRACT: Needs(_GOOD_DOORS, (_P.RENDUN,), (yanyi("二"),), unchecked=(God.LIUHE,)),
    QimenPurpose.INTERVIEW: Needs(_GOOD_DOORS, (_P.TIANDUN,), (yuanling("十九", "占見貴人"), yanyi("二", "天遁"))),
    QimenPurpose.TRAVEL: Needs((Door.KAI,), (_P.FEINIAO_DIEXUE,), (_DOOR_SONG, yanyi("二", "飛鳥跌穴"))),
    QimenPurpose.OPENING: Needs(
        Door.row("開生"), (_P.FEINIAO_DIEXUE,), (miji("十", "占開店肆"), yuanling("十七", "占貿易"))
    ),
    QimenPurpose.ASKING_FOR_MONEY: Needs((Door.SHENG,), (God.JIUDI,), (_DOOR_SONG, yanyi("二"))),
    QimenPurpose.COLLECTING_DEBTS: Needs((Door.SHANG,), (), (_DOOR_SONG,)),
    QimenPurpose.EXAM: Needs((Door.JING_VIEW,), (), (DIAOSOU_GE,), unchecked=(QimenStar.TIANFU,)),
    QimenPurpose.PROPOSAL: Needs((Door.XIU,), (_P.RENDUN, _P.YUNV_SHOUMEN), (yanyi("二"),)),
    QimenPurpose.DOCTOR: Needs(_GOOD_DOORS, (QimenStar.TIANXIN,), (yuanling("二"),)),
    QimenPurpose.MOVING: Needs(_GOOD_DOORS, QimenStar.row("天禽 天輔 天心"), (yuanling("七", "占遷移"),)),
}


@dataclass(frozen=True, slots=True)
class Merits:
    """Why a direction ranks as it does. It `is_flawed` only in a search that keeps void or 凶 palaces.

    `to_nian_ming` is set where its palace feeds or matches 年命's. `restless` holds the chart's 伏吟 and 反吟.
    """

    palace: QimenPalace
    is_flawed: bool
    wonders: tuple[Stem, ...]
    bonuses: tuple[Term, ...]
    to_nian_ming: Standing | None
    restless: tuple[QimenPattern, ...]

    @property
    def order(self) -> tuple[bool, ...]:
        return self.is_flawed, not self.wonders, not self.bonuses, not self.to_nian_ming, bool(self.restless)


@dataclass(frozen=True, slots=True)
class RankedHit(Hit):
    """Its palaces are in order too, and `merits` are those of the first. `rank` counts from 1."""

    purpose: QimenPurpose
    merits: Merits
    rank: int


def rank(hits: Iterable[Hit], purpose: QimenPurpose, born: Pillar | Stem | None = None) -> list[RankedHit]:
    """The hits that have one of the purpose's doors and are not 五不遇時. Equals keep their order."""
    needs, kept = NEEDS[purpose], []
    for hit in hits:
        chart = hit.span.chart
        merits = [_merits(chart, palace, needs, born) for palace in hit.palaces if palace.door in needs.doors]
        if merits and all(found.pattern is not QimenPattern.WUBUYU_SHI for found in chart.patterns):
            kept.append((hit.span, sorted(merits, key=lambda each: each.order)))
    kept.sort(key=lambda pair: pair[1][0].order)
    return [
        RankedHit(span, tuple(each.palace for each in merits), purpose, merits[0], place)
        for place, (span, merits) in enumerate(kept, 1)
    ]


def _merits(chart: QimenChart, palace: QimenPalace, needs: Needs, born: Pillar | Stem | None) -> Merits:
    own = [found.pattern for found in chart.patterns if found.palace == palace.number]
    held = {palace.god, *palace.stars, *own}
    how = standing(palace, nian_ming(chart, born).palace) if born else None
    return Merits(
        palace,
        is_flawed=palace.is_void or not all(pattern.auspicious for pattern in own),
        wonders=tuple(stem for stem in palace.heaven_stems if stem in _WONDERS),
        bonuses=tuple(bonus for bonus in (*needs.bonuses, *needs.unchecked) if bonus in held),
        to_nian_ming=how if how in (Standing.FEEDS, Standing.ALIKE) else None,
        restless=tuple(found.pattern for found in chart.patterns if found.palace is None),
    )
