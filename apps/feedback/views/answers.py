"""The controls of a reading's page. With htmx each replaces itself; without, it returns to the reading."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.feedback.evidence.sampling import Fit
from apps.feedback.forms import RatingForm
from apps.feedback.services.answers import give_verdicts, record_rating, statements_of
from apps.feedback.views.access import open_to_links, reading_to_answer, reading_url, token_of


@open_to_links
@require_POST
def verdict(request: HttpRequest, pk: UUID) -> HttpResponse:
    reading = reading_to_answer(request, pk)
    shown, rule = statements_of(reading), request.POST.get("rule_id", "")
    fit = Fit.find(request.POST.get("verdict", "")[:20])
    if rule not in shown or fit is None:
        return HttpResponseBadRequest(_("Name a statement of this reading, and a verdict on it."))
    give_verdicts(reading, shown, {rule: fit})
    if "HX-Request" not in request.headers:
        return redirect(f"{reading_url(request, reading)}#verdict-{rule}")
    context = {"reading": reading, "segment": {"rule_id": rule}, "feedback_token": token_of(request)}
    return render(request, "feedback/parts/verdict.html", context)


@open_to_links
@require_POST
def rating(request: HttpRequest, pk: UUID) -> HttpResponse:
    reading = reading_to_answer(request, pk)
    form, in_place = RatingForm(request.POST, statements_of(reading), None), "HX-Request" in request.headers
    if form.is_valid():
        record_rating(reading, **form.rating_fields())
        if not in_place:
            return redirect(f"{reading_url(request, reading)}#rating")
    context = {"reading": reading, "rating_form": form, "feedback_token": token_of(request)}
    return render(request, "feedback/parts/rating.html" if in_place else "feedback/rating.html", context)
