"""The answer to a question, from the top layer down: the natal chart, the decade, the years, the months."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.meetings import FoundMeeting
from apps.charts.ziwei.vocabulary import Palace, Transformation
from apps.charts.ziwei.weighing import Band, Weighing
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.paragraphs import Paragraph
from apps.rules.reading.composer.periods import PeriodReading, read_period, read_periods
from apps.rules.reading.composer.points import Point
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.spans import LAST_YEAR
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.subjects import SUBJECTS, Subject
from apps.rules.reading.composer.timeline import Stretch, months_of, year_of
from apps.rules.reading.composer.timing import ADULT_FROM, Timing
from apps.rules.vocabulary import Dimension, Topic

LOOK_AHEAD = 10  # years, when a question names none; twice as many if none of them is marked
_BEST_YEARS, _YEARS_WITH_REASONS, _NATAL_POINTS = 3, 3, 2
_DECADE_AND_YEAR = (Scope.DECADE, Scope.ANNUAL)


class Outlook(Enum):
    """What a year says of a topic."""

    FAVOURED = auto()
    OPEN_UNDER_STRAIN = auto()
    NOT_FAVOURED = auto()
    UNMARKED = auto()
    CALLS_FOR_CARE = auto()


@dataclass(frozen=True, slots=True)
class YearReason:
    """`triggers` are those of the year's mark that the reader may see. `decade` is given where a new one begins."""

    year: Stretch
    decade: PeriodReading | None
    reading: PeriodReading
    triggers: Sequence[Statement]


@dataclass(frozen=True, slots=True)
class Answer:
    """`years` are those that were asked for or, of the years `searched`, the best marked.

    `later` are the other marked years among those searched, or else the next one that is favoured.
    """

    question: Question
    topic: Topic | None = None
    natal_palace: Weighing | None = None
    natal_points: Sequence[Point] = ()
    searched: Sequence[Stretch] = ()
    years: Sequence[Stretch] = ()
    later: Sequence[Stretch] = ()
    reasons: Sequence[YearReason] = ()
    months: Sequence[Stretch] = ()
    withheld_topic: Topic | None = None  # asked of a child, and not read


@dataclass(frozen=True, slots=True)
class Materials:
    """What an answer is made from. `statements_at` gives all that hold, and that the reader may see, at any time."""

    timing: Timing
    weighings: Mapping[Palace, Weighing]
    paragraphs: Mapping[Dimension, Paragraph]
    statements_at: Callable[[Timing], Sequence[Statement]]
    triggers: TriggerSet
    patterns: Mapping[str, Pattern]


def answer(question: Question, materials: Materials) -> Answer | None:
    if not question.is_understood:
        return None
    timing, topic = materials.timing, question.topic
    withheld = topic if topic and timing.is_child and not SUBJECTS[topic].is_for_children else None
    if question.asks_lifespan:
        return Answer(question)
    if topic and not withheld:
        return _on_topic(question, topic, materials)
    asked: Sequence[int] = question.years
    if timing.is_child:
        asked = [year for year in asked if year <= _last_year_as_a_child(timing)] or _childs_years(timing)
    years = [year_of(timing, year, materials.triggers) for year in asked]
    dimension = Dimension.PERSONALITY if timing.is_child and not question.years else question.dimension
    if question.dimension in materials.paragraphs and question.dimension is not Dimension.FAMILY:
        dimension = question.dimension
    paragraph = materials.paragraphs.get(dimension) if dimension and not question.years else None
    return Answer(
        question,
        natal_palace=paragraph.parts[0].weighing if paragraph and paragraph.parts else None,
        natal_points=paragraph.points[: _NATAL_POINTS + 1] if paragraph else (),
        years=years,
        reasons=_reasons(years[:_YEARS_WITH_REASONS], None, materials),
        months=_months(question, years, timing),
        withheld_topic=withheld,
    )


def outlook(year: Stretch, topic: Topic) -> Outlook:
    mark, is_strained = year.marks[topic], year.weighing(topic).band is Band.STRAINED
    if SUBJECTS[topic].is_warning:
        return Outlook.CALLS_FOR_CARE if mark.is_marked else Outlook.UNMARKED
    if mark.is_marked:
        is_troubled = mark.against or is_strained or stacks_on(year, topic)
        return Outlook.OPEN_UNDER_STRAIN if is_troubled else Outlook.FAVOURED
    is_clashed = year.overlay.taking(Transformation.JI)[-1].branch is year.weighing(topic).branch.shift(6)
    is_against = mark.against or is_strained or is_clashed or stacks_on(year, topic)
    return Outlook.NOT_FAVOURED if is_against else Outlook.UNMARKED


def stacks_on(year: Stretch, topic: Topic) -> list[FoundMeeting]:
    """The 疊忌 that this year brings to the topic's palace, its own or the natal one, or to the palace opposite."""
    seats = (year.weighing(topic).branch, year.overlay.natal.branch_of(SUBJECTS[topic].natal_palace))
    hit = {each for seat in seats for each in (seat, seat.shift(6))}
    return [stack for stack in year.stacks if stack.branch in hit and year.overlay.layer in stack.layers]


