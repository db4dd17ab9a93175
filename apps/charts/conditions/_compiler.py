"""What each key of the language means: a clause becomes an expression of facts about variables."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from apps.almanac.calendar.cycle import Branch
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions import _variables as ask
from apps.charts.conditions._grammar import MAX_AGE
from apps.charts.conditions._logic import (
    IN_A_PERIOD,
    NEVER,
    Expression,
    Fact,
    Place,
    Subject,
    all_of,
    any_of,
    at_least,
    is_timed,
    negate,
)
from apps.charts.conditions._variables import Variable
from apps.charts.conditions.syntax import (
    BirthFacts,
    Clause,
    Comparison,
    Count,
    Item,
    Pattern,
    Reference,
    RingStar,
    Seat,
    TimeContext,
)
from apps.charts.conditions.vocabulary import REGION_STEPS, Group, LifeStage, Master, Region, SelfDirection, Shine, Spot
from apps.charts.ziwei.rings import Boshi, Jiangqian, Suiqian
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Layer, Palace, Transformation
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

MAX_TESTS = 3000
MAX_QUESTIONS = 100
_MAX_EXPANDED_DEPTH = 24
_EVERY_BRANCH = frozenset(range(12))
_SPOTS = {Spot.BODY: ask.BODY, Spot.LAIYIN: ask.LAIYIN, Spot.DOUJUN: ask.DOUJUN}
_RINGS = {Boshi: ask.boshi_at, Suiqian: ask.suiqian_at, Jiangqian: ask.jiangqian_at}
_MAJORS = (Item(Group.MAJOR),)


def _too_costly() -> InputError:
    text = gettext_noop(
        "The condition costs too much to evaluate. With its groups, patterns and “any” palaces written out, it may "
        "make %(tests)s tests, of %(questions)s different things, and nest %(depth)s deep."
    )
    message = Message(text, tests=MAX_TESTS, questions=MAX_QUESTIONS, depth=_MAX_EXPANDED_DEPTH)
    return InputError("condition", message, "too_costly")


@dataclass(slots=True)
class _Budget:
    """What one condition has used of `MAX_TESTS` and `MAX_QUESTIONS`."""

    tests: int = 0
    questions: set[Variable] = field(default_factory=set)

    def spend(self, tests: int) -> None:
        self.tests += tests
        if self.tests > MAX_TESTS or len(self.questions) > MAX_QUESTIONS:
            raise _too_costly()


@dataclass(frozen=True, slots=True)
class Context:
    """Where a clause stands: on `place`, with palace names counted from `life` and the 四化 of `layer`."""

    layer: Layer
    life: Place
    place: Place
    borrow: bool = False
    depth: int = 0
    budget: _Budget = field(default_factory=_Budget)

    @staticmethod
    def on(layer: Layer, anchor: Variable | None = None, *, borrow: bool = False) -> "Context":
        life = Place(anchor or ask.LIVES[layer])
        return Context(layer, life, life, borrow)

    def fact(self, variable: Variable, values: Iterable[int], shows: Subject | Place | None = None) -> Fact:
        self.budget.questions.add(variable)
        self.budget.spend(1)
        return Fact(variable, frozenset(values), shows)

    def among(self, variable: Variable, terms: Iterable[Term]) -> Fact:
        return self.fact(variable, (term.order for term in terms))

    def at_least(self, count: int, parts: list[Expression]) -> Expression:
        # Counting takes `count` steps for each part, and a step costs much less than a test.
        self.budget.spend(min(count, len(parts)) * len(parts) // 8)
        return at_least(count, parts)

    def under(self, layer: Layer | None) -> "Context":
        return replace(self, layer=layer, life=Place(ask.LIVES[layer])) if layer else self


def compile_condition(clause: Clause, layer: Layer) -> Expression:
    """An outermost clause, which with no palace holds when any one palace meets it."""
    expression = compile_clause(clause if clause.palace else replace(clause, palace=Spot.ANY), Context.on(layer))
    return expression if layer is Layer.NATAL else all_of((IN_A_PERIOD, expression))


def compile_clause(clause: Clause, outer: Context) -> Expression:
    if outer.depth > _MAX_EXPANDED_DEPTH:
        raise _too_costly()
    context = replace(outer.under(clause.layer), depth=outer.depth + 1)
    if clause.palace is Spot.ANY:
        places = _candidates(clause, context)
    else:
        places = [_resolve(Reference(clause.palace, offset=clause.offset), context)]
    return any_of([all_of(_tests(clause, replace(context, place=place))) for place in places])


def compile_break(pattern: Pattern, context: Context) -> Expression:
    return compile_clause(pattern.broken_by, context) if pattern.broken_by else NEVER


def _candidates(clause: Clause, context: Context) -> list[Place]:
    """The palaces to try for `palace: any`. If the clause requires a star, only that star's palace can meet it."""
    for item in (*clause.required_stars, *map(Item, clause.required_transformations)):
        if not isinstance(item.what, Group) and not context.borrow:
            return [Place(_subjects((item,), context)[0].seat)]
    return [Place(ask.ZI, branch.order) for branch in clause.palace_branch or Branch]


