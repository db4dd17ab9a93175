"""The worker's queue, and what the worker derives from feedback.

These rows name people and accounts by bare id. A deletion only queues the person, and the worker removes their rows
and recounts those rules in one transaction; a cascade would lose the knowledge of which rules to recount.
"""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.common.database.packing import PackedJSONField
from apps.rules.models import RuleVersion


class Pending(models.Model):
    """A person to sample again, or a version to count again. Requests only insert, so none waits for a row."""

    person_id = models.UUIDField(null=True)
    version_id = models.BigIntegerField(null=True)
    evaluation_id = models.UUIDField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.pk)


class Counter(models.Model):
    """One row, which whoever writes figures locks. It remembers what the last upkeep saw."""

    library_mark = models.CharField(max_length=64, blank=True)
    predictions_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.library_mark


class EventTally(models.Model):
    """A person's one contribution to a version's event figure."""

    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="event_tallies")
    person_id = models.UUIDField()
    matched_years = models.PositiveSmallIntegerField()
    matched_years_with_event = models.PositiveSmallIntegerField()
    other_years = models.PositiveSmallIntegerField()
    other_years_with_event = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person_id", "version"], name="one_tally_per_person")]

    def __str__(self) -> str:
        return f"{self.matched_years_with_event}/{self.matched_years}"


class Concentration(models.Model):
    """The account that supplies more than half of a version's samples, where there is one."""

    version = models.OneToOneField(RuleVersion, models.CASCADE, primary_key=True, related_name="concentration")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, verbose_name=_("account"), related_name="+"
    )
    sample_size = models.PositiveIntegerField(_("its samples"))
    match_count = models.PositiveIntegerField()

    class Meta:
        verbose_name = _("rule that rests on one account")
        verbose_name_plural = _("rules that rest on one account")

    def __str__(self) -> str:
        return str(self.version)


class BlindSample(models.Model):
    """One answer that counts towards lift. One from outside its rule's parent counts only in the pools."""

    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="blind_samples")
    person_id = models.UUIDField(db_index=True)
    account_id = models.BigIntegerField()
    is_own = models.BooleanField()
    accepted = models.BooleanField()
    is_outside_parent = models.BooleanField(default=False)
    month = models.DateField()

    def __str__(self) -> str:
        return str(self.accepted)


class EValue(models.Model):
    """Every version that has been tested has one."""

    version = models.OneToOneField(RuleVersion, models.CASCADE, primary_key=True, related_name="+")
    value = models.FloatField()

    def __str__(self) -> str:
        return str(self.value)


class Pool(models.Model):
    """The `Sums` of a group, such as "school:classical", that a circle of readers sees beyond the narrower circles."""

    circle = models.CharField(max_length=40)
    group = models.CharField(max_length=80)
    sums = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["circle", "group"], name="one_pool_per_circle_and_group")]

    def __str__(self) -> str:
        return f"{self.circle} {self.group}"


class Share(models.Model):
    """What one person has added to the pools."""

    person_id = models.UUIDField(primary_key=True)
    sums = PackedJSONField()

    def __str__(self) -> str:
        return str(self.pk)


class Filing(models.Model):
    """One row. By version id, `[circle, *groups]`: the pools that its samples count in, as of the library's `stamp`."""

    stamp = models.UUIDField(null=True)
    versions = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.stamp)
