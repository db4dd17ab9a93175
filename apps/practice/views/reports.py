"""Preparing a consultation's report, the page that is printed, and its link."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.common.api.errors import field_errors
from apps.common.text.messages import InputError
from apps.practice.births import main_chart
from apps.practice.consulting import sharing
from apps.practice.consulting.report_form import ReportForm
from apps.practice.consulting.reports import language_of, read_for, report_language, report_of, use_reading
from apps.practice.consulting.sheet import printed_paragraphs, sheet_context
from apps.practice.models import Consultation, Report
from apps.practice.views.access import own_consultation
from apps.rules.reading.storing import readings_of
from apps.rules.vocabulary import Topic

_MOST_READINGS = 12


@never_cache
@login_required
def compose(request: HttpRequest, pk: UUID) -> HttpResponse:
    held = own_consultation(request, pk)
    form = ReportForm(request.POST if request.method == "POST" else None, held)
    if form.is_valid():
        form.save()
        if "stay" in request.POST:
            messages.success(request, _("The report is saved."))
            return redirect("consultation-compose", pk)
        return redirect("consultation-report", pk)
    return _composer(request, held, form)


@never_cache
@login_required
@require_POST
def read(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Give the report a fresh reading, if the client has a chart."""
    held = own_consultation(request, pk)
    day, language, topic = (request.POST.get(name, "") for name in ("day", "language", "topic"))
    if saved := main_chart(held.person):
        try:
            use_reading(held, read_for(held, saved, day, language, topic))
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
    kept = report_of(held)
    context: dict[str, object] = {"consultation": held, "report": kept, "days": sharing.LINK_DAYS}
    with translation.override(report_language(held)):
        context["sheet"] = _sheet(held)
        if kept and (token := sharing.token_of(kept)):
            printed = printed_paragraphs(held)
            shown = sharing.for_client(printed, held.person.owner)
            context["address"] = request.build_absolute_uri(reverse("report-link", args=[token]))
            context["withheld"] = [each.offer.heading for each in printed if each not in shown]
    return render(request, "practice/consultations/report.html", context)


@login_required
@require_POST
def share(request: HttpRequest, pk: UUID) -> HttpResponse:
    sharing.open_link(get_object_or_404(Report, consultation=own_consultation(request, pk)))
    return redirect("consultation-report", pk)


@login_required
@require_POST
def revoke(request: HttpRequest, pk: UUID) -> HttpResponse:
    sharing.close_link(get_object_or_404(Report, consultation=own_consultation(request, pk)))
    messages.success(request, _("The link is revoked."))
    return redirect("consultation-report", pk)


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    """For whoever holds the link. The whole page is in the report's language."""
    if linked := sharing.linked_report(token):
        sharing.note_opened(linked)
        with translation.override(language_of(linked)):
            held = linked.consultation
            context = {"sheet": _sheet(held, on_link=True), "name": held.person.name, "day": held.clock}
            response = render(request, "practice/consultations/shared.html", context)
    else:
        response = render(request, "feedback/link/closed.html", status=404)
    response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
    return response


def _sheet(held: Consultation, *, on_link: bool = False) -> str:
    context = sheet_context(held, on_link=on_link) | {"language": report_language(held)}
    return render_to_string("practice/consultations/sheet.html", context)


def _composer(request: HttpRequest, held: Consultation, form: ReportForm, **more: object) -> HttpResponse:
    readings = readings_of(account(request)).filter(chart__person=held.person)
    context = {
        "consultation": held,
        "report": report_of(held),
        "form": form,
        "has_chart": held.person.charts.exists(),
        "language": report_language(held),
        "topics": list(Topic),
        "readings": [
            (each, language_of(each))
            for each in readings.order_by("-created_at")[:_MOST_READINGS]
            if each.pk != held.reading_id
        ],
    }
    return render(request, "practice/consultations/compose.html", context | more)
