"""The timing test: each event's marks, and what the worker derives from them."""

from django.db import models

from apps.common.model_fields import term_field
from apps.feedback.models.answers import LifeEvent
from apps.feedback.vocabulary import Cohort
from apps.rules.vocabulary import Topic


class EventMark(models.Model):
    """Fixed when the event was given. No rebuild, and no change to the triggers or to the birth, marks it again."""

    event = models.OneToOneField(LifeEvent, models.CASCADE, related_name="mark")
    topic = term_field(Topic)
    year = models.PositiveSmallIntegerField()  # the chart's
    is_marked = models.BooleanField()
    decoy_share = models.FloatField()
    trigger_set = models.CharField(max_length=40)
    trigger_digest = models.CharField(max_length=16)
    was_blind = models.BooleanField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.topic} {self.year}"


class TimingFigure(models.Model):
    """One person's `Totals`, overall or in a topic. Like every derived row, it names them by bare id."""

    person_id = models.UUIDField(db_index=True)
    cohort = term_field(Cohort)
    group = models.CharField(max_length=24)
    people = models.PositiveSmallIntegerField()
    events = models.PositiveSmallIntegerField()
    own = models.IntegerField()
    difference = models.IntegerField()
    difference_squared = models.IntegerField()

    def __str__(self) -> str:
        return f"{self.cohort} {self.group}"
