"""Bringing some people's samples into line with their feedback."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Answer, Fit, Kind, fit_of_rating, is_still_to_come, sample_of
from apps.feedback.models import Contribution, Rating, Sample, Verdict
from apps.feedback.statistics.people import Witness
from apps.feedback.statistics.totals import Changes
from apps.rules.models import Statement


class SampleKey(NamedTuple):
    person_id: UUID
    version_id: int


@dataclass(frozen=True, slots=True)
class Resampling:
    """The versions answered for and those changed, the samples held now, and what each rewritten one added."""

    answered: set[int]
    changed: set[int]
    held: set[SampleKey]
    changes: dict[SampleKey, Rate]


def resample(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> Resampling:
    answers: dict[SampleKey, list[Answer]] = defaultdict(list)
    for key, answer in (*_verdicts(witnesses), *_ratings(witnesses)):
        answers[key].append(answer)
    wanted: dict[UUID, dict[int, Sample]] = defaultdict(dict)
    for (person, version), given in answers.items():
        if last := sample_of(given):
            account, matched = witnesses[person].account_id, last.fit is Fit.MATCH
            wanted[person][version] = Sample(account, last.kind, matched, last.conventions, last.received_at)
    stored = {row.pk: row.by_version() for row in Contribution.objects.filter(pk__in=person_ids)}
    totals, changes = Changes(), defaultdict[SampleKey, Rate](Rate)
    for person in wanted.keys() | stored.keys():
        old, new = stored.get(person, {}).items(), wanted.get(person, {}).items()
        for sign, differing in ((-1, old - new), (+1, new - old)):
            for version, sample in differing:
                _note(totals, sign, version, sample)
                changes[SampleKey(person, version)] += Rate(sign * sample.matched, sign)
    people = {key.person_id for key in changes}
    Contribution.objects.filter(pk__in=people).delete()
    Contribution.objects.bulk_create(Contribution.of(person, wanted[person]) for person in people & wanted.keys())
    held = {SampleKey(person, version) for person, samples in wanted.items() for version in samples}
    return Resampling({key.version_id for key in answers}, totals.apply(), held, dict(changes))


def note_stored_samples(totals: Changes, version_ids: set[int]) -> None:
    for person in Contribution.objects.only("groups").iterator(500):
        for sample, versions in person.samples():
            for version in version_ids.intersection(versions):
                _note(totals, +1, version, sample)


def _note(totals: Changes, sign: int, version: int, sample: Sample) -> None:
    counts = {"matches": sample.matched, "size": 1, "verdicts": sample.kind == Kind.VERDICT}
    totals.note(sign, version, counts, sample.account_id)
    totals.note_time(sign, version, sample.received_at)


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
        person=F("reading__chart__person"), read_at=F("reading__created_at"), number=F("reading__number")
    )
    ratings = {
        rating.number: rating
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
