"""Composing a consultation's report, and the page that is printed."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.common.api.errors import field_errors
from apps.common.text.messages import InputError
from apps.practice.births import main_chart
from apps.practice.consulting.forms import ReportForm
from apps.practice.consulting.reports import language_of, read_for, report_context, report_language, use_reading
from apps.practice.models import Consultation
from apps.practice.views.access import own_consultation
from apps.rules.reading.storing import readings_of

_MOST_READINGS = 12


@never_cache
@login_required
def compose(request: HttpRequest, pk: UUID) -> HttpResponse:
    held = own_consultation(request, pk)
    form = ReportForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        form.save()
        return redirect("consultation-report", pk)
    return _composer(request, held, form)


@never_cache
@login_required
@require_POST
def read(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Give the report a fresh reading, if the client has a chart."""
    held, day = own_consultation(request, pk), request.POST.get("day", "")
    if saved := main_chart(held.person):
        try:
            use_reading(held, read_for(held, saved, day, request.POST.get("language", "")))
        except InputError as error:
            faults = [text for _path, text in field_errors(error)]
            return _composer(request, held, ReportForm(None, held), faults=faults, day=day)
    return redirect("consultation-compose", pk)


@login_required
@require_POST
def choose_reading(request: HttpRequest, pk: UUID, reading_id: UUID) -> HttpResponse:
    held = own_consultation(request, pk)
    use_reading(held, get_object_or_404(readings_of(account(request)), pk=reading_id, chart__person=held.person))
    return redirect("consultation-compose", pk)


@never_cache
@login_required
@require_safe
def report(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The sheet is in its reading's language, whatever that of the page around it."""
    held = own_consultation(request, pk)
    language = report_language(held)
    with translation.override(language):
        sheet = render_to_string("practice/consultations/sheet.html", report_context(held) | {"language": language})
    return render(request, "practice/consultations/report.html", {"consultation": held, "sheet": sheet})


def _composer(request: HttpRequest, held: Consultation, form: ReportForm, **more: object) -> HttpResponse:
    readings = readings_of(account(request)).filter(chart__person=held.person)
    context = {
        "consultation": held,
        "form": form,
        "has_chart": held.person.charts.exists(),
        "language": report_language(held),
        "readings": [
            (each, language_of(each))
            for each in readings.order_by("-created_at")[:_MOST_READINGS]
            if each != held.reading
        ],
    }
    return render(request, "practice/consultations/compose.html", context | more)
