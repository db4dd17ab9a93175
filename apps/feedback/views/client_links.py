"""The owner's page of client links, and the pages that a link opens."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.i18n import set_language

from apps.accounts.authentication import account, viewer
from apps.accounts.once import once
from apps.charts.services.people import charts_of
from apps.charts.ziwei.birth import Birth
from apps.common.drafts import accepted
from apps.feedback.models import ClientLink
from apps.feedback.services.client_links import MOST_DAYS, USUAL_DAYS, create_link, revoke_link, show_reading
from apps.feedback.views.access import link_of, open_to_links
from apps.feedback.views.blind_tests import blind_page
from apps.rules.reading.presenters.page import stored_reading_context
from apps.rules.reading.services import record_shown


class _LinkForm(forms.Form):
    days = forms.IntegerField(label=_("Days until it expires"), min_value=1, max_value=MOST_DAYS, initial=USUAL_DAYS)


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def links(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = get_object_or_404(charts_of(account(request)), pk=pk)
    form, address = _LinkForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        address = request.build_absolute_uri(reverse("link", args=[create_link(saved, form.cleaned_data["days"])]))
    rows = saved.links.order_by("-created_at").prefetch_related("tests")
    context = {"chart": saved, "form": form, "address": address, "links": rows}
    response = render(request, "feedback/link/list.html", context)
    return accepted(response) if address else response


@login_required
@require_POST
def revoke(request: HttpRequest, pk: UUID, link_id: UUID) -> HttpResponse:
    saved = get_object_or_404(charts_of(account(request)), pk=pk)
    revoke_link(get_object_or_404(saved.links, pk=link_id))
    messages.success(request, _("The link is revoked."))
    return redirect("links", pk)


@open_to_links
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, token: str) -> HttpResponse:
    link = _link(request)
    return blind_page(request, link.chart, link, token)


@open_to_links
@require_safe
def reading(request: HttpRequest, token: str) -> HttpResponse:
    link = _link(request)
    record_shown(viewer(request), Birth.from_json(link.chart.birth_info), link.chart.person)
    # Drawn as for a guest, which keeps out the owner's private notes and any figure of under five people.
    context = stored_reading_context(show_reading(link), None)
    return render(request, "feedback/link/reading.html", context | {"feedback_token": token})


@open_to_links
@require_safe
def events(request: HttpRequest, token: str) -> HttpResponse:
    return redirect(reverse("events", args=[_link(request).chart_id], query={"feedback_token": token}))


@open_to_links
@require_POST
def language(request: HttpRequest, token: str) -> HttpResponse:
    return set_language(request)


def _link(request: HttpRequest) -> ClientLink:
    if link := link_of(request):
        return link
    raise Http404
