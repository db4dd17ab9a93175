"""Choose a time: the search, its best hours, and all its hits on a calendar."""

from calendar import Calendar
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.here import here_of
from apps.charts.forms.qimen import TimesForm
from apps.charts.presenters.qimen.answers import purpose_text, reasons
from apps.charts.presenters.qimen.board import born, chart_url
from apps.charts.presenters.qimen.words import ju_name, named, pattern_words, place_name
from apps.charts.qimen.plates import EIGHT_GODS, PLATE_STEMS
from apps.charts.qimen.purposes import QimenPurpose, RankedHit
from apps.charts.qimen.search import Hit
from apps.charts.qimen.vocabulary import QimenPattern, QimenStar
from apps.charts.serializers.qimen import TimesQuery
from apps.charts.services.qimen import DOORS, TimeSearch, choose_times
from apps.charts.views.qimen_settings import DRAWN_WITH, carried, drawn_with, habits, locate, remembering
from apps.common.forms import show_errors
from apps.common.text.messages import InputError

_BEST = 5
_CONDITIONS = {"wanted", "unwanted", "directions", "include_void", "include_inauspicious", "include_past"}


@require_safe
def qimen_times_page(request: HttpRequest) -> HttpResponse:
    here, asked = here_of(request), _asked(request)
    form = TimesForm(asked)
    sent = form.sent()
    context = {
        "form": form,
        "here": here,
        "directions": COMPASS,
        "kinds": _kinds(),
        "drawn_with": request.GET.get(DRAWN_WITH, ""),
        "has_conditions": bool(sent.keys() & _CONDITIONS) or "purpose" not in sent,
        "wants_more": any(name not in DOORS for name in sent.getlist("wanted")),
    }
    try:
        locate(sent, here)  # so that the address means the same hours to whoever is sent it
        search = _search(sent)
        if DRAWN_WITH in request.GET:
            return remembering(request, sent)
        hits = choose_times(search)
    except (InputError, ValidationError) as error:
        show_errors(form, error)
        return render(request, "qimen/times.html", context, status=400)
    settings = {"method": search.method, "time_basis": search.time_basis, "longitude": search.longitude}
    for name in ("start", "end", "method", "purpose"):  # as they were read, which is how their controls know them
        asked[name] = str(getattr(search, name) or "")
    context |= {
        "query": sent.urlencode(),
        "tab_query": urlencode(carried(request, settings) | born(search.birth_year)),
        "drawn_with": drawn_with(settings),
    }
    return render(request, "qimen/times.html", context | _found(search, hits, request.GET.get("day", "")))


def _asked(request: HttpRequest) -> QueryDict:
    """An address that searches for nothing yet gets the commonest search, by the reader's method."""
    asked = request.GET.copy()
    if asked.keys().isdisjoint({"start", "end", *_CONDITIONS}):
        first = {"purpose": QimenPurpose.CONTRACT, "daytime_only": "on", "method": habits(request)["method"]}
        asked.update({name: value for name, value in first.items() if name not in asked})
    return asked


def _search(sent: QueryDict) -> TimeSearch:
    query = sent.copy()
    query.setdefault("include_past", "false")
    return TimesQuery.read(query)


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


def _found(search: TimeSearch, hits: Sequence[Hit], asked: str) -> dict[str, Any]:
    by_day: dict[date, list[Hit]] = defaultdict(list)
    for hit in sorted(hits, key=lambda hit: hit.span.chart.moment.instant):
        by_day[hit.span.start.date()].append(hit)
    day = next((day for day in by_day if day.isoformat() == asked), min(by_day, default=None))
    return {
        "search": search,
        "hits": hits,
        "needs": search.purpose and purpose_text(search.purpose),
        "best": [_hit(search, hit) for hit in hits[:_BEST]] if search.purpose else [],
        "months": list(_months(search, by_day)),
        "day": day,
        "day_hits": [_hit(search, hit) for hit in by_day[day]] if day else [],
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


def _hit(search: TimeSearch, hit: Hit) -> dict[str, Any]:
    chart = hit.span.chart

    def patterns(palace: int | None) -> list[Any]:
        return [pattern_words(chart, found) for found in chart.patterns if found.palace == palace]

    return {
        "span": hit.span,
        "url": chart_url(chart, found=[palace.direction for palace in hit.palaces], **born(search.birth_year)),
        "rank": hit.rank if isinstance(hit, RankedHit) else None,
        "reasons": list(reasons(hit)) if isinstance(hit, RankedHit) else [],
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
