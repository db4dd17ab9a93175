"""Where the stars and palaces of different layers meet, and which months stand out. See docs/weighing.md."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.overlay import LayerStar, Overlay
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Layer, Transformation
from apps.common.text.terms import Term


class Meeting(Term):
    STACKED_JI = "stacked_ji", "疊忌"
    STACKED_LU = "stacked_lu", "疊祿"
    LU_JI_CLASH = "lu_ji_clash", "祿忌交沖"
    STACKED_YANG_TUO = "stacked_yang_tuo", "羊陀疊併"
    LU_WITH_MA = "lu_with_ma", "祿馬交馳"
    ACTIVATION = "activation", "流曜引動"
    SAME_STEM = "same_stem", "伏吟"
    YEAR_ON_NATAL_LIFE = "year_on_natal_life", "太歲坐命"
    YEAR_OPPOSITE_DECADE = "year_opposite_decade", "太歲沖限"
    YEAR_OPPOSITE_NATAL_LIFE = "year_opposite_natal_life", "太歲沖命"


class MonthFlag(Term):
    HOLDS_STACKED_JI = "holds_stacked_ji", "月命坐疊忌"
    FACES_STACKED_JI = "faces_stacked_ji", "疊忌沖月命"
    REPEATS_YEAR_STEM = "repeats_year_stem", "月干同年干"


@dataclass(frozen=True, slots=True)
class FoundMeeting:
    """`layers` are those that take part, from the natal one down."""

    meeting: Meeting
    branch: Branch
    stars: tuple[LayerStar, ...]
    layers: tuple[Layer, ...]

    @property
    def most_on_one_star(self) -> int:
        """Of 疊忌: 2 for 雙忌, 3 for 三忌, and 1 where each 忌 is on a different star."""
        return max(Counter(each.star for each in self.stars).values(), default=0)


def find_meetings(overlay: Overlay) -> list[FoundMeeting]:
    """All that hold, in the order of `Meeting`. Those that the period itself brings have its layer in `layers`."""
    return [
        *stacked_ji(overlay),
        *stacked_lu(overlay),
        *_lu_ji_clashes(overlay),
        *stacked_yang_tuo(overlay),
        *_lu_with_ma(overlay),
        *_activations(overlay),
        *_same_stems(overlay),
        *_meetings_of_the_year(overlay),
    ]


def month_flags(month: Overlay) -> list[MonthFlag]:
    """Why a month stands out, if it does. The overlay must reach down to the month."""
    life = month.lives[Layer.MONTHLY]
    stacks = {found.branch for found in stacked_ji(month)}
    tests = {
        MonthFlag.HOLDS_STACKED_JI: life in stacks,
        MonthFlag.FACES_STACKED_JI: life.shift(6) in stacks,
        MonthFlag.REPEATS_YEAR_STEM: month.stems[Layer.MONTHLY] is month.stems[Layer.ANNUAL],
    }
    return [flag for flag, holds in tests.items() if holds]


def stacked_ji(overlay: Overlay) -> list[FoundMeeting]:
    """The 忌 of two or more layers in one palace."""
    return _stacks(Meeting.STACKED_JI, overlay.taking(Transformation.JI))


def stacked_lu(overlay: Overlay) -> list[FoundMeeting]:
    """Two or more of the layers' 化祿 and the natal 祿存 in one palace."""
    return _stacks(Meeting.STACKED_LU, _lu(overlay))


def stacked_yang_tuo(overlay: Overlay) -> Iterator[FoundMeeting]:
    """A palace holds 擎羊 or 陀羅, and another layer's is there or opposite. Where they face, each palace has one."""
    seats = _by_branch([*overlay.namesakes(Star.QINGYANG), *overlay.namesakes(Star.TUOLUO)])
    for branch, held in seats.items():
        stars = [*held, *seats.get(branch.shift(6), ())]
        if len({each.layer for each in stars}) > 1:
            yield _found(Meeting.STACKED_YANG_TUO, branch, stars)


def _lu_ji_clashes(overlay: Overlay) -> Iterator[FoundMeeting]:
    """Reported in the palace of the 祿."""
    every_ji = overlay.taking(Transformation.JI)
    for branch, held in _by_branch(_lu(overlay)).items():
        if clashing := [ji for ji in every_ji if _on_one_axis(ji.branch, branch)]:
            yield _found(Meeting.LU_JI_CLASH, branch, [*held, *clashing])


def _lu_with_ma(overlay: Overlay) -> Iterator[FoundMeeting]:
    horses = _by_branch(overlay.namesakes(Star.TIANMA))
    for branch, held in _by_branch([*overlay.namesakes(Star.LUCUN), *overlay.taking(Transformation.LU)]).items():
        if branch in horses:
            yield _found(Meeting.LU_WITH_MA, branch, [*held, *horses[branch]])


def _activations(overlay: Overlay) -> Iterator[FoundMeeting]:
    """Reported in the palace of the natal star that is stirred."""
    for flowing in overlay.flowing:
        if _on_one_axis(flowing.branch, overlay.natal.positions[flowing.star]):
            natal = overlay.natal_star(flowing.star)
            yield _found(Meeting.ACTIVATION, natal.branch, [natal, flowing])


def _same_stems(overlay: Overlay) -> Iterator[FoundMeeting]:
    """Reported in the 命宮 of the shortest of the layers, with the 四化 that they repeat."""
    for stem in dict.fromkeys(overlay.stems.values()):
        layers = [layer for layer, its_stem in overlay.stems.items() if its_stem is stem]
        if len(layers) > 1:
            repeated = [each for each in overlay.transformed if each.layer in layers]
            yield _found(Meeting.SAME_STEM, overlay.lives[layers[-1]], repeated)


def _meetings_of_the_year(overlay: Overlay) -> Iterator[FoundMeeting]:
    """Reported in the year's 命宮."""
    if (year := overlay.lives.get(Layer.ANNUAL)) is None:
        return
    for meeting, layer, steps in (
        (Meeting.YEAR_ON_NATAL_LIFE, Layer.NATAL, 0),
        (Meeting.YEAR_OPPOSITE_DECADE, Layer.DECADE, 6),
        (Meeting.YEAR_OPPOSITE_NATAL_LIFE, Layer.NATAL, 6),
    ):
        if overlay.lives[layer].shift(steps) is year:
            yield FoundMeeting(meeting, year, (), (layer, Layer.ANNUAL))


def _lu(overlay: Overlay) -> list[LayerStar]:
    return [overlay.natal_star(Star.LUCUN), *overlay.taking(Transformation.LU)]


def _on_one_axis(one: Branch, other: Branch) -> bool:
    return (one.order - other.order) % 6 == 0


def _by_branch(stars: Iterable[LayerStar]) -> dict[Branch, list[LayerStar]]:
    seats = defaultdict(list)
    for each in stars:
        seats[each.branch].append(each)
    return dict(seats)


def _stacks(meeting: Meeting, stars: Iterable[LayerStar]) -> list[FoundMeeting]:
    return [_found(meeting, branch, held) for branch, held in _by_branch(stars).items() if len(held) > 1]


def _found(meeting: Meeting, branch: Branch, stars: list[LayerStar]) -> FoundMeeting:
    layers = sorted({each.layer for each in stars}, key=lambda layer: layer.order)
    return FoundMeeting(meeting, branch, tuple(stars), tuple(layers))
