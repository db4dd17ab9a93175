"""The Qimen chart's page."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.dates import FIRST_YEAR, LAST_YEAR
from apps.charts.forms.qimen import ChartForm
from apps.charts.presenters.qimen.board import CLOCK_PARTS, board_context, chart_url, options_of, query_for
from apps.charts.presenters.qimen.markdown import qimen_markdown
from apps.charts.presenters.qimen.words import ju_name, ju_source
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.hours import neighbouring_hour
from apps.charts.serializers.qimen import QimenOptionsQuery, QimenQuery
from apps.charts.services.qimen import QimenRequest, cast_qimen
from apps.common.forms import show_errors
from apps.common.text.messages import InputError


@require_safe
def qimen_page(request: HttpRequest) -> HttpResponse:
    form = ChartForm(request.GET)
    sent = form.sent()
    is_now = sent.keys().isdisjoint((*CLOCK_PARTS, "is_lunar", "is_leap_month"))
    context: dict[str, Any] = {"form": form, "is_now": is_now}
    try:
        chart = cast_qimen(_now(sent) if is_now else QimenQuery.read(sent))
    except (InputError, ValidationError) as error:
        show_errors(form, error)
        return render(request, "qimen/chart.html", context, status=400)
    if is_now:
        context["form"] = ChartForm(initial=query_for(chart))
    return render(request, "qimen/chart.html", context | board_context(chart) | _links(chart))


def _now(sent: QueryDict) -> QimenRequest:
    sent.pop("is_daylight_saving", None)
    return QimenOptionsQuery.read_at(timezone.now(), sent)


def _links(chart: QimenChart) -> dict[str, Any]:
    return {
        "previous_url": _step(chart, -1),
        "next_url": _step(chart, 1),
        "now_query": urlencode(options_of(chart)),
        "markdown": qimen_markdown(chart),
        "other_methods": [
            {
                "method": ju.method,
                "name": ju_name(ju),
                "source": ju_source(ju),
                "url": chart_url(chart, method=ju.method),
            }
            for ju in chart.other_methods
        ],
    }


def _step(chart: QimenChart, step: int) -> str | None:
    moment = neighbouring_hour(chart.moment, step)
    return chart_url(chart, moment) if FIRST_YEAR <= moment.clock.year <= LAST_YEAR else None
