"""A whole reading: match, weigh, compose. The same input always gives the same one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.meetings import FoundMeeting
from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.vocabulary import Palace
from apps.charts.ziwei.weighing import Weighing, weigh_palaces
from apps.rules.reading.composer.answers import Answer, Materials, answer
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.paragraphs import Paragraph, compose_paragraphs
from apps.rules.reading.composer.periods import PeriodReading, read_periods, stack_told_by
from apps.rules.reading.composer.points import Joint
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.spans import LAST_YEAR
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import Timing
from apps.rules.vocabulary import Dimension

HEADLINES = 3
_FOR_A_MAIN_CONCERN, _FOR_THE_QUESTION = 1.0, 10.0
_MAIN_CONCERNS = (Dimension.PERSONALITY, Dimension.CAREER, Dimension.RELATIONSHIP, Dimension.WEALTH)


@dataclass(frozen=True, slots=True)
class Headline:
    """A natal statement, or a 疊忌 with its period and the statement on it."""

    statement: Statement | None
    period: PeriodReading | None = None
    stack: FoundMeeting | None = None


@dataclass(frozen=True, slots=True)
class Composition:
    """`statements` are all that apply at the target date, in reading order, and then the others that are told."""

    timing: Timing
    question: Question
    weighings: Mapping[Palace, Weighing]
    headlines: Sequence[Headline]
    paragraphs: Mapping[Dimension, Paragraph]
    periods: Sequence[PeriodReading]
    answer: Answer | None
    statements: Sequence[Statement]
    triggers: TriggerSet


def compose(
    timing: Timing,
    question: Question,
    dimensions: Sequence[Dimension],
    statements_at: Callable[[Timing], Sequence[Statement]],
    triggers: TriggerSet,
    patterns: Mapping[str, Pattern],
) -> Composition:
    statements, weighings = statements_at(timing), weigh_palaces(Overlay(timing.chart.natal))
    natal = [each for each in statements if each.scope is Scope.BASE]
    axes = SUBJECTS[question.topic].axes if question.topic else ()
    paragraphs = compose_paragraphs(natal, weighings, dimensions, axes, is_child=timing.is_child)
    found = answer(question, Materials(timing, weighings, paragraphs, statements_at, triggers, patterns))
    in_answer = _told_in(found) if found else []
    periods = read_periods(_periods(timing), statements_at, patterns, in_answer if found and found.topic else ())
    told = [*(point.statement for period in periods for point in period.points), *in_answer]
    every = {each.key: each for each in statements}
    every |= {each.key: each for each in told if each.key not in every}
    headlines = _headlines(paragraphs, periods, told, question)
    return Composition(timing, question, weighings, headlines, paragraphs, periods, found, [*every.values()], triggers)


def asked_dimension(question: Question) -> Dimension | None:
    return SUBJECTS[question.topic].dimension if question.topic else question.dimension


def _periods(timing: Timing) -> list[tuple[Scope, Timing]]:
    """A child's reading looks to the next school year, and leaves the month."""
    if not timing.is_child:
        return [(Scope.DECADE, timing), (Scope.ANNUAL, timing), (Scope.MONTHLY, timing)]
    following = timing.in_year(min(timing.luck.year + 1, LAST_YEAR))
    has_next = following is not timing and following.is_child
    return [(Scope.DECADE, timing), (Scope.ANNUAL, timing), *([(Scope.ANNUAL, following)] if has_next else [])]


def _told_in(found: Answer) -> list[Statement]:
    readings = [each for reason in found.reasons for each in (reason.decade, reason.reading) if each]
    triggers = [each for reason in found.reasons for each in reason.triggers]
    return [*triggers, *(point.statement for reading in readings for point in reading.points)]


def _headlines(
    paragraphs: Mapping[Dimension, Paragraph],
    periods: Sequence[PeriodReading],
    told: Sequence[Statement],
    question: Question,
) -> list[Headline]:
    """The weightiest uncontested statement of three dimensions. A 疊忌 of the year or the decade takes a place."""
    asked, palace = asked_dimension(question), SUBJECTS[question.topic].natal_palace if question.topic else None
    leaders = []
    for dimension, paragraph in paragraphs.items():
        contested = {point.answers for point in paragraph.points}
        plain = [each for each in paragraph.points if each.joint is Joint.PLAIN and each.statement not in contested]
        if best := max(
            plain,
            key=lambda point: (dimension is asked and point.statement.focus.palace is palace, point.weight),
            default=None,
        ):
            bonus = _FOR_THE_QUESTION * (dimension is asked) + _FOR_A_MAIN_CONCERN * (dimension in _MAIN_CONCERNS)
            leaders.append((best.weight + bonus, best.statement))
    found = [Headline(statement) for _, statement in sorted(leaders, key=lambda pair: -pair[0])]
    for period in (periods[1], periods[0]):
        for stack in period.new_stacks:
            on_it = (
                each
                for each in told
                if each.scope is period.scope and each.period == period.span.start and stack_told_by(each, [stack])
            )
            return [*found[:1], Headline(next(on_it, None), period, stack), *found[1:]][:HEADLINES]
    return found[:HEADLINES]
