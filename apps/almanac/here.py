"""Where a page's reader is, and so what "now" and "today" mean there. The API has its own, fixed defaults."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from urllib.parse import parse_qsl, urlencode
from zoneinfo import ZoneInfo

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import get_language

from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone, utc_label, zone_names
from apps.common.text.messages import InputError, Message

_Handler = Callable[[HttpRequest], HttpResponse]

_DEVICE_COOKIE = "device_zone"  # written by static/js/here.js
_PLACE_COOKIE = "place"
_KEPT_FOR = timedelta(days=365)
_READERS_ZONES = {"zh-hant": "Asia/Taipei", "ja": "Asia/Tokyo", "vi": "Asia/Ho_Chi_Minh"}
# Browsers still report these zones by their former names.
_RENAMED = {
    "Asia/Calcutta": "Asia/Kolkata",
    "Asia/Katmandu": "Asia/Kathmandu",
    "Asia/Rangoon": "Asia/Yangon",
    "Asia/Saigon": "Asia/Ho_Chi_Minh",
    "Europe/Kiev": "Europe/Kyiv",
}


class Source(StrEnum):
    ADDRESS = "address"
    CHOSEN = "chosen"
    DEVICE = "device"
    GUESSED = "guessed"


@dataclass(frozen=True, slots=True)
class Here:
    """`place` and `longitude` are a chosen city's. `fault` says why the address's zone was passed over."""

    zone: ZoneInfo
    source: Source
    place: str = ""
    longitude: float | None = None
    fault: Message | None = None

    @property
    def now(self) -> datetime:
        return timezone.localtime(timezone=self.zone)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def offset(self) -> str:
        return utc_label(self.now.utcoffset() or timedelta())


def here_of(request: HttpRequest) -> Here:
    """The zone in the address, else the chosen place, else the device's zone, else a guess from the language."""
    own = _own(request) or Here(find_zone(_READERS_ZONES.get(get_language() or "", DEFAULT_ZONE)), Source.GUESSED)
    if not (name := request.GET.get("timezone", "").strip()):
        return own
    try:
        zone = find_zone(name)
    except InputError as error:
        return replace(own, fault=error.message)
    return own if zone == own.zone and own.source is not Source.GUESSED else Here(zone, Source.ADDRESS)


def _own(request: HttpRequest) -> Here | None:
    chosen = dict(parse_qsl(request.COOKIES.get(_PLACE_COOKIE, "")))
    if zone := _known(chosen.get("zone", "")):
        return Here(zone, Source.CHOSEN, chosen.get("place", "")[:100], _degrees(chosen.get("longitude", "")))
    zone = _known(request.COOKIES.get(_DEVICE_COOKIE, ""))
    return Here(zone, Source.DEVICE) if zone else None


def _known(name: str) -> ZoneInfo | None:
    return find_zone(_RENAMED.get(name, name)) if name.lower() in zone_names() else None


def _degrees(text: str) -> float | None:
    with suppress(ValueError):
        if abs(degrees := float(text)) <= 180:
            return degrees
    return None


def keep(response: HttpResponse, name: str, value: str) -> None:
    """Remember a preference in this browser."""
    response.set_cookie(name, value, _KEPT_FOR, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")


def remember(response: HttpResponse, here: Here | None) -> None:
    """With None, go back to the device's zone."""
    if here is None:
        response.delete_cookie(_PLACE_COOKIE, samesite="Lax")
    else:
        longitude = "" if here.longitude is None else here.longitude
        keep(response, _PLACE_COOKIE, urlencode({"zone": here.zone.key, "place": here.place, "longitude": longitude}))


def readers_zone(get_response: _Handler) -> _Handler:
    """Make the reader's zone Django's current one, on pages. A zone in the address may be a birth's, so is ignored."""

    def middleware(request: HttpRequest) -> HttpResponse:
        own = None if request.path.startswith("/api/") else _own(request)
        with timezone.override(own.zone if own else None):
            return get_response(request)

    return middleware


def readers_now(otherwise: ZoneInfo) -> datetime:
    """On the reader's clock. For the API, a command, or a reader whose zone is unknown, on the other."""
    is_known = timezone.get_current_timezone() is not timezone.get_default_timezone()
    return timezone.localtime(timezone=None if is_known else otherwise)
