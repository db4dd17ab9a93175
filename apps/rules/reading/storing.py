"""Keeping a reading as it was shown, and finding it again."""

from datetime import timedelta

import orjson
from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.rules.models import Reading, Statement, Wording
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.segments import Json, segments_of, wording
from apps.rules.reading.selection import Wishes
from apps.rules.reading.services import Interpretation, ReadingRequest
from apps.rules.vocabulary import Visibility

_COMPARED = 10  # how many recent readings are compared with a new one, to find a duplicate
_MONTH = timedelta(days=31)  # how far back to look for one: an older reading is of another month
_SAID = ("conventions", "age", "language", "query_text", "question", "answer", "headlines", "periods", "shown")
_CHANGING = ("accuracy_info", "alternative_views", "base_rate", "base_rate_is_estimate")


def readings_of(owner: User) -> QuerySet[Reading]:
    """Every page and route finds a stored reading through this, so nobody is given another's."""
    return Reading.objects.filter(chart__person__owner=owner).select_related("chart__person")


def store_reading(saved: SavedChart, found: Interpretation) -> Reading:
    return _store(saved, found, reading_json(found))


def store_unless_repeated(saved: SavedChart, found: Interpretation, among: QuerySet[Reading] | None = None) -> Reading:
    """For pages: opening the same reading again, even on a later day, must not fill a client's file with copies.

    It is looked for `among` those readings, and by default among the chart's that no client link has shown.
    """
    result, timing = reading_json(found), found.composition.timing
    since = timing.day if found.request.names_a_time else timing.day - _MONTH
    candidates = (saved.readings.filter(links=None) if among is None else among).filter(
        target_date__range=(since, timing.day), about__language=result["language"]
    )
    birth, gist = timing.chart.birth.as_json(), _gist(result)
    for earlier in candidates.order_by("-created_at")[:_COMPARED]:
        is_asked_alike = earlier.birth_info == birth and earlier.about["question"] == result["question"]
        if is_asked_alike and _gist(earlier.result) == gist:
            return earlier
    return _store(saved, found, result)


def asked_of(reading: Reading) -> dict[str, str]:
    """What was asked on the reading page, without the date. Where that was not stored, the question in its result."""
    text = reading.about["query_text"]
    return dict(reading.asked) or ({"query_text": text} if text else {})


@transaction.atomic
def _store(saved: SavedChart, found: Interpretation, result: Json) -> Reading:
    timing = found.composition.timing
    reading = Reading(
        chart=saved,
        birth_info=timing.chart.birth.as_json(),
        conventions=timing.chart.conventions.as_json(),
        target_date=timing.day,
        asked=_asked(found.request),
    )
    reading.set_result(result, _shared_wordings(found))
    reading.save(force_insert=True)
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


def _shared_wordings(found: Interpretation) -> dict[str, Wording]:
    """What is private stays inside the reading, and so is deleted with it."""
    request, entries = found.request, {each.entry for each in found.composition.statements}
    with translation.override(request.language.value):
        words = {
            entry.version.pk: wording(entry, found.viewer, request.language, detailed=request.detailed)
            for entry in entries
            if entry.rule.visibility != Visibility.PRIVATE
            and all(cited.source.visibility != Visibility.PRIVATE for cited in entry.guarded_citations)
        }
    return Wording.keep(words)


def _asked(request: ReadingRequest) -> dict[str, str]:
    wishes = request.wishes
    given = {
        "query_text": request.query_text,
        "topic": request.topic,
        "years": ",".join(map(str, request.years)),
        "months": request.asks_months and "on",
        "corrected": request.is_corrected and "on",
        "preferred_school": wishes.school,
        "min_accuracy_threshold": wishes.threshold != Wishes().threshold and f"{wishes.threshold:g}",
        "reviewed_only": wishes.reviewed_only and "on",
    }
    return {name: str(value) for name, value in given.items() if value}


def _gist(result: Json) -> bytes:
    said = [{key: value for key, value in each.items() if key not in _CHANGING} for each in segments_of(result)]
    paragraphs = [each.get("summary") for each in result["interpretations"]]
    whole = [[result.get(key) for key in _SAID], paragraphs, said]
    return orjson.dumps(whole, option=orjson.OPT_SORT_KEYS | orjson.OPT_NON_STR_KEYS)
