"""The shape of the interpretation input."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from apps.charts.conditions.vocabulary import LifeStage
from apps.charts.serializers.ziwei import BirthInfoInput, ConventionsInput, OptionsInput
from apps.common.api.fields import Query, TermField
from apps.common.text.languages import Language
from apps.rules.vocabulary import Dimension


class _LanguageField(TermField):
    """The schema lists the specification's `zh` too."""

    def __init__(self, **options: Any) -> None:
        super().__init__(Language, **options)
        self.choices = [("zh", Language.TRADITIONAL.zh), *self.choices.items()]


class ReadingOptionsInput(OptionsInput):
    """With `birth_info`, the chart's own options go here too."""

    include_disputed = serializers.BooleanField(required=False, help_text="Default: true")
    include_minority_views = serializers.BooleanField(required=False, help_text="Default: true")
    min_accuracy_threshold = serializers.FloatField(
        required=False,
        min_value=0,
        max_value=1,
        help_text="Hides a rule with 10 samples or more whose whole interval lies below it. Default: 0.5",
    )
    language = _LanguageField(required=False, help_text="Default: zh, which is Traditional")
    detailed_mode = serializers.BooleanField(
        required=False, help_text="Whole texts and each statement's reason, in place of short forms. Default: false"
    )
    preferred_school = serializers.CharField(required=False, max_length=40, help_text="Its rules lead among equals")
    reviewed_only = serializers.BooleanField(required=False, help_text="Only rules that an expert marked reviewed")


class BirthChartInput(serializers.Serializer[Any]):
    """A chart as a cast gave it. It is recast from its birth data and conventions, and other keys are ignored."""

    id = serializers.CharField(required=False, allow_null=True, max_length=100, help_text="A saved chart has one")
    birth_info = BirthInfoInput()
    conventions = ConventionsInput(required=False)


class ReadingInput(Query):
    """Give one of `birth_info`, `birth_chart` and `chart_id`."""

    birth_info = BirthInfoInput(required=False)
    birth_chart = BirthChartInput(required=False)
    chart_id = serializers.UUIDField(required=False, help_text="One of your saved charts. The reading is then stored")
    focus_dimensions = serializers.ListField(child=TermField(Dimension), required=False, max_length=len(Dimension))
    life_stage = TermField(LifeStage, required=False, allow_null=True)
    current_age = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=120, help_text="Nominal (虛歲)"
    )
    target_date = serializers.CharField(
        required=False, max_length=60, help_text="Default: options.at, else a date at that age or stage, else today"
    )
    query_text = serializers.CharField(required=False, allow_blank=True, allow_null=True, max_length=500)
    options = ReadingOptionsInput(required=False, allow_null=True)


def options_of(valid: Mapping[str, Any]) -> Mapping[str, Any]:
    return valid.get("options") or {}


def language_of(result: Mapping[str, Any]) -> Language:
    """Of a reading."""
    return Language.find(result["language"]) or Language.TRADITIONAL
