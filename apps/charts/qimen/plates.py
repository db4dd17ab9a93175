"""The stems, stars, doors and gods of the nine palaces, which follow from a ju and one pillar."""

from dataclasses import dataclass
from functools import cache

from apps.almanac.calendar.cycle import Branch, Pillar, Stem
from apps.almanac.calendar.luoshu import CENTRE, DIRECTION_OF_PALACE, NUMBERS, PALACE_OF_BRANCH, Direction, palace_name
from apps.charts.qimen.moves import LODGING, fly, lodge, turn, turns_between
from apps.charts.qimen.vocabulary import Door, Dun, God, PlateStyle, QimenStar

PLATE_STEMS = Stem.row("戊己庚辛壬癸丁丙乙")  # the six 儀, which hide 甲, then the three 奇
EIGHT_GODS = tuple(god for god in God if god is not God.TAICHANG)
_HORSES = Branch.row("寅亥申巳")  # for 申子辰, 巳酉丑, 寅午戌 and 亥卯未


@dataclass(frozen=True, slots=True)
class QimenPalace:
    """On the rotating plate the centre's stem lodges twice: on the earth in 坤, and in heaven with 天芮."""

    number: int
    earth_stem: Stem
    is_void: bool
    has_horse: bool
    heaven_stem: Stem | None = None
    star: QimenStar | None = None
    door: Door | None = None
    god: God | None = None
    lodged_earth_stem: Stem | None = None
    lodged_heaven_stem: Stem | None = None

    @property
    def zh(self) -> str:
        return palace_name(self.number)

    @property
    def direction(self) -> Direction:
        return DIRECTION_OF_PALACE[self.number]

    @property
    def earth_stems(self) -> tuple[Stem, ...]:
        return tuple(filter(None, (self.earth_stem, self.lodged_earth_stem)))

    @property
    def heaven_stems(self) -> tuple[Stem, ...]:
        return tuple(filter(None, (self.heaven_stem, self.lodged_heaven_stem)))

    @property
    def stars(self) -> tuple[QimenStar, ...]:
        return tuple(filter(None, (self.star, QimenStar.TIANQIN if self.lodged_heaven_stem else None)))


@dataclass(frozen=True, slots=True)
class Leaders:
    """The 旬首's palace, and where its star and its door go. Any of the three can be the centre."""

    home: int
    star_at: int
    door_at: int


@dataclass(frozen=True, slots=True, eq=False)
class Plates:
    pillar: Pillar
    leaders: Leaders
    zhifu: QimenStar
    zhishi: Door
    palaces: tuple[QimenPalace, ...]

    def palace(self, number: int) -> QimenPalace:
        return self.palaces[number - 1]


def xun_shou(pillar: Pillar) -> Pillar:
    """旬首: the 甲 pillar that heads this one's ten."""
    return pillar.shift(-pillar.stem.order)


def hidden_stem(pillar: Pillar) -> Stem:
    """The 儀 under which this pillar's 旬首 hides: 戊 for 甲子, 己 for 甲戌, and so on."""
    return PLATE_STEMS[pillar.order // 10]


def void_branches(pillar: Pillar) -> tuple[Branch, Branch]:
    """空亡: the two branches that this pillar's ten leaves out."""
    head = xun_shou(pillar).branch
    return head.shift(10), head.shift(11)


def horse_branch(pillar: Pillar) -> Branch:
    return _HORSES[pillar.branch.order % 4]


@cache
def lay_plates(dun: Dun, ju: int, pillar: Pillar, style: PlateStyle) -> Plates:
    """Lay the earth stems from the ju's palace, and find where the leading star (值符) and door (值使) go.

    In 陽遁一局 the stems 戊己庚辛壬癸丁丙乙 fill palaces 1 to 9. For the hour 丙寅 the 旬首 is 甲子, which hides under
    戊 in palace 1, so 天蓬 and 休門 lead. The star goes to the hour's stem, 丙, in palace 8. The door counts the
    two hours since 甲子, to palace 3.

    There are only 1,080 layouts of each style, so each is cached.
    """
    earth = {fly(ju, dun.step * place): stem for place, stem in enumerate(PLATE_STEMS)}
    palace_of = {stem: number for number, stem in earth.items()}
    home = palace_of[hidden_stem(pillar)]
    leaders = Leaders(home, palace_of.get(pillar.stem, home), fly(home, dun.step * pillar.stem.order))
    rotating = style is PlateStyle.ROTATING
    lay = _rotating_palace if rotating else _flying_palace
    palaces = tuple(lay(number, earth, leaders, dun, pillar) for number in NUMBERS)
    zhishi = Door.at((lodge(home) if rotating else home) - 1)
    return Plates(pillar, leaders, QimenStar.at(home - 1), zhishi, palaces)


def _rotating_palace(number: int, earth: dict[int, Stem], leaders: Leaders, dun: Dun, pillar: Pillar) -> QimenPalace:
    """Stars and doors each turn round the ring as far as their leader did, and a star carries its home's stem.

    In `lay_plates`' example the stars turn one place and the doors two, so palace 3 gets 天任 and 丙 from palace 8,
    and 休門 from palace 1. The gods follow 值符 from palace 8, so it has 螣蛇.
    """
    if number == CENTRE:
        return QimenPalace(number, earth[number], *_marks(number, pillar))
    star_home = turn(number, turns_between(leaders.star_at, leaders.home))
    door_home = turn(number, turns_between(leaders.door_at, leaders.home))
    return QimenPalace(
        number,
        earth[number],
        *_marks(number, pillar),
        heaven_stem=earth[star_home],
        star=QimenStar.at(star_home - 1),
        door=Door.at(door_home - 1),
        god=EIGHT_GODS[dun.step * turns_between(leaders.star_at, number) % 8],
        lodged_earth_stem=earth[CENTRE] if number == LODGING else None,
        lodged_heaven_stem=earth[CENTRE] if star_home == LODGING else None,
    )


def _flying_palace(number: int, earth: dict[int, Stem], leaders: Leaders, dun: Dun, pillar: Pillar) -> QimenPalace:
    """Stars and doors move through the palaces by number as far as their leader did.

    In `lay_plates`' example the stars move on by 7, so palace 9 gets 天芮 and 己 from palace 2.
    """
    star_home = fly(number, leaders.home - leaders.star_at)
    return QimenPalace(
        number,
        earth[number],
        *_marks(number, pillar),
        heaven_stem=earth[star_home],
        star=QimenStar.at(star_home - 1),
        door=Door.at(fly(number, leaders.home - leaders.door_at) - 1),
        god=God.at(dun.step * (number - leaders.star_at)),
    )


def _marks(number: int, pillar: Pillar) -> tuple[bool, bool]:
    """Whether the palace is void, and whether it has the horse."""
    is_void = any(PALACE_OF_BRANCH[branch] == number for branch in void_branches(pillar))
    return is_void, PALACE_OF_BRANCH[horse_branch(pillar)] == number
