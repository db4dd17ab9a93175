"""Search by chart: among one's clients, or in the calendar by stars or by four pillars."""

from dataclasses import replace
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.almanac.calendar.moment import Moment
from apps.charts.births.places import Hints, find_place
from apps.charts.conditions.dates import Hits, birth_at
from apps.charts.forms.ziwei import query_of
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.services.people import charts_of, people_of
from apps.charts.services.ziwei import Casting, conventions_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.vocabulary import Gender
from apps.practice.pillars_form import PillarSearchForm
from apps.practice.search import ClientHits
from apps.practice.search_form import ChartSearchForm
from apps.practice.views.access import conventions_for

_PAGE_SIZE = 60


@never_cache
@login_required
@require_safe
def search(request: HttpRequest) -> HttpResponse:
    owner, number = account(request), request.GET.get("page")
    form = ChartSearchForm(request.GET if "condition" in request.GET else None, owner, conventions_for(request))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        context["sentence"] = sentence(form.cleaned_data["condition"])
    if form.clients is not None:
        context |= _clients(form.clients, owner, number)
    if form.dates is not None:
        context |= _dates(form.dates, Gender.find(form.cleaned_data["gender"]) or Gender.MALE, form.conventions, number)
    return render(request, "practice/search.html", context)


@never_cache
@login_required
@require_safe
def search_pillars(request: HttpRequest) -> HttpResponse:
    home, usual = account(request).home_place, conventions_for(request)
    hints = Hints(home=find_place(home).place if home else None, language=get_language() or "")
    form = PillarSearchForm(request.GET if "pillars" in request.GET else None, hints, usual.time_basis)
    hits = []
    if form.is_valid():
        gender = Gender.find(form.cleaned_data["gender"]) or Gender.MALE
        for span in form.spans:
            chart = cast(_birth_at(span.middle, gender), replace(usual, time_basis=form.basis))
            hits.append({"span": span, "chart": chart, "query": query_of(Casting(chart))})
    return render(request, "practice/search_pillars.html", {"form": form, "hits": hits})


def _birth_at(moment: Moment, gender: Gender) -> Birth:
    clock, there = moment.clock, moment.instant.astimezone(moment.zone)
    occurred_twice = there.utcoffset() != there.replace(fold=1 - there.fold).utcoffset()
    birth = Birth(clock.year, clock.month, clock.day, clock.hour, clock.minute, gender, moment.zone.key)
    return replace(birth, longitude=moment.longitude, is_daylight_saving=not there.fold if occurred_twice else None)


def _clients(hits: ClientHits, owner: User, number: str | None) -> dict[str, Any]:
    page = Paginator(hits.charts, _PAGE_SIZE).get_page(number)
    charts = charts_of(owner).filter(pk__in=list(page)).order_by("person__name_key", "person")
    return {
        "page": page,
        "clients": [(saved, conventions_of(saved.options)) for saved in charts],
        "searched": hits.searched,
        "chartless": people_of(owner).count() - hits.searched,
    }


def _dates(hits: Hits, gender: Gender, conventions: Conventions, number: str | None) -> dict[str, Any]:
    page = Paginator(hits, _PAGE_SIZE).get_page(number)
    castings = [(day, Casting(cast(birth_at(day, hour, gender, conventions), conventions))) for day, hour in page]
    return {
        "page": page,
        "dates": [{"day": day, "chart": each.chart, "query": query_of(each)} for day, each in castings],
        "conventions": board_context(castings[0][1]).conventions if castings else [],
    }
