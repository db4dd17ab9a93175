"""People and their saved charts. These hold birth data, so neither is ever put in admin."""

from base64 import b32encode
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


class TimeSource(models.TextChoices):
    RECORDED = "recorded", _("Recorded at the time")
    RECALLED = "recalled", _("Recalled")
    RECTIFIED = "rectified", _("Rectified to fit the life")


class Person(models.Model):
    """`name_key` and `birth_key` are equal however the same name and birth were written.

    Unless `is_hour_known`, the time in `birth_info` is a stand-in and the person has no chart. `hour_range`
    says where the time may lie, and outlives the adoption of an hour.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="people")
    name = models.CharField(_("name"), max_length=100)
    name_key = models.TextField(editable=False)
    birth_info = models.JSONField()
    birth_key = models.CharField(max_length=60, editable=False)
    birth_date = models.DateField(null=True, editable=False)  # Gregorian, to search by
    is_hour_known = models.BooleanField(default=True)
    hour_range = models.CharField(max_length=20, blank=True)
    time_source = models.CharField(_("birth time"), max_length=10, choices=TimeSource, default=TimeSource.RECALLED)
    zone_correction = models.JSONField(null=True, editable=False)  # what an upgrade moved, until its owner has seen it
    birth_changed_at = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "name_key", "birth_key"], name="one_person_per_birth")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("client", args=[self.pk])


class FileEntry(models.Model):
    """The base of whatever a practitioner writes about a person. A person who has any outlives their charts."""

    class Meta:
        abstract = True


class SavedChart(models.Model):
    """The input of a cast. `options` names every switch, so a changed default never alters the chart."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="charts")
    birth_info = models.JSONField()
    options = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("chart", args=[self.pk])

    @property
    def code(self) -> str:
        """A short reference to say aloud or print."""
        return f"ZW-{self.created_at:%Y}-{b32encode(self.id.bytes[:5]).decode()}"
