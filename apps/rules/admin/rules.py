"""The list of rules, and a rule's own page."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db import models
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.accounts.once import once
from apps.charts.forms.builder.preview import share_text
from apps.common.text.messages import InputError
from apps.rules.admin import coverage, desk, filters, rule_views, transfer
from apps.rules.admin.base import LibraryAdmin
from apps.rules.admin.previews import rule_preview
from apps.rules.admin.rule_form import STANCE_FIELDS, RuleForm, text_fields
from apps.rules.library.editing import delete_rules, save_record
from apps.rules.library.records import TEXT_PARTS
from apps.rules.library.statistics import figures_of, rate_text
from apps.rules.models import Rule
from apps.rules.vocabulary import TextLanguage


@admin.register(Rule)
class RuleAdmin(LibraryAdmin[Rule]):
    form = RuleForm
    merges_edits = False  # a rule has revisions, and its form shows those that it missed
    fieldsets = (
        (None, {"fields": (*text_fields("title"), "school", "refines", "condition")}),
        (_("What it says"), {"fields": (*text_fields("interpretation", "short_form"), "text_mode")}),
        (_("What is tested"), {"fields": (*text_fields("claim"), "is_rewording", "event_type", "event_valence")}),
        (_("How a reading weighs it"), {"fields": ("valence", *STANCE_FIELDS, "topics_for", "topics_against")}),
        (
            _("Other languages"),
            {
                "fields": ("source_language", *text_fields(*TEXT_PARTS, languages=(TextLanguage.JA, TextLanguage.VI))),
                "classes": ("collapse",),
            },
        ),
        (_("Filing"), {"fields": ("dimension", "other_dimensions", "keyword_list", "description", "id")}),
        (
            _("Other rules"),
            {"fields": ("consensus_label", "related_rules", "conflicts_with", "supersedes"), "classes": ("cited",)},
        ),
        (_("Release"), {"fields": ("state", "visibility", "requires_human_review", "model_written", "reason")}),
    )
    formfield_overrides = {models.TextField: {"widget": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}}
    autocomplete_fields = ("refines", "related_rules", "conflicts_with", "supersedes")
    list_display = ("name", "school", "state", "visibility", "is_reviewed", "share", "sample_size", "match_rate")
    list_filter = (
        *("state", filters.ReviewFilter, filters.EvidenceFilter, "school", "scope", "visibility", "consensus_label"),
        *(filters.KindFilter, "valence", filters.TopicFilter),
        *(filters.DimensionFilter, filters.SourceFilter, filters.PalaceFilter, filters.StarFilter),
    )
    list_per_page = 50
    list_max_show_all = 500
    search_fields = ("search_text",)
    search_help_text = _("Titles, texts, keywords and ids, in either script.")
    show_facets = admin.ShowFacets.NEVER
    actions = (*rule_views.ACTIONS, *transfer.EXPORT_ACTIONS)
    action_form = rule_views.ReasonActionForm

    def get_urls(self) -> list[Any]:
        guarded = self.admin_site.admin_view
        act = guarded(rule_views.act_on_one)
        return [
            path("preview/", guarded(rule_preview), name="rules_rule_preview"),
            path("coverage/", guarded(coverage.coverage_page), name="rules_rule_coverage"),
            path("desk/", guarded(desk.desk_page), name="rules_rule_desk"),
            path("desk/undo/", guarded(desk.undo_last), name="rules_rule_desk_undo"),
            path("desk/unskip/", guarded(desk.unskip), name="rules_rule_desk_unskip"),
            path("export.<slug:kind>", guarded(transfer.export_all), name="rules_rule_export"),
            path("import/", guarded(transfer.import_page), name="rules_rule_import"),
            path("import/confirm/", guarded(transfer.confirm_import), name="rules_rule_import_confirm"),
            path(
                "<object_id>/copy/",
                guarded(once(rule_views.act_on_one)),
                {"action": rule_views.copy_selected},
                name="rules_rule_copy",
            ),
            path("<object_id>/review/", act, {"action": rule_views.review_selected}, name="rules_rule_review"),
            path(
                "<object_id>/restore/<int:revision>/over/<int:current>/",
                guarded(rule_views.restore_revision),
                name="rules_rule_restore",
            ),
            *super().get_urls(),
        ]

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return rule_views.history_page(request, object_id)

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Rule]:
        return Rule.objects.readable_by(account(request)).select_related("school", "current__statistics").order_by("id")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        return queryset.containing(search_term.replace("\0", "")[:200]), False

    @admin.display(description=_("rule"), ordering="id")
    def name(self, rule: Rule) -> str:
        mark = "↳ " if rule.refines_id else ""
        return format_html('{}{} <small class="rule-id">{}</small>', mark, rule, rule.pk)

    @admin.display(description=_("reviewed"), ordering="reviewed_at", boolean=True)
    def is_reviewed(self, rule: Rule) -> bool:
        return rule.reviewed_at is not None

    @admin.display(description=_("base rate"), ordering="base_rate")
    def share(self, rule: Rule) -> str:
        if rule.base_rate is None:
            return "—"
        return ("≈ " if rule.base_rate_is_estimate else "") + share_text(rule.base_rate)

    @admin.display(description=_("sample size"), ordering=Coalesce("current__statistics__sample_size", 0))
    def sample_size(self, rule: Rule) -> int:
        return figures_of(rule.current).sample_size

    @admin.display(description=_("match rate (95% interval)"), ordering="current__statistics__match_rate")
    def match_rate(self, rule: Rule) -> str:
        return rate_text(figures_of(rule.current))

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_manytomany(db_field, request, queryset=self.get_queryset(request), **kwargs)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        readable = {"queryset": self.get_queryset(request)} if db_field.name == "refines" else {}
        return super().formfield_for_foreignkey(db_field, request, **readable, **kwargs)

    def get_form(self, request: HttpRequest, obj: Rule | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)  # a new class for each request
        form.editor = account(request)
        form.suggested_reason = request.GET.get("reason", "")
        return form

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Outside Django's transaction, which would hold SQLite's write lock while the census index is built."""
        pickers = (*self.autocomplete_fields, "-source")
        if any("\0" in "".join(values) for name, values in request.POST.lists() if name.endswith(pickers)):
            raise BadRequest  # a picker looks up what was sent in order to draw itself, even when that is not valid
        view = self._changeform_view  # type: ignore[attr-defined]
        try:
            response: HttpResponse = view(request, object_id, form_url, extra_context)
        except InputError:  # another edit came between the check and the write; checking again will say so
            response = view(request, object_id, form_url, extra_context)
        return response

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Rule:
        return save_record(form.record, by=account(request), reason=form.cleaned_data["reason"])

    def save_model(self, request: HttpRequest, obj: Rule, form: Any, change: bool) -> None:
        """`save_form` wrote it."""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """`save_form` wrote them."""

    def has_delete_permission(self, request: HttpRequest, obj: Rule | None = None) -> bool:
        return super().has_delete_permission(request) and (obj is None or obj.owner_id == account(request).pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, dict[str, int], set[str], list[str]]:
        """A rule also stays while it has a refinement that is not going with it."""
        names, counts, needed, kept = super().get_deleted_objects(objs, request)
        ids = [rule.pk for rule in objs]
        refined = set(Rule.objects.filter(refines__in=ids).exclude(pk__in=ids).values_list("refines", flat=True))
        return names, counts, needed, list(dict.fromkeys([*kept, *(str(rule) for rule in objs if rule.pk in refined)]))

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return not lookup.startswith("refines") and super().lookup_allowed(lookup, value, request)

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[Rule]) -> None:
        delete_rules([rule.pk for rule in queryset], by=account(request))
