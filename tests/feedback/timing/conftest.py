import pytest

from apps.rules.library import triggers
from apps.rules.vocabulary import Topic

ON_NATAL_LIFE = {"scope": "annual", "palace": "ming", "same_as": {"palace": "ming", "layer": "natal"}}


@pytest.fixture
def marking(make_rule, monkeypatch):
    """A trigger set of one rule, which marks promotion when the year's 命宮 is the natal one: one year in twelve."""
    topics = {topic.value: {"rules": ["trigger"] * (topic is Topic.PROMOTION), "needed": 1} for topic in Topic}
    monkeypatch.setattr(triggers, "_shipped", lambda: {"id": "test-1", "digest": "", "topics": topics})
    return make_rule("trigger", condition=ON_NATAL_LIFE, topics={"promotion": 1})
