"""Which years are marked for a topic. Only the rules of a named trigger set count, however the library grows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

import orjson

from apps.charts.conditions.matching import Matcher
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timing import ADULT_FROM
from apps.rules.vocabulary import Topic

if TYPE_CHECKING:
    from apps.rules.library.cache import Entry


@dataclass(frozen=True, slots=True)
class TopicTriggers:
    """`needed` of the `rules` that speak for the topic mark a year. `share` is of adults' years on random charts."""

    rules: tuple[str, ...]
    needed: int
    share: float


@dataclass(frozen=True, slots=True)
class Mark:
    """The triggers of one topic that hold in one year. Those against are shown, and not counted."""

    topic: Topic
    triggers: Sequence[str]
    against: Sequence[str]
    is_marked: bool

    @property
    def rule_ids(self) -> list[str]:
        return [*self.triggers, *self.against]


class TriggerSet:
    """`is_edited` if this library lacks one of its rules, or an expert has changed what one tests."""

    def __init__(
        self, name: str, digest: str, topics: Mapping[Topic, TopicTriggers], library: Mapping[str, "Entry"]
    ) -> None:
        self.name, self.topics = name, topics
        self._rules = [(topic, library[pk]) for topic, each in topics.items() for pk in each.rules if pk in library]
        self.digest = _digest(self._rules)
        self.is_edited = self.digest != digest
        self._matcher = Matcher(entry.condition for _, entry in self._rules)

    @property
    def entries(self) -> list["Entry"]:
        return [entry for _, entry in self._rules]

    def only(self, topic: Topic) -> "TriggerSet":
        """The part that marks one topic, with a digest of its own."""
        return TriggerSet(self.name, "", {topic: self.topics[topic]}, {entry.id: entry for entry in self.entries})

    def marks(self, natal: NatalChart, luck: Luck) -> dict[Topic, Mark]:
        """Of every topic. A child's years are marked only for the topics of a child."""
        sides: dict[Topic, tuple[list[str], list[str]]] = {topic: ([], []) for topic in self.topics}
        for index in self._matcher.matching(natal, luck):
            topic, entry = self._rules[index]
            if (side := entry.topics.get(topic)) and (luck.age >= ADULT_FROM or SUBJECTS[topic].is_for_children):
                sides[topic][side < 0].append(entry.id)
        return {
            topic: Mark(topic, triggers, against, len(triggers) >= self.topics[topic].needed)
            for topic, (triggers, against) in sides.items()
        }


def _digest(rules: Iterable[tuple[Topic, "Entry"]]) -> str:
    tested = [(topic, entry.topics.get(topic), entry.condition.as_json()) for topic, entry in rules]
    return sha256(orjson.dumps(tested, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
