"""The rule admin's own pages and actions. Each is reached through `admin_view`, so by experts alone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.admin.utils import quote, unquote
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.common.errors import each_error
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.rules.library.actions import copy_rules, restorable, restore, set_state
from apps.rules.library.editing import mark_reviewed
from apps.rules.library.history import condition_text, history_of
from apps.rules.library.statistics import statistics_json, statistics_of
from apps.rules.models import Rule
from apps.rules.vocabulary import State

_MAX_REFUSALS_SHOWN = 10


def _now() -> str:
    return timezone.now().isoformat()


class ReasonActionForm(ActionForm):
    reason = forms.CharField(label=_("Reason"), required=False, max_length=500)
    seen_at = forms.DateTimeField(label="", required=False, initial=_now, widget=forms.HiddenInput)


@admin.action(description=_("Copy as my version"))
def copy_selected(_admin: Any, request: HttpRequest, rules: QuerySet[Rule]) -> HttpResponse | None:
    with _refusals_as_messages(request):
        copies = copy_rules(ids := _ids(rules), by=account(request))
        text = _("Drafts made: %(count)s. Once active, a copy takes the place of its original in readings.")
        messages.success(request, text % {"count": len(copies)})
        if len(ids) == 1:
            return redirect("admin:rules_rule_change", quote(copies[0].pk))
        return redirect(f"{reverse('admin:rules_rule_changelist')}?review=mine&state__exact=draft")
    return None


@admin.action(description=_("Mark reviewed"))
def review_selected(_admin: Any, request: HttpRequest, rules: QuerySet[Rule]) -> None:
    try:
        seen_at = ReasonActionForm.base_fields["seen_at"].clean(request.POST.get("seen_at"))
    except forms.ValidationError as error:
        raise BadRequest from error
    with _refusals_as_messages(request):
        mark_reviewed(ids := _ids(rules), by=account(request), seen_at=seen_at)
        messages.success(request, _("Rules marked as reviewed: %(count)s.") % {"count": len(ids)})


def _state_action(state: State, description: Any) -> Callable[..., None]:
    def action(_admin: Any, request: HttpRequest, rules: QuerySet[Rule]) -> None:
        with _refusals_as_messages(request):
            saved = set_state(_ids(rules), state, by=account(request), reason=request.POST.get("reason", ""))
            messages.success(request, _("Rules now in that state: %(count)s.") % {"count": len(saved)})

    action.__name__ = f"make_{state}"
    return admin.action(description=description)(action)


ACTIONS = (
    review_selected,
    copy_selected,
    _state_action(State.IN_REVIEW, _("Send for review")),
    _state_action(State.ACTIVE, _("Activate")),
    _state_action(State.RETIRED, _("Retire")),
    _state_action(State.DRAFT, _("Return to draft")),
)


@require_POST
def act_on_one(request: HttpRequest, object_id: str, action: Callable[..., HttpResponse | None]) -> HttpResponse:
    rule = _rule(request, object_id)
    return action(None, request, Rule.objects.filter(pk=rule.pk)) or redirect("admin:rules_rule_change", object_id)


def history_page(request: HttpRequest, object_id: str) -> HttpResponse:
    rule, viewer = _rule(request, object_id), account(request)
    entries = history_of(rule, viewer)
    versions = {entry.change.version_id: entry.change.version for entry in entries}
    figures = statistics_of(versions)
    context = {
        "title": _("History"),
        "subtitle": str(rule),
        "rule": rule,
        "opts": Rule._meta,
        "entries": entries,
        "restorable": restorable([entry.change for entry in entries if entry.differences], by=viewer),
        "versions": [
            (version, condition_text(version.condition, viewer), statistics_json(figures.get(pk), signed_in=True))
            for pk, version in versions.items()
        ],
    }
    return render(request, "admin/rules/rule/history.html", admin.site.each_context(request) | context)


@require_POST
def restore_revision(request: HttpRequest, object_id: str, revision: int, current: int) -> HttpResponse:
    """`current` is the rule's revision when its history was opened."""
    entries = history_of(_rule(request, object_id), account(request))
    change = next((entry.change for entry in entries if entry.change.revision == revision), None)
    if change is None:
        raise Http404
    with _refusals_as_messages(request):
        if restore(change, by=account(request), revision=current).revision == current:
            messages.info(request, _("The rule already says that, so nothing was changed."))
        else:
            messages.success(request, _("The rule now says what it said then."))
    return redirect("admin:rules_rule_history", object_id)


def _rule(request: HttpRequest, object_id: str) -> Rule:
    return get_object_or_404(Rule.objects.readable_by(account(request)), pk=unquote(object_id).replace("\0", ""))


def _ids(rules: QuerySet[Rule]) -> list[str]:
    return list(rules.values_list("pk", flat=True))


@contextmanager
def _refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        messages.error(request, _("Nothing was changed."))
        for each in each_error(error)[:_MAX_REFUSALS_SHOWN]:
            rule, dot, _field = each.field.partition(".")
            messages.error(request, f"“{rule}”: {say(each.message)}" if dot else say(each.message))
