from time import perf_counter

from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.serializers.ziwei import BirthInfoInput, CastInput
from apps.charts.services.ziwei import CastRequest, cast_chart
from apps.common.i18n import active_language
from apps.rules.library.patterns import patterns_for
from apps.rules.reading.presenters.markdown import reading_markdown
from apps.rules.reading.requests import reading_reply
from apps.rules.reading.serializers import NamedChart, ReadingInput
from apps.rules.reading.services import ReadingRequest
from config.mcp.tool import Reply, Tool

_BIRTH = {
    "birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14, "minute": 30},
    "gender": "male",
    "location": {"timezone": "Asia/Shanghai"},
}


class _ReadingParameters(ReadingInput):
    """A birth is the only way to name a chart: no saved one can be reached."""

    birth_info = BirthInfoInput()
    birth_chart = None  # type: ignore[assignment]
    chart_id = None  # type: ignore[assignment]

    usual_language = staticmethod(active_language)


def _ziwei_chart(request: CastRequest) -> Reply:
    started, patterns = perf_counter(), patterns_for(None)
    casting = cast_chart(request)
    return Reply(chart_markdown(casting, patterns), cast_result(casting, started, patterns))


def _ziwei_reading(asked: tuple[NamedChart, ReadingRequest]) -> Reply:
    result = reading_reply(*asked, None)
    return Reply(reading_markdown(result), result)


TOOLS = [
    Tool(
        "ziwei_chart",
        "Cast a Ziwei Doushu (紫微斗數) birth chart: twelve palaces, stars, transformations, patterns and decades. "
        "options.at adds the periods of luck at a date.",
        CastInput,
        _ziwei_chart,
        example={"birth_info": _BIRTH},
    ),
    Tool(
        "ziwei_reading",
        "Read a Ziwei Doushu birth chart, and answer a question (query_text, or topic and years) with its years and "
        "months. Each statement has its school, its sources, who wrote it, and its record in people's feedback. "
        "Say so when a statement is untested.",
        _ReadingParameters,
        _ziwei_reading,
        example={"birth_info": _BIRTH, "focus_dimensions": ["career"]},
    ),
]
