"""A client's readings as the file lists them: each with its question, period and marks."""

from dataclasses import dataclass

from django.db.models import Exists, F, OuterRef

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


def listed_readings(person: Person) -> list[ListedReading]:
    """The newest first. Only a few keys of each reading's words are fetched."""
    marks, stars = marks_by_reading(person.pk), stars_by_reading(person.pk)
    readings = readings_of(person.owner).filter(chart__person=person).order_by("-created_at")
    rows = readings.defer("result").annotate(
        text=F("result__query_text"),
        question=F("result__question"),
        language=F("result__language"),
        is_from_link=Exists(ClientLink.objects.filter(readings=OuterRef("pk"))),
    )
    return [
        ListedReading(
            row,
            question_of({"query_text": row.text and str(row.text), "question": row.question}),
            language_of({"language": row.language}),
            [(fit, count) for fit in Fit if (count := marks[row.pk][fit])],
            stars.get(row.pk),
            row.is_from_link,
        )
        for row in rows
    ]
