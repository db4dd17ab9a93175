"""The trigger set that ships: which rules of the library mark a year for each topic."""

from functools import cache, lru_cache
from typing import Any

import yaml
from django.conf import settings

from apps.rules.library.cache import Entry, Library
from apps.rules.reading.composer.marks import TopicTriggers, TriggerSet
from apps.rules.vocabulary import Topic, Visibility

TRIGGER_FILE = settings.SHIPPED_DIR / "triggers" / "xuanji.yaml"


@lru_cache(maxsize=1)
def trigger_set(library: Library) -> TriggerSet:
    """Marks are the same for every reader, so a rule that is not public marks nothing."""
    named = (library.by_id.get(pk) for each in _shipped()["topics"].values() for pk in each["rules"])
    return _of_entries(frozenset(entry for entry in named if entry and entry.rule.visibility == Visibility.PUBLIC))


@lru_cache(maxsize=1)
def _of_entries(entries: frozenset[Entry]) -> TriggerSet:
    """An edit of any other rule leaves it as it is."""
    data = _shipped()
    listed = {topic: data["topics"][topic.value] for topic in Topic}
    topics = {
        topic: TopicTriggers(tuple(each["rules"]), each["needed"], each.get("share", 0))
        for topic, each in listed.items()
    }
    return TriggerSet(data["id"], data["digest"], topics, {entry.id: entry for entry in entries})


@cache
def _shipped() -> dict[str, Any]:
    return dict(yaml.load(TRIGGER_FILE.read_bytes(), yaml.CSafeLoader))
