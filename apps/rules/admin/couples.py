"""The texts by which a couple is read. Their situations are fixed, so experts edit them and add none."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace
from apps.charts.ziwei.weighing import Band
from apps.common.i18n import label
from apps.rules.admin.base import LibraryAdmin
from apps.rules.models import CoupleText, Source

_KINDS = {
    "fuqi": _("The band of the Spouse palace"),
    "fude": _("The band of the Wellbeing palace"),
    "seeks": _("A major star of the Spouse palace"),
    "brings": _("A major star of the partner’s Life palace"),
    "mirror": _("The Spouse palace against the partner’s Life palace"),
    "light": _("The partner’s star"),
    "lu": _("Where the partner’s Lu lands"),
    "ji": _("Where the partner’s Ji lands"),
    "mutual": _("What holds both ways"),
    "decades": _("The two decades"),
    "years": _("Years marked for both"),
}


@admin.register(CoupleText)
class CoupleTextAdmin(LibraryAdmin[CoupleText]):
    fields = ("situation", "text_zh", "text_en", "source", "locator", "model_written", "is_reviewed", "is_active")
    readonly_fields = ("situation",)
    list_display = ("id", "situation", "text", "model_written", "is_reviewed", "is_active")
    list_filter = ("is_reviewed", "model_written", "is_active")
    search_fields = ("id", "text_zh", "text_en")
    ordering = ("id",)

    @admin.display(description=_("told for"))
    def situation(self, text: CoupleText) -> str:
        kind, _dash, case = text.id.partition("-")
        term = Palace.find(case) or Star.find(case) or Band.find(case)
        return f"{_KINDS.get(kind, kind)} · {label(term) if term else case}"

    @admin.display(description=_("text"))
    def text(self, text: CoupleText) -> str:
        return text.about("{person}", "{partner}")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: CoupleText | None = None) -> bool:
        return False

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        sources = Source.objects.readable_by(account(request)).defer("full_text")
        return super().formfield_for_foreignkey(db_field, request, **kwargs | {"queryset": sources})

    def save_model(self, request: HttpRequest, obj: CoupleText, form: Any, change: bool) -> None:
        """A review is of the words that were reviewed, so it lapses with them."""
        changed = set(form.changed_data)
        if changed & {"text_zh", "text_en"} and "is_reviewed" not in changed:
            obj.is_reviewed = False
        obj.is_edited |= bool(changed)
        super().save_model(request, obj, form, change)
