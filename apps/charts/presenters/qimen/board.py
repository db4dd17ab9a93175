"""What the template `qimen/board.html` shows."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from apps.almanac.calendar.cycle import Pillar, Stem
from apps.almanac.calendar.luoshu import SOUTH_ON_TOP, Direction
from apps.almanac.calendar.moment import Moment
from apps.charts.presenters.qimen.answers import answer_words
from apps.charts.presenters.qimen.words import ju_facts, ju_name, ju_source, leader_facts, pattern_words, time_facts
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.explanations import chart_notes
from apps.charts.qimen.layers import an_gan
from apps.charts.qimen.vocabulary import PanType
from apps.charts.services.qimen import QimenReading, QimenRequest
from apps.common.i18n import is_chinese, say

CLOCK_PARTS = ("year", "month", "day", "hour", "minute")
_DEFAULTS = {field.name: field.default for field in fields(QimenRequest) if field.name != "timezone"}


def board_context(reading: QimenReading, found: Collection[Direction] = ()) -> dict[str, Any]:
    """All under the one key `qimen`, so that it can join any page's context. `found` are a search's directions."""
    chart, placed = reading.chart, reading.significators
    plates, hidden = chart.plates, an_gan(chart, reading.an_gan_rule)
    asker, matters = (reading.answer.asker, reading.answer.matters) if reading.answer else (None, ())
    patterns = [pattern_words(chart, found) for found in chart.patterns]
    cells = [
        {
            "palace": plates.palace(number),
            "patterns": [words for words in patterns if words.palace == number],
            "an_gan": hidden.get(number),
            "is_found": plates.palace(number).direction in found,
            "roles": [
                {"role": each.role, "part": "asker" if each is asker else "matter" if each in matters else "other"}
                for each in placed
                if each.palace.number == number
            ],
        }
        for row in SOUTH_ON_TOP
        for number in row
    ]
    board = {
        "chart": chart,
        "url": chart_url(chart, **asked_of(reading)),
        "method": None if chart.pan_type is PanType.YEAR else chart.ju.method,
        "an_gan_rule": reading.an_gan_rule,
        "answer": answer_words(reading),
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
    return f"{reverse('qimen')}?{urlencode(query_for(chart, moment) | changes, doseq=True)}"


def query_for(chart: QimenChart, moment: Moment | None = None) -> dict[str, Any]:
    """The shortest parameters that cast this chart again, or one like it at another moment."""
    moment = moment or chart.moment
    clock = moment.clock
    query = {name: getattr(clock, name) for name in CLOCK_PARTS} | options_of(chart)
    offsets = {moment.zone.utcoffset(clock.replace(fold=fold)) or moment.offset for fold in (0, 1)}
    if offsets != {moment.offset}:
        query["is_daylight_saving"] = moment.offset >= max(offsets)
    return query


def options_of(chart: QimenChart) -> dict[str, Any]:
    """The chart's zone, and its other options where they are not the defaults."""
    options = {
        "timezone": chart.moment.zone.key,
        "time_basis": chart.moment.basis,
        "longitude": chart.moment.longitude,
        "method": chart.ju.method,
        "pan_type": chart.pan_type,
        "plate": chart.style,
    }
    return _unusual(options)


def born(year: Pillar | Stem | None) -> dict[str, Any]:
    """Of a birth, an address gives only the year's pillar."""
    return {"birth_year": year.zh} if year else {}


def asked_of(reading: QimenReading) -> dict[str, Any]:
    """The parameters that ask the same of another chart."""
    asked = {"an_gan_rule": reading.an_gan_rule} | born(reading.birth_year)
    if reading.answer:
        question = reading.answer.question
        asked |= {"question": question.kind, "gender": question.gender, "side": question.side}
        asked["direction"] = question.direction
    return _unusual(asked)


def _unusual(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value != _DEFAULTS.get(name)}
