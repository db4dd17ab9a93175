"""A birth's zone and longitude from its typed place, with what was assumed and what must be asked."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from apps.almanac.calendar.cycle import hour_branch
from apps.almanac.calendar.moment import Moment, TimeBasis
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone, zone_names
from apps.charts.births.places import doubts
from apps.charts.births.places.finding import NO_HINTS, Hints, Lookup, Place, find_place
from apps.charts.births.places.names import is_east_asian
from apps.common.text.messages import InputError, Message, gettext_noop

_NOON = time(12)
_ZONE = re.compile(
    r"(?P<name>[A-Za-z]+(?:/[A-Za-z0-9_+-]+)+)|(?<![A-Za-z])(?:UTC|GMT) ?(?P<hours>[+-]\d\d?)(?::?00)?(?![\d:.])"
    r"|(?P<beijing>北京[時时][間间]|Beijing time)"
    r"|(?P<xinjiang>(?:新疆|[烏乌][魯鲁]木[齊齐])[時时][間间]|Xinjiang time)",
    re.IGNORECASE,
)
_NOT_KNOWN = re.compile(
    r"[\W_]*|不[詳详明知]道?|未知|不清楚|忘了|[無无]|家[裡里中]|[醫医]院"
    r"|unknown|n/?a|none|(?:at )?home|hospital|không (?:rõ|biết)",
    re.IGNORECASE,
)
# Where a place that the gazetteer lacks may be: by its script, in East Asia or anywhere.
_EAST_ASIA = ("Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Kuala_Lumpur", "Asia/Tokyo", "Asia/Seoul")
_ELSEWHERE = (
    "Asia/Ho_Chi_Minh",
    "America/New_York",
    "America/Los_Angeles",
    "Europe/London",
    "Europe/Paris",
    "Australia/Sydney",
)
_READERS_ZONES = {"zh-hant": ("Asia/Taipei", "Asia/Hong_Kong"), "ja": ("Asia/Tokyo",), "vi": ("Asia/Ho_Chi_Minh",)}


class PlaceQuestionError(InputError):
    """Each of `choices` is a text that, typed as the place, answers the question."""

    def __init__(self, message: Message, choices: Iterable[str]) -> None:
        super().__init__("place", message, "ambiguous")
        self.choices = tuple(choices)


@dataclass(frozen=True, slots=True)
class Placed:
    """`location` is the API's, and always has a zone. `is_doubtful`: something assumed could change the chart."""

    location: Mapping[str, Any]
    place: Place | None = None
    notes: tuple[Message, ...] = ()
    is_assumed: bool = False
    is_doubtful: bool = False


@dataclass(frozen=True, slots=True)
class _Birth:
    """What is known besides the place. Without `has_clock`, `clock` is that day's noon."""

    clock: datetime
    has_clock: bool
    basis: TimeBasis
    longitude: float | None

    def moment(self, zone: str) -> Moment:
        return doubts.moment_in(zone, self.clock, self.basis, self.longitude)

    def depends_on(self, zones: Iterable[str]) -> bool:
        return self.has_clock and doubts.zones_change_chart(self.clock, zones, self.basis, self.longitude)


def place_birth(
    text: str,
    day: date,
    clock: time | None,
    hints: Hints = NO_HINTS,
    *,
    timezone: str = "",
    longitude: float | None = None,
    basis: TimeBasis = TimeBasis.STANDARD,
) -> Placed:
    """`clock` is None if the hour is unknown or only a 時辰. A given zone or longitude wins over the place's.

    Raises `PlaceQuestionError` for namesakes, and for a zone that is not known and could change the chart.
    """
    text, typed_zone = without_zone(text)
    zone = find_zone(timezone).key if timezone else typed_zone
    birth = _Birth(datetime.combine(day, clock or _NOON), clock is not None, basis, longitude)
    found = Lookup() if _NOT_KNOWN.fullmatch(text) else _narrowed(find_place(text, hints), zone, longitude)
    if found.choices and not zone:
        labels = [place.label for place in found.choices]
        question = gettext_noop("“%(place)s” could be: %(choices)s. Which is it?")
        raise PlaceQuestionError(Message(question, place=text, choices="; ".join(labels)), labels)
    if found.place:
        placed = _at_place(text, found, found.place, zone, birth)
    else:
        placed = Placed({"timezone": zone}) if zone else _assumed(text, hints, birth)
    given = {"city": text or None, "longitude": longitude}
    return replace(placed, location={**placed.location, **{key: to for key, to in given.items() if to is not None}})


def without_zone(text: str) -> tuple[str, str]:
    """The text, and the zone that was written in it: 美國 America/Chicago, or 喀什（新疆時間）."""
    found = _ZONE.search(text)
    if not found:
        return text.strip(), ""
    if found["hours"]:
        name = f"Etc/GMT{-int(found['hours']):+}"
    else:
        name = found["name"] or (doubts.BEIJING_TIME if found["beijing"] else doubts.XINJIANG_TIME)
    if name.lower() not in zone_names():
        return text.strip(), ""
    rest = re.sub(r"[(（]\s*[)）]", "", text[: found.start()] + text[found.end() :])
    return rest.strip(" ,，"), zone_names()[name.lower()]


