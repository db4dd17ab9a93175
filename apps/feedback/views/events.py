"""The timeline of a person's life events."""

from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from apps.charts.services.people import recast
from apps.feedback.forms import EventForm
from apps.feedback.services.answers import add_event, delete_event
from apps.feedback.services.event_marks import has_seen_timing, is_counted_apart
from apps.feedback.services.events import timeline
from apps.feedback.views.access import chart_to_answer, link_of, open_to_links, token_of
from apps.rules.reading.sessions import record_if_read_unsaved


@open_to_links
@require_http_methods(["GET", "HEAD", "POST"])
def events(request: HttpRequest, pk: UUID) -> HttpResponse:
    if not request.user.is_authenticated and not token_of(request):
        return redirect_to_login(request.path)
    saved = chart_to_answer(request, pk)
    chart, on_link = recast(saved).chart, link_of(request) is not None
    if not on_link:
        record_if_read_unsaved(request, saved.person)
    form = EventForm(request.POST if request.method == "POST" else None, chart)
    if form.is_valid():
        add_event(saved.person_id, replace(form.event(), is_from_client=on_link))
        messages.success(request, _("The event is saved."))
        return _back(request, pk)
    stretches = timeline(saved.person, chart)
    context = {
        "chart": saved,
        "form": form,
        "has_seen_timing": has_seen_timing(saved.person_id, on_link=on_link),
        "is_counted_apart": is_counted_apart(saved.person_id),
        "stretches": stretches,
        "has_events": any(year.events for stretch in stretches for year in stretch.years),
        "feedback_token": token_of(request),
    }
    return render(request, "feedback/events.html", context)


@open_to_links
@require_POST
def delete(request: HttpRequest, pk: UUID, event_id: UUID) -> HttpResponse:
    own, on_link = chart_to_answer(request, pk).person.events.all(), link_of(request) is not None
    delete_event(get_object_or_404(own.filter(is_from_client=True) if on_link else own, pk=event_id), on_link=on_link)
    messages.success(request, _("The event is deleted."))
    return _back(request, pk)


def _back(request: HttpRequest, pk: UUID) -> HttpResponse:
    token = token_of(request)
    return redirect(reverse("events", args=[pk], query={"feedback_token": token} if token else None))
