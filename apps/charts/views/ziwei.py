"""The birth form, the page of a chart and the preview of a condition. None stores a birth."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from apps.accounts.authentication import viewer
from apps.almanac.calendar.notes import correction_notes
from apps.almanac.here import readers_now
from apps.charts.conditions.patterns import Pattern
from apps.charts.forms.builder.preview import preview_response
from apps.charts.forms.preferences import remember_conventions, remembered_conventions
from apps.charts.forms.ziwei import BadBirthQueryError, BirthForm, PersonForm, casting_from_query, query_of
from apps.charts.models import SavedChart
from apps.charts.presenters.ziwei.bazi import bazi_panel
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.presenters.ziwei.modes import MODE_COOKIE, Modes
from apps.charts.presenters.ziwei.strips import DEPTHS, strips
from apps.charts.services.births import context_for
from apps.charts.services.patterns import PatternsFor
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.differences import Difference, differences
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.switches import Preset, Switch
from apps.charts.ziwei.vocabulary import Layer
from apps.common.text.messages import InputError

_OLDEST = 120
_PERIOD = ("at", "layer", "minor")  # the parameters that lay a period on the board


@dataclass(frozen=True, slots=True)
class _Alternative:
    """A difference, and the query of the chart that is cast that way."""

    difference: Difference
    query: str


def chart_page(
    request: HttpRequest, casting: Casting, patterns: Mapping[str, Pattern], saved: SavedChart | None = None
) -> HttpResponse:
    depth = _depth(request, casting)
    if depth is Layer.NATAL:
        casting = casting.at_time(None)
    chart = casting.chart
    layers = DEPTHS[: DEPTHS.index(depth) + 1]
    if Layer.ANNUAL in layers and request.GET.get("minor"):
        layers += (Layer.MINOR,)
    now = readers_now(chart.moment.zone).replace(tzinfo=None)
    present = _luck_now(chart, now)
    board = board_context(
        casting, patterns=patterns, name=saved.person.name if saved else "", layers=layers, interactive=True
    )
    modes = Modes.from_query(chart, board.periods, request.GET, request.COOKIES.get(MODE_COOKIE, ""))
    in_year = casting.luck if Layer.ANNUAL in layers else None
    context = {
        "board": replace(board, modes=modes),
        "modes": modes,
        # Where age turns on the birthday, the 小限 can be a year behind the age that the year reaches.
        "year_age": in_year and in_year.year - chart.counted_lunar.year + 1,
        "minor_age": in_year and in_year.age,
        "panel": bazi_panel(casting, has_year=Layer.ANNUAL in layers),
        "chart": saved,
        "casting": casting,
        "query": query_of(casting),
        "period_query": urlencode({name: request.GET[name] for name in _PERIOD if casting.at and name in request.GET}),
        "person_form": PersonForm(),
        "depth": depth,
        "has_year": Layer.ANNUAL in layers,
        "has_minor": Layer.MINOR in layers,
        "seat": casting.luck.periods[depth].life if casting.luck else chart.natal.life,
        "strips": strips(chart, casting.luck or present or chart.luck(chart.moment.clock), depth),
        "now": f"{now:%Y-%m-%dT%H:%M}" if present else "",
        "notes": casting.notes(),
        "corrections": correction_notes(chart.moment),
        "switches": [(switch, getattr(chart.conventions, switch)) for switch in Switch],
        "alternatives": list(_alternatives(casting)),
        "markdown": chart_markdown(casting, patterns),
    }
    return render(request, "charts/chart.html", context)


def _depth(request: HttpRequest, casting: Casting) -> Layer:
    """The shortest period to show on the board: the year, unless the query names another."""
    if casting.luck is None:
        return Layer.NATAL
    asked = Layer.find(request.GET.get("layer", "")[:20])
    return asked if asked in DEPTHS else Layer.ANNUAL


def _luck_now(chart: Chart, now: datetime) -> Luck | None:
    """None for a birth that is still to come, or longer ago than the decades reach."""
    with suppress(InputError):
        if (luck := chart.luck(now)).age <= _OLDEST:
            return luck
    return None


def _alternatives(casting: Casting) -> Iterator[_Alternative]:
    for difference in differences(casting.chart, casting.at):
        change = {difference.switch.value: difference.choice.value}
        yield _Alternative(difference, query_of(casting, **change))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    """Only sending the form changes the remembered conventions; following someone's link never does."""
    context = context_for(viewer(request))
    if request.method != "POST":
        return birth_page(request, BirthForm(initial=_initial(request), context=context))
    form = BirthForm(request.POST, context=context)
    if not form.is_valid():
        return birth_page(request, form)
    show_what_was_assumed(request, form)
    response = redirect(f"{reverse('cast')}?{query_of(form.casting)}")
    remember_conventions(request, response, form.casting.chart.conventions)
    return response


@never_cache
@require_safe
def cast(request: HttpRequest, patterns_for: PatternsFor) -> HttpResponse:
    if not request.GET:
        return redirect("home")
    try:
        casting = casting_from_query(request.GET)
    except BadBirthQueryError as error:
        return birth_page(request, error.form, status=400)
    return chart_page(request, casting, patterns_for(viewer(request)))


@login_required
@require_POST
def condition_preview(request: HttpRequest, patterns_for: PatternsFor) -> HttpResponse:
    preset = Preset.find(request.POST.get("preset", "")[:40]) or Preset.ZHONGZHOU_MODERN
    return preview_response(request, preset, patterns_for(viewer(request)))


def show_what_was_assumed(request: HttpRequest, form: BirthForm) -> None:
    """The chart's address holds only the birth, so the notes on reading it are shown once, above it."""
    on_chart = form.casting.notes()
    for note in form.understood.notes if form.understood else ():
        if note not in on_chart:
            messages.info(request, note)


def birth_page(request: HttpRequest, form: BirthForm, status: int = 200) -> HttpResponse:
    return render(request, "charts/home.html", {"form": form}, status=status)


def _initial(request: HttpRequest) -> dict[str, str]:
    given = {name: request.GET.get(name, "") for name in request.GET}
    return given if "date" in given else remembered_conventions(request) | given
