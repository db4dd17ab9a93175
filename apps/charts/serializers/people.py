"""What a request to save or change a chart may hold."""

from typing import Any

from rest_framework import serializers

from apps.charts.models import TimeSource
from apps.charts.serializers.ziwei import BirthInfoInput, OptionsInput
from apps.common.api.fields import Input, Query
from apps.common.text.script import fold


class _TimeSourceField(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(fold(str(data)[:60]))


class ChartEditInput(Input):
    birth_info = BirthInfoInput(required=False)
    options = OptionsInput(required=False, allow_null=True)
    name = serializers.CharField(max_length=100, required=False)
    time_source = _TimeSourceField(TimeSource.choices, required=False, help_text="Default: recalled")


class ChartSaveInput(ChartEditInput, Query):
    person_id = serializers.UUIDField(required=False, help_text="In place of `name`; `birth_info` is then optional")
