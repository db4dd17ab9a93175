"""What a request to count or find charts may hold."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from apps.almanac.calendar.spellings import read_date
from apps.charts.conditions.condition import parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.serializers.ziwei import ConventionsInput
from apps.charts.services.census import MAX_SEARCH_YEARS, CensusRequest, DateSearch
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.ziwei import conventions_of
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Input, TermField, validated


class _ConditionInput(Input):
    condition = serializers.DictField(help_text="In the condition language")
    options = ConventionsInput(required=False, allow_null=True)


class CensusInput(_ConditionInput):
    @classmethod
    def read(cls, data: Any, patterns: Mapping[str, Pattern] | None = None) -> CensusRequest:
        """`patterns` are those that the condition may name: by default, the shipped ones."""
        valid = validated(cls, data)
        condition = parse(valid["condition"], patterns or shipped_patterns())
        return CensusRequest(condition, conventions_of(valid.get("options") or {}))


class ChartSearchInput(_ConditionInput):
    start = serializers.CharField(max_length=40, help_text="The first day")
    end = serializers.CharField(max_length=40, help_text=f"The last day, at most {MAX_SEARCH_YEARS} years on")
    gender = TermField(Gender)

    @classmethod
    def read(cls, data: Any, patterns: Mapping[str, Pattern] | None = None) -> DateSearch:
        valid = validated(cls, data)
        start, end = read_date(valid["start"], "start"), read_date(valid["end"], "end")
        condition = parse(valid["condition"], patterns or shipped_patterns())
        return DateSearch(condition, conventions_of(valid.get("options") or {}), start, end, valid["gender"])
