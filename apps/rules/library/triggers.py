"""The trigger set that ships: which rules of the library mark a year for each topic."""

from functools import cache, lru_cache
from typing import Any

import yaml
from django.conf import settings

from apps.rules.library.cache import Library
from apps.rules.reading.composer.marks import TopicTriggers, TriggerSet
from apps.rules.vocabulary import Topic, Visibility

TRIGGER_FILE = settings.SHIPPED_DIR / "triggers" / "xuanji.yaml"


@lru_cache(maxsize=1)
def trigger_set(library: Library) -> TriggerSet:
    """Marks are the same for every reader, so a rule that is not public marks nothing."""
    data = _shipped()
    listed = {topic: data["topics"][topic.value] for topic in Topic}
    topics = {
        topic: TopicTriggers(tuple(each["rules"]), each["needed"], each.get("share", 0))
        for topic, each in listed.items()
    }
    public = {pk: entry for pk, entry in library.by_id.items() if entry.rule.visibility == Visibility.PUBLIC}
    return TriggerSet(data["id"], data["digest"], topics, public)


@cache
def _shipped() -> dict[str, Any]:
    return dict(yaml.load(TRIGGER_FILE.read_bytes(), yaml.CSafeLoader))
