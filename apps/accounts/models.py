from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class Role(models.TextChoices):
    """Each role can do all that the ones before it can."""

    PRACTITIONER = "practitioner", _("Practitioner")
    EXPERT = "expert", _("Expert")
    ADMIN = "admin", _("Administrator")


class User(AbstractUser):
    """The role is Django's own two flags, so `createsuperuser` makes an admin."""

    preferences = models.JSONField(default=dict, blank=True, editable=False)
    home_place = models.CharField(max_length=100, blank=True, editable=False)  # a label from the gazetteer
    has_old_zones = models.BooleanField(default=False, editable=False)  # until its saved births have been corrected
    is_closing = models.BooleanField(default=False, editable=False)  # deleted, but not yet erased

    @property
    def role(self) -> Role:
        return Role.ADMIN if self.is_superuser else Role.EXPERT if self.is_staff else Role.PRACTITIONER

    @role.setter
    def role(self, role: str) -> None:
        self.is_staff = role != Role.PRACTITIONER
        self.is_superuser = role == Role.ADMIN


class ApiToken(models.Model):
    """Only a digest is stored; `prefix` lets its owner tell tokens apart."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(_("name"), max_length=100)
    prefix = models.CharField(max_length=8, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.name} ({self.prefix}…)"


class Invitation(models.Model):
    """Only a digest of its link is stored. Using it deletes it."""

    invited_by = models.ForeignKey(User, models.CASCADE, related_name="invitations")
    note = models.CharField(_("for whom"), max_length=100)
    role = models.CharField(_("Role"), max_length=12, choices=Role, default=Role.PRACTITIONER)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField(editable=False)

    def __str__(self) -> str:
        return self.note


class Submission(models.Model):
    """A form that was sent, as a digest, and where it led. `location` is empty while it is being acted on."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)
    location = models.TextField(blank=True)
    sent_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest"], name="one_submission_per_form")]

    def __str__(self) -> str:
        return self.digest
