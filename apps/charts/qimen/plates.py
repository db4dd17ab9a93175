"""The stems, stars, doors and gods of the nine palaces, which follow from a ju and one pillar."""

from dataclasses import dataclass
from functools import cache

from apps.almanac.calendar.cycle import Branch, Pillar, Stem
from apps.almanac.calendar.luoshu import CENTRE, DIRECTION_OF_PALACE, NUMBERS, PALACE_OF_BRANCH, Direction, palace_name
from apps.charts.qimen.moves import LODGING, fly, lodge, turn, turns_between
from apps.charts.qimen.vocabulary import Door, Dun, God, PlateStyle, QimenStar

PLATE_STEMS = Stem.row("戊己庚辛壬癸丁丙乙")  # the six 儀, which hide 甲, then the three 奇
EIGHT_GODS = tuple(god for god in God if god is not God.TAICHANG)
_STAR_OF, _DOOR_OF = dict(enumerate(QimenStar, 1)), dict(enumerate(Door, 1))  # by home palace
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
    earth, palace_of = _earth_plate(dun, ju)
    home = palace_of[hidden_stem(pillar)]
    leaders = Leaders(home, palace_of.get(pillar.stem, home), fly(home, dun.step * pillar.stem.order))
    rotating = style is PlateStyle.ROTATING
    palaces = (_rotating_palaces if rotating else _flying_palaces)(earth, leaders, dun, pillar)
    return Plates(pillar, leaders, _STAR_OF[home], _DOOR_OF[lodge(home) if rotating else home], palaces)


@cache
def _earth_plate(dun: Dun, ju: int) -> tuple[dict[int, Stem], dict[Stem, int]]:
    """Each palace's stem, and each stem's palace."""
    earth = {fly(ju, dun.step * place): stem for place, stem in enumerate(PLATE_STEMS)}
    return earth, {stem: number for number, stem in earth.items()}


def _rotating_palaces(earth: dict[int, Stem], leaders: Leaders, dun: Dun, pillar: Pillar) -> tuple[QimenPalace, ...]:
    """Stars and doors each turn round the ring as far as their leader did, and a star carries its home's stem.

    In `lay_plates`' example the stars turn one place and the doors two, so palace 3 gets 天任 and 丙 from palace 8,
    and 休門 from palace 1. The gods follow 值符 from palace 8, so it has 螣蛇.
    """
    star_home, door_home = _turned(leaders.home, leaders.star_at), _turned(leaders.home, leaders.door_at)
    gods, (void, horse), lodger = _ring_of_gods(dun, leaders.star_at), _marked(pillar), earth[CENTRE]
    palaces = [
        QimenPalace(
            number,
            earth[number],
            number in void,
            number == horse,
            earth[home],
            _STAR_OF[home],
            _DOOR_OF[door_home[number]],
            gods[number],
            lodger if number == LODGING else None,
            lodger if home == LODGING else None,
        )
        for number, home in star_home.items()
    ]
    palaces.insert(CENTRE - 1, QimenPalace(CENTRE, lodger, is_void=False, has_horse=False))
    return tuple(palaces)


@cache
def _turned(start: int, end: int) -> dict[int, int]:
    """When the ring turns from `start` to `end`: for each outer palace in order, where its contents came from."""
    return {number: turn(number, turns_between(end, start)) for number in NUMBERS if number != CENTRE}


@cache
def _ring_of_gods(dun: Dun, first: int) -> dict[int, God]:
    return {turn(first, dun.step * place): god for place, god in enumerate(EIGHT_GODS)}


def _flying_palaces(earth: dict[int, Stem], leaders: Leaders, dun: Dun, pillar: Pillar) -> tuple[QimenPalace, ...]:
    """Stars and doors move through the palaces by number as far as their leader did.

    In `lay_plates`' example the stars move on by 7, so palace 9 gets 天芮 and 己 from palace 2.
    """
    star_home, (void, horse) = {each: fly(each, leaders.home - leaders.star_at) for each in NUMBERS}, _marked(pillar)
    return tuple(
        QimenPalace(
            number,
            earth[number],
            is_void=number in void,
            has_horse=number == horse,
            heaven_stem=earth[home],
            star=_STAR_OF[home],
            door=_DOOR_OF[fly(number, leaders.home - leaders.door_at)],
            god=God.at(dun.step * (number - leaders.star_at)),
        )
        for number, home in star_home.items()
    )


@cache
def _marked(pillar: Pillar) -> tuple[set[int], int]:
    """The void palaces, and the horse's."""
    return {PALACE_OF_BRANCH[branch] for branch in void_branches(pillar)}, PALACE_OF_BRANCH[horse_branch(pillar)]
