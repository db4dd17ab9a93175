"""Birth places: from typed text to a zone and a longitude, offline."""

from apps.charts.births.places.doubts import chart_facts, location_notes, roughness_changes_hour, zones_change_chart
from apps.charts.births.places.finding import MAX_RESULTS, NO_HINTS, Hints, Lookup, Place, find_place, search
from apps.charts.births.places.locating import locate
from apps.charts.births.places.placing import Placed, PlaceQuestionError, place_birth

__all__ = [
    "MAX_RESULTS",
    "NO_HINTS",
    "Hints",
    "Lookup",
    "Place",
    "PlaceQuestionError",
    "Placed",
    "chart_facts",
    "find_place",
    "locate",
    "location_notes",
    "place_birth",
    "roughness_changes_hour",
    "search",
    "zones_change_chart",
]
