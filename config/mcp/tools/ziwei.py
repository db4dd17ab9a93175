from time import perf_counter
from typing import Any

from rest_framework import serializers

from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.serializers.ziwei import CastInput, ConventionsInput
from apps.charts.services.ziwei import Casting, CastRequest, cast_chart
from apps.charts.ziwei.chart import Chart
from apps.common.api.fields import TermField, validated
from apps.common.i18n import active_language
from apps.common.text.languages import Language
from apps.rules.library.patterns import patterns_for
from apps.rules.reading.composer.spans import LAST_YEAR
from apps.rules.reading.presenters.brief.compact import chart_text, reading_text, timeline_text
from apps.rules.reading.presenters.markdown import reading_markdown
from apps.rules.reading.requests import brief_reply, reading_reply
from apps.rules.reading.serializers import NamedChart, ReadingInput, TimelineInput
from apps.rules.reading.services import ReadingRequest, read_casting, timing_today
from apps.rules.reading.timeline import TimelineRequest, lay_out_years
from apps.rules.vocabulary import Topic
from config.mcp.births import BirthParameters
from config.mcp.tool import Reply, Tool

_BIRTH = {
    "birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14, "minute": 30},
    "gender": "male",
    "location": {"timezone": "Asia/Shanghai"},
}
_TYPED = {"date": "民國74年3月15日", "time": "下午2:30", "place": "台北", "gender": "男"}
_YEARS_AHEAD = 20


class _CastParameters(BirthParameters, CastInput):
    pass


class _ReadingParameters(BirthParameters, ReadingInput):
    usual_language = staticmethod(active_language)


class _TimelineParameters(BirthParameters, TimelineInput):
    topic = TermField(Topic)
    start_year = serializers.IntegerField(required=False, min_value=1, help_text="Default: this year")
    end_year = serializers.IntegerField(
        required=False, min_value=1, help_text="Default: the twentieth year or, by month, the first"
    )
    options = ConventionsInput(required=False, allow_null=True)  # type: ignore[assignment]

    @classmethod
    def read(cls, data: Any) -> tuple[NamedChart, TimelineRequest, Topic]:  # type: ignore[override]
        named, request = super().read(data)
        return named, request, validated(cls, data)["topic"]


def _cast(named: NamedChart) -> Casting:
    assert named.cast is not None
    return cast_chart(named.cast)


def _ziwei_consult(asked: tuple[NamedChart, ReadingRequest]) -> Reply:
    return Reply.of_text(brief_reply(*asked, None)["text"])


def _ziwei_timeline(asked: tuple[NamedChart, TimelineRequest, Topic]) -> Reply:
    named, request, topic = asked
    casting = _cast(named)
    timeline = lay_out_years(casting, request if request.by_month else _from_this_year(request, casting.chart))
    text, shown = timeline_text(timeline, topic)
    return Reply.of_text(text, next_start_year=shown[-1].span.year + 1 if len(shown) < len(timeline.periods) else None)


def _from_this_year(request: TimelineRequest, chart: Chart) -> TimelineRequest:
    this_year = timing_today(chart).luck.year
    if request.start_year is None and request.end_year and request.end_year < this_year:
        return request
    first = request.start_year or this_year
    return TimelineRequest(first, request.end_year or min(first + _YEARS_AHEAD - 1, LAST_YEAR))


def _compact_chart(request: CastRequest) -> Reply:
    return Reply.of_text(chart_text(cast_chart(request), patterns_for(None)))


def _compact_reading(asked: tuple[NamedChart, ReadingRequest]) -> Reply:
    named, request = asked
    return Reply.of_text(reading_text(read_casting(_cast(named), request, None)))


def _ziwei_chart(request: CastRequest) -> Reply:
    started, patterns = perf_counter(), patterns_for(None)
    casting = cast_chart(request)
    return Reply(chart_markdown(casting, patterns), cast_result(casting, started, patterns))


def _ziwei_reading(asked: tuple[NamedChart, ReadingRequest]) -> Reply:
    result = reading_reply(*asked, None)
    return Reply(reading_markdown(result), result)


TOOLS = [
    Tool(
        "ziwei_consult",
        "Start here for any Ziwei Doushu (紫微斗數) question. One text holds the natal chart, up to three years (the "
        "best marked, if none is named) with their decades and months, every palace by name in every layer, where "
        "each 四化 lands, and the composed answer with rule ids. Look palaces up in it; never count them.",
        _ReadingParameters,
        _ziwei_consult,
        example={"birth": _TYPED, "query_text": "我2027年適合創業嗎？"},
        run_compact=_ziwei_consult,
        usual_language=Language.TRADITIONAL,
    ),
    Tool(
        "ziwei_timeline",
        "A Ziwei Doushu chart's years or months for one topic: which are marked and by what rules, the topic's palace "
        "with its support and strain, and 疊忌. Then ask ziwei_consult about the years that matter.",
        _TimelineParameters,
        _ziwei_timeline,
        example={"birth": _TYPED, "topic": "job_change", "start_year": 2026, "end_year": 2035},
        run_compact=_ziwei_timeline,
    ),
    Tool(
        "ziwei_chart",
        "Cast a Ziwei Doushu (紫微斗數) birth chart: twelve palaces, stars, transformations, patterns and decades. "
        "options.at adds the periods of luck at a date. Pass compact=true, which also names each palace in every "
        "layer (疊宮): the full JSON is about 100,000 characters. To answer a question, use ziwei_consult.",
        _CastParameters,
        _ziwei_chart,
        example={"birth_info": _BIRTH},
        run_compact=_compact_chart,
    ),
    Tool(
        "ziwei_reading",
        "Read a Ziwei Doushu birth chart, and answer a question (query_text, or topic and years) with its years and "
        "months. Each statement has its school, its sources, who wrote it, and its record in people's feedback. "
        "Say so when a statement is untested. Pass compact=true for the composed text with rule ids: the full "
        "result is too long for most clients. To answer a question, use ziwei_consult.",
        _ReadingParameters,
        _ziwei_reading,
        example={"birth_info": _BIRTH, "focus_dimensions": ["career"]},
        run_compact=_compact_reading,
    ),
]
