"""What every page of the library's admin has in common."""

from secrets import token_hex
from typing import Any, TypeVar, cast

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from apps.accounts.once import once
from apps.common.stale import MergingForm
from apps.rules.library.editing import is_in_use
from apps.rules.models import LibraryState

_Model = TypeVar("_Model", bound=models.Model)


def admin_page(request: HttpRequest, template: str, title: Any, context: dict[str, Any]) -> HttpResponse:
    return render(request, template, admin.site.each_context(request) | {"title": title} | context)


class IdForm(forms.ModelForm[_Model]):
    """A new row's id is made, unless one is typed."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "id" in self.fields:
            self.fields["id"].required = False
            self.fields["id"].help_text = _("Leave it empty to have one made.")

    def clean_id(self) -> str:
        return str(self.cleaned_data["id"]).lower() or f"{self.instance._meta.model_name}-{token_hex(4)}"


class LibraryAdmin(admin.ModelAdmin[_Model]):
    """Announces each edit to the other processes, and says nothing of the rows that refer to this one."""

    delete_confirmation_template = "admin/rules/delete.html"
    delete_selected_confirmation_template = "admin/rules/delete_selected.html"
    view_on_site = False
    merges_edits = True

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        return once(super().add_view)(request, form_url, extra_context)

    def get_form(self, request: HttpRequest, obj: _Model | None = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        return type(form.__name__, (MergingForm, form), {}) if obj and self.merges_edits else form

    def get_readonly_fields(self, request: HttpRequest, obj: _Model | None = None) -> tuple[str, ...]:
        return (*self.readonly_fields, "id") if obj else tuple(self.readonly_fields)

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """A filter across a link would tell what a private rule at its other end holds."""
        links = {field.name for field in self.opts.get_fields() if field.many_to_many or field.one_to_many}
        return lookup.partition("__")[0] not in links and super().lookup_allowed(lookup, value, request)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        """Beside a school's picker, a red cross reads as "clear", and would delete the school."""
        field: Any = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.is_relation:
            field.widget.can_change_related = field.widget.can_delete_related = field.widget.can_view_related = False
        return cast("forms.Field | None", field)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, dict[str, int], set[str], list[str]]:
        """Django's own page would list the readings and private rules that stand in the way."""
        kept = [str(obj) for obj in objs if not self.has_delete_permission(request, obj) or is_in_use(obj)]
        return [str(obj) for obj in objs], {str(self.opts.verbose_name_plural): len(objs)}, set(), kept

    def save_model(self, request: HttpRequest, obj: _Model, form: Any, change: bool) -> None:
        LibraryState.touch(())
        super().save_model(request, obj, form, change)

    def delete_model(self, request: HttpRequest, obj: _Model) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[_Model]) -> None:
        super().delete_queryset(request, queryset)
        LibraryState.touch(())
