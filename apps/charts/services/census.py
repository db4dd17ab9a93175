"""Count the charts that meet a condition, or find their dates."""

from dataclasses import dataclass
from datetime import date

from apps.charts.conditions.census import Census, census, natal_census
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.dates import Hits
from apps.charts.ziwei.conventions import PRESETS, Conventions
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.messages import InputError, Message, gettext_noop

MAX_SEARCH_YEARS = 120


@dataclass(frozen=True, slots=True)
class CensusRequest:
    condition: Condition
    conventions: Conventions


@dataclass(frozen=True, slots=True)
class DateSearch:
    condition: Condition
    conventions: Conventions
    start: date
    end: date
    gender: Gender


def count_charts(request: CensusRequest, *, is_guest: bool) -> Census:
    """A guest is held to the presets, because each other set of switches builds an index of its own."""
    if is_guest and request.conventions not in PRESETS.values():
        text = gettext_noop("Sign in to count under switches of your own. A guest can choose a preset.")
        raise InputError("options", Message(text), "presets_only")
    return census(request.condition, request.conventions)


def find_dates(search: DateSearch) -> Hits:
    """Raises `InputError`."""
    start, end = search.start, search.end
    if end < start:
        raise InputError("end", Message(gettext_noop("The end is before the start.")), "out_of_range")
    if (end.year - MAX_SEARCH_YEARS, end.month, end.day) > (start.year, start.month, start.day):
        text = gettext_noop("A search can cover at most %(limit)s years.")
        raise InputError("end", Message(text, limit=MAX_SEARCH_YEARS), "too_long")
    return natal_census(search.condition, search.conventions).search(start, end, search.gender)
