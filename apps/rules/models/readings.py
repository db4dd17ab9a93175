"""Stored readings, and what a practitioner has said about a rule. None of this is put in admin."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse

from apps.accounts.models import User
from apps.charts.models import SavedChart
from apps.rules.models.rules import Rule, RuleVersion


class Reading(models.Model):
    """What made a reading, and in `result` the text that it showed. It never changes."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    chart = models.ForeignKey(SavedChart, models.CASCADE, related_name="readings")
    birth_info = models.JSONField()
    conventions = models.JSONField()
    target_date = models.DateField()
    asked = models.JSONField(default=dict)  # the parameters by which the reading page would ask for it again
    result = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("reading", args=[self.pk])

    @property
    def is_of_earlier_birth(self) -> bool:
        return bool(self.birth_info != self.chart.birth_info)


class Statement(models.Model):
    """A rule version that a reading stated for one period, with the dimensions that it then had."""

    reading = models.ForeignKey(Reading, models.CASCADE, related_name="statements")
    version = models.ForeignKey(RuleVersion, models.PROTECT, related_name="statements")
    dimensions = models.JSONField()
    period_start = models.DateField(null=True)  # when the decade, year or age that it speaks of begins

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reading", "version", "period_start"], name="one_statement_per_period"),
            models.UniqueConstraint(
                fields=["reading", "version"], condition=models.Q(period_start=None), name="one_natal_statement"
            ),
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
