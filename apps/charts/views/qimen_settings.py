"""What the Qimen pages remember in a browser, and what they carry from one to the other."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict

from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.here import Here, Source, here_of, keep
from apps.charts.presenters.qimen.board import CLOCK_PARTS
from apps.charts.qimen.vocabulary import AnGanRule, JuMethod, PlateStyle
from apps.common.text.terms import Term

# A form or a switch sends, under this name, the settings that it was drawn with. What differs from them was chosen,
# so opening someone else's link changes nothing that is remembered.
DRAWN_WITH = "was"
_COOKIE = "qimen"
_REMEMBERED: dict[str, type[Term]] = {"method": JuMethod, "plate": PlateStyle, "an_gan_rule": AnGanRule}


def habits(request: HttpRequest) -> dict[str, Term]:
    """What was last chosen, or else the defaults."""
    kept = QueryDict(request.COOKIES.get(_COOKIE, "")[:200])
    return {name: kind.find(kept.get(name, "")) or kind.at(0) for name, kind in _REMEMBERED.items()}


def drawn_with(settings: Mapping[str, Any]) -> str:
    names = (*_REMEMBERED, "timezone", "longitude", *CLOCK_PARTS)
    return urlencode({name: settings[name] for name in names if settings.get(name) is not None})


def is_chosen(request: HttpRequest, name: str) -> bool:
    if DRAWN_WITH not in request.GET or not request.GET.get(name):
        return False
    return request.GET[name] != QueryDict(request.GET[DRAWN_WITH][:500]).get(name)


def remembering(request: HttpRequest, sent: QueryDict) -> HttpResponse:
    """Keep what was chosen, and go to an address that can be shared."""
    response = HttpResponseRedirect(f"{request.path}?{sent.urlencode()}")
    chosen = {name: kind.find(sent.get(name, "")) for name, kind in _REMEMBERED.items() if is_chosen(request, name)}
    if chosen:
        keep(response, _COOKIE, urlencode(habits(request) | chosen))
    return response


def locate(sent: QueryDict, here: Here) -> None:
    """Give a query the zone of this place, and its longitude if true solar time lacks one."""
    sent["timezone"] = here.zone.key
    if here.longitude is not None and TimeBasis.find(sent.get("time_basis", "")) is TimeBasis.TRUE_SOLAR:
        sent.setdefault("longitude", str(here.longitude))


def carried(request: HttpRequest, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that an undated page would not find by itself."""
    usual, here = habits(request), here_of(request)
    query = {name: settings[name] for name in usual if settings.get(name, usual[name]) != usual[name]}
    if here.source is Source.ADDRESS:
        query["timezone"] = here.zone.key
    if settings["time_basis"] is not TimeBasis.STANDARD:
        query |= {name: settings[name] for name in ("time_basis", "longitude") if settings[name] is not None}
    return query
