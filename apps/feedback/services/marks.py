"""A person's marks: their latest verdict on each statement, in whichever reading it was given."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import date
from hashlib import sha256
from uuid import UUID

import orjson
from django.db import transaction
from django.db.models import F, Q, QuerySet

from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import ClientLink, Rating, Verdict
from apps.feedback.services.statements import Stated
from apps.feedback.statistics.queue import queue_people
from apps.rules.models import Reading, Statement

Marks = dict[tuple[int, date | None], Fit]  # by rule version, and the start of the period
_ASKED = ("year", "query_text", "question")  # the keys of a result that its copies share


def marks_of(person_id: UUID) -> Marks:
    rows = _verdicts(person_id).order_by("received_at", "pk").values_list("version", "statement__period_start", "fit")
    return {(version, period): Fit(fit) for version, period, fit in rows}


@transaction.atomic
def clear_mark(person_id: UUID, stated: Stated) -> None:
    """From every reading, or an earlier verdict would take its place."""
    _verdicts(person_id).filter(version=stated.version_id, statement__period_start=stated.period_start).delete()
    queue_people([person_id])


def marks_by_reading(person_id: UUID, readings: Collection[Reading]) -> dict[UUID, Counter[Fit]]:
    """How many of each mark each of these readings of the person shows."""
    marks = marks_of(person_id)
    stated = Statement.objects.filter(reading__in=readings, version__in={version for version, _ in marks})
    counts: dict[UUID, Counter[Fit]] = defaultdict(Counter)
    for reading, version, period in stated.values_list("reading__id", "version", "period_start"):
        if fit := marks.get((version, period)):
            counts[reading][fit] += 1
    return counts


def rating_of(reading: Reading) -> Rating | None:
    """Its own, or else the latest of the same reading in another language or by other rules.

    A rating has a comment, so none passes between a link and the account, or from one link to another.
    """
    ratings = Rating.objects.filter(reading__chart=reading.chart_id).order_by("-received_at")
    if not ratings:
        return None
    if own := next((each for each in ratings if each.pk == reading.pk), None):
        return own
    link = ClientLink.objects.filter(readings=reading).first()
    ratings = ratings.filter(reading__links=link) if link else ratings.filter(reading__links=None)
    return next(
        (each for each in ratings.select_related("reading") if _subject(each.reading) == _subject(reading)), None
    )


def stars_by_reading(person_id: UUID, readings: Collection[Reading]) -> dict[UUID, int | None]:
    """The stars of `rating_of` for each of these readings of the person, in one query."""
    subject = ["chart", "links", "birth_info", "conventions", *(f"about__{key}" for key in _ASKED)]
    rows = (
        Reading.objects.filter(Q(rating__isnull=False) | Q(pk__in=[each.pk for each in readings]))
        .filter(chart__person=person_id)
        .order_by(F("rating__received_at").desc(nulls_last=True))
        .values_list("pk", "rating__received_at", "rating__stars", *subject)
    )
    latest: dict[bytes, int | None] = {}
    found = {}
    for pk, rated_at, stars, *about in rows:
        shared = latest.setdefault(orjson.dumps(about, option=orjson.OPT_SORT_KEYS), stars)
        found[pk] = stars if rated_at else shared
    return found


def subject_key(reading: Reading) -> str:
    """The same for a reading's copies in other languages or by other rules."""
    return sha256(orjson.dumps([str(reading.chart_id), _subject(reading)], option=orjson.OPT_SORT_KEYS)).hexdigest()


def _subject(reading: Reading) -> Collection[object]:
    return (
        reading.birth_info,
        reading.conventions,
        [reading.about[key] for key in _ASKED],
    )


def _verdicts(person_id: UUID) -> QuerySet[Verdict]:
    """A blind test's answers are final, and are no marks."""
    return Verdict.objects.filter(chart__person=person_id).exclude(statement=None)
