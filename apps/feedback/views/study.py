"""The open study's pages. A visit is a sealed cookie: nothing of it is in an address, a session or the database."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from apps.charts.services.births import context_for
from apps.common.forms import show_errors
from apps.common.i18n import active_language, say
from apps.common.rates import client_address
from apps.common.text.messages import InputError
from apps.feedback.services.blind_tests import arms_of
from apps.feedback.study.forms import AnswersForm, EntryForm
from apps.feedback.study.reports import study_report
from apps.feedback.study.taking import begin, finish, revealed, statements_of
from apps.feedback.study.totals import PLANNED_PEOPLE
from apps.feedback.study.visits import VISIT_SECONDS, Outcome, Visit, seal, unseal
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.page import reading_context
from apps.rules.reading.services import ReadingRequest, read_casting

View = Callable[[HttpRequest], HttpResponse]

_PREFIX = "demo_" if settings.SIMULATED else ""  # cookies ignore ports, and the real site may be on this host
_VISIT, _TAKEN = f"{_PREFIX}study_visit", f"{_PREFIX}study_taken"
_YEAR = 365 * 24 * 3600
_RULES_A_PAGE = 50
_NOTES = {
    Outcome.COUNTED: _("Thank you. Your answers were added to the totals, once."),
    Outcome.NOT_BLIND: _("Your answers were not counted, because the test was not blind."),
    Outcome.REPEATED: _("Your answers were not counted, because this browser has taken part before."),
    Outcome.CROWDED: _("Your answers were not counted, because too many have come from your network today."),
}


def _while_open(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not settings.OPEN_STUDY:
            raise Http404
        return view(request)

    return never_cache(guarded)


@_while_open
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    form = EntryForm(request.POST if request.method == "POST" else None, context=context_for(None))
    if form.is_valid():
        try:
            return _go("study-test", begin(form.casting.chart, is_blind=not form.cleaned_data["has_seen"]))
        except InputError as error:
            show_errors(form, error)
    context = {"form": form, "visit": _visit(request), "has_taken": _TAKEN in request.COOKIES}
    return render(request, "feedback/study/start.html", context | {"planned_people": PLANNED_PEOPLE})


@_while_open
@require_http_methods(["GET", "HEAD", "POST"])
def test(request: HttpRequest) -> HttpResponse:
    if not (visit := _visit(request)):
        return _start_again(request)
    if visit.outcome:
        return redirect("study-result")
    statements, chart, is_sent = statements_of(visit), visit.cast().chart, request.method == "POST"
    if not statements or (is_sent and request.POST.get("test") != visit.test_id):
        try:
            fresh = visit if statements else begin(chart, is_blind=visit.is_blind)
        except InputError as error:
            messages.warning(request, say(error.message))
            return _keeping_the_draft(redirect("study"))
        messages.warning(request, _("The chart or the rules have changed, so here is a new test."))
        return _keeping_the_draft(_go("study-test", fresh))
    form = AnswersForm(request.POST if is_sent else None, statements, chart)
    if not form.is_valid():
        return render(request, "feedback/study/test.html", {"form": form, "test_id": visit.test_id})
    address, is_repeat = client_address(request) or "", _TAKEN in request.COOKIES
    response = _go("study-result", finish(visit, form.fits(), form.events, address=address, is_repeat=is_repeat))
    _keep(response, _TAKEN, "1", _YEAR)
    return response


@_while_open
@require_safe
def result(request: HttpRequest) -> HttpResponse:
    if not (visit := _visit(request)):
        return _start_again(request)
    if not visit.outcome:
        return redirect("study-test")
    context = {
        "arms": arms_of(visit.claims, visit.fits),
        "statements": revealed(visit),
        "events": visit.events,
        "note": _NOTES[visit.outcome],
    }
    return render(request, "feedback/study/result.html", context | {"study": study_report()})


@_while_open
@require_safe
def reading(request: HttpRequest) -> HttpResponse:
    if not (visit := _visit(request)):
        return _start_again(request)
    if not visit.outcome:
        return redirect("study-test")
    casting = visit.cast()
    found = read_casting(casting, ReadingRequest(language=active_language(), detailed=True), None)
    return render(request, "feedback/study/reading.html", reading_context(reading_json(found), casting, None))


@_while_open
@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("Your birth and answers are erased from this browser."))
    response = redirect("study")
    response.delete_cookie(_VISIT, reverse("study"))
    return response


@never_cache
@require_safe
def totals(request: HttpRequest) -> HttpResponse:
    """It stays when the study is closed."""
    study = study_report(by_rule=True)
    rules = sorted(study["rules"], key=lambda rule: -rule["lift"]["own_answers"] - rule["lift"]["control_answers"])
    page = Paginator(rules, _RULES_A_PAGE).get_page(request.GET.get("page"))
    context = {"study": study, "page": page, "planned_people": PLANNED_PEOPLE, "is_open": settings.OPEN_STUDY}
    return render(request, "feedback/study/totals.html", context)


def _visit(request: HttpRequest) -> Visit | None:
    return unseal(request.COOKIES.get(_VISIT, ""))


def _start_again(request: HttpRequest) -> HttpResponse:
    text = _("This browser does not hold your birth: it is kept for two hours at most. Enter it to go on.")
    messages.warning(request, text)
    return _keeping_the_draft(redirect("study"))


def _keeping_the_draft(response: HttpResponse) -> HttpResponse:
    """A 302 would tell the page that its answers were accepted. They come back when the same test does."""
    response.status_code = HTTPStatus.SEE_OTHER
    return response


def _go(page: str, visit: Visit) -> HttpResponse:
    response = redirect(page)
    _keep(response, _VISIT, seal(visit), VISIT_SECONDS)
    return response


def _keep(response: HttpResponse, name: str, value: str, seconds: int) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, seconds, path=reverse("study"), secure=secure, httponly=True, samesite="Lax")
