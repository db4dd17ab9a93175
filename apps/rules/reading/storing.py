"""Keeping a reading as it was shown, and finding it again."""

from typing import Any

import orjson
from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.rules.models import Reading, Statement
from apps.rules.reading.interpret import Interpretation

_CHANGING = ("accuracy_info", "alternative_views", "base_rate", "base_rate_is_estimate")


def readings_of(owner: User) -> QuerySet[Reading]:
    """The only way in which a door finds a stored reading."""
    return Reading.objects.filter(chart__person__owner=owner).select_related("chart__person")


@transaction.atomic
def store_reading(saved: SavedChart, found: Interpretation) -> Reading:
    timing = found.timing
    reading = Reading.objects.create(
        chart=saved,
        birth_info=timing.chart.birth.as_json(),
        conventions=timing.chart.conventions.as_json(),
        target_date=timing.day,
        result=found.result,
    )
    Statement.objects.bulk_create(
        Statement(
            reading=reading,
            version_id=entry.version.pk,
            dimensions=entry.dimensions,
            period_start=timing.period_start(entry.condition),
        )
        for entry in (each.entry for each in found.chosen)
    )
    return reading


def store_unless_repeated(saved: SavedChart, found: Interpretation) -> Reading:
    """For pages: opening the same reading again must not fill a client's file with copies."""
    last = saved.readings.order_by("-created_at").first()
    if last and last.birth_info == found.timing.chart.birth.as_json() and _gist(last.result) == _gist(found.result):
        return last
    return store_reading(saved, found)


def segments_of(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [segment for group in result["interpretations"] for segment in group["segments"]]


def _gist(result: dict[str, Any]) -> bytes:
    said = [{key: value for key, value in each.items() if key not in _CHANGING} for each in segments_of(result)]
    asked = [result[key] for key in ("conventions", "target_date", "age", "language", "query_text")]
    return orjson.dumps([asked, said], option=orjson.OPT_SORT_KEYS | orjson.OPT_NON_STR_KEYS)
