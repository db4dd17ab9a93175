"""Count the charts that meet a condition, or find their dates. Every door comes through here."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.accounts.models import User
from apps.almanac.calendar.spellings import read_date
from apps.charts.conditions.census import Census, census, natal_census
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.dates import Hits
from apps.charts.serializers.ziwei import ConventionsInput
from apps.charts.services.patterns import patterns_for
from apps.charts.services.ziwei import conventions_of
from apps.charts.ziwei.conventions import PRESETS, Conventions
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Input, TermField, validated

MAX_SEARCH_YEARS = 120


class CensusInput(Input):
    condition = serializers.DictField(help_text="In the condition language")
    options = ConventionsInput(required=False, allow_null=True)


class ChartSearchInput(CensusInput):
    start = serializers.CharField(max_length=40, help_text="The first day")
    end = serializers.CharField(max_length=40, help_text=f"The last day, at most {MAX_SEARCH_YEARS} years on")
    gender = TermField(Gender)


def census_request(data: Any, viewer: User | None) -> Census:
    """From `{condition, options}` as it was sent. Raises `ValidationError` or `InputError`."""
    return census(*_question(validated(CensusInput, data), viewer))


def search_request(data: Any, viewer: User | None) -> Hits:
    """From `{condition, start, end, gender, options}` as it was sent. Raises `ValidationError` or `InputError`."""
    valid = validated(ChartSearchInput, data)
    start, end = read_date(valid["start"], "start"), read_date(valid["end"], "end")
    _check_range(start, end)
    return natal_census(*_question(valid, viewer)).search(start, end, valid["gender"])


def _question(valid: dict[str, Any], viewer: User | None) -> tuple[Condition, Conventions]:
    conventions = conventions_of(valid.get("options") or {})
    if viewer is None and conventions not in PRESETS.values():  # each set of switches costs an index of its own
        fault = _("Sign in to count under switches of your own. A guest can choose a preset.")
        raise serializers.ValidationError({"options": [fault]}, "presets_only")
    return parse(valid["condition"], patterns_for(viewer)), conventions


def _check_range(start: date, end: date) -> None:
    if end < start:
        raise serializers.ValidationError({"end": [_("The end is before the start.")]}, "out_of_range")
    if (end.year - MAX_SEARCH_YEARS, end.month, end.day) > (start.year, start.month, start.day):
        fault = _("A search can cover at most %(limit)s years.") % {"limit": MAX_SEARCH_YEARS}
        raise serializers.ValidationError({"end": [fault]}, "too_long")
