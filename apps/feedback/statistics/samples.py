"""Bringing some people's samples into line with their feedback."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from uuid import UUID

from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Answer, Fit, Kind, fit_of_rating, is_still_to_come, sample_of
from apps.feedback.models import Rating, Sample, Verdict
from apps.feedback.statistics.people import Witness
from apps.rules.models import Statement

Key = tuple[UUID, int]  # a person and a rule version

_COLUMNS = ("account_id", "kind", "matched", "conventions", "received_at", "month")


@dataclass(frozen=True, slots=True)
class Resampling:
    """The versions answered for, the samples held now, and what each rewritten one added to its version's counts."""

    answered: set[int]
    held: set[Key]
    changes: dict[Key, Rate]


def resample(person_ids: Collection[UUID], witnesses: Mapping[UUID, Witness]) -> Resampling:
    answers: dict[Key, list[Answer]] = defaultdict(list)
    for key, answer in (*_verdicts(witnesses), *_ratings(witnesses)):
        answers[key].append(answer)
    wanted = {key: _row(witnesses[key[0]], sample) for key, given in answers.items() if (sample := sample_of(given))}
    rows = Sample.objects.filter(person_id__in=person_ids).values_list("pk", "person_id", "version", *_COLUMNS)
    held, stale, changes = set(wanted), [], {}
    for pk, person, version, *columns in rows:
        had = dict(zip(_COLUMNS, columns, strict=True))
        if wanted.get((person, version)) == had:
            del wanted[person, version]
        else:
            stale.append(pk)
            changes[person, version] = Rate() - Rate(had["matched"], 1)
    for key, row in wanted.items():
        changes[key] = changes.get(key, Rate()) + Rate(row["matched"] is True, 1)
    for start in range(0, len(stale), 10_000):
        Sample.objects.filter(pk__in=stale[start : start + 10_000]).delete()
    fresh = (Sample(person_id=person, version_id=version, **row) for (person, version), row in wanted.items())
    Sample.objects.bulk_create(fresh, batch_size=2000)
    return Resampling({version for _, version in answers}, held, changes)


def _row(witness: Witness, sample: Answer) -> dict[str, object]:
    at = sample.received_at
    values = (
        witness.account_id,
        sample.kind,
        sample.fit is Fit.MATCH,
        sample.conventions,
        at,
        at.date().replace(day=1),
    )
    return dict(zip(_COLUMNS, values, strict=True))


def _verdicts(witnesses: Mapping[UUID, Witness]) -> Iterator[tuple[Key, Answer]]:
    verdicts = Verdict.objects.filter(chart__person__in=list(witnesses)).order_by("pk")
    columns = ("chart__person", "reading__created_at", "version", "fit", "received_at", "conventions")
    for person, made_at, version, fit, received_at, conventions in verdicts.values_list(*columns):
        if witnesses[person].stands_by(made_at):
            yield (person, version), Answer(Kind.VERDICT, Fit(fit), received_at, conventions)


def _ratings(witnesses: Mapping[UUID, Witness]) -> Iterator[tuple[Key, Answer]]:
    rated = Rating.objects.filter(reading__chart__person__in=list(witnesses), stars__isnull=False)
    columns = ("pk", "reading__chart__person", "reading__created_at", "stars", "areas", "received_at", "conventions")
    ratings = {
        reading: (person, *rest)
        for reading, person, made_at, *rest in rated.values_list(*columns)
        if witnesses[person].stands_by(made_at)
    }
    statements = Statement.objects.filter(reading__in=list(ratings)).order_by("pk")
    for reading, version, dimensions, start in statements.values_list(
        "reading", "version", "dimensions", "period_start"
    ):
        person, stars, areas, received_at, conventions = ratings[reading]
        if not is_still_to_come(start, received_at):
            fit = fit_of_rating(stars, areas, dimensions)
            yield (person, version), Answer(Kind.RATING, fit, received_at, conventions)
