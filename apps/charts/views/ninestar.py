import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.almanac.calendar.spellings import read_period
from apps.almanac.here import Here, here_of
from apps.charts.forms.ninestar import NineStarForm
from apps.charts.presenters.ninestar.board import boards_context, person_context
from apps.charts.serializers.ninestar import PersonQuery
from apps.charts.services.ninestar import OutlookRequest, find_outlook, find_person

_RELATIVE_YEARS = {"今年の?": 0, "(?<!再)(?:来年|來年|明年)の?": 1, "再来年の?|後年|后年": 2}


@require_safe
def nine_star_page(request: HttpRequest) -> HttpResponse:
    query, here = request.GET.copy(), here_of(request)
    if "place" not in query and query.get("date"):
        # An address with one zone means it for the birth as well as the boards.
        query["place"] = query.get("timezone", "")
    form = NineStarForm(query)
    context = {"form": form, "here": here, "here_query": query.urlencode(), "is_linked": True}
    return render(request, "ninestar/page.html", context | (form.answer(lambda given: _compass(given, here)) or {}))


def _compass(given: dict[str, Any], here: Here) -> dict[str, Any]:
    if "at" in given:
        given["at"] = _with_the_year_named(given["at"], here.today.year)
    if place := given.pop("place", None):
        given["timezone"] = place
    if given.keys() & {"date", "time"}:
        return person_context(find_person(PersonQuery.read(given | {"at_timezone": here.zone.key})))
    at = read_period(given["at"], "at") if "at" in given else None
    return boards_context(find_outlook(OutlookRequest(at, here.zone.key)))


def _with_the_year_named(text: str, this_year: int) -> str:
    """来年の4月 is 2027年4月 in 2026."""
    for words, ahead in _RELATIVE_YEARS.items():
        text = re.sub(words, f"{this_year + ahead}年", text)
    return text
