"""A request's JSON in, and its reply's JSON out. The API and MCP share these."""

from time import perf_counter
from typing import Any

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.charts.services.people import charts_of
from apps.charts.services.ziwei import Casting, cast_chart
from apps.common.api.errors import as_api_error
from apps.common.errors import NotFoundError, SignInRequiredError
from apps.rules.reading.presenters.brief.consultation import brief_text
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.timeline import timeline_json
from apps.rules.reading.serializers import NamedChart, ReadingInput, TimelineInput
from apps.rules.reading.services import ReadingRequest, as_saved, read_casting, record_shown, saved_chart
from apps.rules.reading.storing import store_reading
from apps.rules.reading.timeline import lay_out_years


def interpret_request(data: Any, viewer: User | None = None) -> dict[str, Any]:
    """The reply to `POST interpretations/`. The reading of a saved chart is stored.

    This name is published, so it raises DRF's errors for a chart that cannot be reached.
    """
    try:
        return reading_reply(*ReadingInput.read(data), viewer)
    except (NotFoundError, SignInRequiredError) as error:
        raise as_api_error(error) from error


def reading_reply(named: NamedChart, request: ReadingRequest, viewer: User | None) -> dict[str, Any]:
    started = perf_counter()
    casting, saved = _cast(named, viewer)
    found = read_casting(casting, request, viewer)
    result = {"chart_id": str(named.id) if named.id else None}
    if saved and named.cast is None:
        reading = store_reading(saved, found)
        result = reading.result | result | {"interpretation_id": str(reading.pk)}
    else:
        result = reading_json(found) | result
    record_shown(viewer, casting.chart.birth, saved.person if saved else None)
    return dict(result, generation_time_ms=round((perf_counter() - started) * 1000, 3))


def brief_reply(named: NamedChart, request: ReadingRequest, viewer: User | None) -> dict[str, str]:
    """The reply to `POST ziwei/brief/`. Nothing is stored."""
    casting, saved = _cast(named, viewer)
    found = read_casting(casting, request, viewer)
    record_shown(viewer, casting.chart.birth, saved.person if saved else None)
    return {"text": brief_text(found)}


def timeline_request(data: Any, viewer: User | None = None) -> dict[str, Any]:
    """The reply to `POST ziwei/timeline/`."""
    named, request = TimelineInput.read(data)
    casting, saved = _cast(named, viewer)
    timeline = lay_out_years(casting, request)
    record_shown(viewer, casting.chart.birth, saved.person if saved else None)
    return timeline_json(timeline)


def _cast(named: NamedChart, viewer: User | None) -> tuple[Casting, SavedChart | None]:
    """The chart, and the viewer's saved one if it has that one's id."""
    if named.cast:
        return cast_chart(named.cast), charts_of(viewer).filter(pk=named.id).first() if viewer and named.id else None
    assert named.id is not None
    saved = saved_chart(named.id, viewer)
    return as_saved(saved, named.switches), saved
