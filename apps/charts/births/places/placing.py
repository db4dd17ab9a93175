"""A birth's zone and longitude from its typed place, with what was assumed and what must be asked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.births.places.finding import NO_HINTS, Hints, find_place
from apps.charts.births.places.place import Place
from apps.common.text.messages import InputError, Message


class PlaceQuestionError(InputError):
    """Each of `choices` is a text that, typed as the place, answers the question."""

    def __init__(self, message: Message, choices: Iterable[str]) -> None:
        super().__init__("place", message, "ambiguous")
        self.choices = tuple(choices)


@dataclass(frozen=True, slots=True)
class Placed:
    """`location` is the API's, and always has a zone. `is_doubtful`: something assumed could change the 時辰."""

    location: Mapping[str, Any]
    place: Place | None = None
    notes: tuple[Message, ...] = ()
    is_assumed: bool = False
    is_doubtful: bool = False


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
    """`clock` is None if the hour is unknown or only a 時辰. A given zone or longitude wins over the place's."""
    found = find_place(text, hints)
    if found.choices and not timezone:
        labels = [f"{each.label}, {each.country}" for each in found.choices]
        raise PlaceQuestionError(Message("%(places)s?", places="; ".join(labels)), labels)
    location: dict[str, Any] = {"city": text} if text else {}
    if place := found.place:
        location |= {part: getattr(place, part) for part in ("country", "timezone", "longitude", "latitude")}
    location["timezone"] = timezone or (place or hints.home or DEFAULT_ZONE)
    location["timezone"] = getattr(location["timezone"], "timezone", location["timezone"])
    if longitude is not None:
        location["longitude"] = longitude
    return Placed(location, place, is_assumed=not (place or timezone))


def roughness_changes_hour(place: Place, clock: datetime, timezone: str) -> bool:
    return False


def zones_change_chart(clock: datetime, zones: Iterable[str]) -> bool:
    return False
