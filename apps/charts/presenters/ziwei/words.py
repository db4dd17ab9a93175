"""Conventions, conditions and lunar dates as people read them."""

from functools import lru_cache

from django.utils.translation import get_language, gettext

from apps.almanac.calendar.lunar import LunarDate
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.wording import describe
from apps.charts.ziwei.conventions import PRESETS, SWITCHES, Conventions
from apps.common.i18n import bilingual, in_script, is_chinese, say
from apps.common.text.terms import Term


def lunar_date(lunar: LunarDate) -> str:
    if is_chinese():
        return in_script(f"農曆{lunar.zh}")
    text = gettext("Lunar %(month)s (leap)/%(day)s") if lunar.leap else gettext("Lunar %(month)s/%(day)s")
    return text % {"month": lunar.month, "day": lunar.day}


def departures(conventions: Conventions) -> dict[str, Term]:
    """The switches that are not as the preset has them."""
    preset = PRESETS[conventions.algorithm_version]
    return {name: value for name in SWITCHES if (value := getattr(conventions, name)) is not getattr(preset, name)}


def convention_fields(conventions: Conventions) -> dict[str, str]:
    """The values of the birth form's fields that choose these conventions."""
    return {
        "algorithm_version": conventions.algorithm_version.value,
        **{name: value.value for name, value in departures(conventions).items()},
        **{f"row_{stem}": " ".join(star.zh for star in row) for stem, row in conventions.custom_transformations},
    }


def sentence(condition: Condition) -> str:
    """The condition as one sentence in the active language, without a full stop."""
    return _sentence(condition, get_language())


@lru_cache(maxsize=16384)
def _sentence(condition: Condition, _language: str | None) -> str:
    text = say(describe(condition, lambda pattern: bilingual(pattern.name_zh, pattern.name_en)))
    return text[0].upper() + text[1:]
