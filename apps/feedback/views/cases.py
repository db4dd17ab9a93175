"""An expert's case records, and a rule's back-test on them."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.lists.forms import BirthListForm
from apps.charts.forms.ziwei import birth_fields, query_of
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.switches import Preset
from apps.common.forms import show_errors
from apps.common.i18n import choices, word
from apps.common.middleware import HtmxRequest
from apps.common.tables import MAX_BYTES
from apps.common.text.messages import InputError
from apps.feedback.backtest.importing import MAX_CASES, import_cases
from apps.feedback.backtest.running import Match, back_test, give_verdict, rate_of, verdicts_on
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Case
from apps.rules.models import Rule, RuleVersion
from apps.rules.vocabulary import EventType, Valence

_PAGE_SIZE, _MAX_FAULTS_SHOWN = 30, 200


def _orders() -> list[tuple[str, Any]]:
    return [("", _("Refuse it")), *choices(DateOrder)]


class _CasesForm(BirthListForm):
    order = forms.TypedChoiceField(
        label=_("A date such as 03/04/1985"), choices=_orders, coerce=DateOrder, empty_value=None, required=False
    )
    era = forms.ChoiceField(
        label=_("A year such as the 74 of 74/3/15"),
        choices=[("", _("Refuse it")), ("minguo", "民國74 (1985)"), ("western", "1974")],
        required=False,
    )
    replaces = forms.BooleanField(label=_("Erase the events and traits that these cases had before"), required=False)


@never_cache
@login_required
def cases(request: HttpRequest) -> HttpResponse:
    expert, faults = _expert(request), []
    form = _CasesForm(request.POST, request.FILES) if request.method == "POST" else _CasesForm()
    if form.is_valid():
        sent, answers = form.upload(), {name: form.cleaned_data[name] for name in ("order", "era", "replaces")}
        try:
            done = import_cases(
                expert, sent.data, encoding=sent.encoding, place=sent.place, file_name=sent.name, **answers
            )
        except InputError as error:
            show_errors(form, error)
        else:
            if not (faults := done.faults):
                messages.success(request, _("Cases imported: %(count)s.") % {"count": len(done.cases)})
                if done.other_sheets:
                    messages.warning(request, _("Sheets that were not read:") + f" {word(done.other_sheets)}")
                if done.doubtful_rows:
                    text = _("Rows whose hour depends on an assumed or rough place: %(rows)s.")
                    messages.warning(request, text % {"rows": word(done.doubtful_rows[:_MAX_FAULTS_SHOWN])})
                return redirect("cases")
    page = Paginator(expert.cases.all(), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "faults": faults[:_MAX_FAULTS_SHOWN], "fault_count": len(faults), "page": page}
    limits = {"max_cases": MAX_CASES, "max_mb": MAX_BYTES >> 20}
    rows = [_row(Match(case), {}) for case in page]
    return render(request, "feedback/cases/list.html", context | limits | {"rows": rows})


@login_required
@require_POST
def delete(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    own = _expert(request).cases.all()
    (own if pk is None else get_object_or_404(own, pk=pk)).delete()
    return redirect("cases")


@never_cache
@login_required
@require_safe
def run(request: HttpRequest, pk: str) -> HttpResponse:
    expert = _expert(request)
    rule = get_object_or_404(Rule.objects.readable_by(expert).select_related("school", "current"), pk=pk)
    result, verdicts = back_test(rule, expert), verdicts_on(rule.current_id, expert)
    page = Paginator(result.matches, _PAGE_SIZE).get_page(request.GET.get("page"))
    options = {"algorithm_version": rule.school.preset}
    context = {
        "rule": rule,
        "version": rule.current,
        "preset": Preset(rule.school.preset),
        "condition": sentence(result.condition),
        "result": result,
        "page": page,
        "rows": [_row(match, options) | {"fit": verdicts.get(match.case.pk)} for match in page],
        "fits": list(Fit),
        "rate": rate_of(verdicts),
    }
    return render(request, "feedback/cases/back_test.html", context)


@login_required
@require_POST
def verdict(request: HtmxRequest, pk: int, version_id: int) -> HttpResponse:
    """On the version that the page showed, even if the rule has moved on."""
    expert = _expert(request)
    case: Case = get_object_or_404(expert.cases, pk=pk)
    version = get_object_or_404(RuleVersion, pk=version_id, rule__in=Rule.objects.readable_by(expert))
    fit = Fit.find(request.POST.get("verdict", "")[:20])
    if fit is None:
        raise BadRequest
    give_verdict(case, version, fit)
    if not request.htmx:
        return redirect("back-test", version.rule_id)
    context = {"row": {"case": case, "fit": fit}, "version": version, "fits": list(Fit), "is_reply": True}
    return render(request, "feedback/cases/verdict.html", context | {"rate": rate_of(verdicts_on(version.pk, expert))})


def _expert(request: HttpRequest) -> User:
    if not (user := account(request)).is_staff:
        raise PermissionDenied
    return user


def _row(match: Match, options: dict[str, str]) -> dict[str, Any]:
    casting = cast_stored(match.case.birth_info, options)
    events = [
        event
        | {"type": EventType(event["type"]), "valence": Valence(event["valence"]), "is_inside": event in match.inside}
        for event in match.case.events
    ]
    return {
        "case": match.case,
        "chart": casting.chart,
        "time": birth_fields(casting)["time"],
        "chart_url": f"{reverse('cast')}?{query_of(casting)}",
        "events": events,
        "years": list(_spans(match.years)),
    }


def _spans(years: list[int]) -> Iterator[str]:
    for _offset, run_of_years in groupby(enumerate(years), lambda pair: pair[1] - pair[0]):
        first, *rest = (year for _place, year in run_of_years)
        yield f"{first}–{rest[-1]}" if rest else str(first)
