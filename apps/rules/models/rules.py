"""Rules, their versions and their history. Only `apps.rules.library.editing` writes these."""

from collections.abc import Collection, Mapping
from typing import Any, Self
from uuid import UUID, uuid4

from django.conf import settings
from django.db import connection, models, transaction
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.i18n import in_script
from apps.common.model_fields import term_field
from apps.common.text.script import fold
from apps.rules.models.sources import School, Source
from apps.rules.permissions import may_read, visible
from apps.rules.vocabulary import Consensus, EventType, RuleValence, State, TextLanguage, TextMode, Valence, Visibility

_EDITS_KEPT, _MOST_LISTED = 500, 1000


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
            "texts",
            models.Prefetch("citations", Citation.objects.select_related("source").defer("source__full_text")),
            *(models.Prefetch(link, ids_only) for link in ("related_rules", "conflicts_with", "supersedes")),
        )


def for_reader(by_language: Mapping[str, str]) -> str:
    """The text in the reader's language, else in English, else in whichever it was written."""
    wanted = (get_language() or "").partition("-")[0]
    found = next((language for language in (wanted, TextLanguage.EN, *TextLanguage) if by_language.get(language)), None)
    if found is None:
        return ""
    return in_script(by_language[found]) if found == TextLanguage.ZH else by_language[found]


def _text(part: str, language: TextLanguage | None = None) -> Any:
    """A property that reads one part of a rule's text, in one language or else the reader's."""

    def read(rule: "Rule") -> str:
        by_language: dict[str, str] = {text.language: getattr(text, part) for text in rule.texts.all()}
        return by_language.get(language, "") if language else for_reader(by_language)

    return property(read)


class Rule(models.Model):
    id = models.SlugField(primary_key=True, max_length=72)
    description = models.TextField(_("description"), blank=True)
    refines = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, verbose_name=_("refines"), related_name="refinements"
    )
    scope = term_field(Scope, _("scope"), default=Scope.BASE)
    condition = models.JSONField(_("condition"))  # a refinement's has its parent's written out
    own_condition = models.JSONField(_("own condition"), null=True, editable=False)  # the clause that a refinement adds
    text_mode = term_field(TextMode, _("relation to the parent's text"), default=TextMode.CONTINUES)
    source_language = term_field(TextLanguage, _("source language"), default=TextLanguage.ZH)
    valence = term_field(RuleValence, _("valence"), default=RuleValence.NEUTRAL)
    stances = models.JSONField(_("stances"), default=dict, blank=True)  # an axis's id: 1 or -1
    topics = models.JSONField(_("topics"), default=dict, blank=True)  # a topic's id: 1 or -1
    dimension_tags = models.JSONField(_("dimensions"), default=list)
    keywords = models.JSONField(_("keywords"), default=list, blank=True)
    event_type = term_field(EventType, _("predicted event"), blank=True)
    event_valence = term_field(Valence, _("predicted valence"), blank=True)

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
    titles = models.JSONField(default=dict, editable=False)  # by language, so that naming a rule needs no query

    objects = RuleQuerySet.as_manager()

    # For many rules, prefetch "texts".
    interpretation = _text("interpretation")
    short_form = _text("short_form")
    claim = _text("claim")
    title_zh, title_en = _text("title", TextLanguage.ZH), _text("title", TextLanguage.EN)
    interpretation_zh, interpretation_en = (
        _text("interpretation", TextLanguage.ZH),
        _text("interpretation", TextLanguage.EN),
    )
    short_form_zh, short_form_en = _text("short_form", TextLanguage.ZH), _text("short_form", TextLanguage.EN)
    claim_zh, claim_en = _text("claim", TextLanguage.ZH), _text("claim", TextLanguage.EN)

    class Meta:
        verbose_name = _("rule")
        verbose_name_plural = _("rules")
        # The dashboard counts and ranks a reader's rules from this alone, without reading their long rows.
        indexes = [models.Index(fields=["state", "visibility", "owner", "current", "id"], name="rules_by_reader")]

    def __str__(self) -> str:
        return self.title or self.id

    def get_absolute_url(self) -> str:
        return reverse("rule", args=[self.pk])

    def is_readable_by(self, viewer: User | None) -> bool:
        is_expert = viewer is not None and viewer.is_staff
        return may_read(viewer, self.visibility, self.owner_id) and (is_expert or self.state == State.ACTIVE)

    @property
    def title(self) -> str:
        return for_reader(self.titles)

    @property
    def prediction(self) -> dict[str, str | None] | None:
        return {"event_type": self.event_type, "valence": self.event_valence or None} if self.event_type else None


