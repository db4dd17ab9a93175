from apps.common.text.terms import Term
from apps.rules.vocabulary import EventType, Topic


class Severity(Term):
    MINOR = "minor", "輕微"
    MODERATE = "moderate", "中等"
    MAJOR = "major", "重大"


class Resolution(Term):
    KEEP = "keep", "保留", "dismiss"
    RELABEL = "relabel", "改標籤"
    REVISE = "revise", "修訂"
    RETIRE = "retire", "停用"


class Cohort(Term):
    """Whose events are counted together in the timing test. Only the first is a test."""

    BLIND = "blind", "未看解讀"
    SEEN = "seen", "看過解讀"
    RECTIFIED = "rectified", "經過定盤"


# The type of an event that names only its topic. A topic is never guessed from a type.
EVENT_TYPES = {
    **dict.fromkeys(Topic, EventType.OTHER),
    **dict.fromkeys((Topic.MARRIAGE, Topic.RELATIONSHIP_STRAIN), EventType.RELATIONSHIP_CHANGE),
    **dict.fromkeys((Topic.JOB_CHANGE, Topic.PROMOTION, Topic.BUSINESS), EventType.CAREER_CHANGE),
    **dict.fromkeys((Topic.INCOME, Topic.LOSS), EventType.FINANCIAL_CHANGE),
    Topic.HEALTH: EventType.HEALTH_EVENT,
}