def _narrowed(found: Lookup, zone: str, longitude: float | None) -> Lookup:
    fitting = [
        place
        for place in found.choices
        if (not zone or zone in place.zones)
        and (longitude is None or abs(place.longitude - longitude) < 0.5 + place.roughness)
    ]
    return Lookup(fitting[0], leftover=found.leftover) if len(fitting) == 1 and (zone or longitude) else found


def _at_place(text: str, found: Lookup, place: Place, zone: str, birth: _Birth) -> Placed:
    notes, location = [], {"country": place.country, "timezone": zone or place.timezone}
    where = {"longitude": place.longitude, "latitude": place.latitude} if birth.longitude is None else {}
    birth = replace(birth, longitude=where.get("longitude", birth.longitude))
    if found.is_guess:
        taken = gettext_noop("“%(text)s” was taken to be %(place)s (%(zone)s).")
        notes.append(Message(taken, text=text, place=place.label, zone=place.timezone))
    if found.leftover:
        kept = gettext_noop("The place was read as %(place)s; “%(words)s” is kept as text.")
        notes.append(Message(kept, place=place.label, words=found.leftover))
    if not zone and len({find_zone(each).utcoffset(birth.clock) for each in place.zones}) > 1:
        # Neither half of divided Vietnam is the likelier.
        if birth.depends_on(place.zones) or (place.country_code == "VN" and birth.has_clock):
            ask = gettext_noop("“%(place)s” had several time zones. Give the town, or choose one: %(choices)s.")
            raise _zone_question(ask, text, place.zones)
        several = gettext_noop("%(place)s had several time zones; %(zone)s was assumed.")
        notes.append(Message(several, place=place.label, zone=place.timezone))
    moment = birth.moment(zone or place.timezone)
    notes += doubts.place_notes(place, moment, has_clock=birth.has_clock)
    is_rough = bool(where) and birth.has_clock and birth.basis is TimeBasis.TRUE_SOLAR
    is_doubtful = (is_rough and doubts.roughness_changes_hour(place, birth.clock, moment.zone.key)) or (
        doubts.is_at_odds(place, moment) and birth.depends_on((moment.zone.key, place.timezone))
    )
    return Placed({**location, **where}, place, tuple(notes), is_doubtful=is_doubtful)


def _assumed(text: str, hints: Hints, birth: _Birth) -> Placed:
    """With no place, or an unknown one: the home's zone, else China's."""
    home = hints.home
    zone = home.timezone if home else DEFAULT_ZONE
    location: dict[str, Any] = {"timezone": zone}
    if not _NOT_KNOWN.fullmatch(text):
        zones = [zone, *_likely_zones(hints), *_EAST_ASIA, *(() if is_east_asian(text) else _ELSEWHERE)]
        if birth.depends_on(zones):
            ask = gettext_noop(
                "No place called “%(place)s” was found, and its time zone could change the chart. "
                "Add its province or country, or choose a zone: %(choices)s."
            )
            raise _zone_question(ask, text, zones)
        note = gettext_noop("No place called “%(place)s” was found. It is kept as text, and %(zone)s was assumed.")
        return Placed(location, notes=(Message(note, place=text, zone=zone),), is_assumed=True)
    if home:
        note = gettext_noop("No place was given, so your home place was assumed: %(place)s (%(zone)s).")
        first = Message(note, place=home.label, zone=zone)
    else:
        first = Message(gettext_noop("No place was given, so the time zone was assumed to be %(zone)s."), zone=zone)
    if home and birth.basis is TimeBasis.TRUE_SOLAR and birth.longitude is None:
        location["longitude"], birth = home.longitude, replace(birth, longitude=home.longitude)
    warnings = list(_what_the_assumption_moves(zone, hints, birth)) if birth.has_clock else []
    return Placed(location, notes=(first, *warnings), is_assumed=True, is_doubtful=bool(warnings))


def _what_the_assumption_moves(zone: str, hints: Hints, birth: _Birth) -> Iterator[Message]:
    hour, written = hour_branch(birth.moment(zone).local.hour), hour_branch(birth.clock.hour)
    if hour is not written:
        text = gettext_noop("That assumption moves the birth from the %(written)s hour to %(hour)s. Check the place.")
        yield Message(text, written=written, hour=hour)
        return
    for other in _likely_zones(hints):
        if (there := hour_branch(birth.moment(other).local.hour)) is not hour:
            text = gettext_noop("In %(zone)s this would be the %(other)s hour, not %(hour)s. Check the place.")
            yield Message(text, zone=other, other=there, hour=hour)
            return


def _likely_zones(hints: Hints) -> tuple[str, ...]:
    """Where else a birth with no place may have been."""
    if hints.rows_zone:
        return (hints.rows_zone,)
    return () if hints.home else _READERS_ZONES.get(hints.language, ())


def _zone_question(template: str, text: str, zones: Sequence[str]) -> PlaceQuestionError:
    zones = list(dict.fromkeys(zones))
    message = Message(template, place=text, choices=", ".join(zones))
    return PlaceQuestionError(message, (f"{text} {zone}" for zone in zones))
