"""A decade, a year or a month: where its 四化 fall, what they meet, and the statements that it bears."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.active import active_in_periods
from apps.charts.conditions.patterns import ActivePattern, Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.meetings import FoundMeeting, Meeting, find_meetings
from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.vocabulary import Layer, Palace, Transformation
from apps.charts.ziwei.weighing import Band, Weighing, weigh, weigh_palaces
from apps.rules.reading.composer.points import Ledger, Passage, Point, with_answers_following
from apps.rules.reading.composer.spans import Span
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import Timing
from apps.rules.vocabulary import Dimension, Topic

_ROOM = {Scope.DECADE: 3, Scope.ANNUAL: 4, Scope.MONTHLY: 2}
_ROOM_IN_AN_ANSWER = 2
_STUDENTS_UNTIL = 35
_FOR_A_NAMED_PALACE, _FOR_THE_LIFE_PALACE, _FOR_THE_TOPIC = 0.5, 0.7, 2.0
_OF_THE_WHOLE_CHART = {
    Meeting.SAME_STEM,
    Meeting.YEAR_ON_NATAL_LIFE,
    Meeting.YEAR_OPPOSITE_DECADE,
    Meeting.YEAR_OPPOSITE_NATAL_LIFE,
}
_NOT_FOR_A_CHILD = {Dimension.RELATIONSHIP, Dimension.WEALTH, Dimension.CAREER}


@dataclass(frozen=True, slots=True)
class PeriodReading:
    """`weighing` is of the palace that was asked about, else of the period's 命宮.

    `also` are the topic's other palaces that are in trouble. `stacks` is every 疊忌 in force.
    `meetings` are the others that this period brings and that touch that palace.
    """

    scope: Scope
    timing: Timing
    overlay: Overlay
    weighing: Weighing
    also: Sequence[Weighing]
    stacks: Sequence[FoundMeeting]
    meetings: Sequence[FoundMeeting]
    patterns: Sequence[ActivePattern]
    points: Sequence[Point]

    @property
    def span(self) -> Span:
        return self.timing.spans[self.scope]

    @property
    def felt_stacks(self) -> list[FoundMeeting]:
        """Its own, and those of longer periods that its palace holds or faces."""
        own = self.new_stacks
        return [stack for stack in self.stacks if stack in own or _on_one_axis(stack.branch, self.weighing.branch)]

    @property
    def new_stacks(self) -> list[FoundMeeting]:
        """Those that this period makes or deepens."""
        return [stack for stack in self.stacks if self.scope.layer in stack.layers]


def read_periods(
    periods: Sequence[tuple[Scope, Timing]],
    statements_at: Callable[[Timing], Sequence[Statement]],
    patterns: Mapping[str, Pattern],
    told: Sequence[Statement] = (),
) -> list[PeriodReading]:
    """Each as a whole, with the patterns on its 命宮. Those of many periods are found for the cost of one."""
    laid = [timing.luck.periods[scope.layer] for scope, timing in periods]
    active = active_in_periods(periods[0][1].chart.natal, patterns, laid)
    return [
        read_period(
            scope,
            timing,
            statements_at(timing),
            told=[each for each in told if each.scope is scope and each.period == timing.period(scope)],
            patterns=[each for each in found if each.branch is period.life],
        )
        for (scope, timing), period, found in zip(periods, laid, active, strict=True)
    ]


def read_period(
    scope: Scope,
    timing: Timing,
    statements: Sequence[Statement],
    topic: Topic | None = None,
    *,
    told: Sequence[Statement] = (),
    patterns: Sequence[ActivePattern] = (),
) -> PeriodReading:
    """With a `topic`, only the statements on it or on a 疊忌.

    What is `told` elsewhere, such as a topic's signs, is neither repeated nor opposed, except by a 疊忌.
    """
    natal = timing.chart.natal
    overlay = Overlay.of(natal, timing.luck, scope.layer)
    found = find_meetings(overlay)
    stacks = [each for each in found if each.meeting is Meeting.STACKED_JI]
    spoken = [each for each in statements if each.scope is scope and _is_for(each, timing)]
    weighing, *also = _weighings(overlay, stacks, topic)
    passage = Passage(_ROOM_IN_AN_ANSWER if topic else _ROOM[scope])
    ledger = Ledger(spoken)
    said = {each.id for each in told}
    weighed = _weighed([each for each in spoken if each.id not in said], overlay, weighing, stacks, topic)
    for stack in (each for each in stacks if not any(stack_told_by(statement, [each]) for statement in told)):
        for weight, statement in weighed:
            if stack_told_by(statement, [stack]) and ledger.offer(statement, weight, passage):
                break
    for statement in (*told, *(each for each in spoken if topic and stack_told_by(each, stacks))):
        ledger.reserve(statement)
    for weight, statement in weighed:
        if not stack_told_by(statement, stacks) and not _is_second_major(statement, passage):
            ledger.offer(statement, weight, passage)
    meetings = [each for each in found if _bears_on(each, overlay, weighing.branch)]
    return PeriodReading(scope, timing, overlay, weighing, also, stacks, meetings, patterns, _ordered(passage.points))


def stack_told_by(statement: Statement, stacks: Sequence[FoundMeeting]) -> FoundMeeting | None:
    """The 疊忌 that is a statement's cause, if one is."""
    if not stacks or statement.tone > 0:
        return None
    held = Counter(each.branch for each in statement.explanation.stars if each.transformation is Transformation.JI)
    return next((stack for stack in stacks if held[stack.branch] > 1), None)


