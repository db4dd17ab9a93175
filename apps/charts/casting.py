"""Published names, kept for the programs that import them. Xuanji itself uses `charts.services.ziwei`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.ziwei import Casting, CastRequest, cast_chart
from apps.common.api.fields import validated


@dataclass(frozen=True, slots=True)
class _CastingWithOptions(Casting):
    options: Mapping[str, Any] = field(default_factory=dict)


def cast_request(data: Any) -> _CastingWithOptions:
    """From `{birth_info, options}` as it was sent. Raises `ValidationError` or `InputError`."""
    valid = validated(CastInput, data)
    options = valid.get("options") or {}
    made = cast_chart(CastRequest.from_json(valid["birth_info"], options))
    return _CastingWithOptions(made.chart, made.at, made.luck, made.sections, made.undefined_version, options=options)
