"""The review queue, and the page on which an expert decides one item."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.text.messages import InputError
from apps.feedback.admin.base import EvidenceAdmin
from apps.feedback.models import Review
from apps.feedback.services.reviews import Decision, advice, begin_revision, comments_on, decide, rate_of
from apps.feedback.vocabulary import Resolution
from apps.rules.library.history import condition_text
from apps.rules.library.statistics import figures_of, rate_text, statistics_json
from apps.rules.models import Rule, RuleVersion
from apps.rules.vocabulary import Consensus


class _DecisionForm(forms.Form):
    action = forms.TypedChoiceField(choices=partial(choices, Resolution), coerce=Resolution)
    note = forms.CharField(label=_("Note"), required=False, max_length=2000, widget=forms.Textarea({"rows": 2}))
    consensus_label = forms.TypedChoiceField(
        label=_("New label"), choices=partial(choices, Consensus), coerce=Consensus, empty_value=None, required=False
    )


class _StateFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("closed", _("Decided"))]

    def choices(self, changelist: Any) -> Any:
        default, *others = super().choices(changelist)
        return [{**default, "display": _("Waiting")}, *others]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.exclude(resolution="") if self.value() == "closed" else queryset.open()


@admin.register(Review)
class ReviewAdmin(EvidenceAdmin[Review]):
    list_display = ("name", "priority", "reason", "match_rate", "sample_size", "opened_at")
    list_filter = (_StateFilter, "priority", "reason")
    ordering = ("rank", "pk")
    sortable_by = ("opened_at",)
    change_list_template = "admin/feedback/reviews.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Review]:
        return Review.objects.readable_by(account(request)).order_by(*self.ordering)

    def get_list_display(self, request: HttpRequest) -> Any:
        return (*self.list_display, "resolution", "closed_by") if "state" in request.GET else self.list_display

    @admin.display(description=_("rule"))
    def name(self, review: Review) -> str:
        return str(review.rule)

    @admin.display(description=_("match rate"))
    def match_rate(self, review: Review) -> str:
        return rate_text(figures_of(review.version))

    @admin.display(description=_("sample size"))
    def sample_size(self, review: Review) -> int:
        return rate_of(review.version).size

    def change_view(self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None) -> Any:
        if (review := self.get_object(request, object_id)) is None:
            raise Http404
        if request.method != "POST":
            initial = {"consensus_label": review.rule.consensus_label, "note": review.note}
            return self._page(request, review, _DecisionForm(initial=initial))
        form = _DecisionForm(request.POST)
        if form.is_valid() and form.cleaned_data["action"] is Resolution.REVISE:
            reason = begin_revision(review, form.cleaned_data["note"])
            self.message_user(request, _("A new condition or claim starts a new version, and closes the item."))
            query = {"reason": reason} if reason else None
            return redirect(reverse("admin:rules_rule_change", args=[quote(review.rule_id)], query=query))
        if form.is_valid():
            try:
                decide(review, Decision(**form.cleaned_data), by=account(request))
            except InputError as error:
                show_errors(form, error)
        if form.errors:
            return self._page(request, review, form)
        self.message_user(request, _("Your decision is recorded."))
        return redirect("admin:feedback_review_changelist")

    def _page(self, request: HttpRequest, review: Review, form: forms.Form) -> HttpResponse:
        rivals = Rule.objects.readable_by(account(request)).filter(conflicts_with=review.rule)
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": str(review),
            "review": review,
            "advice": advice(review.reason),
            "condition": condition_text(review.version.condition, account(request)),
            "claim": review.version.claim,
            "figures": _figures(review.version),
            "concentration": getattr(review.version, "concentration", None),
            "rivals": [(rule, _figures(rule.current)) for rule in rivals.select_related("current__statistics")],
            "comments": comments_on(review.version),
            "form": form,
            "faults": [fault for faults in form.errors.values() for fault in faults],
        }
        return render(request, "admin/feedback/review.html", context)


def _figures(version: RuleVersion | None) -> dict[str, Any]:
    return statistics_json(figures_of(version), signed_in=True)