def _resolve(reference: Reference, outer: Context) -> Place:
    context, where = outer.under(reference.layer), reference.palace
    if isinstance(where, Palace):
        place = context.life.shift(-where.order)
    elif isinstance(where, Branch):
        place = Place(ask.ZI, where.order)
    elif isinstance(where, Seat):
        place = Place(_subjects((where.star,), context)[0].seat)
    else:
        place = Place(_SPOTS[where]) if where else context.place
    return place.shift(reference.offset)


def _subjects(items: Iterable[Item], context: Context) -> list[Subject]:
    found = []
    for item in items:
        if isinstance(item.what, Transformation):
            layer = item.layer or context.layer
            star = ask.star_taking(ask.LAYER_STEMS[layer], item.what)
            found.append(Subject(star, ask.seat_of(star), layer, item.what))
        elif isinstance(item.what, Master):
            found.append(Subject(ask.MASTERS[item.what], ask.seat_of(ask.MASTERS[item.what])))
        elif isinstance(item.what, Star) and item.layer:
            found.append(Subject(ask.constant(item.what.order), ask.flowing_seat(item.layer, item.what), item.layer))
        else:
            stars = item.what.stars if isinstance(item.what, Group) else (item.what,)
            found += [Subject(ask.constant(star.order), ask.SEATS[star]) for star in stars]
    return list(dict.fromkeys(found))


def _is_about_a_palace(clause: Clause) -> bool:
    """Not if it names none, and only joins other clauses or asks about the person: all twelve would meet it."""
    if clause.palace not in (None, Spot.ANY) or (clause.not_ and not clause.not_.palace):
        return True
    joins = replace(clause, palace=None, layer=None, all=(), any=(), at_least=None, not_=None)
    return replace(joins, birth=None, time_context=None, same_stem=()) != Clause()


def _tests(clause: Clause, context: Context) -> Iterator[Expression]:
    place = context.place
    shown = place if _is_about_a_palace(clause) else None
    yield context.fact(place.origin, _EVERY_BRANCH, shown)  # the palace exists; a period's doesn't without a date
    yield from _palace_tests(clause, context)
    for item in (*clause.required_stars, *map(Item, clause.required_transformations)):
        yield _count(Count((item,)), context)
    if clause.excluded_stars:
        yield _count(Count(clause.excluded_stars, max=0), context)
    yield from (_count(count, context) for count in clause.stars)
    if clause.more_stars:
        yield _outnumbers(clause.more_stars, context)
    if clause.flanked_by:
        yield any_of([_flanked(clause.flanked_by, step, context) for step in (1, -1)])
    for one, other in pairwise(clause.same_stem):
        yield context.fact(ask.same(ask.LAYER_STEMS[one], ask.LAYER_STEMS[other]), [1])
    if clause.birth:
        yield from _birth_tests(clause.birth, context)
    if clause.time_context:
        yield context.fact(ask.AGE, _ages(clause.time_context))
    yield from _pattern_tests(clause, replace(context, life=place))
    yield from (compile_clause(inner, context) for inner in clause.all)
    if clause.any:
        yield any_of([compile_clause(inner, context) for inner in clause.any])
    if clause.at_least:
        yield context.at_least(clause.at_least.count, [compile_clause(inner, context) for inner in clause.at_least.of])
    if clause.not_:
        yield negate(compile_clause(clause.not_, context))


def _palace_tests(clause: Clause, context: Context) -> Iterator[Expression]:
    place = context.place
    if clause.palace_branch:
        yield context.among(place.origin, (branch.shift(-place.offset) for branch in clause.palace_branch))
    if clause.palace_stem:
        yield context.among(ask.stem_at(place.origin, place.offset), clause.palace_stem)
    if clause.changsheng:
        yield context.among(ask.stage_at(place.origin, place.offset), clause.changsheng)
    for stars in clause.rings:
        yield any_of([_ring_holds(star, context) for star in stars])
    if clause.same_as:
        other = _resolve(clause.same_as, context)
        yield context.fact(ask.apart(other.origin, place.origin), [(place.offset - other.offset) % 12])
    if flight := clause.flies:
        source, transformation = place, flight.transformation
        for _ in range(flight.onward):
            source, transformation = Place(_flown_to(source, transformation).seat), Transformation.JI
        yield _flies(source, transformation, _resolve(flight.to, context), context)
    if own := clause.self_transformation:
        yield _flies(place.shift(6 if own.direction is SelfDirection.INWARD else 0), own.transformation, place, context)


def _ring_holds(star: RingStar, context: Context) -> Expression:
    """The 歲前 ring's 大耗 is another name for its 歲破, so either finds it under any conventions."""
    held = _RINGS[type(star.what)](star.layer or Layer.NATAL, context.place.origin, context.place.offset)
    return context.among(held, [Suiqian.SUIPO if star.what is Suiqian.DAHAO else star.what])


