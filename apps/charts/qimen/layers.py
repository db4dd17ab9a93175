"""What is read off the plates on demand: 暗干, strength, growth stages, and where a symbol stands."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Element, Pillar, Stem
from apps.almanac.calendar.luoshu import CENTRE, PALACE_OF_BRANCH
from apps.charts.bazi.columns import growth_stage
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.moves import fly
from apps.charts.qimen.plates import PLATE_STEMS, QimenPalace, hidden_stem
from apps.charts.qimen.vocabulary import AnGanRule, Door, God, QimenStar, Strength
from apps.charts.ziwei.rings import Changsheng

Symbol = Stem | QimenStar | Door | God

_PALACE_ELEMENTS = Element.row("水土木木土金金土火")  # from palace 1
_BRANCH_ELEMENTS = Element.row("水土木木土火火土金金土水")  # from 子
# By how far the setting's element lies on from the symbol's. The stars' row is 煙波釣叟歌's.
_STAR_STRENGTHS = Strength.row("相旺休囚廢")
_OTHER_STRENGTHS = Strength.row("旺休囚死相")


@dataclass(frozen=True, slots=True)
class Vigour:
    """A symbol's strength in two settings. A stem also has a stage in each of its palace's branches."""

    symbol: Stem | QimenStar | Door
    in_palace: Strength
    in_month: Strength
    stages: tuple[Changsheng, ...]


def plate_stem(pillar: Pillar) -> Stem:
    """The stem that stands for a pillar. 甲 is on no plate, so it goes by the 儀 that hides it."""
    return hidden_stem(pillar) if pillar.stem is Stem.JIA else pillar.stem


def palace_of(chart: QimenChart, symbol: Symbol) -> QimenPalace:
    """A stem is sought on the heaven plate."""
    return next(
        palace
        for palace in chart.plates.palaces
        if any(symbol is held for held in (palace.door, palace.god, *palace.stars, *palace.heaven_stems))
    )


def palace_element(palace: QimenPalace) -> Element:
    return _PALACE_ELEMENTS[palace.number - 1]


def an_gan(chart: QimenChart, rule: AnGanRule) -> dict[int, Stem]:
    """暗干, by palace. Under 門下藏干 a palace with no door has none.

    值使起時干 puts the hour's stem where the 值使 door stands, or in the centre if the earth stem there is the same,
    and lays the rest as the earth plate is laid.
    """
    plates = chart.plates
    if rule is AnGanRule.DOOR:
        return {each.number: plates.palace(each.door.order + 1).earth_stem for each in plates.palaces if each.door}
    stem, envoy = plate_stem(plates.pillar), palace_of(chart, plates.zhishi)
    start, first = CENTRE if envoy.earth_stem is stem else envoy.number, PLATE_STEMS.index(stem)
    return {fly(start, chart.ju.dun.step * (place - first)): each for place, each in enumerate(PLATE_STEMS)}


def vigour(chart: QimenChart, palace: QimenPalace, symbol: Stem | QimenStar | Door) -> Vigour:
    """Stars and doors have their home palace's element. The month is the solar one."""
    stages: tuple[Changsheng, ...] = ()
    if isinstance(symbol, Stem):
        element = Element.at(symbol.order // 2)
        stages = tuple(growth_stage(symbol, branch) for branch, at in PALACE_OF_BRANCH.items() if at == palace.number)
    else:
        element = _PALACE_ELEMENTS[symbol.order]
    row = _STAR_STRENGTHS if isinstance(symbol, QimenStar) else _OTHER_STRENGTHS
    settings = palace_element(palace), _BRANCH_ELEMENTS[chart.pillars.month.branch.order]
    in_palace, in_month = (row[(setting.order - element.order) % 5] for setting in settings)
    return Vigour(symbol, in_palace, in_month, stages)


def vigours(chart: QimenChart, palace: QimenPalace) -> dict[str, tuple[Vigour, ...]]:
    """Of all that a palace holds, lodgers included."""
    held: dict[str, tuple[Stem | QimenStar | Door, ...]] = {
        "stars": palace.stars,
        "doors": (palace.door,) if palace.door else (),
        "heaven_stems": palace.heaven_stems,
        "earth_stems": palace.earth_stems,
    }
    return {kind: tuple(vigour(chart, palace, symbol) for symbol in symbols) for kind, symbols in held.items()}
