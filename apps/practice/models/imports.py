"""A list on its way in. Its rows are the pending work, and are deleted a day after they were last touched."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Stage(models.TextChoices):
    READING = "reading"
    PREVIEW = "preview"
    SAVING = "saving"
    DONE = "done"


class Outcome(models.TextChoices):
    UNREAD = "unread", _("Not yet read")
    AMBIGUOUS = "ambiguous", _("To be answered")
    UNGENDERED = "ungendered", _("No gender")
    FAULTY = "faulty", _("Cannot be read")
    UNTICKED = "unticked", _("Unticked")
    DUPLICATE = "duplicate", _("Duplicate")
    MERGING = "merging", _("Adds to a client")
    SIMILAR = "similar", _("Possible duplicate")
    DOUBTFUL = "doubtful", _("Check the hour")
    READY = "ready", _("Ready")
    SAVED = "saved", _("Imported")
    MERGED = "merged", _("Merged")


class ClientImport(models.Model):
    """`columns` names what each heading was taken for. `step` counts changes, so that no two workers make one."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="client_imports")
    file_name = models.CharField(max_length=255)
    header = models.JSONField()
    columns = models.JSONField()
    other_sheets = models.JSONField(default=list)
    place = models.CharField(max_length=100, blank=True)  # for rows that give none
    options = models.JSONField(default=dict)  # the conventions, for rows that give none
    context = models.JSONField(default=dict)  # fields of the `Context` in which each birth is read
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.READING)
    step = models.PositiveIntegerField(default=0)
    touched_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("client-import", args=[self.pk])


class ImportRow(models.Model):
    """`likeness` stands for the name and date of birth; with `birth_key` it tells duplicates."""

    job = models.ForeignKey(ClientImport, models.CASCADE, related_name="rows", db_index=False)
    number = models.PositiveIntegerField()
    cells = models.JSONField()
    added = models.JSONField(default=dict)  # typed in the preview, by column, where the list has no such column
    answers = models.JSONField(default=dict)
    asks = models.TextField(blank=True, default="")  # equal for the rows that one answer serves
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.UNREAD)
    likeness = models.CharField(max_length=64, blank=True)
    birth_key = models.CharField(max_length=60, blank=True)
    person_id = models.UUIDField(null=True)  # whom it made or repeats; no foreign key, as they may be deleted

    class Meta:
        indexes = [models.Index(fields=["job", "outcome", "number"]), models.Index(fields=["job", "likeness"])]

    def __str__(self) -> str:
        return str(self.number)
