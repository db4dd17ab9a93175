from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import path
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.common.forms import show_errors
from apps.common.text.messages import InputError
from apps.common.text.script import fold
from apps.rules.admin.base import IdForm, LibraryAdmin
from apps.rules.admin.texts import text_page
from apps.rules.models import Source
from apps.rules.sources.editing import check_visibility, new_source_id
from apps.rules.vocabulary import Visibility


class _SourceForm(IdForm[Source]):
    editor_id: int

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "id" in self.fields:
            self.instance.owner_id = self.editor_id
            self.fields["visibility"].help_text = _("Widen this only if others should see it cited.")

    def clean_id(self) -> str:
        return self.cleaned_data["id"] or new_source_id()

    def clean(self) -> None:
        super().clean()
        try:
            check_visibility(self.cleaned_data.get("visibility", ""), self.instance.owner_id, self.editor_id)
        except InputError as error:
            show_errors(self, error)


@admin.register(Source)
class SourceAdmin(LibraryAdmin[Source]):
    form = _SourceForm
    fields = ("work_zh", "work_en", "type", "author", "year", "url", "note", "visibility", "is_text_private", "id")
    list_display = ("work_zh", "work_en", "type", "author", "visibility")
    list_filter = ("type", "visibility")
    search_fields = ("id", "work_zh", "work_en", "author")
    ordering = ("id",)

    def get_urls(self) -> list[Any]:
        text = path("<object_id>/text/", self.admin_site.admin_view(text_page), name="rules_source_text")
        return [text, *super().get_urls()]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """It may be for a private rule, so it starts private."""
        return {"visibility": Visibility.PRIVATE, **super().get_changeform_initial_data(request)}

    def get_fields(self, request: HttpRequest, obj: Source | None = None) -> Any:
        """Only the expert who entered a source says who reads its text."""
        is_own = obj is None or obj.owner_id == account(request).pk
        return [name for name in super().get_fields(request, obj) if is_own or name != "is_text_private"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Source]:
        return Source.objects.readable_by(account(request)).defer("full_text").order_by("id")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        """In either script. Sources are few, so they keep no folded copy of their names."""
        words = fold(search_term).split()
        texts = {row[0]: fold(" ".join(row)) for row in queryset.values_list(*self.search_fields)}
        return queryset.filter(pk__in=[pk for pk, text in texts.items() if all(w in text for w in words)]), False

    def get_form(self, request: HttpRequest, obj: Source | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)  # a new class for each request
        form.editor_id = account(request).pk
        return form

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        scheme = {"assume_scheme": "https"} if db_field.name == "url" else {}
        return super().formfield_for_dbfield(db_field, request, **kwargs, **scheme)
