"""The axes on which rules take sides. Experts add their own."""

from django.contrib import admin
from django.http import HttpRequest

from apps.rules.admin.base import IdForm, LibraryAdmin
from apps.rules.models import Axis, Rule


@admin.register(Axis)
class AxisAdmin(LibraryAdmin[Axis]):
    form = IdForm[Axis]
    fields = ("positive_zh", "positive_en", "negative_zh", "negative_en", "id")
    list_display = search_fields = fields
    ordering = ("id",)

    def has_delete_permission(self, request: HttpRequest, obj: Axis | None = None) -> bool:
        is_used = obj is not None and Rule.objects.filter(stances__has_key=obj.pk).exists()
        return not is_used and super().has_delete_permission(request)
