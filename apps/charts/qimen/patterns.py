"""The patterns (格局) of a rotating plate. None cancels another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

from apps.almanac.calendar.cycle import FourPillars, Stem
from apps.charts.qimen.moves import lodge
from apps.charts.qimen.plates import Plates, QimenPalace, hidden_stem
from apps.charts.qimen.vocabulary import Door, God, QimenPattern


@dataclass(frozen=True, slots=True)
class Finding:
    """A pattern and its palace, which is None when it is the whole chart's."""

    pattern: QimenPattern
    palace: int | None = None


@dataclass(frozen=True, slots=True)
class Clause:
    """A palace meets a clause when it has one of each kind that the clause names."""

    heaven: tuple[Stem, ...]
    earth: tuple[Stem, ...]
    doors: tuple[Door, ...]
    god: God | None
    palaces: tuple[int, ...]

    def holds(self, palace: QimenPalace) -> bool:
        return (
            (not self.palaces or palace.number in self.palaces)
            and (not self.doors or palace.door in self.doors)
            and (not self.god or palace.god is self.god)
            and (not self.heaven or palace.heaven_stem in self.heaven or palace.lodged_heaven_stem in self.heaven)
            and (not self.earth or palace.earth_stem in self.earth or palace.lodged_earth_stem in self.earth)
        )


def _when(heaven: str = "", *, over: str = "", doors: str = "", god: God | None = None, at: str = "") -> Clause:
    return Clause(Stem.row(heaven), Stem.row(over), Door.row(doors), god, tuple(map(int, at)))


_PUNISHED_IN = dict(zip(Stem.row("戊己庚辛壬癸"), (3, 2, 8, 9, 4, 4), strict=True))

# Any one of a pattern's clauses makes it.
CLAUSES = {
    QimenPattern.SANQI_DESHI: (_when("乙", over="己辛"), _when("丙", over="戊庚"), _when("丁", over="壬癸")),
    QimenPattern.SANQI_DEMEN: (_when("乙丙丁", doors="開休生"),),
    QimenPattern.TIANDUN: (_when("丙", over="丁", doors="生"),),
    QimenPattern.DIDUN: (_when("乙", over="己", doors="開"),),
    QimenPattern.RENDUN: (_when("丁", doors="休", god=God.TAIYIN),),
    QimenPattern.SHENDUN: (_when("丙", doors="生", god=God.JIUTIAN),),
    QimenPattern.GUIDUN: (_when("乙", doors="杜", god=God.JIUDI),),
    QimenPattern.FENGDUN: (_when("乙", doors="開休生", at="4"),),
    QimenPattern.YUNDUN: (_when("乙", over="辛", doors="開休生"),),
    QimenPattern.LONGDUN: (_when("乙", doors="休", at="1"),),
    QimenPattern.HUDUN: (_when("乙", over="辛", doors="休", at="8"),),
    QimenPattern.QINGLONG_FANSHOU: (_when("戊", over="丙"),),
    QimenPattern.FEINIAO_DIEXUE: (_when("丙", over="戊"),),
    QimenPattern.RUMU: (_when("乙癸", at="2"), _when("丙戊", at="6"), _when("丁己庚", at="8"), _when("辛壬", at="4")),
    QimenPattern.LIUYI_JIXING: tuple(_when(stem.zh, at=str(palace)) for stem, palace in _PUNISHED_IN.items()),
    QimenPattern.MENPO: (
        _when(doors="休", at="9"),
        _when(doors="生死", at="1"),
        _when(doors="傷杜", at="28"),
        _when(doors="景", at="67"),
        _when(doors="驚開", at="34"),
    ),
    QimenPattern.QINGLONG_TAOZOU: (_when("乙", over="辛"),),
    QimenPattern.BAIHU_CHANGKUANG: (_when("辛", over="乙"),),
    QimenPattern.ZHUQUE_TOUJIANG: (_when("丁", over="癸"),),
    QimenPattern.TENGSHE_YAOJIAO: (_when("癸", over="丁"),),
    QimenPattern.TAIBAI_RUYING: (_when("庚", over="丙"),),
    QimenPattern.YING_RU_TAIBAI: (_when("丙", over="庚"),),
    QimenPattern.DAGE: (_when("庚", over="癸"),),
    QimenPattern.XIAOGE: (_when("庚", over="壬"),),
    QimenPattern.XINGGE: (_when("庚", over="己"),),
}

_EVERY_CLAUSE = [(pattern, clause) for pattern, clauses in CLAUSES.items() for clause in clauses]


@cache
def plate_patterns(plates: Plates) -> tuple[Finding, ...]:
    found: list[Finding] = []
    for palace in plates.palaces:
        if palace.door and (met := _clauses_met(palace)):
            found += _findings(met, palace.number)
    return tuple(sorted([*found, *_of_the_leaders(plates)], key=attrgetter("pattern.order")))


def _clauses_met(palace: QimenPalace) -> int:
    """`Clause.holds` for all the clauses at once, with a bit for each."""
    return (
        _allowing("palaces", palace.number)
        & _allowing("doors", palace.door)
        & _allowing("god", palace.god)
        & _allowing("heaven", palace.heaven_stem, palace.lodged_heaven_stem)
        & _allowing("earth", palace.earth_stem, palace.lodged_earth_stem)
    )


@cache
def _allowing(kind: str, held: object, lodged: object = None) -> int:
    """The clauses that name nothing of this kind, or name what the palace holds or lodges."""
    if lodged:
        return _allowing(kind, held) | _allowing(kind, lodged)
    named = (getattr(clause, kind) for _, clause in _EVERY_CLAUSE)
    return sum(1 << bit for bit, each in enumerate(named) if not each or held in ((each,) if kind == "god" else each))


@cache
def _findings(clauses: int, palace: int) -> tuple[Finding, ...]:
    patterns = {pattern for bit, (pattern, _) in enumerate(_EVERY_CLAUSE) if clauses >> bit & 1}
    return tuple(Finding(pattern, palace) for pattern in patterns)


def hour_patterns(pillars: FourPillars) -> tuple[Finding, ...]:
    overcomes_day = (pillars.hour.stem.order - pillars.day.stem.order) % 10 == 6
    return (Finding(QimenPattern.WUBUYU_SHI),) if overcomes_day else ()


def _of_the_leaders(plates: Plates) -> Iterator[Finding]:
    leaders = plates.leaders
    home, star_at, door_at = lodge(leaders.home), lodge(leaders.star_at), lodge(leaders.door_at)
    if plates.palace(leaders.door_at).earth_stem is Stem.DING:
        yield Finding(QimenPattern.YUNV_SHOUMEN, door_at)
    if _PUNISHED_IN[hidden_stem(plates.pillar)] == star_at:
        yield Finding(QimenPattern.JIXING, star_at)
    for palace, at_home, opposite in (
        (star_at, QimenPattern.XING_FUYIN, QimenPattern.XING_FANYIN),
        (door_at, QimenPattern.MEN_FUYIN, QimenPattern.MEN_FANYIN),
    ):
        if palace == home:
            yield Finding(at_home)
        elif palace + home == 10:  # opposite palaces of the Luoshu add up to 10
            yield Finding(opposite)
