"""Birth places, found offline in an extract of GeoNames (CC BY 4.0).

The extract is searched as one string, so loading it builds no index and takes a few milliseconds.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from django.conf import settings

from apps.almanac.calendar.solar_time import longitude_correction
from apps.almanac.calendar.zones import find_zone
from apps.charts.births.places.names import place_key
from apps.common.text.messages import InputError, Message, gettext_noop

MAX_RESULTS = 20
_OUTWEIGHS = 10  # a city this many times the size of its namesakes is the one that is meant
_SAME_PLACE = 0.25  # degrees of longitude, which is a minute of time
_WIDEST_ZONE = timedelta(hours=3.5)
_LABEL = re.compile(r"(?P<city>[^,，(]*)(?:\((?P<name>[^,]*)[^)]*\))?.*?(?:[,，](?P<within>[^,，]*))?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Place:
    """`label` is its name, after the spelling that found it if that is another: 北京 (Beijing)."""

    label: str
    country: str
    timezone: str
    longitude: float
    latitude: float


@dataclass(frozen=True, slots=True)
class _Hit:
    place: Place
    name: str
    country_code: str
    population: int
    is_own_name: bool


def search(text: str, limit: int = 8) -> list[Place]:
    """Cities of that name and then those that begin so, largest first. A country may follow a comma."""
    hits = [*_named(text), *islice(_hits(text, whole=False), 2 * limit)]
    places = {(hit.name, hit.place.longitude): hit.place for hit in reversed(hits)}
    return [places[key] for key in dict.fromkeys((hit.name, hit.place.longitude) for hit in hits)][:limit]


def locate(location: Mapping[str, Any]) -> Mapping[str, Any]:
    """A location with its city's zone and coordinates, where it lacks them. One with no zone is an error."""
    has_zone = "timezone" in location
    if "city" not in location or (has_zone and "longitude" in location):
        if location and not has_zone:
            raise InputError("timezone", Message(gettext_noop("This location gives no time zone.")), "required")
        return location
    hits = _candidates(location)
    if len(hits) == 1:
        place = hits[0].place
        where = {} if "longitude" in location else {"longitude": place.longitude, "latitude": place.latitude}
        return {"country": place.country, "timezone": place.timezone, **where, **location}
    if has_zone:
        return location
    if not hits:
        text = gettext_noop("No city called “%(city)s” was found. Give a larger city nearby, or the time zone.")
        raise InputError("city", Message(text, city=location["city"]), "unknown_city")
    text = gettext_noop("“%(city)s” could be: %(places)s. Add the country, or give the time zone and longitude.")
    places = "; ".join(
        f"{hit.name}, {hit.place.country} ({hit.place.timezone}, {hit.place.longitude}°)" for hit in hits[:8]
    )
    raise InputError("city", Message(text, city=location["city"], places=places), "ambiguous_city")


def _candidates(location: Mapping[str, Any]) -> list[_Hit]:
    """The cities that it may mean: just one, unless the name is unknown or truly ambiguous."""
    hits = list(_named(location["city"]))
    if code := _countries()[1].get(place_key(location.get("country", ""))):
        within = {"CN", "HK", "MO"} if code == "CN" else {code}
        hits = [hit for hit in hits if hit.country_code in within]
    if "longitude" in location:
        hits = [hit for hit in hits if abs(hit.place.longitude - location["longitude"]) < 1]
    if "timezone" in location:
        zone = find_zone(location["timezone"])
        offset = zone.utcoffset(datetime(2000, 1, 1)) or timedelta()
        near = [hit for hit in hits if abs(longitude_correction(hit.place.longitude, offset)) < _WIDEST_ZONE]
        hits = [hit for hit in near if hit.place.timezone == zone.key] or near
    return hits[:1] + [hit for hit in hits[1:] if _rivals(hit, hits[0])]


def _rivals(other: _Hit, first: _Hit) -> bool:
    is_alike = other.place.timezone == first.place.timezone
    if is_alike and abs(other.place.longitude - first.place.longitude) < _SAME_PLACE:
        return False
    return other.is_own_name >= first.is_own_name and other.population * _OUTWEIGHS > first.population


@lru_cache(maxsize=1024)
def _named(text: str) -> tuple[_Hit, ...]:
    """A city's own name counts for more than another's old or foreign one."""
    hits = _hits(text, whole=True)
    return tuple(sorted(hits, key=lambda hit: -hit.population * (_OUTWEIGHS if hit.is_own_name else 1)))


def _hits(text: str, *, whole: bool) -> Iterator[_Hit]:
    """Largest first. It also reads what `search` shows: `北京 (Beijing), China` or `Portland, OR`."""
    parts = _LABEL.fullmatch(text[:100])
    if not parts or not (key := place_key(parts["city"])):
        return
    name, within = place_key(parts["name"] or ""), place_key(parts["within"] or "")
    cities, code = _cities(), _countries()[1].get(within)
    for found in re.finditer(rf"\|{key}(?=[|=])[^|]*" if whole else rf"\|{key}[^|\n]*", cities):
        row = cities[cities.rfind("\n", 0, found.start()) + 1 : cities.index("\n", found.start())]
        hit = _hit(row, found.group()[1:], parts["city"].strip())
        own_name, _, region = hit.name.partition(", ")
        is_within = not within or within == region.lower() or code == hit.country_code
        if is_within and name in ("", place_key(own_name)):
            yield hit


def _hit(row: str, entry: str, typed: str) -> _Hit:
    name, code, zone, longitude, latitude, population, keys = row.split("\t")
    key, _, spelling = entry.partition("=")
    is_own_name = keys.startswith(f"|{key}|")
    shown = "" if key.isascii() and not spelling else typed if place_key(typed) == key else spelling or key
    label = f"{shown} ({name})" if shown else name
    place = Place(label, _countries()[0][code], zone, float(longitude), float(latitude))
    return _Hit(place, name, code, int(population), is_own_name)


@cache
def _cities() -> str:
    return (settings.SHIPPED_DIR / "places/cities.tsv").read_text("utf-8")


@cache
def _countries() -> tuple[dict[str, str], dict[str, str]]:
    """Names by code, and codes by search key."""
    rows = [row.split("\t") for row in (settings.SHIPPED_DIR / "places/countries.tsv").read_text("utf-8").splitlines()]
    return {code: name for code, name, _ in rows}, {key: code for code, _, keys in rows for key in keys.split("|")}
