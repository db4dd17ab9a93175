from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from apps.rules.admin.base import IdForm, LibraryAdmin
from apps.rules.library.editing import recount_school
from apps.rules.models import School


@admin.register(School)
class SchoolAdmin(LibraryAdmin[School]):
    form = IdForm[School]
    fields = ("name_zh", "name_en", "preset", "id")
    list_display = ("name_zh", "name_en", "id", "preset")
    ordering = ("id",)

    def save_model(self, request: HttpRequest, obj: School, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "preset" in form.changed_data:
            recount_school(obj)
