"""Unknown birth hour (定盤)."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.charts.presenters.ziwei.board import board_context
from apps.charts.services.people import recast
from apps.charts.services.ziwei import Casting
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.feedback.evidence.sampling import Fit
from apps.practice.births import main_chart
from apps.practice.rectifying import candidates
from apps.practice.rectifying.inquiry import CLEAR_LEAD, Inquiry, in_the_running, ranked
from apps.practice.views.access import conventions_for, own_client
from apps.rules.library.patterns import patterns_for

_LEADERS, _MOST_BOARDS = 6, 6


@never_cache
@login_required
@require_safe
def rectify(request: HttpRequest, pk: UUID) -> HttpResponse:
    person = own_client(request, pk)
    saved = main_chart(person)
    inquiry = Inquiry(person, conventions_for(request, person))
    answered = inquiry.answered()
    standings = inquiry.standings(answered)
    places = ranked(standings)
    best_first, wanted = [each.candidate for _place, each in places], request.GET.getlist("show")
    shown = [each for each in best_first if each.key in wanted][:_MOST_BOARDS] or best_first[:2]
    current = recast(saved).chart if saved else None
    patterns = patterns_for(person.owner)
    context = {
        "person": person,
        "fits": list(Fit),
        "answered": answered,
        "claims": inquiry.next_claims(answered, standings),
        "leaders": places[:_LEADERS],
        "others": places[_LEADERS:],
        "total": len(places),
        "running": in_the_running(standings),
        "lead": CLEAR_LEAD,
        "most_boards": _MOST_BOARDS,
        "is_ranked": any(each.points for each in standings),
        "event_count": person.events.count(),
        "current": next((each for each in best_first if current and each.is_board_of(current)), None),
        "shown": shown,
        "boards": [(each, board_context(Casting(each.chart), patterns=patterns)) for each in shown],
    }
    return render(request, "practice/rectify/page.html", context)


@login_required
@require_POST
def answer(request: HttpRequest, pk: UUID) -> HttpResponse:
    person = own_client(request, pk)
    fits = {
        int(name): fit
        for name in request.POST
        if name.isdecimal() and len(name) < 19 and (fit := Fit.find(str(request.POST[name])[:20]))
    }
    if fits:
        Inquiry(person, conventions_for(request, person)).record(fits)
        return redirect(reverse("client-hour", args=[pk], fragment="ask"))
    messages.warning(request, _("Answer at least one claim."))
    return redirect("client-hour", pk)


@login_required
@require_POST
def restart(request: HttpRequest, pk: UUID) -> HttpResponse:
    own_client(request, pk).hour_answers.all().delete()
    return redirect("client-hour", pk)


@login_required
@require_POST
def adopt(request: HttpRequest, pk: UUID) -> HttpResponse:
    person = own_client(request, pk)
    offered = candidates.candidates_for(person, conventions_for(request, person))
    hours = {hour.key: hour for each in offered for hour in each.hours}
    if not (hour := hours.get(request.POST.get("hour", ""))):
        messages.error(request, _("That is not one of the candidates. Choose again."))
        return redirect("client-hour", pk)
    try:
        candidates.adopt(person, hour)
    except InputError as error:
        messages.error(request, say(error.message))
        return redirect("client-hour", pk)
    messages.success(request, _("The chart is saved, and the time is marked as rectified."))
    return redirect(person)
