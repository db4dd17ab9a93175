"""Bringing some people's samples into line with their feedback."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.db.models import F

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Answer, Fit, Kind, fit_of_rating, is_still_to_come, sample_of
from apps.feedback.models import Rating, Sample, Verdict
from apps.feedback.statistics.people import Witness
from apps.rules.models import Statement

_DELETED_AT_ONCE = 10_000  # under SQLite's limit on the parameters of one query


class SampleKey(NamedTuple):
    person_id: UUID
    version_id: int


class _SampleFields(NamedTuple):
    """The rest of a `Sample`."""

    account_id: int
    kind: str
    matched: bool
    conventions: str
    received_at: datetime
    month: date

    @classmethod
    def of(cls, answer: Answer, witness: Witness) -> Self:
        return cls(
            account_id=witness.account_id,
            kind=answer.kind,
            matched=answer.fit is Fit.MATCH,
            conventions=answer.conventions,
            received_at=answer.received_at,
            month=answer.received_at.date().replace(day=1),
        )


@dataclass(frozen=True, slots=True)
class Resampling:
    """The versions answered for, the samples held now, and what each rewritten one added to its version's counts."""

    answered: set[int]
    held: set[SampleKey]
    changes: dict[SampleKey, Rate]


def resample(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> Resampling:
    answers: dict[SampleKey, list[Answer]] = defaultdict(list)
    for key, answer in (*_verdicts(witnesses), *_ratings(witnesses)):
        answers[key].append(answer)
    wanted = {
        key: _SampleFields.of(sample, witnesses[key.person_id])
        for key, given in answers.items()
        if (sample := sample_of(given))
    }
    to_add, stale_ids, changes = dict(wanted), [], {}
    rows: Iterable[Any] = Sample.objects.filter(person_id__in=person_ids).values()
    for row in rows:
        pk, key = row.pop("id"), SampleKey(row.pop("person_id"), row.pop("version_id"))
        stored = _SampleFields(**row)
        if wanted.get(key) == stored:
            del to_add[key]
        else:
            stale_ids.append(pk)
            changes[key] = Rate() - Rate(stored.matched, 1)
    for key, fields in to_add.items():
        changes[key] = changes.get(key, Rate()) + Rate(fields.matched, 1)
    for start in range(0, len(stale_ids), _DELETED_AT_ONCE):
        Sample.objects.filter(pk__in=stale_ids[start : start + _DELETED_AT_ONCE]).delete()
    Sample.objects.bulk_create(
        (Sample(**key._asdict(), **fields._asdict()) for key, fields in to_add.items()), batch_size=2000
    )
    return Resampling({key.version_id for key in answers}, set(wanted), changes)


def _verdicts(witnesses: Mapping[UUID, Witness]) -> Iterator[tuple[SampleKey, Answer]]:
    verdicts = Verdict.objects.filter(chart__person__in=list(witnesses)).annotate(
        person=F("chart__person"), read_at=F("reading__created_at"), period=F("statement__period_start")
    )
    for row in verdicts.order_by("pk").values_list(
        "person", "read_at", "period", "version_id", "fit", "received_at", "conventions", named=True
    ):
        if witnesses[row.person].stands_by(row.read_at):
            answer = Answer(Kind.VERDICT, Fit(row.fit), row.received_at, row.conventions, row.period)
            yield SampleKey(row.person, row.version_id), answer


def _ratings(witnesses: Mapping[UUID, Witness]) -> Iterator[tuple[SampleKey, Answer]]:
    rated = Rating.objects.filter(reading__chart__person__in=list(witnesses)).annotate(
        person=F("reading__chart__person"), read_at=F("reading__created_at")
    )
    ratings = {
        rating.pk: rating
        for rating in rated.exclude(stars=None).defer("comment", "evaluator_notes")
        if witnesses[rating.person].stands_by(rating.read_at)
    }
    statements = Statement.objects.filter(reading__in=list(ratings)).order_by("pk")
    for row in statements.values_list("id", "reading_id", "version_id", "dimensions", "period_start", named=True):
        rating = ratings[row.reading_id]
        if rating.stars and rating.covers(row.id) and not is_still_to_come(row.period_start, rating.received_at):
            fit = fit_of_rating(rating.stars, rating.areas, row.dimensions)
            answer = Answer(Kind.RATING, fit, rating.received_at, rating.conventions, row.period_start)
            yield SampleKey(rating.person, row.version_id), answer
