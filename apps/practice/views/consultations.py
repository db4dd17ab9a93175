"""Consultations: the list, one record, and its follow-up."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.accounts.once import once
from apps.almanac.here import Source, here_of
from apps.practice.consulting.finding import consultations_of, due_follow_ups, habits, is_due
from apps.practice.consulting.forms import RESULTS, ConsultationForm, FollowUpForm
from apps.practice.consulting.sheet import qimen_context
from apps.practice.models import Consultation
from apps.practice.views.access import own_client, own_consultation

_PAGE_SIZE = 50


@never_cache
@login_required
@require_safe
def consultations(request: HttpRequest) -> HttpResponse:
    only_due = "due" in request.GET
    found = (due_follow_ups if only_due else consultations_of)(account(request))
    page = Paginator(found, _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "practice/consultations/list.html", {"page": page, "only_due": only_due})


@never_cache
@login_required
@once
def begin(request: HttpRequest, pk: UUID) -> HttpResponse:
    fresh = Consultation(person=own_client(request, pk), held_at=timezone.now(), **habits(account(request)))
    if (here := here_of(request)).source is not Source.GUESSED:
        fresh.timezone = here.zone.key
    return _edit(request, fresh, is_new=True)


@never_cache
@login_required
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _edit(request, own_consultation(request, pk), is_new=False)


@never_cache
@login_required
def consultation(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Posting to it records what happened."""
    held = own_consultation(request, pk)
    form = FollowUpForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        form.save()
        if form.records_something:
            messages.success(request, _("What happened is recorded."))
        elif held.follow_up_on:
            messages.success(request, _("The follow-up is set for %(day)s.") % {"day": held.follow_up_on.isoformat()})
        else:
            messages.success(request, _("The follow-up is closed, with nothing new recorded."))
        return redirect(held)
    context = {
        "consultation": held,
        "form": form,
        "is_due": is_due(held),
        "predictions": [each | {"result": RESULTS.get(each["fit"])} for each in held.predictions],
    }
    return render(request, "practice/consultations/record.html", context | qimen_context(held))


@login_required
@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    held = own_consultation(request, pk)
    held.delete()
    messages.success(request, _("The consultation is deleted."))
    return redirect(held.person)


def _edit(request: HttpRequest, held: Consultation, *, is_new: bool) -> HttpResponse:
    form = ConsultationForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        before = held.predictions
        form.save()
        for each in held.predictions:
            if each["fit"] and each not in before:
                text = _("“%(prediction)s” keeps the result of its earlier wording: %(result)s.")
                messages.info(request, text % {"prediction": each["text"], "result": RESULTS[each["fit"]]})
        return redirect(held)
    return render(
        request,
        "practice/consultations/edit.html",
        {"consultation": held, "form": form, "is_new": is_new, "here": here_of(request)},
    )
