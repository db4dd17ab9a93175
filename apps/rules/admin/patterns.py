"""Experts' patterns, built with the same pickers as a rule's condition."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse_lazy
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.syntax import to_json
from apps.charts.forms.builder.fields import ConditionField
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.vocabulary import Palace
from apps.common.forms import show_errors
from apps.common.text.messages import InputError
from apps.rules.admin.base import LibraryAdmin
from apps.rules.admin.previews import pattern_preview
from apps.rules.library.patterns import check_pattern, patterns_for, save_pattern
from apps.rules.library.validation import parse_condition
from apps.rules.models import ExpertPattern

_BUILDER: dict[str, Any] = {
    "preview_url": reverse_lazy("admin:rules_expertpattern_preview"),
    "preview_fields": ("school",),
    "has_scope": False,
}
_COPIED = ("name_zh", "name_en", "school", "verdict", "gloss_zh", "gloss_en", "citation", "follows")
_LIFE_PALACE = {"palace": Palace.MING.value}


class _ReleasedForm(forms.ModelForm[ExpertPattern]):
    editor: User

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        try:
            if not self.errors:
                check_pattern(self.instance, by=self.editor, release=self.cleaned_data.get("release", False))
        except InputError as error:
            show_errors(self, error, lambda field: "name_zh" if field == "name" else field)


class _DraftForm(_ReleasedForm):
    condition = ConditionField(
        label=_("Condition"),
        initial=_LIFE_PALACE,
        help_text=_("Palaces are counted from the one in which the pattern is looked for."),
        **_BUILDER,
    )
    broken_by = ConditionField(label=_("Broken or relieved by"), required=False, **_BUILDER)
    release = forms.BooleanField(
        label=_("Release"),
        required=False,
        help_text=_("Boards then show it and rules can name it. Its name and conditions can never change again."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, ConditionField):
                field.offer(patterns_for(self.editor))

    def clean_condition(self) -> Any:
        return _clause(self.cleaned_data["condition"])

    def clean_broken_by(self) -> Any:
        return _clause(self.cleaned_data["broken_by"])


def _clause(condition: Condition | None) -> Any:
    return to_json(condition.clause) if condition else {}


@admin.register(ExpertPattern)
class ExpertPatternAdmin(LibraryAdmin[ExpertPattern]):
    list_display = ("name_zh", "name_en", "school", "verdict", "visibility", "owner", "released_at")
    list_filter = ("school", "verdict", "visibility")

    def get_queryset(self, request: HttpRequest) -> QuerySet[ExpertPattern]:
        return ExpertPattern.objects.readable_by(account(request)).select_related("school", "owner").order_by("name_zh")

    def get_urls(self) -> list[Any]:
        preview = path("preview/", self.admin_site.admin_view(pattern_preview), name="rules_expertpattern_preview")
        return [preview, *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: ExpertPattern | None = None) -> tuple[str, ...]:
        about = ("follows", "gloss_zh", "gloss_en", "citation", "visibility")
        if obj and obj.released_at:
            return ("name_zh", "name_en", "school", "verdict", "forms_when", "breaks_when", *about, "released_at", "id")
        return ("name_zh", "name_en", "school", "verdict", "condition", "broken_by", *about, "release")

    def get_readonly_fields(self, request: HttpRequest, obj: ExpertPattern | None = None) -> tuple[str, ...]:
        frozen = (*ExpertPattern.FROZEN, "forms_when", "breaks_when", "released_at", "id")
        return frozen if obj and obj.released_at else ()

    def get_form(
        self, request: HttpRequest, obj: ExpertPattern | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        base = _ReleasedForm if obj and obj.released_at else _DraftForm
        form: Any = super().get_form(request, obj, change, form=base, **kwargs)  # a new class for each request
        form.editor = account(request)
        return form

    @admin.display(description=_("Condition"))
    def forms_when(self, row: ExpertPattern) -> str:
        return _sentence(row.condition)

    @admin.display(description=_("Broken or relieved by"))
    def breaks_when(self, row: ExpertPattern) -> str:
        return _sentence(row.broken_by) if row.broken_by else "—"

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """`?copy=` names a shipped pattern or an expert's."""
        pk = request.GET.get("copy", "").replace("\0", "")
        if row := self.get_queryset(request).filter(pk=pk).first():
            return forms.model_to_dict(row, (*_COPIED, "condition", "broken_by", "visibility"))
        if shipped := shipped_patterns().get(pk):
            clauses = {"condition": to_json(shipped.condition), "broken_by": to_json(shipped.broken_by)}
            citation = {"citation": f"紫微斗數全書 / {shipped.citation}" if shipped.citation else ""}
            return {name: getattr(shipped, name) for name in _COPIED} | clauses | citation
        return {}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"shipped": shipped_patterns().values(), **(extra_context or {})})

    def save_model(self, request: HttpRequest, obj: ExpertPattern, form: Any, change: bool) -> None:
        save_pattern(obj, by=account(request), release=form.cleaned_data.get("release", False))

    def has_delete_permission(self, request: HttpRequest, obj: ExpertPattern | None = None) -> bool:
        is_own_draft = obj is None or (obj.owner_id == account(request).pk and not obj.released_at)
        return is_own_draft and super().has_delete_permission(request)


def _sentence(clause: dict[str, Any]) -> str:
    return sentence(parse_condition(_LIFE_PALACE | clause))
