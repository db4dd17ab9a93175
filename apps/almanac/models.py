from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.almanac.days.ruleset import Ruleset, read_ruleset

RULESET_ID = r"\A[a-z][a-z0-9_]{0,39}\Z"


class DayRuleset(models.Model):
    """A draft is seen only by experts. Once released, a ruleset answers everywhere and never changes."""

    id = models.CharField(
        _("id"),
        primary_key=True,
        max_length=40,
        validators=[RegexValidator(RULESET_ID, _("Use lower-case letters, digits and _, such as my_school_v1."))],
    )
    definition = models.JSONField(editable=False)
    released_at = models.DateTimeField(_("released"), null=True, editable=False)
    is_offered = models.BooleanField(_("on the menus"), default=True, editable=False)

    class Meta:
        ordering = ["id"]
        verbose_name = _("day ruleset")
        verbose_name_plural = _("day rulesets")

    def __str__(self) -> str:
        return self.id

    def save(self, *args: Any, **kwargs: Any) -> None:
        self._refuse_if_released()
        self.definition = self.ruleset.as_json()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        self._refuse_if_released()
        return super().delete(*args, **kwargs)

    @property
    def ruleset(self) -> Ruleset:
        return read_ruleset(self.definition | {"id": self.id})

    def _refuse_if_released(self) -> None:
        if DayRuleset.objects.filter(pk=self.pk, released_at__isnull=False).exists():
            raise ValidationError(_("A released ruleset cannot be changed. Copy it to a new id."), "released")
