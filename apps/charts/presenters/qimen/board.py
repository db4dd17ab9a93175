"""What the template `qimen/board.html` shows."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from apps.almanac.calendar.luoshu import SOUTH_ON_TOP
from apps.almanac.calendar.moment import Moment
from apps.charts.presenters.qimen.words import ju_facts, ju_name, ju_source, leader_facts, pattern_words, time_facts
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.explanations import chart_notes
from apps.charts.services.qimen import cast_qimen_at, query_for
from apps.common.i18n import is_chinese, say


def board_context_at(instant: datetime, options: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The context for an aware instant. The options are those of `GET qimen/`, such as `timezone` and `method`."""
    return board_context(cast_qimen_at(instant, options or {}))


def board_context(chart: QimenChart) -> dict[str, Any]:
    """All under the one key `qimen`, so that it can join any page's context."""
    plates = chart.plates
    patterns = [pattern_words(chart, found) for found in chart.patterns]
    cells = [
        {
            "palace": plates.palace(number),
            "patterns": [words for words in patterns if words.palace == number],
        }
        for row in SOUTH_ON_TOP
        for number in row
    ]
    board = {
        "chart": chart,
        "url": chart_url(chart),
        "title": ju_name(chart.ju),
        "source": ju_source(chart.ju),
        "cells": cells,
        "patterns": patterns,
        "chart_patterns": [words for words in patterns if words.palace is None],
        "facts": [*time_facts(chart), *ju_facts(chart)],
        "leaders": list(leader_facts(chart)),
        "notes": [say(note) for note in chart_notes(chart)],
        "glossed": not is_chinese(),
    }
    return {"qimen": board}


def chart_url(chart: QimenChart, moment: Moment | None = None, **changes: Any) -> str:
    """The page of this chart, or of one like it."""
    return f"{reverse('qimen')}?{urlencode(query_for(chart, moment) | changes)}"
