"""Rulesets in admin: copying, trying, releasing, and taking off the menus."""

from hashlib import sha256
from typing import Any

import orjson
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.almanac.calendar.cycle import BRANCHES
from apps.almanac.models import DayRuleset
from apps.almanac.presenters.words import ruleset_name
from apps.almanac.ruleset_form import EVIDENCE_FIELDS, OFFSET_FIELDS, SLOT_FIELDS, RulesetForm, copied_from
from apps.almanac.services.rulesets import find_ruleset, offer, release

_HOW_IT_IS_READ = _("A day's deity stands at its month's offset plus the day's branch, counted from 0 at 子.")
_HOURS_FOLLOW = _("The hours follow this cycle too, from the hour of 青龍.")
_HOW_TO_WITHDRAW = _(
    "A released ruleset cannot be changed or deleted. To take it off the menus, tick it in the list and choose that "
    "action."
)
_DRAFT = (
    (None, {"fields": ("id", "name", "calendar", "month_basis", *EVIDENCE_FIELDS)}),
    (_("The cycle of deities"), {"description": _HOURS_FOLLOW, "fields": SLOT_FIELDS}),
    (
        _("Each month's offset"),
        {"description": _HOW_IT_IS_READ, "fields": [OFFSET_FIELDS[row : row + 3] for row in range(0, 12, 3)]},
    ),
    (None, {"fields": ("release",)}),
)
_RELEASED = ("id", "title", "released_at", "on_the_menus", "try_it", "copy", "table")


@admin.register(DayRuleset)
class DayRulesetAdmin(admin.ModelAdmin[DayRuleset]):
    form = RulesetForm
    list_display = ("id", "title", "released_at", "on_the_menus", "try_it", "copy")
    actions = ("release_drafts", "withdraw", "offer_again")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.release_view)
        return [path("release/", view, name="almanac_dayruleset_release"), *super().get_urls()]

    def get_fieldsets(self, request: HttpRequest, obj: DayRuleset | None = None) -> Any:
        if obj is None:
            return _DRAFT
        if obj.released_at:
            return ((None, {"description": _HOW_TO_WITHDRAW, "fields": _RELEASED}),)
        return ((None, {"fields": ("try_it",)}), *_DRAFT)

    def get_readonly_fields(self, request: HttpRequest, obj: DayRuleset | None = None) -> tuple[str, ...]:
        return _RELEASED if obj else ()

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        original = DayRuleset.objects.filter(pk=request.GET.get("copy", "").replace("\0", "")).first()
        return copied_from(original.ruleset if original else find_ruleset())

    def has_change_permission(self, request: HttpRequest, obj: DayRuleset | None = None) -> bool:
        return not (obj and obj.released_at) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: DayRuleset | None = None) -> bool:
        return not (obj and obj.released_at) and super().has_delete_permission(request, obj)

    def response_add(self, request: HttpRequest, obj: DayRuleset, post_url_continue: str | None = None) -> HttpResponse:
        if request.POST.get("release"):
            return _ask_to_release(obj.pk)
        return super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: DayRuleset) -> HttpResponse:
        return _ask_to_release(obj.pk) if request.POST.get("release") else super().response_change(request, obj)

    @admin.display(description=pgettext_lazy("of a ruleset", "Name"))
    def title(self, row: DayRuleset) -> str:
        return ruleset_name(row.ruleset)

    @admin.display(description=_("on the menus"), boolean=True)
    def on_the_menus(self, row: DayRuleset) -> bool:
        return bool(row.released_at) and row.is_offered

    @admin.display(description=_("Almanac"))
    def try_it(self, row: DayRuleset) -> str:
        day_page = reverse("almanac", query={"ruleset": row.pk})
        return format_html('<a href="{}">{}</a>', day_page, _("Try it, as saved, on the day page"))

    @admin.display(description=_("Copy"))
    def copy(self, row: DayRuleset) -> str:
        add = reverse("admin:almanac_dayruleset_add")
        return format_html('<a href="{}?copy={}">{}</a>', add, row.pk, _("Copy to a new id"))

    @admin.display(description=_("Table"))
    def table(self, row: DayRuleset) -> str:
        ruleset = row.ruleset
        months = [(month, [ruleset.day_deity(month, day) for day in BRANCHES]) for month in BRANCHES]
        return render_to_string("almanac/ruleset_table.html", {"ruleset": ruleset, "months": months})

    @admin.action(description=_("Release the selected drafts, for good"), permissions=["change"])
    def release_drafts(self, request: HttpRequest, rows: QuerySet[DayRuleset]) -> HttpResponse:
        return _ask_to_release(*rows.values_list("pk", flat=True))

    @admin.action(description=_("Take the selected rulesets off the menus"), permissions=["change"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[DayRuleset]) -> None:
        for row in rows:
            if offer(row, is_offered=False):
                self.log_change(request, row, "Taken off the menus.")
                self._tell(request, _("%(name)s is off the menus. Links and feeds that name it still work."), row)
            else:
                text = _("%(name)s is a draft or a default, so it was left as it is.")
                self._tell(request, text, row, messages.WARNING)

    @admin.action(description=_("Put the selected rulesets back on the menus"), permissions=["change"])
    def offer_again(self, request: HttpRequest, rows: QuerySet[DayRuleset]) -> None:
        for row in rows:
            if offer(row, is_offered=True):
                self.log_change(request, row, "Put back on the menus.")
                self._tell(request, _("%(name)s is on the menus."), row)

    def release_view(self, request: HttpRequest) -> HttpResponse:
        """Show the drafts, and release them only if they are still as they were shown."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        ids: list[str] = request.GET.getlist("id")
        drafts = list(DayRuleset.objects.filter(pk__in=ids, released_at=None))
        shown = sha256(orjson.dumps([draft.ruleset.as_json() for draft in drafts])).hexdigest()
        if drafts and request.POST.get("shown") != shown:
            context = self.admin_site.each_context(request) | {
                "title": _("Release for good?"),
                "drafts": [(draft, self.title(draft), self.try_it(draft), self.table(draft)) for draft in drafts],
                "shown": shown,
                "was_changed": request.method == "POST",
            }
            return render(request, "admin/almanac/release.html", context)
        for draft in drafts:
            release(draft)
            self.log_change(request, draft, "Released.")
            self.message_user(request, _("%(id)s is released.") % {"id": self.title(draft)})
        if not drafts:
            self.message_user(request, _("There is no draft to release."), messages.WARNING)
        return redirect("admin:almanac_dayruleset_changelist")

    def _tell(self, request: HttpRequest, text: Any, row: DayRuleset, level: int = messages.SUCCESS) -> None:
        self.message_user(request, text % {"name": self.title(row)}, level)


def _ask_to_release(*ids: str) -> HttpResponse:
    return redirect(reverse("admin:almanac_dayruleset_release", query={"id": ids}))
