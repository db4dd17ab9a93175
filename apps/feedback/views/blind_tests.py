"""The blind test's pages, in an account and through a client link."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from apps.accounts.authentication import account
from apps.charts.models import SavedChart
from apps.charts.services.people import charts_of
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.feedback.forms import BlindAnswersForm
from apps.feedback.models import BlindTest, ClientLink
from apps.feedback.services.blind_tests import (
    answer_test,
    has_seen_reading,
    open_test,
    result_of,
    statements_of,
)
from apps.rules.reading.sessions import record_if_read_unsaved


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def blind_test(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = get_object_or_404(charts_of(account(request)), pk=pk)
    record_if_read_unsaved(request, saved.person)
    return blind_page(request, saved)


def blind_page(
    request: HttpRequest, saved: SavedChart, link: ClientLink | None = None, token: str = ""
) -> HttpResponse:
    """The test; or, once there is one, its result. Of several, it is the query's `test`, or else the first."""
    context: dict[str, Any] = {"chart": saved, "feedback_token": token}
    tests = link.tests.all() if link else BlindTest.objects.filter(chart__person=saved.person_id)
    answered = tests.exclude(answered_at=None).order_by("answered_at")
    if done := next((each for each in answered if str(each.pk) == request.GET.get("test")), answered.first()):
        return render(
            request, "feedback/blind/result.html", context | {"result": result_of(done, for_client=bool(link))}
        )
    try:
        test = open_test(saved, for_client=bool(link))
    except InputError as error:
        return render(request, "feedback/blind/test.html", context | {"obstacle": say(error.message)})
    is_sent = request.method == "POST"
    if is_sent and request.POST.get("test") != str(test.pk):
        messages.warning(request, _("The chart or the rules have changed, so here is a new test."))
        return redirect(request.path)
    form = BlindAnswersForm(request.POST if is_sent else None, statements_of(test))
    if form.is_valid():
        try:
            answer_test(test, form.answers(), link)
        except InputError as error:
            messages.warning(request, say(error.message))
        return redirect(request.path)
    seen = has_seen_reading(saved.person_id, link)
    return render(request, "feedback/blind/test.html", context | {"test": test, "form": form, "has_seen_reading": seen})
