"""What people said: the truth from which every figure is derived. `apps.feedback.services.answers` writes it.

Feedback belongs to a person, and so to the account that owns them, whoever typed it. None of it is put in admin.
"""

from uuid import uuid4

from django.db import models

from apps.charts.models import Person, SavedChart
from apps.common.database.packing import PackedJSONField
from apps.common.model_fields import term_field
from apps.feedback.evidence.dates import EventDate, Precision
from apps.feedback.evidence.sampling import Fit
from apps.feedback.vocabulary import Severity
from apps.rules.models import Reading, RuleVersion, Statement
from apps.rules.vocabulary import TESTED_FROM, Dimension, EventType, Topic, Valence


class Respondent(models.Model):
    """A person who has given feedback. It outlives that feedback, as they have still seen how the chart fits."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="+")
    first_feedback_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.pk)


class Verdict(models.Model):
    """On a reading's statement, which is a rule in one period; or, with neither, on an own claim in a blind test."""

    chart = models.ForeignKey(SavedChart, models.CASCADE, related_name="verdicts")
    reading = models.ForeignKey(Reading, models.CASCADE, null=True, related_name="verdicts")
    statement = models.OneToOneField(Statement, models.CASCADE, null=True, related_name="verdict")
    version = models.ForeignKey(RuleVersion, models.PROTECT, related_name="verdicts")
    fit = term_field(Fit)
    conventions = models.TextField()
    received_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.fit


class Rating(models.Model):
    """On a whole reading. `areas` maps a dimension to its fit; `received_at` is when it or the stars last came."""

    reading = models.OneToOneField(Reading, models.CASCADE, primary_key=True, related_name="rating")
    stars = models.PositiveSmallIntegerField(null=True)
    areas = models.JSONField(default=dict)
    statement_ids = models.JSONField(null=True)  # those that it counts for; null for all of the reading's
    comment = models.TextField(blank=True)
    evaluator_notes = models.TextField(blank=True)
    conventions = models.TextField()
    received_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.stars}/5"

    def covers(self, statement_id: int) -> bool:
        return self.statement_ids is None or statement_id in self.statement_ids


class LifeEvent(models.Model):
    """It is known by its `own_id`, or with none by its type, date and topic."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="events")
    own_id = models.CharField(max_length=64, blank=True, default="")
    event_type = term_field(EventType)
    topic = term_field(Topic, blank=True, default="")
    date_occurred = models.DateField()  # for a month or a year, the day that stands for it
    precision = term_field(Precision, default=Precision.DAY)
    valence = term_field(Valence, default=Valence.NEUTRAL)
    dimension = term_field(Dimension, default=Dimension.GENERAL)
    severity = term_field(Severity, default=Severity.MODERATE)
    description = models.TextField(blank=True)
    is_from_client = models.BooleanField(default=False)  # added through a client link, which may delete no other

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["person", "event_type", "date_occurred", "precision", "topic"],
                condition=models.Q(own_id=""),
                name="one_event_per_type_date_and_topic",
            ),
            models.UniqueConstraint(
                fields=["person", "own_id"], condition=~models.Q(own_id=""), name="one_event_per_id"
            ),
        ]

    def __str__(self) -> str:
        return self.event_type

    @property
    def when(self) -> EventDate:
        return EventDate(self.date_occurred, Precision(self.precision))

    @property
    def title(self) -> str:
        return self.get_topic_display() if self.topic else self.get_event_type_display()


class Evaluation(models.Model):
    """One submission to the API. The worker stores a `Receipt` in `result` once it has been counted."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    reading = models.ForeignKey(Reading, models.CASCADE, related_name="evaluations")
    version_ids = PackedJSONField()  # those that it answered for
    notes = models.JSONField(default=list)  # untranslated
    changes = models.JSONField(default=dict)  # by version id, the matches and samples that it has added so far
    result = PackedJSONField(null=True)
    tested_from = models.PositiveSmallIntegerField(default=TESTED_FROM)  # samples, for a rule to be in its summary
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.id)
