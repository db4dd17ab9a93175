"""Published names, kept for the programs that import them. Xuanji itself uses `charts.services.ziwei`."""

from typing import Any

from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.ziwei import Casting, cast_chart


def cast_request(data: Any) -> Casting:
    """From `{birth_info, options}` as it was sent. Raises `ValidationError` or `InputError`."""
    return cast_chart(CastInput.read(data))
