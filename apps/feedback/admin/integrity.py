"""Rules whose evidence rests on one account, and the accounts that are left out of every figure."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.common.i18n import percent
from apps.feedback.admin.base import EvidenceAdmin
from apps.feedback.evidence.rates import Rate
from apps.feedback.models import Concentration, Exclusion, Respondent
from apps.feedback.services.reviews import rate_of
from apps.rules.models import Rule


@admin.register(Concentration)
class ConcentrationAdmin(EvidenceAdmin[Concentration]):
    list_display = ("rule", "account", "share", "its_rate", "others_rate", "exclusion")
    list_display_links = None
    fields = ("account", "sample_size")
    change_list_template = "admin/feedback/concentrations.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Concentration]:
        rows = Concentration.objects.filter(version__rule__in=Rule.objects.readable_by(account(request)))
        return rows.select_related("account", "version__rule", "version__statistics").order_by("-sample_size", "pk")

    @admin.display(description=_("rule"))
    def rule(self, row: Concentration) -> str:
        link = reverse("admin:rules_rule_change", args=[row.version.rule_id])
        return format_html('<a href="{}">{}</a> v{}', link, row.version.rule, row.version.number)

    @admin.display(description=_("its samples"), ordering="sample_size")
    def share(self, row: Concentration) -> str:
        return f"{row.sample_size} / {rate_of(row.version).size}"

    @admin.display(description=_("its match rate"))
    def its_rate(self, row: Concentration) -> str:
        return percent(Rate(row.match_count, row.sample_size).value)

    @admin.display(description=_("other accounts' match rate"))
    def others_rate(self, row: Concentration) -> str:
        return percent((rate_of(row.version) - Rate(row.match_count, row.sample_size)).value)

    @admin.display(description=_("decision"))
    def exclusion(self, row: Concentration) -> str:
        link = reverse("admin:feedback_exclusion_add", query={"account": row.account_id})
        return format_html('<a href="{}">{}</a>', link, _("Exclude this account"))


@admin.register(Exclusion)
class ExclusionAdmin(admin.ModelAdmin[Exclusion]):
    list_display = ("account", "reason", "excluded_by", "created_at")
    list_select_related = ("account",)
    fieldsets = (
        (
            None,
            {
                "fields": ("account", "reason"),
                "description": _("Its feedback is kept, but leaves every figure. Delete this entry to count it again."),
            },
        ),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: Exclusion | None = None) -> tuple[str, ...]:
        return ("account",) if obj else ()

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        with_feedback = User.objects.filter(pk__in=Respondent.objects.values("person__owner")).order_by("username")
        return forms.ModelChoiceField(with_feedback, label=_("Account"))

    def save_model(self, request: HttpRequest, obj: Exclusion, form: Any, change: bool) -> None:
        obj.excluded_by = obj.excluded_by or account(request).get_username()
        super().save_model(request, obj, form, change)
