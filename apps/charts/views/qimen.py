"""The Qimen chart's page."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR
from apps.almanac.calendar.luoshu import COMPASS, Direction
from apps.almanac.calendar.moment import moment_at
from apps.almanac.here import Here, here_of, remember
from apps.charts.forms.places import read_place
from apps.charts.forms.qimen import ChartForm
from apps.charts.presenters.qimen.board import CLOCK_PARTS, asked_of, board_context, born, chart_url, query_for
from apps.charts.presenters.qimen.markdown import qimen_markdown
from apps.charts.presenters.qimen.words import ju_name, ju_source, strength_legend, strength_table
from apps.charts.qimen.hours import neighbouring_hour
from apps.charts.qimen.vocabulary import JuMethod, PanType, PlateStyle
from apps.charts.serializers.qimen import QimenOptionsQuery, QimenQuery
from apps.charts.services.qimen import QimenReading, QimenRequest, read_qimen
from apps.charts.views.qimen_settings import DRAWN_WITH, carried, drawn_with, habits, is_chosen, locate, remembering
from apps.common.forms import show_errors
from apps.common.text.messages import InputError

_LONGEST_PLACE = 100
_LUNAR = ("is_lunar", "is_leap_month")


@require_safe
def qimen_page(request: HttpRequest) -> HttpResponse:
    """With no date it is the reader's now, by their habits. A dated address means the same chart to everyone."""
    form = ChartForm(request.GET)
    sent = form.sent()
    if _is_now_elsewhere(request, sent):
        for name in CLOCK_PARTS:
            del sent[name]
    is_now = sent.keys().isdisjoint((*CLOCK_PARTS, *_LUNAR))
    context: dict[str, Any] = {"form": form, "drawn_with": request.GET.get(DRAWN_WITH, "")}
    try:
        place = _place(request, sent, is_now=is_now)
        asked = _now(request, sent) if is_now else QimenQuery.read(sent)
        reading = read_qimen(asked)
    except forms.ValidationError as error:
        form.add_error("timezone", error)
        return render(request, "qimen/chart.html", context, status=400)
    except (InputError, ValidationError) as error:
        show_errors(form, error)
        return render(request, "qimen/chart.html", context, status=400)
    if DRAWN_WITH in request.GET:
        if is_now and not request.GET.get("timezone"):
            del sent["timezone"]
        response = remembering(request, sent)
        if place and is_chosen(request, "timezone"):
            remember(response, place)
        return response
    return render(request, "qimen/chart.html", _page(request, reading, sent, is_now=is_now))


def _is_now_elsewhere(request: HttpRequest, sent: QueryDict) -> bool:
    """Whether the present chart's form came back with another place, and its clock untouched.

    Only that form says which clock it was drawn with.
    """
    is_untouched = all(name in sent and not is_chosen(request, name) for name in CLOCK_PARTS)
    return is_chosen(request, "timezone") and is_untouched and sent.keys().isdisjoint(_LUNAR)


def _place(request: HttpRequest, sent: QueryDict, *, is_now: bool) -> Here | None:
    """Put a zone in place of a city, or of nothing. Gives the place that was typed, if one was."""
    if "timezone" not in sent:
        if is_now or DRAWN_WITH in request.GET:
            locate(sent, here_of(request))
        return None
    text = sent.get("timezone", "")[:_LONGEST_PLACE]
    place = here_of(request)
    if place.fault or is_chosen(request, "timezone"):
        place = _typed(text, place)
        if place.longitude is not None and DRAWN_WITH in request.GET and not is_chosen(request, "longitude"):
            sent.pop("longitude", None)  # it was the former place's
    locate(sent, place)
    return place


def _typed(text: str, as_zone: Here) -> Here:
    """A city first, since Singapore names a zone too and only the city has a longitude."""
    try:
        return read_place(text)
    except forms.ValidationError:
        if as_zone.fault:
            raise
        return as_zone


def _now(request: HttpRequest, sent: QueryDict) -> QimenRequest:
    sent.pop("is_daylight_saving", None)
    return QimenOptionsQuery.read_at(timezone.now(), habits(request) | sent.dict())


def _page(request: HttpRequest, reading: QimenReading, sent: QueryDict, *, is_now: bool) -> dict[str, Any]:
    chart, moment = reading.chart, reading.chart.moment
    settings = {
        "timezone": moment.zone.key,
        "time_basis": moment.basis,
        "longitude": moment.longitude,
        "method": chart.ju.method,
        "plate": chart.style,
        "an_gan_rule": reading.an_gan_rule,
    }
    asked, usual = asked_of(reading), carried(request, settings)
    found = [Direction(name) for name in dict.fromkeys(request.GET.getlist("found")) if name in COMPASS]
    kind = {} if chart.pan_type is PanType.HOUR else {"pan_type": chart.pan_type}
    now = usual | kind | asked
    same = now if is_now else query_for(chart) | asked
    shown = (query_for(chart) if is_now else sent.dict()) | settings | kind | asked
    was = {DRAWN_WITH: drawn_with(settings)}
    return board_context(reading, found) | {
        "form": ChartForm(shown | {"birth_year": sent.get("birth_year")}),
        "drawn_with": drawn_with(shown if is_now else settings),
        "here": here_of(request) if is_now else None,
        "found": found,
        "tab_query": urlencode(usual | born(reading.birth_year)),
        "now_query": urlencode(now),
        "by_year": chart.pan_type is PanType.YEAR,
        "previous_url": _step(reading, -1),
        "next_url": _step(reading, 1),
        "methods": [(each, urlencode(same | {"method": each} | was)) for each in JuMethod],
        "plates": [(each, urlencode(same | {"plate": each} | was)) for each in PlateStyle],
        "strengths": strength_table(chart),
        "strength_legend": strength_legend(),
        "markdown": qimen_markdown(reading),
        "other_methods": [
            {
                "method": ju.method,
                "name": ju_name(ju),
                "source": ju_source(ju),
                "url": chart_url(chart, method=ju.method, **asked),
            }
            for ju in chart.other_methods
        ],
    }


def _step(reading: QimenReading, step: int) -> str | None:
    chart, moment = reading.chart, reading.chart.moment
    if chart.pan_type is PanType.YEAR:
        after_lichun = chart.ju.term.shift(24 * step).instant.replace(second=0, microsecond=0) + timedelta(days=1)
        moment = moment_at(after_lichun, moment.zone.key, moment.basis, moment.longitude)
    else:
        moment = neighbouring_hour(moment, step)
    return chart_url(chart, moment, **asked_of(reading)) if FIRST_YEAR <= moment.clock.year <= LAST_YEAR else None
