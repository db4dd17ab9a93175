"""The searchable list of rules, and each rule's page."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account, viewer
from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.stale import MergingForm
from apps.common.text.messages import InputError
from apps.common.text.terms import Term
from apps.rules.library.editing import flag_for_review
from apps.rules.library.presenters import earlier_versions, provenance, stances_text, topics_text
from apps.rules.library.search import RuleFilter, find_rules
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.library.validation import parse_condition
from apps.rules.models import Axis, Rule, RulePreference, School
from apps.rules.vocabulary import Consensus, Dimension, Topic, Visibility

_PAGE_SIZE = 30


def _any_or(kind: type[Term]) -> list[tuple[str, str]]:
    return [("", gettext("Any")), *choices(kind)]


def _any_school() -> list[tuple[str, str]]:
    return [("", gettext("Any")), *((school.pk, str(school)) for school in School.objects.order_by("pk"))]


def _picker(name: Any, options: Any) -> forms.CharField:
    return forms.CharField(label=name, required=False, widget=forms.Select(choices=options))


class _SearchForm(forms.Form):
    search = forms.CharField(label=_("Words"), required=False, widget=forms.SearchInput)
    star = _picker(_("Star"), partial(_any_or, Star))
    palace = _picker(_("Palace"), partial(_any_or, Palace))
    dimension = _picker(_("Dimension"), partial(_any_or, Dimension))
    scope = _picker(_("Scope"), partial(_any_or, Scope))
    topic = _picker(_("Topics"), partial(_any_or, Topic))
    school = _picker(_("School"), _any_school)
    consensus = _picker(_("Standing"), partial(_any_or, Consensus))


class _PreferenceForm(MergingForm):
    hidden = forms.BooleanField(label=_("Hide it from my readings"), required=False)
    note = forms.CharField(
        label=_("My private note"), required=False, max_length=2000, widget=forms.Textarea({"rows": 3})
    )
    on_client_links = forms.BooleanField(
        label=_("Show it on my client links"),
        help_text=_("Anyone who holds one of your links could then read this rule. A private source stays unnamed."),
        required=False,
    )

    def __init__(self, rule: Rule, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if rule.visibility != Visibility.PRIVATE:
            del self.fields["on_client_links"]


def _preference_form(reader: User | None, shown: Rule, data: Any = None) -> _PreferenceForm:
    own = reader.rule_preferences.filter(rule=shown).values().first() if reader else None
    return _PreferenceForm(shown, data, initial=dict(own or {}))


class _FlagForm(forms.Form):
    reason = forms.CharField(
        label=_("What is wrong with it?"),
        max_length=1000,
        help_text=_("Experts will read this, with your user name. Leave out anything about a client."),
        widget=forms.Textarea({"rows": 3}),
    )


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    reader, form = viewer(request), _SearchForm(request.GET)
    try:
        found = find_rules(reader, **{key: request.GET[key] for key in request.GET if key in RuleFilter.base_filters})
    except InputError as error:
        found = Rule.objects.none()
        show_errors(form, error)
    if reader and "mine" in request.GET:
        found = found.filter(pk__in=reader.rule_preferences.values("rule"))
    page = Paginator(found, _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "rules/list.html", {"form": form, "page": page, "rows": [_row(r, reader) for r in page]})


@require_safe
def rule(request: HttpRequest, pk: str) -> HttpResponse:
    return _rule_page(request, get_object_or_404(find_rules(viewer(request)), pk=pk))


@login_required
@require_POST
def prefer(request: HttpRequest, pk: str) -> HttpResponse:
    reader = account(request)
    shown = get_object_or_404(find_rules(reader), pk=pk)
    form = _preference_form(reader, shown, request.POST)
    if not form.is_valid():
        return _rule_page(request, shown, preference_form=form)
    if any(form.cleaned_data.values()):
        RulePreference.objects.update_or_create(user=reader, rule=shown, defaults=form.cleaned_data)
    else:
        reader.rule_preferences.filter(rule=shown).delete()
    if form.cleaned_data.get("on_client_links"):
        messages.success(request, gettext("Saved. Your client links may now show this rule, but never your note."))
    else:
        messages.success(request, gettext("Saved. Only you can see this."))
    return redirect(shown)


@login_required
@require_POST
def flag(request: HttpRequest, pk: str) -> HttpResponse:
    form, shown = _FlagForm(request.POST), get_object_or_404(find_rules(account(request)), pk=pk)
    if not form.is_valid():
        return _rule_page(request, shown, flag_form=form)
    flag_for_review(shown, by=account(request), reason=form.cleaned_data["reason"])
    messages.success(request, gettext("The rule is flagged for the experts."))
    return redirect(shown)


def _row(shown: Rule, reader: User | None) -> dict[str, Any]:
    return {
        "rule": shown,
        "provenance": provenance(shown),
        "record": statistics_json(figures_of(shown.current), signed_in=reader is not None),
    }


def _rule_page(request: HttpRequest, shown: Rule, **sent: forms.Form) -> HttpResponse:
    reader = viewer(request)
    readable = Rule.objects.readable_by(reader).order_by("pk")
    context = {
        "condition": sentence(parse_condition(shown.condition)),
        "dimensions": [Dimension(tag) for tag in shown.dimension_tags],
        "stances": stances_text(shown.stances, Axis.objects.in_bulk(shown.stances)),
        "topics": topics_text({Topic(topic): side for topic, side in shown.topics.items()}),
        "citations": [c for c in shown.citations.all() if c.source.is_readable_by(reader)],
        "earlier": [(each["version"], each["statistics"]) for each in earlier_versions(shown, reader)],
        "links": [
            (_("Refines"), readable.filter(refinements=shown)),
            (_("Refinements"), readable.filter(refines=shown)),
            (_("Conflicts with"), readable.filter(conflicts_with=shown)),
            (_("Supersedes"), readable.filter(superseded_by=shown)),
            (_("Superseded by"), readable.filter(supersedes=shown)),
            (_("Related rules"), readable.filter(related_rules=shown)),
        ],
        "preference_form": _preference_form(reader, shown),
        "flag_form": _FlagForm(),
    }
    return render(request, "rules/rule.html", _row(shown, reader) | context | sent)
