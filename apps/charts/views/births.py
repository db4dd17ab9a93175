"""What a birth form's text is understood as, while it is typed. Nothing is stored."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from rest_framework.exceptions import ValidationError

from apps.accounts.authentication import viewer
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.forms.births import TypedBirthForm
from apps.charts.services.births import context_for


@never_cache
@require_POST
def understood(request: HttpRequest) -> HttpResponse:
    """A client's hour may stay unknown, but their birth can't be still to come; with a chart it is the other way."""
    is_client = request.POST.get("is_for") == "client"
    context = context_for(
        viewer(request) if request.POST.get("has_home") else None, today=timezone.localdate() if is_client else None
    )
    form = TypedBirthForm(request.POST, context=context)
    form.is_valid()
    if not form.has_unreadable_birth:
        basis = TimeBasis.find(request.POST.get("time_basis", "")[:20]) or TimeBasis.STANDARD
        calendar = LunarCalendar.find(request.POST.get("lunar_calendar", "")[:20])
        with suppress(ValidationError):  # a longitude that is half typed
            form.read_birth(basis, calendar, needs_hour=not is_client)
    return render(request, "charts/parts/understood.html", {"understood": form.understood, "is_live": True})
