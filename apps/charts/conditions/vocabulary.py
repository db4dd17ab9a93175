"""The names that only conditions use: scopes, regions, groups of stars and the like."""

from apps.charts.ziwei.stars import MAJOR_STARS, MALEFIC_STARS, Star
from apps.charts.ziwei.vocabulary import Brightness, Layer
from apps.common.text.terms import Term


class Scope(Term):
    BASE = "base", "本命", "natal"
    DECADE = "decade", "大限"
    ANNUAL = "annual", "流年"
    MONTHLY = "monthly", "流月"

    @property
    def layer(self) -> Layer:
        return Layer.NATAL if self is Scope.BASE else Layer(self.value)


class Spot(Term):
    """What `palace` can name besides the twelve."""

    BODY = "body", "身宮"
    LAIYIN = "laiyin", "來因宮"
    DOUJUN = "doujun", "斗君"
    ANY = "any", "任一宮"


class Region(Term):
    SELF = "self", "本宮"
    OPPOSITE = "opposite", "對宮"
    AXIS = "axis", "本對宮"
    TRINES = "trines", "三合宮"
    SANFANG = "sanfang", "三方四正"
    FLANKS = "flanks", "兩鄰宮"
    LIUHE = "liuhe", "六合宮"


class Group(Term):
    MAJOR = "major", "主星"
    SIX_LUCKY = "six_lucky", "六吉星"
    FOUR_MALEFICS = "four_malefics", "四煞"
    SIX_MALEFICS = "six_malefics", "六煞"
    VOIDS = "voids", "空亡星"

    @property
    def stars(self) -> tuple[Star, ...]:
        return _GROUPS[self]


class Master(Term):
    """Whichever star has this office on a chart."""

    LIFE = "life_master", "命主"
    BODY = "body_master", "身主"


class Shine(Term):
    BRIGHT = "bright", "廟旺"
    DIM = "dim", "落陷"

    @property
    def levels(self) -> tuple[Brightness, ...]:
        return (Brightness.MIAO, Brightness.WANG) if self is Shine.BRIGHT else (Brightness.BU, Brightness.FALLEN)


class SelfDirection(Term):
    """Of a self-transformation (自化)."""

    OUTWARD = "outward", "離心"
    INWARD = "inward", "向心"


class TimeOfDay(Term):
    DAY = "day", "白天"
    NIGHT = "night", "夜間"


class LifeStage(Term):
    CHILDHOOD = "childhood", "童年"
    YOUTH = "youth", "少年"
    YOUNG_ADULT = "young_adult", "青年"
    MIDDLE_AGE = "middle_age", "中年"
    SENIOR = "senior", "老年"

    @staticmethod
    def of(age: int) -> "LifeStage":
        """The stage of a nominal age."""
        return LifeStage.at(sum(age >= start for start in (13, 20, 36, 60)))


class PatternVerdict(Term):
    FAVOURABLE = "favourable", "吉格"
    UNFAVOURABLE = "unfavourable", "凶格"
    MIXED = "mixed", "吉凶參半"


REGION_STEPS = {
    Region.SELF: (0,),
    Region.OPPOSITE: (6,),
    Region.AXIS: (0, 6),
    Region.TRINES: (4, 8),
    Region.SANFANG: (0, 4, 6, 8),
    Region.FLANKS: (1, 11),
}
_GROUPS = {
    Group.MAJOR: MAJOR_STARS,
    Group.SIX_LUCKY: Star.row("左輔 右弼 文昌 文曲 天魁 天鉞"),
    Group.FOUR_MALEFICS: MALEFIC_STARS[:4],
    Group.SIX_MALEFICS: MALEFIC_STARS,
    Group.VOIDS: Star.row("截空 旬空 截路 空亡"),
}
