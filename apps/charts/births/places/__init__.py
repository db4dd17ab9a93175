"""Birth places: from typed text to a zone and a longitude, offline."""

from apps.charts.births.places._old import MAX_RESULTS, locate, search
from apps.charts.births.places.finding import NO_HINTS, Hints, Lookup, find_place
from apps.charts.births.places.place import Place
from apps.charts.births.places.placing import (
    Placed,
    PlaceQuestionError,
    place_birth,
    roughness_changes_hour,
    zones_change_chart,
)

__all__ = [
    "MAX_RESULTS",
    "NO_HINTS",
    "Hints",
    "Lookup",
    "Place",
    "PlaceQuestionError",
    "Placed",
    "find_place",
    "locate",
    "place_birth",
    "roughness_changes_hour",
    "search",
    "zones_change_chart",
]
