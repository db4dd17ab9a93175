"""Rules, their versions and their history. Only `apps.rules.library.editing` writes these."""

from typing import Self
from uuid import UUID, uuid4

from django.conf import settings
from django.db import connection, models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.i18n import bilingual
from apps.common.model_fields import term_field
from apps.common.text.script import fold
from apps.rules.models.sources import School, Source
from apps.rules.permissions import may_read, visible
from apps.rules.vocabulary import Consensus, EventType, State, Valence, Visibility


class RuleQuerySet(models.QuerySet["Rule"]):
    def readable_by(self, viewer: User | None) -> Self:
        """Only experts read rules that are not active."""
        rules = self.filter(visible(viewer))
        return rules if viewer and viewer.is_staff else rules.filter(state=State.ACTIVE)

    def containing(self, text: str) -> Self:
        """Each of its first eight words, in either script."""
        return self.filter(*(models.Q(search_text__contains=word) for word in fold(text).split()[:8]))

    def whole(self) -> Self:
        """With everything that a rule's record holds."""
        ids_only = Rule.objects.only("pk", "visibility", "owner", "state")
        return self.select_related("school", "current").prefetch_related(
            models.Prefetch("citations", Citation.objects.select_related("source").defer("source__full_text")),
            *(models.Prefetch(link, ids_only) for link in ("related_rules", "conflicts_with", "supersedes")),
        )


class Rule(models.Model):
    id = models.SlugField(primary_key=True, max_length=72)
    title_zh = models.CharField(_("title (Chinese)"), max_length=200, blank=True)
    title_en = models.CharField(_("title (English)"), max_length=200, blank=True)
    description = models.TextField(_("description"), blank=True)
    scope = term_field(Scope, _("scope"), default=Scope.BASE)
    condition = models.JSONField(_("condition"))
    interpretation_zh = models.TextField(_("interpretation (Chinese)"))
    interpretation_en = models.TextField(_("interpretation (English)"), blank=True)
    short_form_zh = models.CharField(_("short form (Chinese)"), max_length=300, blank=True)
    short_form_en = models.CharField(_("short form (English)"), max_length=300, blank=True)
    claim_zh = models.CharField(_("claim (Chinese)"), max_length=300, blank=True)
    claim_en = models.CharField(_("claim (English)"), max_length=300, blank=True)
    dimension_tags = models.JSONField(_("dimensions"), default=list)
    keywords = models.JSONField(_("keywords"), default=list, blank=True)
    event_type = term_field(EventType, _("predicted event"), blank=True)
    valence = term_field(Valence, _("predicted valence"), blank=True)

    school = models.ForeignKey(School, models.PROTECT, verbose_name=_("school"), related_name="rules")
    consensus_label = term_field(Consensus, _("consensus"), default=Consensus.CONSENSUS)
    related_rules = models.ManyToManyField("self", verbose_name=_("related rules"), blank=True)
    conflicts_with = models.ManyToManyField("self", verbose_name=_("conflicts with"), blank=True)
    supersedes = models.ManyToManyField(
        "self", verbose_name=_("supersedes"), symmetrical=False, related_name="superseded_by", blank=True
    )

    state = term_field(State, _("state"), default=State.DRAFT)
    visibility = term_field(Visibility, _("visibility"), default=Visibility.MEMBERS)
    requires_human_review = models.BooleanField(_("flagged for review"), default=False)
    model_written = models.BooleanField(_("model-written"), default=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, verbose_name=_("author"), related_name="+"
    )
    reviewed_by = models.CharField(_("reviewed by"), max_length=150, blank=True, editable=False)
    reviewed_at = models.DateTimeField(_("reviewed at"), null=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    current = models.OneToOneField("RuleVersion", models.SET_NULL, null=True, editable=False, related_name="+")
    revision = models.PositiveIntegerField(default=0, editable=False)  # counts every edit, to detect a stale one
    shipped_hash = models.CharField(max_length=64, blank=True, editable=False)

    # Derived. The census fills the first three; `mentions` is " STAR palace pattern ", by id.
    base_rate = models.FloatField(_("base rate"), null=True, editable=False)
    base_rate_is_estimate = models.BooleanField(default=False, editable=False)
    census_fingerprint = models.CharField(max_length=64, blank=True, editable=False)
    mentions = models.TextField(blank=True, editable=False)
    search_text = models.TextField(blank=True, editable=False)

    objects = RuleQuerySet.as_manager()

    class Meta:
        verbose_name = _("rule")
        verbose_name_plural = _("rules")

    def __str__(self) -> str:
        return bilingual(self.title_zh, self.title_en) or self.id

    def get_absolute_url(self) -> str:
        return reverse("rule", args=[self.pk])

    def is_readable_by(self, viewer: User | None) -> bool:
        is_expert = viewer is not None and viewer.is_staff
        return may_read(viewer, self.visibility, self.owner_id) and (is_expert or self.state == State.ACTIVE)

    @property
    def prediction(self) -> dict[str, str | None] | None:
        return {"event_type": self.event_type, "valence": self.valence or None} if self.event_type else None

    @property
    def is_unreviewed_model_text(self) -> bool:
        return self.model_written and self.reviewed_at is None


class Citation(models.Model):
    rule = models.ForeignKey(Rule, models.CASCADE, related_name="citations")
    source = models.ForeignKey(Source, models.PROTECT, verbose_name=_("source"), related_name="citations")
    locator = models.CharField(_("locator"), max_length=200, blank=True)
    quotation = models.TextField(_("quotation"), blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("citation")
        verbose_name_plural = _("citations")

    def __str__(self) -> str:
        return f"{self.source} {self.locator}".strip()


class RuleVersion(models.Model):
    """What evidence is gathered for: one condition with one claim."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    condition = models.JSONField()
    claim_zh = models.CharField(max_length=300, blank=True)
    claim_en = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.rule_id} v{self.number}"


class RuleChange(models.Model):
    """The whole record after one edit, with who made it and why. The name outlives the account."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="changes")
    revision = models.PositiveIntegerField()
    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="changes")
    record = models.JSONField()
    user_name = models.CharField(max_length=150, blank=True)
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule", "revision"], name="one_change_per_revision")]

    def __str__(self) -> str:
        return f"{self.rule_id} #{self.revision}"


class LibraryState(models.Model):
    """One row. `stamp` changes with every edit, which is how each process knows that its copy is stale."""

    stamp = models.UUIDField(default=uuid4)
    shipped_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.stamp)

    @classmethod
    def current_stamp(cls) -> UUID | None:
        """Every cast asks, and the ORM would take ten times as long as the query."""
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT stamp FROM {cls._meta.db_table}")
            row = cursor.fetchone()
        return UUID(str(row[0])) if row else None

    @classmethod
    def touch(cls) -> None:
        """Announce an edit. Within a transaction this also makes other editors wait for it."""
        if not cls.objects.update(stamp=uuid4()):
            cls.objects.get_or_create(pk=1)
