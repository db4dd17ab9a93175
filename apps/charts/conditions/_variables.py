"""What a condition can ask of a chart. Every answer is a small number, or None where there is none.

A variable is read from the chart or computed from other variables. That is all that the census needs
to know in order to answer it for every chart at once.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from apps.almanac.calendar.cycle import BRANCHES, STEMS, Branch
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions.vocabulary import Master, TimeOfDay
from apps.charts.ziwei import periods, placement, rings
from apps.charts.ziwei.brightness import BRIGHTNESS
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.systems import major_layouts
from apps.charts.ziwei.vocabulary import Layer, Transformation

STARS = tuple(Star)
PERIOD_LAYERS = tuple(Layer)[1:]
_shared = lru_cache(maxsize=8192)


@dataclass(frozen=True, slots=True, eq=False)
class Variable:
    """One question, such as "in which branch is 紫微?". A term is answered by its `order`.

    `read` answers it for one chart, and `timed` says whether that needs a period. There are three kinds:

    - A primitive has only `read`, and must be listed in `PRIMITIVES`.
    - A derived one also has `compute`, which takes a chart and the values of `inputs`. It may use nothing of
      the chart but its conventions, because the census calls it once for many charts.
    - One with `seat_of` is the branch of whichever star that other variable names.

    Variables are compared by identity. The functions that make them are cached, so that two conditions that ask
    the same question share one variable and one answer.
    """

    read: Callable[["Answers"], int | None]
    timed: bool = False
    inputs: tuple["Variable", ...] = ()
    compute: Callable[..., int | None] | None = None
    seat_of: "Variable | None" = None


class Answers(dict[Variable, int | None]):
    """One chart's answers, each worked out when first asked for."""

    __slots__ = ("age", "natal", "periods")
    everything = 1

    def __init__(self, natal: NatalChart, periods: Mapping[Layer, Period], age: int | None = None) -> None:
        self.natal, self.periods, self.age = natal, periods, age

    @staticmethod
    def of(natal: NatalChart, luck: Luck | None) -> "Answers":
        return Answers(natal, luck.periods, luck.age) if luck else Answers(natal, {})

    def __missing__(self, variable: Variable) -> int | None:
        value = self[variable] = variable.read(self)
        return value

    def where(self, variable: Variable, values: frozenset[int]) -> int:
        return self[variable] in values


def derived(compute: Callable[..., int | None], *inputs: Variable) -> Variable:
    def read(answers: Answers) -> int | None:
        values = [answers[variable] for variable in inputs]
        return None if None in values else compute(answers.natal, *values)

    return Variable(read, any(variable.timed for variable in inputs), inputs, compute)


@cache
def constant(value: int) -> Variable:
    return derived(lambda _: value)


def _star(star: Star) -> Variable:
    return Variable(lambda answers: branch.order if (branch := answers.natal.positions.get(star)) else None)


def _of_period(layer: Layer, part: str) -> Variable:
    return Variable(lambda answers: getattr(found, part).order if (found := answers.periods.get(layer)) else None, True)


def _doujun(answers: Answers) -> int | None:
    year = answers.periods.get(Layer.ANNUAL)
    return periods.doujun(answers.natal, year.branch).order if year else None


ZI = constant(0)
BODY = Variable(lambda answers: answers.natal.body.order)
BUREAU = Variable(lambda answers: answers.natal.bureau.order)
GENDER = Variable(lambda answers: answers.natal.facts.gender.order)
YEAR_STEM = Variable(lambda answers: answers.natal.facts.year.stem.order)
YEAR_BRANCH = Variable(lambda answers: answers.natal.facts.year.branch.order)
MONTH = Variable(lambda answers: answers.natal.facts.month)
DAY = Variable(lambda answers: answers.natal.facts.day)
HOUR = Variable(lambda answers: answers.natal.facts.hour.order)
NAYIN = Variable(lambda answers: Nayin.of(answers.natal.facts.year).order)
MASTERS = {
    Master.LIFE: Variable(lambda answers: answers.natal.life_master.order),
    Master.BODY: Variable(lambda answers: answers.natal.body_master.order),
}
_RUNS_FORWARD = Variable(lambda answers: int(answers.natal.direction == 1))
LAIYIN = Variable(lambda answers: answers.natal.laiyin.order)
_STAGE_AT_ZI = Variable(lambda answers: answers.natal.rings_at(Branch.ZI).changsheng.order)
_STAGE_AT_CHOU = Variable(lambda answers: answers.natal.rings_at(Branch.CHOU).changsheng.order)
TIME_OF_DAY = derived(lambda _, hour: (TimeOfDay.DAY if 3 <= hour <= 8 else TimeOfDay.NIGHT).order, HOUR)
AGE = Variable(lambda answers: answers.age, timed=True)
HAS_PERIOD = Variable(lambda answers: int(bool(answers.periods)), timed=True)
DOUJUN = Variable(_doujun, timed=True)
SEATS = {star: _star(star) for star in Star}
LIVES = {Layer.NATAL: Variable(lambda answers: answers.natal.life.order)}
LIVES |= {layer: _of_period(layer, "life") for layer in PERIOD_LAYERS}
LAYER_STEMS = {Layer.NATAL: YEAR_STEM} | {layer: _of_period(layer, "stem") for layer in PERIOD_LAYERS}
_LAYER_BRANCHES = {Layer.NATAL: YEAR_BRANCH} | {layer: _of_period(layer, "branch") for layer in PERIOD_LAYERS}
PRIMITIVES = (
    BODY, BUREAU, GENDER, MONTH, DAY, HOUR, NAYIN, LAIYIN, _RUNS_FORWARD, _STAGE_AT_ZI, _STAGE_AT_CHOU,
    AGE, HAS_PERIOD, DOUJUN,
    *MASTERS.values(), *SEATS.values(), *LIVES.values(), *LAYER_STEMS.values(), *_LAYER_BRANCHES.values(),
)  # fmt: skip