def _flown_to(source: Place, transformation: Transformation) -> Subject:
    """The star to which a palace's stem gives a transformation."""
    star = ask.star_taking(ask.stem_at(source.origin, source.offset), transformation)
    return Subject(star, ask.seat_of(star))


def _flies(source: Place, transformation: Transformation, target: Place, context: Context) -> Expression:
    return _sits(_flown_to(source, transformation), [target], context)


def _flanked(sides: tuple[tuple[Item, ...], ...], step: int, context: Context) -> Expression:
    neighbours = (replace(context, place=context.place.shift(steps)) for steps in (step, -step))
    return all_of(_count(Count(side), neighbour) for side, neighbour in zip(sides, neighbours, strict=True))


def _count(count: Count, context: Context) -> Expression:
    """The context's `borrow` counts only towards a minimum, so that `max: 0` still finds an empty palace."""
    tests = []
    if count.least:
        tests.append(context.at_least(count.least, _counted(count, context, count.borrow or context.borrow)))
    counts_own_majors = count == Count(_MAJORS, min=count.min, max=count.max)
    if count.max is not None and counts_own_majors:  # one test instead of fourteen
        tests.append(context.fact(ask.majors_at(context.place.origin, context.place.offset), range(count.max + 1)))
    elif count.max is not None:
        tests.append(negate(context.at_least(count.max + 1, _counted(count, context, count.borrow))))
    return all_of(tests)


def _outnumbers(comparison: Comparison, context: Context) -> Expression:
    """With n items in `than`: present(of) > present(than) is present(of) + absent(than) >= n + 1."""
    borrow = comparison.borrow or context.borrow
    these = _counted(Count(comparison.of, comparison.region), context, borrow)
    those = _counted(Count(comparison.than, comparison.region), context, borrow)
    test = context.at_least(len(those) + 1, [*these, *map(negate, those)])
    return all_of((IN_A_PERIOD, test)) if is_timed(test) else test


def _counted(count: Count, context: Context, borrow: bool) -> list[Expression]:
    """For each star that a count names, the test of whether it counts."""
    place = context.place
    if count.region is Region.LIUHE:
        region = [Place(ask.liuhe(place.origin)).shift(-place.offset)]
    else:
        region = [place.shift(steps) for steps in REGION_STEPS[count.region]]
    borrowers = [palace for palace in region if borrow and palace.shift(6) not in region]
    return [
        all_of((_present(subject, region, borrowers, context), *_filters(count, subject, context)))
        for subject in _subjects(count.of, context)
    ]


def _present(subject: Subject, region: list[Place], borrowers: list[Place], context: Context) -> Expression:
    borrowed = (
        all_of(
            (_sits(subject, [empty.shift(6)], context), context.fact(ask.majors_at(empty.origin, empty.offset), [0]))
        )
        for empty in borrowers
    )
    return any_of((_sits(subject, region, context), *borrowed))


def _sits(subject: Subject, region: list[Place], context: Context) -> Fact:
    return context.fact(ask.apart(subject.seat, region[0].origin), (place.offset for place in region), subject)


def _filters(count: Count, subject: Subject, context: Context) -> Iterator[Expression]:
    if count.brightness:
        levels = [level for b in count.brightness for level in (b.levels if isinstance(b, Shine) else (b,))]
        yield context.among(ask.brightness(subject.star, subject.seat), levels)
    if count.transformed:
        taker = _subjects((count.transformed,), context)[0]
        yield context.fact(ask.same(subject.star, taker.star), [1], taker)


def _birth_tests(birth: BirthFacts, context: Context) -> Iterator[Expression]:
    asked: dict[Variable, tuple[Term, ...]] = {
        ask.GENDER: birth.gender,
        ask.YEAR_STEM: birth.year_stem,
        ask.YEAR_BRANCH: birth.year_branch,
        ask.HOUR: birth.hour_branch,
        ask.TIME_OF_DAY: birth.time_of_day,
        ask.BUREAU: birth.bureau,
        ask.NAYIN: tuple(nayin for nayin in Nayin if nayin in birth.nayin or nayin.element in birth.nayin),
        ask.MASTERS[Master.LIFE]: birth.life_master,
        ask.MASTERS[Master.BODY]: birth.body_master,
    }
    yield from (context.among(variable, terms) for variable, terms in asked.items() if terms)
    if birth.month:
        yield context.fact(ask.MONTH, (month - 1 for month in birth.month))
    if birth.day:
        yield context.fact(ask.DAY, birth.day)


def _ages(time: TimeContext) -> Iterator[int]:
    ages = range(time.min_age or 0, (MAX_AGE + 2 if time.max_age is None else time.max_age) + 1)
    return (age for age in ages if not time.life_stage or LifeStage.of(age) in time.life_stage)


def _pattern_tests(clause: Clause, anchored: Context) -> Iterator[Expression]:
    for pattern in (*clause.required_patterns, *clause.intact_patterns, *clause.broken_patterns):
        yield compile_clause(pattern.condition, anchored)
    yield from (negate(compile_break(pattern, anchored)) for pattern in clause.intact_patterns)
    yield from (compile_break(pattern, anchored) for pattern in clause.broken_patterns)
