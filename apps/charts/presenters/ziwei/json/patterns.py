"""Patterns and star systems as the API gives them. Parts are shared between replies: never change one."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.active import active_in_periods
from apps.charts.conditions.patterns import ActivePattern, FoundPattern, Pattern, fundamental_pattern
from apps.charts.ziwei import systems
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period
from apps.charts.ziwei.systems import StarSystem
from apps.charts.ziwei.vocabulary import PALACES, Palace
from apps.common.i18n import label, word

Json = dict[str, Any]
_active_json = lru_cache(maxsize=4096)(ActivePattern.as_json)


def xuan_patterns_json(natal: NatalChart, found: Sequence[FoundPattern]) -> Json:
    stability = systems.stability(natal)
    names = {"stars": word(systems.star_system(natal, natal.life).stars), "stability": label(stability)}
    if systems.is_borrowed(natal, natal.life):
        description = _("The Life palace borrows %(stars)s from its opposite. Configuration: %(stability)s.")
    else:
        description = _("The Life palace holds %(stars)s. Configuration: %(stability)s.")
    return {
        "major_patterns": [each.as_json() for each in found],
        "sixty_star_systems": [
            _system(palace, branch, systems.star_system(natal, branch), systems.is_borrowed(natal, branch))
            for palace, branch in zip(PALACES, map(natal.branch_of, PALACES), strict=True)
        ],
        "configuration_stability": stability.value,
        "description": description % names,
    }


@cache
def _system(palace: Palace, branch: Branch, system: StarSystem, is_borrowed: bool) -> Json:
    return {
        **system.as_json(),
        "palace": palace.value,
        "branch": branch.value,
        "stars": [star.as_json() for star in system.stars],
        "is_borrowed": is_borrowed,
    }


def base_chart_extras(natal: NatalChart, found: Sequence[FoundPattern]) -> Json:
    fundamental = fundamental_pattern(natal, found)
    shares = systems.element_distribution(natal)
    return {
        "five_element_distribution": {element.value: share for element, share in shares.items()},
        "ruling_element": systems.ruling_element(natal).value,
        "fundamental_pattern": fundamental.as_json() if fundamental else None,
    }


def patterns_active_json(
    natal: NatalChart, periods: Sequence[Period], patterns: Mapping[str, Pattern]
) -> dict[Period, list[Json]]:
    """The patterns of each period. Finding them for all the periods in one call costs far less than one by one."""
    found = active_in_periods(natal, patterns, periods)
    return {period: list(map(_active_json, active)) for period, active in zip(periods, found, strict=True)}
