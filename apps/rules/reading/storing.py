"""Keeping a reading as it was shown, and finding it again."""

import orjson
from django.db import transaction
from django.db.models import QuerySet

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.rules.models import Reading, Statement
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.segments import Json, segments_of
from apps.rules.reading.services import Interpretation

_COMPARED = 10  # of the latest readings for the same day
_CHANGING = ("accuracy_info", "alternative_views", "base_rate", "base_rate_is_estimate")


def readings_of(owner: User) -> QuerySet[Reading]:
    """Every page and route finds a stored reading through this, so nobody is given another's."""
    return Reading.objects.filter(chart__person__owner=owner).select_related("chart__person")


def store_reading(saved: SavedChart, found: Interpretation) -> Reading:
    return _store(saved, found, reading_json(found))


def store_unless_repeated(saved: SavedChart, found: Interpretation) -> Reading:
    """For pages: opening the same reading again must not fill a client's file with copies."""
    result, timing = reading_json(found), found.composition.timing
    same_day = saved.readings.filter(target_date=timing.day).order_by("-created_at")
    for earlier in same_day[:_COMPARED]:
        if earlier.birth_info == timing.chart.birth.as_json() and _gist(earlier.result) == _gist(result):
            return earlier
    return _store(saved, found, result)


@transaction.atomic
def _store(saved: SavedChart, found: Interpretation, result: Json) -> Reading:
    timing = found.composition.timing
    reading = Reading.objects.create(
        chart=saved,
        birth_info=timing.chart.birth.as_json(),
        conventions=timing.chart.conventions.as_json(),
        target_date=timing.day,
        result=result,
    )
    Statement.objects.bulk_create(
        Statement(
            reading=reading,
            version_id=each.entry.version.pk,
            dimensions=each.entry.dimensions,
            period_start=each.timing.judged_from(each.entry.condition),
        )
        for each in found.composition.statements
    )
    return reading


def _gist(result: Json) -> bytes:
    said = [{key: value for key, value in each.items() if key not in _CHANGING} for each in segments_of(result)]
    asked = [result.get(key) for key in ("conventions", "age", "language", "query_text", "question", "answer", "shown")]
    return orjson.dumps([asked, said], option=orjson.OPT_SORT_KEYS | orjson.OPT_NON_STR_KEYS)
