"""Published names, kept for the programs that import them. Xuanji itself uses `charts.presenters.qimen.board`."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from apps.charts.presenters.qimen.board import board_context
from apps.charts.serializers.qimen import QimenOptionsQuery
from apps.charts.services.qimen import read_qimen


def board_context_at(instant: datetime, options: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The context for an aware instant. The options are those of `GET qimen/`, such as `timezone` and `method`."""
    return board_context(read_qimen(QimenOptionsQuery.read_at(instant, options or {})))