@_shared
def apart(seat: Variable, origin: Variable) -> Variable:
    """How many branches `seat` lies forward of `origin`."""

    return seat if origin is ZI else derived(lambda _, here, there: (here - there) % 12, seat, origin)


@_shared
def liuhe(origin: Variable) -> Variable:
    """The 六合 partner of a branch: 子 with 丑, 寅 with 亥, and so on."""
    return derived(lambda _, branch: (1 - branch) % 12, origin)


@_shared
def stem_at(origin: Variable, offset: int) -> Variable:
    def compute(_: NatalChart, year: int, branch: int) -> int:
        return placement.palace_stems(STEMS[year])[(branch + offset) % 12].order

    return derived(compute, YEAR_STEM, origin)


@_shared
def stage_at(origin: Variable, offset: int) -> Variable:
    """A palace's 長生 stage. The stages in 子 and 丑 show where the ring starts and which way it runs."""
    return derived(
        lambda _, first, second, branch: (first + (second - first) * (branch + offset)) % 12,
        *(_STAGE_AT_ZI, _STAGE_AT_CHOU, origin),
    )


@_shared
def boshi_at(layer: Layer, origin: Variable, offset: int) -> Variable:
    """The year's ring starts from 流祿, and runs the same way as the natal one."""

    def compute(_: NatalChart, lucun: int, is_forward: int, branch: int) -> int:
        return rings.boshi_at(Branch.at(branch + offset), BRANCHES[lucun], 1 if is_forward else -1).order

    start = SEATS[Star.LUCUN] if layer is Layer.NATAL else flowing_seat(layer, Star.LUCUN)
    return derived(compute, start, _RUNS_FORWARD, origin)


@_shared
def suiqian_at(layer: Layer, origin: Variable, offset: int) -> Variable:
    def compute(_: NatalChart, year: int, branch: int) -> int:
        return rings.suiqian_at(Branch.at(branch + offset), BRANCHES[year], common_names=False).order

    return derived(compute, _LAYER_BRANCHES[layer], origin)


@_shared
def jiangqian_at(layer: Layer, origin: Variable, offset: int) -> Variable:
    def compute(_: NatalChart, year: int, branch: int) -> int:
        return rings.jiangqian_at(Branch.at(branch + offset), BRANCHES[year]).order

    return derived(compute, _LAYER_BRANCHES[layer], origin)


@_shared
def majors_at(origin: Variable, offset: int) -> Variable:
    """How many major stars a palace holds, which follows from 紫微's branch."""
    layouts = [major_layouts()[ziwei] for ziwei in BRANCHES]
    return derived(lambda _, ziwei, branch: len(layouts[ziwei][(branch + offset) % 12]), SEATS[Star.ZIWEI], origin)


@_shared
def star_taking(stem: Variable, transformation: Transformation) -> Variable:
    """The star to which a stem gives a transformation."""
    place = transformation.order
    return derived(lambda chart, order: chart.conventions.transformation_table[STEMS[order]][place].order, stem)


@_shared
def seat_of(star: Variable) -> Variable:
    def read(answers: Answers) -> int | None:
        order = answers[star]
        return None if order is None else answers[SEATS[STARS[order]]]

    return Variable(read, star.timed, seat_of=star)


@_shared
def same(first: Variable, second: Variable) -> Variable:
    return derived(lambda _, one, other: int(one == other), first, second)


@_shared
def brightness(star: Variable, seat: Variable) -> Variable:
    def compute(chart: NatalChart, order: int, branch: int) -> int | None:
        level = BRIGHTNESS[chart.conventions.brightness].get((STARS[order], BRANCHES[branch]))
        return level.order if level else None

    return derived(compute, star, seat)


@cache
def flowing_seat(layer: Layer, namesake: Star) -> Variable:
    def compute(chart: NatalChart, stem: int, branch: int) -> int:
        period = Period(layer, BRANCHES[branch], STEMS[stem], BRANCHES[branch])
        return periods.flowing_stars(chart, period)[namesake].order

    return derived(compute, LAYER_STEMS[layer], _LAYER_BRANCHES[layer])
