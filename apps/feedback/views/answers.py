"""The controls of a reading's page. With htmx each replaces itself; without, it returns to the reading."""

from uuid import UUID

from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.drafts import accepted
from apps.common.middleware import HtmxRequest
from apps.feedback.forms import RatingForm, VerdictForm, verdict_anchor
from apps.feedback.services.answers import record_rating, record_verdicts
from apps.feedback.services.client_links import may_show
from apps.feedback.services.marks import clear_mark
from apps.feedback.services.statements import Statements
from apps.feedback.views.access import link_of, open_to_links, reading_to_answer, reading_url, token_of


@open_to_links
@require_POST
def verdict(request: HtmxRequest, pk: UUID) -> HttpResponse:
    reading = reading_to_answer(request, pk)
    form = VerdictForm(request.POST, Statements(reading))
    if not form.is_valid():
        return HttpResponseBadRequest(_("Name a statement of this reading, and a verdict on it."))
    sent = form.cleaned_data
    if (link := link_of(request)) and not may_show(link, sent["rule_id"]):
        return HttpResponseBadRequest(_("This statement has been withdrawn. Load the page again."))
    if sent["verdict"]:
        record_verdicts(reading, {sent["statement"]: sent["verdict"]})
    else:
        clear_mark(reading.chart.person_id, sent["statement"])
    if not request.htmx:
        return redirect(f"{reading_url(request, reading)}#{verdict_anchor(sent['rule_id'], sent['period'])}")
    statement = {"rule_id": sent["rule_id"], "period": sent["period"]}
    context = {"reading": reading, "statement": statement, "feedback_token": token_of(request)}
    return render(request, "feedback/parts/verdict.html", context)


@open_to_links
@require_POST
def rating(request: HtmxRequest, pk: UUID) -> HttpResponse:
    reading = reading_to_answer(request, pk)
    shown = Statements(reading).on_page()
    form = RatingForm(request.POST, shown, None)
    if form.is_valid():
        record_rating(reading, form.rating(), shown)
        if not request.htmx:
            return redirect(f"{reading_url(request, reading)}#rating")
    context = {"reading": reading, "rating_form": form, "feedback_token": token_of(request)}
    response = render(request, "feedback/parts/rating.html" if request.htmx else "feedback/rating.html", context)
    return accepted(response) if form.is_valid() else response
