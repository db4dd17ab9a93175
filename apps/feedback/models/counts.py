"""People's samples, and the running totals of all derived rows. As in `derived`, people and accounts are bare ids."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple, Self
from uuid import UUID

from django.db import models

from apps.common.database.packing import PackedJSONField
from apps.rules.models import RuleVersion


class Sample(NamedTuple):
    """A person's one contribution to a version's match rate."""

    account_id: int
    kind: str
    matched: bool
    conventions: str
    received_at: datetime


class Contribution(models.Model):
    """All one person's samples. A rating gives a hundred that are alike, so each is kept with its versions' ids."""

    person_id = models.UUIDField(primary_key=True)
    groups = PackedJSONField()
    latest = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.pk)

    @classmethod
    def of(cls, person_id: UUID, by_version: Mapping[int, Sample]) -> Self:
        versions = defaultdict(list)
        for version, sample in sorted(by_version.items()):
            versions[sample].append(version)
        groups = [[*sample[:-1], sample.received_at.isoformat(), ids] for sample, ids in versions.items()]
        return cls(person_id=person_id, groups=groups, latest=max(sample.received_at for sample in versions))

    def samples(self) -> Iterator[tuple[Sample, list[int]]]:
        for account, kind, matched, conventions, received_at, versions in self.groups:
            yield Sample(account, kind, matched, conventions, datetime.fromisoformat(received_at)), versions

    def by_version(self) -> dict[int, Sample]:
        return {version: sample for sample, versions in self.samples() for version in versions}


class Total(models.Model):
    """The sums of one version's samples, blind samples and event tallies."""

    version = models.OneToOneField(RuleVersion, models.CASCADE, primary_key=True, related_name="+")
    matches = models.IntegerField(default=0)
    size = models.IntegerField(default=0)
    verdicts = models.IntegerField(default=0)
    latest = models.DateTimeField(null=True)

    own_matches = models.IntegerField(default=0)
    own_size = models.IntegerField(default=0)
    control_matches = models.IntegerField(default=0)
    control_size = models.IntegerField(default=0)
    blind_answers = models.IntegerField(default=0)

    event_people = models.IntegerField(default=0)
    matched_years = models.IntegerField(default=0)
    matched_years_with_event = models.IntegerField(default=0)
    other_years = models.IntegerField(default=0)
    other_years_with_event = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.matches}/{self.size}"


class Supply(models.Model):
    """One account's part of a `Total`. The indexes find the largest parts, however many accounts there are."""

    version = models.ForeignKey(RuleVersion, models.CASCADE, db_index=False, related_name="+")
    account_id = models.BigIntegerField()
    matches = models.IntegerField(default=0)
    size = models.IntegerField(default=0)
    blind_answers = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account_id", "version"], name="one_supply_per_account")]
        indexes = [
            models.Index(fields=["version", "size"], name="supplies_by_size"),
            models.Index(fields=["version", "blind_answers"], name="supplies_by_blind_answers"),
        ]

    def __str__(self) -> str:
        return f"{self.matches}/{self.size}"
