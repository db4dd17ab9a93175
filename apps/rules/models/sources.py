"""Where rules come from: schools and sources."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.ziwei.switches import Preset
from apps.common.i18n import bilingual
from apps.common.model_fields import term_field
from apps.common.text.script import fold
from apps.rules.permissions import may_read, visible
from apps.rules.vocabulary import SourceType, Visibility


class School(models.Model):
    id = models.SlugField(primary_key=True, max_length=40)
    name_zh = models.CharField(_("name (Chinese)"), max_length=60)
    name_en = models.CharField(_("name (English)"), max_length=60, blank=True)
    preset = term_field(
        Preset, _("preset"), default=Preset.COMMON, help_text=_("The conventions under which its rules are counted.")
    )

    class Meta:
        verbose_name = _("school")
        verbose_name_plural = _("schools")

    def __str__(self) -> str:
        return bilingual(self.name_zh, self.name_en)

    @classmethod
    def find(cls, text: str) -> Self | None:
        """By id in any case, or by name in either script."""
        return next((s for s in cls.objects.all() if fold(text) in map(fold, (s.id, s.name_zh, s.name_en))), None)


class SourceQuerySet(models.QuerySet["Source"]):
    def readable_by(self, viewer: User | None) -> Self:
        return self.filter(visible(viewer))


class Source(models.Model):
    """`author` wrote the work; `owner` entered it, and is null for what ships."""

    id = models.SlugField(primary_key=True, max_length=64)
    type = term_field(SourceType, _("type"), default=SourceType.BOOK)
    work_zh = models.CharField(_("work (Chinese)"), max_length=200)
    work_en = models.CharField(_("work (English)"), max_length=200, blank=True)
    author = models.CharField(_("author"), max_length=100, blank=True)
    year = models.PositiveSmallIntegerField(_("year"), null=True, blank=True)
    url = models.URLField(_("web address"), max_length=500, blank=True)
    note = models.TextField(_("note"), max_length=2000, blank=True)
    full_text = models.TextField(_("full text (Markdown)"), blank=True)
    is_text_private = models.BooleanField(
        _("keep the full text private"),
        default=False,
        db_default=False,
        help_text=_("For a book under copyright: others may see it cited, but only you can read its text."),
    )
    visibility = term_field(Visibility, _("visibility"), default=Visibility.MEMBERS)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+")

    objects = SourceQuerySet.as_manager()

    class Meta:
        verbose_name = _("source")
        verbose_name_plural = _("sources")

    def __str__(self) -> str:
        return bilingual(self.work_zh, self.work_en)

    def is_readable_by(self, viewer: User | None) -> bool:
        return may_read(viewer, self.visibility, self.owner_id)
