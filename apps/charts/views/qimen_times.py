"""Choose a time: the search, and its hits on a calendar."""

from calendar import Calendar
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone
from apps.charts.forms.qimen import TimesForm
from apps.charts.presenters.qimen.board import chart_url
from apps.charts.presenters.qimen.words import ju_name, named, pattern_words, place_name
from apps.charts.qimen.plates import EIGHT_GODS, PLATE_STEMS
from apps.charts.qimen.search import Hit
from apps.charts.qimen.vocabulary import QimenPattern, QimenStar
from apps.charts.serializers.qimen import TimesQuery
from apps.charts.services.qimen import DOORS, TimeSearch, choose_times
from apps.common.forms import show_errors
from apps.common.text.messages import InputError

_FIRST_SEARCH = timedelta(days=29)


@require_safe
def qimen_times_page(request: HttpRequest) -> HttpResponse:
    form = TimesForm(request.GET or _first_search())
    sent = form.sent()
    context = {
        "form": form,
        "directions": COMPASS,
        "kinds": _kinds(),
        "wants_more": any(name not in DOORS for name in sent.getlist("wanted")),
    }
    try:
        search = TimesQuery.read(sent)
        hits = choose_times(search)
    except (InputError, ValidationError) as error:
        show_errors(form, error)
        return render(request, "qimen/times.html", context, status=400)
    found = _found(search, hits, request.GET.get("day", ""))
    return render(request, "qimen/times.html", context | found | {"query": sent.urlencode()})


def _first_search() -> QueryDict:
    today = timezone.localdate(timezone=find_zone(DEFAULT_ZONE))
    return QueryDict(f"start={today}&end={today + _FIRST_SEARCH}&wanted=kai&wanted=xiu&wanted=sheng")


def _kinds() -> list[tuple[str, list[tuple[str, str]]]]:
    kinds = {
        _("Door"): DOORS,
        _("Heaven stem"): PLATE_STEMS,
        _("Star"): tuple(QimenStar),
        _("God"): EIGHT_GODS,
        _("Auspicious patterns"): [pattern for pattern in QimenPattern if pattern.auspicious],
        _("Inauspicious patterns"): [pattern for pattern in QimenPattern if not pattern.auspicious],
    }
    return [(name, [(term.value, named(term)) for term in terms]) for name, terms in kinds.items()]


def _found(search: TimeSearch, hits: list[Hit], asked: str) -> dict[str, Any]:
    by_day: dict[date, list[Hit]] = defaultdict(list)
    for hit in hits:
        by_day[hit.span.start.date()].append(hit)
    day = next((day for day in by_day if day.isoformat() == asked), min(by_day, default=None))
    return {
        "search": search,
        "hits": hits,
        "months": list(_months(search, by_day)),
        "day": day,
        "day_hits": [_hit(hit) for hit in by_day[day]] if day else [],
    }


def _months(search: TimeSearch, by_day: dict[date, list[Hit]]) -> Iterator[dict[str, Any]]:
    calendar = Calendar((int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)  # Django counts from Sunday
    first = search.start.replace(day=1)
    while first <= search.end:
        weeks = calendar.monthdatescalendar(first.year, first.month)
        cells = [
            [
                {"date": day, "count": len(by_day.get(day, ())), "searched": search.start <= day <= search.end}
                if day.month == first.month
                else None
                for day in week
            ]
            for week in weeks
        ]
        yield {"first": first, "weekdays": weeks[0], "weeks": cells}
        first = (first + timedelta(days=31)).replace(day=1)


def _hit(hit: Hit) -> dict[str, Any]:
    chart = hit.span.chart

    def patterns(palace: int | None) -> list[Any]:
        return [pattern_words(chart, found) for found in chart.patterns if found.palace == palace]

    return {
        "span": hit.span,
        "url": chart_url(chart),
        "ju": ju_name(chart.ju),
        "patterns": patterns(None),
        "palaces": [
            {
                "place": place_name(palace),
                "is_void": palace.is_void,
                "things": [palace.door, *palace.stars, palace.god, *palace.heaven_stems],
                "patterns": patterns(palace.number),
            }
            for palace in hit.palaces
        ],
    }
