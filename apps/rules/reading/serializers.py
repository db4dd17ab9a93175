"""What a request for a reading or a timeline may hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.spellings import read_when
from apps.charts.conditions.vocabulary import LifeStage
from apps.charts.serializers.ziwei import BirthInfoInput, ConventionsInput, OptionsInput
from apps.charts.services.ziwei import CastRequest
from apps.common.api.fields import BoundedList, Query, TermField, validated
from apps.common.text.languages import Language
from apps.common.text.terms import Term
from apps.rules.reading.composer.question import MAX_YEARS
from apps.rules.reading.selection import Wishes
from apps.rules.reading.services import ReadingRequest
from apps.rules.reading.timeline import TimelineRequest
from apps.rules.vocabulary import Consensus, Dimension, Topic

_SWITCHES = frozenset(ConventionsInput().fields)


class Step(Term):
    YEAR = "year", "逐年"
    MONTH = "month", "逐月"


@dataclass(frozen=True, slots=True)
class NamedChart:
    """A birth to cast, or else the `id` of a saved chart, whose conventions must agree with `switches`."""

    cast: CastRequest | None
    id: UUID | None
    switches: Mapping[str, Any]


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


class _ChartInput(Query):
    birth_info = BirthInfoInput(required=False)
    birth_chart = BirthChartInput(required=False)
    chart_id = serializers.UUIDField(required=False, help_text="One of your saved charts. A reading of it is stored")


class ReadingInput(_ChartInput):
    """Give one of `birth_info`, `birth_chart` and `chart_id`."""

    focus_dimensions = BoundedList(child=TermField(Dimension), required=False, max_length=len(Dimension))
    life_stage = TermField(LifeStage, required=False, allow_null=True)
    current_age = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=120, help_text="Nominal (虛歲)"
    )
    target_date = serializers.CharField(
        required=False,
        max_length=60,
        help_text="Default: options.at, else a date at that age or stage, else the first year asked for, else today",
    )
    query_text = serializers.CharField(required=False, allow_blank=True, allow_null=True, max_length=500)
    topic = TermField(Topic, required=False, allow_null=True, help_text="Outranks what `query_text` says")
    years = BoundedList(
        child=serializers.IntegerField(), required=False, max_length=MAX_YEARS, help_text="From lunar New Year"
    )
    options = ReadingOptionsInput(required=False, allow_null=True)

    @staticmethod
    def usual_language() -> Language:
        return Language.TRADITIONAL

    @classmethod
    def read(cls, data: Any) -> tuple[NamedChart, ReadingRequest]:
        valid = validated(cls, data)
        options = valid.get("options") or {}
        field, at = (
            ("target_date", valid["target_date"]) if "target_date" in valid else ("options.at", options.get("at"))
        )
        return _named_chart(valid), ReadingRequest(
            valid.get("query_text") or "",
            valid.get("topic"),
            valid.get("years") or (),
            read_when(at, field) if at else None,
            valid.get("current_age"),
            valid.get("life_stage"),
            Language(options.get("language") or cls.usual_language()),
            options.get("detailed_mode", False),
            _wishes(valid.get("focus_dimensions") or (), options),
        )


class TimelineInput(_ChartInput):
    """Give one of `birth_info`, `birth_chart` and `chart_id`."""

    start_year = serializers.IntegerField(
        required=False, min_value=1, help_text="Default: the year of birth or, by month, this year"
    )
    end_year = serializers.IntegerField(
        required=False, min_value=1, help_text="Default: the hundredth year or, by month, the first"
    )
    step = TermField(Step, required=False, help_text="Default: year")
    options = ReadingOptionsInput(required=False, allow_null=True)

    @classmethod
    def read(cls, data: Any) -> tuple[NamedChart, TimelineRequest]:
        valid = validated(cls, data)
        request = TimelineRequest(valid.get("start_year"), valid.get("end_year"), valid.get("step") == Step.MONTH)
        return _named_chart(valid), request


def _named_chart(valid: Mapping[str, Any]) -> NamedChart:
    given = [key for key in ("birth_info", "birth_chart", "chart_id") if key in valid]
    if len(given) != 1:
        fault = _("Give exactly one of birth_info, birth_chart and chart_id.")
        raise serializers.ValidationError({given[-1] if given else "birth_info": [fault]})
    options = valid.get("options") or {}
    if "chart_id" in valid:
        return NamedChart(None, valid["chart_id"], {key: options[key] for key in options if key in _SWITCHES})
    chart = valid.get("birth_chart") or valid
    cast = CastRequest.from_json(chart["birth_info"], {**chart.get("conventions", {}), **options})
    return NamedChart(cast, _as_id(chart.get("id")), {})


def _as_id(text: str | None) -> UUID | None:
    """A chart that was never saved may come with any id."""
    try:
        return UUID(text or "")
    except ValueError:
        return None


def _wishes(focus: Sequence[Dimension], options: Mapping[str, Any]) -> Wishes:
    switches = {Consensus.DISPUTED: "include_disputed", Consensus.MINORITY_VIEW: "include_minority_views"}
    return Wishes(
        focus,
        {Consensus.CONSENSUS, *(label for label, key in switches.items() if options.get(key, True))},
        options.get("min_accuracy_threshold", Wishes().threshold),
        options.get("preferred_school"),
        options.get("reviewed_only", False),
    )
