"""Patterns (格局) that experts define. `apps.rules.library.patterns` reads and checks them."""

from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import PatternVerdict
from apps.charts.ziwei.stars import Star
from apps.common.i18n import bilingual
from apps.common.model_fields import term_field
from apps.rules.models.sources import School
from apps.rules.permissions import visible
from apps.rules.vocabulary import Visibility


class ExpertPatternQuerySet(models.QuerySet["ExpertPattern"]):
    def readable_by(self, viewer: User | None) -> Self:
        return self.filter(visible(viewer))


class ExpertPattern(models.Model):
    """Rules name a released pattern by its id, so what it means never changes and it is never deleted."""

    FROZEN = ("name_zh", "name_en", "verdict", "condition", "broken_by", "follows")

    id = models.SlugField(primary_key=True, max_length=40, editable=False)
    name_zh = models.CharField(_("name (Chinese)"), max_length=60)
    name_en = models.CharField(_("name (English)"), max_length=80, blank=True)
    school = models.ForeignKey(School, models.PROTECT, verbose_name=_("school"), related_name="patterns")
    verdict = term_field(PatternVerdict, _("verdict"), default=PatternVerdict.FAVOURABLE)
    gloss_zh = models.CharField(_("meaning (Chinese)"), max_length=300, blank=True)
    gloss_en = models.CharField(_("meaning (English)"), max_length=300, blank=True)
    citation = models.CharField(
        _("citation"), max_length=300, help_text=_("The book and the place in it, or the teacher.")
    )
    condition = models.JSONField(_("condition"))
    broken_by = models.JSONField(_("broken or relieved by"), default=dict, blank=True)
    follows = term_field(
        Star, _("follows the star"), blank=True, help_text=_("Boards then look for it wherever this star sits.")
    )
    visibility = term_field(Visibility, _("visibility"), default=Visibility.MEMBERS)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, verbose_name=_("author"), related_name="+"
    )
    released_at = models.DateTimeField(_("released at"), null=True, editable=False)
    mentions = models.TextField(blank=True, editable=False)  # " id id ", of the patterns that it names

    objects = ExpertPatternQuerySet.as_manager()

    class Meta:
        verbose_name = _("pattern")
        verbose_name_plural = _("patterns")

    def __str__(self) -> str:
        return bilingual(self.name_zh, self.name_en)

    def definition(self) -> dict[str, Any]:
        """In the form of a shipped pattern's entry."""
        return {
            "name": {"zh": self.name_zh, "en": self.name_en},
            "gloss": {"zh": self.gloss_zh, "en": self.gloss_en},
            "school": self.school_id,
            "follows": self.follows or None,
            **{key: getattr(self, key) for key in ("id", "verdict", "citation", "condition", "broken_by")},
        }
