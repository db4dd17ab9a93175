"""A timeline as the API gives it."""

from apps.rules.reading.composer.timeline import Stretch
from apps.rules.reading.presenters.json import meeting_json, method_json
from apps.rules.reading.presenters.segments import Json
from apps.rules.reading.timeline import Timeline
from apps.rules.vocabulary import Topic


def timeline_json(timeline: Timeline) -> Json:
    return {
        "conventions": timeline.casting.chart.conventions.as_json(),
        "method": method_json(timeline.triggers),
        "share_marked": {topic.value: each.share for topic, each in timeline.triggers.topics.items()},
        "periods": [_period(each) for each in timeline.periods],
        "notes": timeline.casting.notes(),
    }


def _period(stretch: Stretch) -> Json:
    span = stretch.span
    return {
        "year": span.year,
        "month": span.month,
        "leap": span.is_leap if span.month else None,
        "start": span.start.isoformat(),
        "end": span.end.isoformat(),
        "age": stretch.timing.luck.age,
        "meetings": [meeting_json(each) for each in stretch.meetings],
        "flags": [flag.as_json() for flag in stretch.flags],
        "topics": {topic.value: _topic(stretch, topic) for topic in stretch.marks},
    }


def _topic(stretch: Stretch, topic: Topic) -> Json:
    weighing, mark = stretch.weighing(topic), stretch.marks[topic]
    return {
        "marked": stretch.is_marked(topic),
        "band": weighing.band,
        "support": weighing.support,
        "strain": weighing.strain,
        "rule_ids": mark.rule_ids,
        "against": mark.against,
    }
