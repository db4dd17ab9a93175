import re

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.common.i18n import bilingual
from apps.rules.models.sources import Source

_NAME = re.compile(r"[{｛]\s*([^{}｛｝]*?)\s*[}｝]")


def check_names(text: str) -> None:
    if unknown := [name for name in _NAME.findall(text) if name not in ("person", "partner")]:
        fault = _("“%(name)s” is not a name that can be filled in. Write {person} or {partner}.")
        raise ValidationError(fault, params={"name": unknown[0]})


class CoupleText(models.Model):
    """What is said of one thing that two charts show, which its id names. An upgrade leaves one that `is_edited`."""

    id = models.SlugField(primary_key=True, max_length=40)
    text_zh = models.TextField(
        _("text (Chinese)"),
        max_length=1000,
        validators=[check_names],
        help_text=_("{person} stands for the one whose chart is being read, and {partner} for the other."),
    )
    text_en = models.TextField(_("text (English)"), max_length=2000, blank=True, validators=[check_names])
    source = models.ForeignKey(Source, models.PROTECT, related_name="+", verbose_name=_("source"))
    locator = models.CharField(_("locator"), max_length=200, blank=True)
    model_written = models.BooleanField(_("model-written"), default=True)
    is_reviewed = models.BooleanField(_("reviewed"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    is_edited = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("couple text")
        verbose_name_plural = _("couple texts")

    def __str__(self) -> str:
        return self.id

    @property
    def provenance(self) -> str:
        if self.model_written:
            return (
                gettext("Model-written, reviewed by an expert")
                if self.is_reviewed
                else gettext("Model-written, not reviewed")
            )
        return gettext("Written and reviewed here") if self.is_reviewed else gettext("Written here, not reviewed")

    def about(self, person: str, partner: str) -> str:
        names = {"person": person, "partner": partner}
        return _NAME.sub(lambda found: names.get(found[1], found[0]), bilingual(self.text_zh, self.text_en))
