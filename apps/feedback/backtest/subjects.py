"""What a back-test tests: one rule, or a whole topic of the timeline."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.switches import Preset
from apps.feedback.backtest.events import CaseEvent
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.library.validation import parse_condition
from apps.rules.models import Rule
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.vocabulary import Topic, Valence

_OPPOSITE_VALENCES = {Valence.FAVOURABLE, Valence.UNFAVOURABLE}
_GOES_EITHER_WAY = {Topic.JOB_CHANGE, Topic.HOME, Topic.ABROAD}
_OPPOSITE_TOPICS = ({Topic.MARRIAGE, Topic.RELATIONSHIP_STRAIN}, {Topic.INCOME, Topic.LOSS})


class Bearing(StrEnum):
    """What an event is to the rule or topic that is tested."""

    PREDICTED = "predicted"
    CONTRARY = "contrary"
    UNRELATED = "unrelated"


@dataclass(frozen=True, slots=True)
class Subject:
    """`key` changes with anything that could change a result. A natal rule has no `bearing`: it speaks of no event.

    With `is_monthly` it is asked about an event's month, and otherwise about its year.
    """

    key: str
    preset: Preset
    holds: Callable[[NatalChart, Luck | None], bool]
    is_timing: bool = True
    is_monthly: bool = False
    bearing: Callable[[CaseEvent], Bearing] | None = None


def rule_subject(rule: Rule) -> Subject:
    """Under its school's preset. What it predicts is its event or, if it names none, its topics."""
    condition = parse_condition(rule.condition)
    topics = {Topic(topic): side for topic, side in rule.topics.items()}

    def bearing(event: CaseEvent) -> Bearing:
        return _to_prediction(event, rule) if rule.event_type else _to_topics(event, topics)

    return Subject(
        key=repr((rule.current_id, condition, rule.school.preset, rule.event_type, rule.event_valence, topics)),
        preset=Preset(rule.school.preset),
        holds=condition.matches,
        is_timing=condition.is_timing,
        is_monthly=condition.scope is Scope.MONTHLY,
        bearing=bearing if condition.is_timing and (rule.event_type or topics) else None,
    )


def topic_subject(topic: Topic) -> Subject:
    """It holds in the years that the timeline marks, under the default conventions."""
    triggers = trigger_set(current_library()).only(topic)
    return Subject(
        key=f"{topic} {triggers.name} {triggers.digest}",
        preset=Preset.ZHONGZHOU_MODERN,
        holds=lambda natal, luck: luck is not None and triggers.marks(natal, luck)[topic].is_marked,
        bearing=lambda event: _to_topic(event, topic),
    )


def _to_prediction(event: CaseEvent, rule: Rule) -> Bearing:
    if event.type != rule.event_type:
        return Bearing.UNRELATED
    if rule.event_valence in ("", event.valence):
        return Bearing.PREDICTED
    return Bearing.CONTRARY if {rule.event_valence, event.valence} == _OPPOSITE_VALENCES else Bearing.UNRELATED


def _to_topics(event: CaseEvent, sides: Mapping[Topic, int]) -> Bearing:
    """What goes against a topic is what a rule that speaks against it predicts."""
    for topic, side in sides.items():
        if (bearing := _to_topic(event, topic)) is not Bearing.UNRELATED:
            return Bearing.PREDICTED if (bearing is Bearing.PREDICTED) == (side > 0) else Bearing.CONTRARY
    return Bearing.UNRELATED


def _to_topic(event: CaseEvent, topic: Topic) -> Bearing:
    """A failed exam goes against exams, a loss against income, and a lost job against promotion."""
    if event.topic is topic:
        wrong_way = Valence.FAVOURABLE if SUBJECTS[topic].is_warning else Valence.UNFAVOURABLE
        return Bearing.CONTRARY if event.valence is wrong_way and topic not in _GOES_EITHER_WAY else Bearing.PREDICTED
    if event.topic and {event.topic, topic} in _OPPOSITE_TOPICS:
        return Bearing.CONTRARY if _to_topic(event, event.topic) is Bearing.PREDICTED else Bearing.UNRELATED
    is_setback = (topic, event.topic, event.valence) == (Topic.PROMOTION, Topic.JOB_CHANGE, Valence.UNFAVOURABLE)
    return Bearing.CONTRARY if is_setback else Bearing.UNRELATED
