"""What a pillar holds, seen from the day stem: 十神, 藏干, 納音, 長生 and 空亡."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch, Pillar, Stem
from apps.almanac.days.vocabulary import Nayin
from apps.charts.ziwei.rings import Changsheng
from apps.common.text.terms import Term

# By branch from 子, the main stem first.
_HIDDEN_STEMS = tuple(
    Stem.row(stems) for stems in "癸 己癸辛 甲丙戊 乙 戊乙癸 丙庚戊 丁己 己丁乙 庚壬戊 辛 戊辛丁 壬甲".split()
)
_CHANGSHENG_STARTS = Branch.row("亥午寅酉寅酉巳子申卯")  # by stem from 甲


def growth_stage(stem: Stem, branch: Branch) -> Changsheng:
    """Yang stems run forward from their 長生, and yin stems backward."""
    steps = branch.order - _CHANGSHENG_STARTS[stem.order].order
    return Changsheng.at(-steps if stem.order % 2 else steps)


class TenGod(Term):
    """In pairs, by how far the element lies from the day stem's. The first of each has the day stem's polarity."""

    BIJIAN = "bijian", "比肩"
    JIECAI = "jiecai", "劫財"
    SHISHEN = "shishen", "食神"
    SHANGGUAN = "shangguan", "傷官"
    PIANCAI = "piancai", "偏財"
    ZHENGCAI = "zhengcai", "正財"
    QISHA = "qisha", "七殺", "偏官"
    ZHENGGUAN = "zhengguan", "正官"
    PIANYIN = "pianyin", "偏印"
    ZHENGYIN = "zhengyin", "正印"

    @classmethod
    def of(cls, stem: Stem, day_stem: Stem) -> "TenGod":
        elements_on = stem.order // 2 - day_stem.order // 2
        return cls.at(2 * elements_on + (stem.order - day_stem.order) % 2)


@dataclass(frozen=True, slots=True)
class Column:
    """A pillar of the birth, a 大運 or a 流年, against the birth's day pillar."""

    pillar: Pillar
    day: Pillar

    @property
    def ten_god(self) -> TenGod:
        return TenGod.of(self.pillar.stem, self.day.stem)

    @property
    def hidden_stems(self) -> dict[Stem, TenGod]:
        return {stem: TenGod.of(stem, self.day.stem) for stem in _HIDDEN_STEMS[self.pillar.branch.order]}

    @property
    def nayin(self) -> Nayin:
        return Nayin.of(self.pillar)

    @property
    def changsheng(self) -> Changsheng:
        """The day stem's stage in this branch."""
        return growth_stage(self.day.stem, self.pillar.branch)

    @property
    def void(self) -> tuple[Branch, Branch]:
        return _void_of(self.pillar)

    @property
    def is_void(self) -> bool:
        """Whether its branch falls in the day's 空亡."""
        return self.pillar.branch in _void_of(self.day)


def _void_of(pillar: Pillar) -> tuple[Branch, Branch]:
    """The two branches that its 旬 of ten pillars does not reach."""
    first = pillar.branch.shift(10 - pillar.stem.order)
    return first, first.shift(1)
