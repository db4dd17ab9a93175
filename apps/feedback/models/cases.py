"""Case records (命例). They hold birth data, so they are their owner's alone and are not put in admin."""

from django.conf import settings
from django.db import models

from apps.common.model_fields import term_field
from apps.feedback.evidence.sampling import Fit
from apps.rules.models import RuleVersion


class Case(models.Model):
    """Each of `events` is a `CaseEvent`'s JSON."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cases", db_index=False)
    name = models.CharField(max_length=100)
    name_key = models.TextField()
    birth_info = models.JSONField()
    birth_key = models.CharField(max_length=60)
    traits = models.TextField(blank=True)
    events = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "name_key", "birth_key"], name="one_case_per_birth")]

    def __str__(self) -> str:
        return self.name


class CaseVerdict(models.Model):
    case = models.ForeignKey(Case, models.CASCADE, related_name="verdicts", db_index=False)
    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="+")
    fit = term_field(Fit)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "version"], name="one_verdict_per_case")]

    def __str__(self) -> str:
        return self.fit
