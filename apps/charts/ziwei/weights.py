"""What each thing weighs for or against a palace, and how much is high.

The books give only the direction. Every number is Xuanji's convention, and is untested against outcomes.
A change to any number, or to what `weighing.py` counts, needs a new `version`.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.charts.ziwei.vocabulary import Layer
from apps.common.text.messages import Message, gettext_noop
from apps.common.text.terms import Term


class Side(Term):
    SUPPORT = "support", "助力"
    STRAIN = "strain", "壓力"


class Factor(Term):
    """A kind of thing that is weighed."""

    BRIGHT_MAJOR = "bright_major", "主星廟旺"
    DIM_MAJOR = "dim_major", "主星落陷"
    LUCKY_STAR = "lucky_star", "吉星"
    LUCKY_PAIR = "lucky_pair", "吉星成對"
    LUCUN = "lucun", "祿存"
    LU = "lu", "化祿"
    QUAN = "quan", "化權"
    KE = "ke", "化科"
    MALEFIC = "malefic", "煞星"
    TEMPLED_MALEFIC = "templed_malefic", "煞星入廟"
    FIRE_WITH_TANLANG = "fire_with_tanlang", "火貪鈴貪"
    FIRE_WITH_TANLANG_COST = "fire_with_tanlang_cost", "火貪鈴貪之煞"
    KONG_JIE = "kong_jie", "空劫"
    JI = "ji", "化忌"
    JI_ON_BRIGHT_STAR = "ji_on_bright_star", "廟旺化忌"
    VOID = "void", "空亡"
    LUCKY_FLANKS = "lucky_flanks", "吉星相夾"
    LU_QUAN_KE_FLANKS = "lu_quan_ke_flanks", "祿權科相夾"
    MALEFIC_FLANKS = "malefic_flanks", "煞星相夾"
    YANG_TUO_FLANK_JI = "yang_tuo_flank_ji", "羊陀夾忌"
    JI_FLANKS_SEAL = "ji_flanks_seal", "刑忌夾印"
    LU_FLANKS_SEAL = "lu_flanks_seal", "財蔭夾印"
    FLOWING_LU = "flowing_lu", "運限祿存"
    FLOWING_YANG_TUO = "flowing_yang_tuo", "運限羊陀"
    STACKED_JI = "stacked_ji", "疊忌"
    STACKED_LU = "stacked_lu", "疊祿"
    STACKED_YANG_TUO = "stacked_yang_tuo", "羊陀疊併"


class Basis(Term):
    """On whose word a factor helps or harms."""

    QUANSHU = "quanshu", "紫微斗數全書"
    COMMON_TEACHING = "common_teaching", "通行說法，未經查證"
    XUANJI = "xuanji", "璇璣約定"


@dataclass(frozen=True, slots=True)
class Source:
    """`locator` is the section of the 全書, written as a pattern's citation is."""

    basis: Basis
    locator: str | None = None


@dataclass(frozen=True, slots=True)
class Weight:
    """The points for a factor in the palace itself, opposite it and in a trine.

    A factor that lies in no one palace, such as a pair of flanking stars, has only `own`.
    """

    side: Side
    source: Source
    own: int
    opposite: int = 0
    trine: int = 0


@dataclass(frozen=True, slots=True)
class Cuts:
    """The sums from which support and strain are high."""

    support: int
    strain: int


@dataclass(frozen=True)
class Weights:
    """`borrowed_major` is the points for a bright or dim major star that an empty palace borrows."""

    id: str
    name: Message
    version: int
    factors: Mapping[Factor, Weight]
    borrowed_major: int
    cuts: Mapping[Layer, Cuts]


def _quanshu(locator: str) -> Source:
    return Source(Basis.QUANSHU, locator)


def _tongyuan(section: str) -> Source:
    return _quanshu(f"卷三 / 論諸星同垣各司所宜分別富貴貧賤夭壽 / {section}")


COMMON_TEACHING = Source(Basis.COMMON_TEACHING)
_OUR_OWN = Source(Basis.XUANJI)