class RuleText(models.Model):
    """A rule in one language. All but the one in its `source_language` are translations."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="texts")
    language = term_field(TextLanguage, _("language"))
    title = models.CharField(_("title"), max_length=200, blank=True)
    interpretation = models.TextField(_("interpretation"), blank=True)
    short_form = models.CharField(_("short form"), max_length=300, blank=True)
    claim = models.CharField(_("claim"), max_length=300, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule", "language"], name="one_text_per_language")]

    def __str__(self) -> str:
        return f"{self.rule_id} ({self.language})"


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
    """What evidence is gathered for: one whole condition with one meaning. See `library.versions`."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    condition = models.JSONField()
    patterns = models.JSONField(default=dict)  # the clauses of the shipped patterns that the condition tests, by id
    wordings = models.JSONField(default=list)  # a digest of each source claim and interpretation that it has had
    claims = models.JSONField(default=dict)  # by language, as last worded
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rule", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.rule_id} v{self.number}"

    @property
    def claim(self) -> str:
        return for_reader(self.claims)

    @property
    def claim_zh(self) -> str:
        return str(self.claims.get(TextLanguage.ZH, ""))

    @property
    def claim_en(self) -> str:
        return str(self.claims.get(TextLanguage.EN, ""))


class RuleChange(models.Model):
    """The whole record after one edit, with who made it and why. The name outlives the account."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="changes")
    revision = models.PositiveIntegerField()
    version = models.ForeignKey(RuleVersion, models.CASCADE, related_name="changes")
    record = models.JSONField()
    user_name = models.CharField(max_length=150, blank=True)
    reason = models.TextField(blank=True)
    is_rewording = models.BooleanField(default=False)  # the editor kept the version across a change of its text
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
    def lock(cls) -> None:
        """Make other editors wait for this transaction, before it is known whether it will edit anything."""
        list(cls.objects.select_for_update())

    @classmethod
    @transaction.atomic(savepoint=False)
    def touch(cls, rule_ids: Collection[str] | None = None) -> None:
        """Announce an edit. Within a transaction this also makes other editors wait for it.

        `rule_ids` are all the rules whose rows it changes. Without them, each process must look at every rule.
        """
        if not cls.objects.update(stamp=(stamp := uuid4())):
            stamp = cls.objects.get_or_create(pk=1, defaults={"stamp": stamp})[0].stamp
        is_listed = rule_ids is not None and len(rule_ids) <= _MOST_LISTED
        edit = LibraryEdit.objects.create(stamp=stamp, rule_ids=sorted(rule_ids or ()) if is_listed else [])
        LibraryEdit.objects.filter(pk__lt=edit.pk - _EDITS_KEPT if is_listed else edit.pk).delete()


class LibraryEdit(models.Model):
    """The latest edits, each with the stamp that it left. One that may have changed any rule clears those before it."""

    stamp = models.UUIDField(db_index=True)
    rule_ids = models.JSONField()

    def __str__(self) -> str:
        return str(self.stamp)

    @classmethod
    def rules_changed_since(cls, stamp: UUID | None) -> set[str] | None:
        """None if that is not known."""
        first = cls.objects.filter(stamp=stamp).values("pk")[:1]
        edits = list(cls.objects.filter(pk__gte=first).order_by("pk").values_list("rule_ids", flat=True))
        return set().union(*edits[1:]) if edits else None
