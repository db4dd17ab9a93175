"""The timeline of an unsaved chart or a saved one: a life as a grid or, with `?year=`, one year."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account, viewer
from apps.charts.forms.ziwei import BadBirthQueryError, query_of
from apps.charts.services.people import charts_of, recast
from apps.charts.services.ziwei import Casting
from apps.rules.reading.presenters.timeline_page import Event, grid_context, year_context
from apps.rules.reading.services import record_shown, years_of
from apps.rules.reading.timeline import TimelineRequest, lay_out_years, open_year
from apps.rules.views.readings import unsaved_casting

_GUEST_ROUTES = {"chart": "cast", "reading": "guest-reading", "timeline": "guest-timeline"}


@never_cache
@require_safe
def guest_timeline(request: HttpRequest) -> HttpResponse:
    try:
        casting = unsaved_casting(request)
    except BadBirthQueryError as error:
        return render(request, "charts/home.html", {"form": error.form}, status=400)
    query = query_of(casting)
    links = {f"{name}_url": f"{reverse(route)}?{query}&" for name, route in _GUEST_ROUTES.items()}
    return _timeline(request, casting, (), links)


@never_cache
@login_required
@require_safe
def chart_timeline(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = get_object_or_404(charts_of(account(request)), pk=pk)
    casting = recast(saved)
    record_shown(account(request), casting.chart.birth, saved.person)
    links = {f"{name}_url": f"{reverse(f'chart-{name}', args=[pk])}?" for name in ("reading", "timeline")}
    context = {"chart": saved, "chart_url": f"{saved.get_absolute_url()}?", **links}
    return _timeline(request, casting, saved.person.events.order_by("date_occurred"), context)


def _timeline(request: HttpRequest, casting: Casting, events: Iterable[Event], context: dict[str, Any]) -> HttpResponse:
    """Each address in `context` is ready to have a parameter added."""
    context |= {"birth": casting.chart.birth, "born": casting.chart.moment.clock.replace(tzinfo=None)}
    if not (asked := request.GET.get("year")):
        grid = grid_context(lay_out_years(casting, TimelineRequest()), events)
        return render(request, "rules/timeline.html", context | grid)
    possible, reader = years_of(casting.chart), viewer(request)
    if asked not in map(str, possible):
        raise Http404
    year = open_year(casting, int(asked), reader)
    span = year.stretch.span
    context |= {name: each for name, each in (("before", span.year - 1), ("after", span.year + 1)) if each in possible}
    context["events"] = [event for event in events if span.start <= event.date_occurred <= span.end]
    return render(request, "rules/year.html", context | year_context(year, signed_in=reader is not None))
