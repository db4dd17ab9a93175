from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.common.i18n import bilingual


class Axis(models.Model):
    """Two opposite things that a rule can say. Rules on one side repeat each other, and oppose those on the other."""

    id = models.SlugField(primary_key=True, max_length=40)
    positive_zh = models.CharField(_("one side (Chinese)"), max_length=60)
    positive_en = models.CharField(_("one side (English)"), max_length=80, blank=True)
    negative_zh = models.CharField(_("the other side (Chinese)"), max_length=60)
    negative_en = models.CharField(_("the other side (English)"), max_length=80, blank=True)

    class Meta:
        verbose_name = _("axis")
        verbose_name_plural = _("axes")

    def __str__(self) -> str:
        return f"{self.side(1)} ↔ {self.side(-1)}"

    def side(self, stance: int) -> str:
        if stance > 0:
            return bilingual(self.positive_zh, self.positive_en)
        return bilingual(self.negative_zh, self.negative_en)
