from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.charts.forms.ninestar import NineStarForm
from apps.charts.presenters.ninestar.board import compass_context
from apps.charts.serializers.ninestar import BoardsQuery, PersonQuery
from apps.charts.services.ninestar import find_outlook, find_person


@require_safe
def nine_star_page(request: HttpRequest) -> HttpResponse:
    form = NineStarForm(request.GET)
    context = {"form": form}
    return render(request, "ninestar/page.html", context | (form.answer(_compass) or {}))


def _compass(given: dict[str, str]) -> dict[str, Any]:
    if given.keys() & {"date", "time"}:
        return compass_context(*find_person(PersonQuery.read(given)))
    asked = BoardsQuery.read({name: given[name] for name in given.keys() & {"at", "timezone"}})
    return compass_context(None, find_outlook(asked))
