"""A client's readings as the file lists them: each with its question, period and marks."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from apps.charts.models import Person
from apps.common.text.languages import Language
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import ClientLink
from apps.feedback.services.marks import marks_by_reading, stars_by_reading
from apps.rules.models import Reading
from apps.rules.reading.composer.question import Question
from apps.rules.reading.presenters.json import language_of, question_of
from apps.rules.reading.storing import readings_of


@dataclass(frozen=True, slots=True)
class ListedReading:
    reading: Reading
    question: Question
    language: Language
    marks: list[tuple[Fit, int]]
    stars: int | None
    is_from_link: bool


def readings_in_file(person: Person) -> QuerySet[Reading]:
    """The newest first, without their words."""
    readings = readings_of(person.owner).filter(chart__person=person).defer("segments", "prose")
    return readings.order_by("-created_at", "pk")


def listed_readings(person: Person, readings: Sequence[Reading]) -> list[ListedReading]:
    marks, stars = marks_by_reading(person.pk, readings), stars_by_reading(person.pk, readings)
    linked = set(ClientLink.objects.filter(readings__in=readings).values_list("readings", flat=True))
    return [
        ListedReading(
            row,
            question_of(row.about),
            language_of(row.about),
            [(fit, count) for fit in Fit if (count := marks[row.pk][fit])],
            stars.get(row.pk),
            row.pk in linked,
        )
        for row in readings
    ]
