"""Stored readings, and what a practitioner has said about a rule. None of this is put in admin."""

from collections.abc import Mapping
from secrets import randbits
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.rules.models.abridging import Json
from apps.rules.models.results import PackedResult, Wording, pack_result, unpack_result
from apps.rules.models.rules import Rule, RuleVersion


def reading_number() -> int:
    return randbits(63)


class Reading(models.Model):
    """What made a reading, and in `result` the text that it showed. It never changes."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    number = models.BigIntegerField(unique=True, default=reading_number)  # a shorter key, for its many statements
    chart = models.ForeignKey(SavedChart, models.CASCADE, related_name="readings")
    birth_info = models.JSONField()
    conventions = models.JSONField()
    target_date = models.DateField()
    asked = models.JSONField(default=dict)  # the parameters by which the reading page would ask for it again
    created_at = models.DateTimeField(auto_now_add=True)

    # The parts of a `PackedResult`.
    about = models.JSONField()
    segments = models.BinaryField()
    prose = models.BinaryField()

    _result: Json | None = None

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("reading", args=[self.pk])

    @property
    def result(self) -> Json:
        if self._result is None:
            self._result = unpack_result(PackedResult(self.about, self.segments, self.prose))
        return self._result

    @result.setter
    def result(self, result: Json) -> None:
        self.set_result(result, {})

    def set_result(self, result: Json, shared: Mapping[str, Wording]) -> None:
        self.about, self.segments, self.prose = pack_result(result, shared)
        self._result = result

    @property
    def is_of_earlier_birth(self) -> bool:
        return bool(self.birth_info != self.chart.birth_info)


class Statement(models.Model):
    """A rule version that a reading stated for one period, with the dimensions that it then had."""

    reading = models.ForeignKey(
        Reading,
        models.CASCADE,
        to_field="number",
        db_column="reading_number",
        db_index=False,
        related_name="statements",
    )
    version = models.ForeignKey(RuleVersion, models.PROTECT, related_name="statements")
    dimensions = models.JSONField()
    period_start = models.DateField(null=True)  # when the decade, year or age that it speaks of begins

    class Meta:
        # Natal statements escape this. A reading's are written together, once, so they are spared an index.
        constraints = [
            models.UniqueConstraint(fields=["reading", "version", "period_start"], name="one_statement_per_period")
        ]

    def __str__(self) -> str:
        return str(self.version)


class RulePreference(models.Model):
    """One practitioner's private word on a rule."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rule_preferences")
    rule = models.ForeignKey(Rule, models.CASCADE, related_name="+")
    hidden = models.BooleanField(default=False)
    note = models.TextField(blank=True, max_length=2000)
    on_client_links = models.BooleanField(default=False)  # its author's choice, for a private rule

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "rule"], name="one_preference_per_rule")]

    def __str__(self) -> str:
        return self.rule_id

    @classmethod
    def hidden_by(cls, reader: User | None) -> frozenset[str]:
        return frozenset(cls.objects.filter(user=reader, hidden=True).values_list("rule", flat=True) if reader else ())
