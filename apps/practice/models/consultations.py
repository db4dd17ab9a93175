"""Consultations, and the answers given while seeking an hour. No rule's statistics ever read these."""

from datetime import datetime
from uuid import uuid4

from django.db import models
from django.urls import reverse

from apps.almanac.calendar.luoshu import Direction
from apps.almanac.calendar.zones import find_zone
from apps.charts.models import FileEntry, Person
from apps.charts.qimen.questions import Litigant, QuestionKind
from apps.charts.qimen.vocabulary import JuMethod
from apps.common.model_fields import term_field
from apps.feedback.evidence.sampling import Fit
from apps.rules.models import Reading, RuleVersion


class Consultation(FileEntry):
    """It has a Qimen chart if it has a `qimen_method`. `follow_up_on` is the follow-up still to be made.

    `predictions` holds `{text, fit}`; `paragraphs` holds the report's `Choice`s, in order.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="consultations")
    held_at = models.DateTimeField()
    timezone = models.CharField(max_length=60)
    question = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    qimen_method = term_field(JuMethod, blank=True)
    qimen_question = term_field(QuestionKind, blank=True)
    qimen_side = term_field(Litigant, blank=True)
    qimen_direction = term_field(Direction, blank=True)
    predictions = models.JSONField(default=list)
    follow_up_on = models.DateField(null=True, db_index=True)
    followed_up_on = models.DateField(null=True)
    outcome = models.TextField(blank=True)
    reading = models.ForeignKey(Reading, models.SET_NULL, null=True, related_name="+")
    paragraphs = models.JSONField(default=list)
    own_words = models.TextField(blank=True)
    signature = models.CharField(max_length=100, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    prints_predictions = models.BooleanField(default=True)
    prints_qimen = models.BooleanField(default=True)

    class Meta:
        ordering = ["-held_at", "pk"]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("consultation", args=[self.pk])

    @property
    def clock(self) -> datetime:
        """Naive, as the clock showed where it was held."""
        return self.held_at.astimezone(find_zone(self.timezone)).replace(tzinfo=None)


class Report(models.Model):
    """What a consultation's report is drawn from: its own copy of a reading, so that it outlives the chart.

    `tables` are its years and months, in the reading's language. It has a link until `link_expires_at`.
    """

    consultation = models.OneToOneField(Consultation, models.CASCADE, primary_key=True, related_name="report")
    chart_code = models.CharField(max_length=60)
    birth_info = models.JSONField()
    conventions = models.JSONField()
    target_date = models.DateField()
    result = models.JSONField()
    tables = models.JSONField(default=dict)
    link_id = models.UUIDField(null=True, unique=True)
    link_expires_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.pk)


class HourAnswer(FileEntry):
    """A client's answer to one claim, asked to tell candidate charts apart."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="hour_answers", db_index=False)
    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="+")
    fit = term_field(Fit)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["person", "version"], name="one_hour_answer_per_claim")]

    def __str__(self) -> str:
        return self.fit
