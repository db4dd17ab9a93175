"""Blind tests and client links. None of this is put in admin."""

from hashlib import sha256
from uuid import uuid4

import orjson
from django.db import models
from django.utils import timezone

from apps.charts.models import Person, SavedChart
from apps.feedback.evidence.drawing import Claim
from apps.rules.models import Reading, RuleVersion


class ClientLink(models.Model):
    """Only a digest of its token is stored. `readings` are all that it has shown, and `reading` is the last."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    chart = models.ForeignKey(SavedChart, models.CASCADE, related_name="links")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True)
    reading = models.ForeignKey(Reading, models.SET_NULL, null=True, related_name="+")
    readings = models.ManyToManyField(Reading, related_name="links")
    reading_shown_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.id)

    @property
    def is_live(self) -> bool:
        return self.revoked_at is None and self.expires_at > timezone.now()


class Exposure(models.Model):
    """What has been seen of a person's chart. It outlives the reading or test that showed it."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="+")
    opened_in_account = models.BooleanField(default=False)
    tested = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.pk)


def digest_of(saved: SavedChart) -> str:
    return sha256(orjson.dumps([saved.birth_info, saved.options], str, orjson.OPT_SORT_KEYS)).hexdigest()


class BlindTest(models.Model):
    """`claims` stores `drawn`, in the order shown, and `fits` their answers. The rest is set on answering."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    chart = models.ForeignKey(SavedChart, models.CASCADE, related_name="blind_tests")
    drawn_for = models.CharField(max_length=64)  # a digest of the birth and conventions
    claims = models.JSONField()
    is_by_family = models.BooleanField(default=False)  # early tests drew a refinement like any other rule
    created_at = models.DateTimeField(auto_now_add=True)

    fits = models.JSONField(default=list)
    answered_at = models.DateTimeField(null=True)
    link = models.ForeignKey(ClientLink, models.SET_NULL, null=True, related_name="tests")
    was_blind = models.BooleanField(default=False)
    was_first = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.id)

    @property
    def drawn(self) -> list[Claim]:
        return [Claim(version_id, is_own) for version_id, is_own in self.claims]

    @property
    def is_of_this_chart(self) -> bool:
        return self.drawn_for == digest_of(self.chart)


class DrawnClaim(models.Model):
    """Keeps a rule that a test has shown from being deleted, as a reading's statement does."""

    test = models.ForeignKey(BlindTest, models.CASCADE, related_name="+")
    version = models.ForeignKey(RuleVersion, models.PROTECT, related_name="drawn_claims")

    def __str__(self) -> str:
        return str(self.version)
