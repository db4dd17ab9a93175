"""A place, as the rest of Xuanji sees it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """`label` finds this place again, whatever the hints.

    `roughness` is how many degrees of longitude a birth there may lie from `longitude`: none for a town.
    """

    label: str
    country: str
    country_code: str
    timezone: str
    longitude: float
    latitude: float
    roughness: float = 0.0
