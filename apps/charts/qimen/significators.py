"""A role on the board: the symbol that stands for it, its palace, and how two such palaces stand."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Pillar, Stem
from apps.almanac.calendar.luoshu import DIRECTION_OF_PALACE, Direction
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.layers import Symbol, Vigour, palace_element, palace_of, plate_stem, vigour
from apps.charts.qimen.plates import QimenPalace
from apps.charts.qimen.questions import Pointer, QimenRole
from apps.charts.qimen.vocabulary import God, QimenStar
from apps.common.text.terms import Term

_PALACE_OF_DIRECTION = {direction: number for number, direction in DIRECTION_OF_PALACE.items()}


class Standing(Term):
    """What one palace's element does to another's, by how far the other lies on from it."""

    ALIKE = "alike", "比和"
    FEEDS = "feeds", "生"
    OVERCOMES = "overcomes", "剋"
    IS_OVERCOME = "is_overcome", "受剋"
    IS_FED = "is_fed", "受生"


@dataclass(frozen=True, slots=True)
class Significator:
    """用神. `hides` is the 甲 pillar that its stem stands in for. Gods and directions have no vigour."""

    role: QimenRole
    symbol: Symbol | Direction
    palace: QimenPalace
    vigour: Vigour | None
    pointer: Pointer | None = None
    hides: Pillar | None = None


def standing(one: QimenPalace, other: QimenPalace) -> Standing:
    return Standing.at(palace_element(other).order - palace_element(one).order)


def place(chart: QimenChart, role: QimenRole, sign: Symbol | Pointer | Direction) -> Significator:
    if isinstance(sign, Direction):
        return Significator(role, sign, chart.plates.palace(_PALACE_OF_DIRECTION[sign]), None)
    if not isinstance(sign, Pointer):
        return _of_symbol(chart, role, sign)
    if sign is Pointer.ZHIFU:
        return _of_symbol(chart, role, chart.plates.zhifu, sign)
    if sign is Pointer.TIANYI:  # the star whose home 值符 has taken, as in 秘笈大全 卷八
        return _of_symbol(chart, role, QimenStar.at(palace_of(chart, chart.plates.zhifu).number - 1), sign)
    return _of_pillar(chart, role, chart.pillars.day if sign is Pointer.DAY_STEM else chart.pillars.hour, sign)


def nian_ming(chart: QimenChart, born: Pillar | Stem) -> Significator:
    """年命: the palace whose heaven plate holds the birth year's stem. For 甲 the whole pillar is needed."""
    if isinstance(born, Stem):
        return _of_symbol(chart, QimenRole.NIAN_MING, born, Pointer.YEAR_STEM)
    return _of_pillar(chart, QimenRole.NIAN_MING, born, Pointer.YEAR_STEM)


def _of_pillar(chart: QimenChart, role: QimenRole, pillar: Pillar, pointer: Pointer) -> Significator:
    return _of_symbol(chart, role, plate_stem(pillar), pointer, pillar if pillar.stem is Stem.JIA else None)


def _of_symbol(
    chart: QimenChart, role: QimenRole, symbol: Symbol, pointer: Pointer | None = None, hides: Pillar | None = None
) -> Significator:
    palace = palace_of(chart, symbol)
    strength = None if isinstance(symbol, God) else vigour(chart, palace, symbol)
    return Significator(role, symbol, palace, strength, pointer, hides)