def _weighings(overlay: Overlay, stacks: Sequence[FoundMeeting], topic: Topic | None) -> list[Weighing]:
    """The topic's palace; its natal one if this period stacks a 忌 there; and in a year its second, if strained."""
    if topic is None:
        return [weigh(overlay, Palace.MING)]
    subject, layer = SUBJECTS[topic], overlay.layer
    seat = overlay.natal.branch_of(subject.natal_palace)
    palaces = [subject.palace]
    if layer is Layer.DECADE and any(stack.branch is seat for stack in stacks):
        palaces.append(overlay.palaces_at(seat)[layer])
    found = list(weigh_palaces(overlay, dict.fromkeys(palaces)).values())
    if layer is Layer.ANNUAL and subject.second_palace:
        found += [each for each in [weigh(overlay, subject.second_palace)] if each.band is Band.STRAINED]
    return found


def _is_second_major(statement: Statement, passage: Passage) -> bool:
    """A period's rules read each star of a pair by itself, and the two would pull apart."""
    focus = statement.focus
    told = (point.statement.focus for point in passage.points)
    return (
        focus.palace is Palace.MING
        and focus.is_on_a_major
        and any(each.palace is Palace.MING and each.is_on_a_major for each in told)
    )


def _is_for(statement: Statement, timing: Timing) -> bool:
    if not timing.is_child:
        return not statement.focus.is_for_children
    return statement.focus.is_for_children and _NOT_FOR_A_CHILD.isdisjoint(statement.entry.dimensions)


def _weighed(
    statements: Sequence[Statement],
    overlay: Overlay,
    weighing: Weighing,
    stacks: Sequence[FoundMeeting],
    topic: Topic | None,
) -> list[tuple[float, Statement]]:
    weighed = []
    for each in statements:
        is_wanted = _is_on(topic, each) if topic else _is_worth_volunteering(each)
        if is_wanted and not _is_too_pleasant(each, overlay, weighing, stacks, topic):
            weight = each.weight(weighing.band) + _FOR_A_NAMED_PALACE * (each.focus.palace is not None)
            weight += _FOR_THE_LIFE_PALACE * (each.focus.palace is Palace.MING)
            weighed.append((weight + _FOR_THE_TOPIC * (topic in each.entry.topics), each))
    return sorted(weighed, key=lambda pair: -pair[0])


def _is_on(topic: Topic, statement: Statement) -> bool:
    subject, entry = SUBJECTS[topic], statement.entry
    is_of_its_palace = statement.focus.palace in (subject.palace, subject.second_palace)
    is_of_its_kind = entry.dimensions[0] is subject.dimension and Topic.EXAMS not in entry.topics
    return (
        topic in entry.topics or statement.focus.palace is subject.natal_palace or (is_of_its_palace and is_of_its_kind)
    )


def _is_worth_volunteering(statement: Statement) -> bool:
    """Nobody is told unasked to have a child or start a business, nor of exams long after school."""
    age, topics = statement.timing.luck.age, statement.entry.topics
    if statement.timing.is_child or statement.focus.is_on_a_major or not topics:
        return True
    unasked = {Topic.CHILDREN, Topic.BUSINESS, *([Topic.EXAMS] if age > _STUDENTS_UNTIL else ())}
    return not topics.keys() <= unasked


def _is_too_pleasant(
    statement: Statement, overlay: Overlay, weighing: Weighing, stacks: Sequence[FoundMeeting], topic: Topic | None
) -> bool:
    """No promise is made of a palace that holds a period's 忌 or faces a 疊忌.

    Nor of a topic under strain, nor of the period as a whole if it is under strain or has a 疊忌.
    """
    if statement.tone <= 0:
        return False
    is_general = statement.entry.stances.get("period_smooth") == 1 or statement.entry.dimensions[0] is Dimension.GENERAL
    if (is_general and stacks) or ((is_general or topic) and weighing.band is Band.STRAINED):
        return True
    hit = {ji.branch for ji in overlay.taking(Transformation.JI)[1:]} | {stack.branch.shift(6) for stack in stacks}
    return not hit.isdisjoint(statement.explanation.branches[:1])


def _bears_on(found: FoundMeeting, overlay: Overlay, branch: Branch) -> bool:
    if found.meeting in (Meeting.STACKED_JI, Meeting.ACTIVATION) or overlay.layer not in found.layers:
        return False
    return found.meeting in _OF_THE_WHOLE_CHART or _on_one_axis(found.branch, branch)


def _on_one_axis(one: Branch, other: Branch) -> bool:
    return one is other or one.shift(6) is other


def _ordered(points: Sequence[Point]) -> list[Point]:
    """Heaviest first, with an answer after the point that it answers."""
    leading = [point for point in points if point.answers is None]
    return with_answers_following(leading, points)