XUANJI_WEIGHTS = Weights(
    id="xuanji",
    name=Message(gettext_noop("Xuanji's convention")),
    version=1,
    factors={
        Factor.BRIGHT_MAJOR: Weight(Side.SUPPORT, _quanshu("卷三 / 論人命入格"), 2),
        Factor.DIM_MAJOR: Weight(Side.STRAIN, _quanshu("卷三 / 論人命入格"), 2),
        Factor.LUCKY_STAR: Weight(Side.SUPPORT, _quanshu("卷一 / 斗數骨髓賦"), 2, 1, 1),
        Factor.LUCKY_PAIR: Weight(Side.SUPPORT, _OUR_OWN, 1),
        Factor.LUCUN: Weight(Side.SUPPORT, _quanshu("卷一 / 諸星問答論 / 問祿存星所主若何？"), 3, 2, 1),
        Factor.LU: Weight(Side.SUPPORT, _quanshu("卷二 / 一命宮 / 化祿"), 4, 3, 2),
        Factor.QUAN: Weight(Side.SUPPORT, _quanshu("卷二 / 一命宮 / 化權"), 3, 2, 1),
        Factor.KE: Weight(Side.SUPPORT, _quanshu("卷二 / 一命宮 / 化科"), 3, 2, 1),
        Factor.MALEFIC: Weight(Side.STRAIN, _quanshu("卷三 / 論大限十年禍福何如"), 3, 2, 1),
        Factor.TEMPLED_MALEFIC: Weight(Side.STRAIN, _tongyuan("擎羊"), 2, 1, 1),
        Factor.FIRE_WITH_TANLANG: Weight(Side.SUPPORT, _quanshu("卷一 / 定貴局"), 2, 1, 1),
        Factor.FIRE_WITH_TANLANG_COST: Weight(Side.STRAIN, _tongyuan("貪狼"), 1),
        Factor.KONG_JIE: Weight(Side.STRAIN, _quanshu("卷一 / 諸星問答論 / 問天空地劫所主若何？"), 2, 1, 1),
        Factor.JI: Weight(Side.STRAIN, _quanshu("卷二 / 一命宮 / 化忌"), 4, 3, 2),
        Factor.JI_ON_BRIGHT_STAR: Weight(Side.STRAIN, _quanshu("卷二 / 一命宮 / 化忌"), 3, 2, 1),
        Factor.VOID: Weight(Side.STRAIN, _quanshu("卷三 / 談星要論"), 1),
        Factor.LUCKY_FLANKS: Weight(Side.SUPPORT, _tongyuan("命宮"), 2),
        Factor.LU_QUAN_KE_FLANKS: Weight(Side.SUPPORT, _tongyuan("命宮"), 2),
        Factor.MALEFIC_FLANKS: Weight(Side.STRAIN, _tongyuan("命宮"), 2),
        Factor.YANG_TUO_FLANK_JI: Weight(Side.STRAIN, _tongyuan("擎羊"), 3),
        Factor.JI_FLANKS_SEAL: Weight(Side.STRAIN, COMMON_TEACHING, 3),
        Factor.LU_FLANKS_SEAL: Weight(Side.SUPPORT, COMMON_TEACHING, 2),
        Factor.FLOWING_LU: Weight(Side.SUPPORT, _OUR_OWN, 2, 1, 1),
        Factor.FLOWING_YANG_TUO: Weight(Side.STRAIN, _quanshu("卷三 / 論羊陀迭併"), 2, 1, 1),
        Factor.STACKED_JI: Weight(Side.STRAIN, COMMON_TEACHING, 3, 2, 1),
        Factor.STACKED_LU: Weight(Side.SUPPORT, _quanshu("卷二 / 一命宮 / 化忌"), 2, 1, 1),
        Factor.STACKED_YANG_TUO: Weight(Side.STRAIN, _quanshu("卷三 / 論羊陀迭併"), 3),
    },
    borrowed_major=1,
    cuts={
        Layer.NATAL: Cuts(support=8, strain=5),
        Layer.DECADE: Cuts(support=11, strain=7),
        Layer.ANNUAL: Cuts(support=14, strain=9),
        Layer.MONTHLY: Cuts(support=17, strain=12),
    },
)