def _on_topic(question: Question, topic: Topic, materials: Materials) -> Answer:
    timing, subject = materials.timing, SUBJECTS[topic]
    searched = [year_of(timing, year, materials.triggers) for year in question.years or _coming_years(timing)]
    if not question.years and not timing.is_child and not any(year.is_marked(topic) for year in searched):
        searched = [year_of(timing, year, materials.triggers) for year in _coming_years(timing, 2 * LOOK_AHEAD)]
    marked = sorted((year for year in searched if year.is_marked(topic)), key=lambda year: _rank(year, topic))
    best = sorted(marked[:_BEST_YEARS], key=lambda year: year.span.year)
    if question.years:
        years, later = searched, _next_favoured(searched, topic, materials)
        explained = [*(searched if len(searched) <= _YEARS_WITH_REASONS else best or searched[:1]), *later]
    else:
        years, later = best, sorted(marked[_BEST_YEARS:], key=lambda year: year.span.year)
        explained = best
    return Answer(
        question,
        topic,
        materials.weighings[subject.natal_palace],
        _natal_points(subject, materials.paragraphs),
        searched,
        years,
        later,
        _reasons(explained, topic, materials),
        _months(question, years if question.years else best[:1], timing),
    )


def _coming_years(timing: Timing, count: int = LOOK_AHEAD) -> range:
    """From this year, unless only its last two months are left."""
    first = timing.luck.year + (timing.luck.month >= 10)
    last = first + count - 1
    if timing.is_child:
        last = min(last, _last_year_as_a_child(timing))
        first = min(first, last)
    return range(min(first, LAST_YEAR), min(last, LAST_YEAR) + 1)


def _childs_years(timing: Timing) -> range:
    """This year and the next."""
    return range(timing.luck.year, min(timing.luck.year + 1, _last_year_as_a_child(timing), LAST_YEAR) + 1)


def _last_year_as_a_child(timing: Timing) -> int:
    return timing.luck.year + ADULT_FROM - 1 - timing.luck.age


def _rank(year: Stretch, topic: Topic) -> tuple[bool, int]:
    """The nearest marked years, which are what "when" asks for; but last of all one that a 疊忌 spoils."""
    is_spoiled = not SUBJECTS[topic].is_warning and bool(year.marks[topic].against or stacks_on(year, topic))
    return is_spoiled, year.span.year


def _next_favoured(asked: Sequence[Stretch], topic: Topic, materials: Materials) -> list[Stretch]:
    if SUBJECTS[topic].is_warning or any(outlook(year, topic) is Outlook.FAVOURED for year in asked):
        return []
    last = asked[-1].span.year
    following = range(last + 1, min(last + LOOK_AHEAD, LAST_YEAR) + 1)
    years = (year_of(materials.timing, year, materials.triggers) for year in following)
    return next(([year] for year in years if outlook(year, topic) is Outlook.FAVOURED), [])


def _natal_points(subject: Subject, paragraphs: Mapping[Dimension, Paragraph]) -> list[Point]:
    """From the paragraphs, so that the answer cannot contradict them. Half of a tension is never told alone."""
    points = [(key, point) for key, paragraph in paragraphs.items() for point in paragraph.points]
    contested = {each for _, point in points if point.answers for each in (point.answers, point.statement)}

    def bearing(dimension: Dimension, point: Point) -> int:
        on_axis = any(axis in subject.axes for axis in point.statement.entry.stances)
        if subject.dimension is Dimension.EDUCATION:
            return 2 * on_axis + (dimension is Dimension.EDUCATION)
        return 2 * on_axis + (point.statement.focus.palace is subject.natal_palace)

    ranked = sorted(((bearing(*each), each[1]) for each in points), key=lambda pair: (-pair[0], -pair[1].weight))
    return [point for bears, point in ranked if bears and point.statement not in contested][:_NATAL_POINTS]


def _reasons(years: Sequence[Stretch], topic: Topic | None, materials: Materials) -> list[YearReason]:
    reasons, decades = [], set()
    for year in years:
        then = materials.timing if year.span.year == materials.timing.luck.year else year.timing
        statements = materials.statements_at(then)
        fired = year.marks[topic].rule_ids if topic else []
        triggers = [each for pk in fired for each in statements if each.id == pk]
        if topic:
            decade, reading = (
                read_period(scope, then, statements, topic, told=triggers if scope is Scope.ANNUAL else ())
                for scope in _DECADE_AND_YEAR
            )
        else:
            periods = [(scope, then) for scope in _DECADE_AND_YEAR]
            decade, reading = read_periods(periods, materials.statements_at, materials.patterns)
        is_new = then.luck.decade not in decades
        decades.add(then.luck.decade)
        reasons.append(YearReason(year, decade if is_new else None, reading, triggers))
    return reasons


def _months(question: Question, years: Sequence[Stretch], timing: Timing) -> list[Stretch]:
    """Of one year: the only one asked for, or the first if months were asked for. Months gone by are left out."""
    if not years or not (question.asks_months or len(question.years) == 1):
        return []
    months = months_of(years[0])
    return [month for month in months if month.span.end >= timing.today] or list(months)
