"""The API's `location`: its city gives whatever zone and coordinates it lacks."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from apps.almanac.calendar.solar_time import longitude_correction
from apps.almanac.calendar.zones import find_zone
from apps.charts.births.places import gazetteer
from apps.charts.births.places.finding import MAX_CHOICES, contenders, is_alike
from apps.charts.births.places.gazetteer import Entry, Level
from apps.charts.births.places.matching import Match, matches
from apps.charts.births.places.names import is_east_asian, place_key
from apps.common.text.messages import InputError, Message, gettext_noop

_WIDEST_ZONE = timedelta(hours=3.5)
_OUTWEIGHS = 10
_LARGE_CITY = 200_000
_RUN_TOGETHER = re.compile(r"^(?:st|ft|mt)(?=[a-z]{3})", re.IGNORECASE)  # as in FtWorth
# Cities that programs have always been given for these names, though a county or a town has the name too.
_ESTABLISHED = {
    place_key(name): meant
    for name, meant in {
        "永平": "Yong Peng, Malaysia",
        "藤岡": "Fujioka, Gunma",
        "有田": "Arida, Wakayama",
        "惠山": "Hyesan, North Korea",
        "莱城": "Lae, Papua New Guinea",
        "土默特右旗": "Salaqi, China",
        "西班牙鎮": "Spanish Town, Jamaica",
        "金斯敦": "Kingstown, Saint Vincent and the Grenadines",
        "キーロフ": "Kirov, Kirov Oblast",
        "ドニプロ": "Dnipro, Ukraine",
        "ジェームズタウン": "Jamestown, Saint Helena",
    }.items()
}


def locate(location: Mapping[str, Any]) -> Mapping[str, Any]:
    """A location with its city's zone and coordinates, where it lacks them. One with no zone is an error."""
    has_zone = "timezone" in location
    if "city" not in location or (has_zone and "longitude" in location):
        if location and not has_zone:
            raise InputError("timezone", Message(gettext_noop("This location gives no time zone.")), "required")
        return location
    found = candidates(location)
    if len(found) == 1 and (has_zone or len(found[0].zones) == 1):
        place = found[0]
        where = {} if "longitude" in location else {"longitude": place.longitude, "latitude": place.latitude}
        return {"country": _country(place), "timezone": place.zones[0], **where, **location}
    if has_zone:
        return location
    if not found:
        text = gettext_noop("No city called “%(city)s” was found. Give a larger city nearby, or the time zone.")
        raise InputError("city", Message(text, city=location["city"]), "unknown_city")
    text = gettext_noop("“%(city)s” could be: %(places)s. Add the country, or give the time zone and longitude.")
    places = "; ".join(
        f"{', '.join(each.name for each in (place, *place.ancestors))} ({', '.join(place.zones)}, {place.longitude}°)"
        for place in found[:MAX_CHOICES]
    )
    raise InputError("city", Message(text, city=location["city"], places=places), "ambiguous_city")


def candidates(location: Mapping[str, Any]) -> list[Entry]:
    """The places that it may mean: just one, unless the name is unknown or truly ambiguous."""
    name = location["city"]
    if (meant := _ESTABLISHED.get(place_key(name[:100]))) and (cities := candidates({**location, "city": meant})):
        return cities
    found = list(matches(name) or matches(_RUN_TOGETHER.sub(r"\g<0> ", name)))
    # A reply has nowhere to ask about words that were left over, so they may only follow a town.
    found = [match for match in found if not (match.leftover and match.entry.roughness >= 1)]
    if country := _named_country(location.get("country", "")):
        found = [match for match in found if match.entry.is_in(country)]
    if (longitude := location.get("longitude")) is not None:
        found = [match for match in found if abs(match.entry.longitude - longitude) < 1 + match.entry.roughness]
    if "timezone" in location:
        found = _in_zone(found, location["timezone"])
    return [match.entry for match in _city_among(contenders(found), found)]


def _city_among(rivals: list[Match], found: list[Match]) -> list[Match]:
    """A program cannot be asked, and the field is called `city`: a city outranks the districts and regions."""
    defaults = (match for match in found if match.is_default)
    default = max(defaults, key=lambda match: match.typed == match.entry.name, default=None)  # St. or Saint-Louis
    if default and _holds_its_own(default, rivals):
        return [default]
    if not rivals or (len(rivals) == 1 and len(rivals[0].entry.zones) == 1):
        return rivals
    cities = contenders([match for match in found if match.entry.level is Level.CITY], _OUTWEIGHS)
    return cities if len(cities) == 1 and cities[0].weight * _OUTWEIGHS > rivals[0].weight else rivals


def _holds_its_own(city: Match, rivals: list[Match]) -> bool:
    """All but 湖南 in Japan and its like, which are far smaller than a province or district of their name."""
    first = rivals[0]
    if any(is_alike(city.entry, rival.entry) for rival in rivals):
        return True
    if len(city.typed) > len(first.typed) and not city.leftover:  # the other's name is only a part of this one's
        return True
    if len(rivals) == 1 and first.is_region:
        is_its_name = _is_called_so(city, first.entry) or (
            city.entry.is_in(first.entry) and city.entry.weight > first.entry.weight
        )
        is_large = city.entry.weight >= _LARGE_CITY and first.entry.level is not Level.COUNTRY
        return is_its_name and (is_large or first.entry.weight < _OUTWEIGHS * city.entry.weight)
    if city.is_own_name and not is_east_asian(city.typed) and not first.is_region:
        return True
    return city.entry.weight * (_OUTWEIGHS if len(rivals) > 1 else 1) >= first.weight


def _is_called_so(city: Match, region: Entry) -> bool:
    """Hà Nam is not Hanam. But 坎特伯雷 only spells Canterbury, which is the city's name as much as the region's."""
    name = city.entry.name.casefold()
    if is_east_asian(city.typed) and not city.is_own_name:
        return region.level is Level.REGION and place_key(region.name) == place_key(name)
    return city.typed.casefold() in (name, name.replace(" ", ""))


def _in_zone(found: list[Match], name: str) -> list[Match]:
    zone = find_zone(name)
    offset = zone.utcoffset(datetime(2000, 1, 1)) or timedelta()
    return [match for match in found if zone.key in match.entry.zones] or [
        match
        for match in found
        if match.entry.level is Level.CITY and abs(longitude_correction(match.entry.longitude, offset)) < _WIDEST_ZONE
    ]


def _named_country(name: str) -> Entry | None:
    """England counts as its country."""
    entries = [gazetteer.entry(each.entry_id) for each in gazetteer.named(place_key(name[:100]))]
    countries = [each for each in entries if each.level is Level.COUNTRY]
    return next(iter(countries or [each for each in entries if each.is_area and each.country_code == "GB"]), None)


def _country(place: Entry) -> str:
    return (place, *place.ancestors)[-1].name
