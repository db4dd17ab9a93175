"""Whose feedback a page may take. Every feedback page finds its chart or reading here."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from apps.accounts.authentication import viewer
from apps.charts.models import SavedChart
from apps.charts.services.people import charts_of
from apps.feedback.models import ClientLink
from apps.feedback.services.client_links import live_link
from apps.rules.models import Reading

View = Callable[..., HttpResponse]

_PRIVATE = {"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow"}


def open_to_links(view: View) -> View:
    """Let a client link's token, in the path or as `feedback_token`, stand in for signing in.

    A request with a token gets no rights from its session, so it needs no CSRF check. It would also fail one:
    under `no-referrer` a browser sends a form's origin as "null".
    """
    in_account = csrf_protect(view)

    @wraps(view)
    def guarded(request: HttpRequest, **path: Any) -> HttpResponse:
        if not (token := path.get("token") or token_of(request)):
            return in_account(request, **path)
        if link := live_link(token):
            request.__dict__["client_link"] = link
            response = view(request, **path)
        else:
            response = render(request, "feedback/link/closed.html", status=404)
        for name, value in _PRIVATE.items():
            response[name] = value
        return response

    return csrf_exempt(never_cache(guarded))


def link_of(request: HttpRequest) -> ClientLink | None:
    return getattr(request, "client_link", None)


def token_of(request: HttpRequest) -> str:
    """The `feedback_token` that a page was given. Its forms and links pass it on."""
    return request.POST.get("feedback_token") or request.GET.get("feedback_token", "")


def chart_to_answer(request: HttpRequest, pk: UUID) -> SavedChart:
    return get_object_or_404(_charts(request), pk=pk)


def reading_to_answer(request: HttpRequest, pk: UUID) -> Reading:
    readings = Reading.objects.filter(chart__in=_charts(request)).select_related("chart")
    if link := link_of(request):
        readings = readings.filter(links=link)
    return get_object_or_404(readings, pk=pk)


def reading_url(request: HttpRequest, reading: Reading) -> str:
    return reverse("link-reading", args=[token_of(request)]) if link_of(request) else reading.get_absolute_url()


def _charts(request: HttpRequest) -> QuerySet[SavedChart]:
    if link := link_of(request):
        return charts_of(link.chart.person.owner).filter(pk=link.chart_id)
    if owner := viewer(request):
        return charts_of(owner)
    raise PermissionDenied
