"""Casting a Qimen chart, and searching for a time."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from difflib import get_close_matches
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.moment import Moment, clock_time, moment_at
from apps.almanac.calendar.spellings import read_date
from apps.almanac.serializers import ClockQuery, ZoneQuery, place_clock
from apps.charts.qimen.chart import QimenChart, cast
from apps.charts.qimen.plates import EIGHT_GODS, PLATE_STEMS
from apps.charts.qimen.search import Hit, Wish, find_times
from apps.charts.qimen.vocabulary import Door, JuMethod, PanType, PlateStyle, QimenPattern, QimenStar
from apps.common.api.fields import TermField, validated
from apps.common.text.messages import InputError
from apps.common.text.script import fold
from apps.common.text.terms import Term

CLOCK_PARTS = ("year", "month", "day", "hour", "minute")


class QimenSetting(ZoneQuery):
    """Where, and by which method: what a chart and a search have in common."""

    method = TermField(JuMethod, default=JuMethod.CHAIBU)


class _Options(QimenSetting):
    pan_type = TermField(PanType, default=PanType.HOUR)
    plate = TermField(PlateStyle, default=PlateStyle.ROTATING)


_DEFAULTS = {name: field.default for name, field in _Options().fields.items()}


class QimenQuery(_Options, ClockQuery):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    hour = serializers.IntegerField(help_text="On the clock, from 0 to 23")
    minute = serializers.IntegerField(default=0)
    is_lunar = serializers.BooleanField(default=False, help_text="The date is in the Chinese lunar calendar")
    is_leap_month = serializers.BooleanField(default=False)


def cast_qimen(data: Mapping[str, Any]) -> QimenChart:
    """The chart for the parameters of `GET qimen/`. Raises `ValidationError` or `InputError`."""
    query = validated(QimenQuery, data)
    parts = (query[name] for name in CLOCK_PARTS)
    clock = clock_time(*parts, lunar=LunarCalendar.CHINESE if query["is_lunar"] else None, leap=query["is_leap_month"])
    try:
        moment = place_clock(clock, query)
    except InputError as error:
        raise error.at("hour" if error.field == "time" else error.field) from error
    return _cast(moment, query)


def cast_qimen_at(instant: datetime, options: Mapping[str, Any]) -> QimenChart:
    """The chart of an aware instant's minute. The options are those parameters that are not the date and time."""
    query = validated(_Options, options)
    check_year(instant.year)
    minute = instant.astimezone(UTC).replace(second=0, microsecond=0)
    return _cast(moment_at(minute, query["timezone"], query["time_basis"], query["longitude"]), query)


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
    """The chart's options, where they are not the defaults."""
    options = {
        "timezone": chart.moment.zone.key,
        "time_basis": chart.moment.basis,
        "longitude": chart.moment.longitude,
        "method": chart.ju.method,
        "pan_type": chart.pan_type,
        "plate": chart.style,
    }
    return {name: value for name, value in options.items() if value != _DEFAULTS[name]}


def _cast(moment: Moment, query: Mapping[str, Any]) -> QimenChart:
    return cast(moment, query["method"], query["pan_type"], query["plate"])


# What an outer palace of a rotating plate can hold.
DOORS = Door.row("開休生傷杜景死驚")
_THINGS = (*DOORS, *QimenStar, *EIGHT_GODS, *PLATE_STEMS, *QimenPattern)


class _TermsField(serializers.ListField):
    """Terms of several kinds, as a repeated parameter or separated by commas."""

    child = serializers.CharField(max_length=1000, allow_blank=True)

    def __init__(self, terms: Sequence[Term], **options: Any) -> None:
        self._terms = terms
        super().__init__(default=list, max_length=100, **options)

    def to_internal_value(self, data: Any) -> list[Term]:
        known = {fold(spelling): term for term in self._terms for spelling in term.spellings}
        names = [name for text in super().to_internal_value(data) for name in re.findall(r"[^\s,，、]+", text)]
        return list(dict.fromkeys(self._find(name, known) for name in dict.fromkeys(names)))

    def _find(self, name: str, known: dict[str, Term]) -> Term:
        if term := known.get(fold(name)):
            return term
        near = known[get_close_matches(fold(name[:40]), known, n=1, cutoff=0)[0]]
        fault = _("“%(text)s” cannot be searched for. The nearest that can is %(near)s.")
        raise serializers.ValidationError(fault % {"text": name[:60], "near": f"{near} ({near.zh})"}, "invalid_choice")


class TimesQuery(QimenSetting):
    start = serializers.CharField(help_text="The first day, such as 2026-03-01")
    end = serializers.CharField(help_text="The last day; at most 366 days in all")
    wanted = _TermsField(
        _THINGS, help_text="Doors, stars, gods, heaven stems and patterns. A palace needs one of each kind named"
    )
    unwanted = _TermsField(_THINGS, help_text="A palace must have none of these")
    directions = _TermsField(COMPASS, help_text="Such as north or southeast. Default: all eight")
    include_void = serializers.BooleanField(default=False, help_text="Keep palaces that are 空亡")
    include_inauspicious = serializers.BooleanField(default=False, help_text="Keep palaces that hold a 凶 pattern")


@dataclass(frozen=True, slots=True)
class Choice:
    start: date
    end: date
    hits: list[Hit]


def choose_times(data: Mapping[str, Any]) -> Choice:
    """The hits for the parameters of `GET qimen/times/`. Raises `ValidationError` or `InputError`."""
    query = validated(TimesQuery, data)
    start, end = read_date(query["start"], "start"), read_date(query["end"], "end")
    wish = Wish(
        query["wanted"], query["unwanted"], query["directions"], query["include_void"], query["include_inauspicious"]
    )
    hits = find_times(wish, start, end, query["method"], query["timezone"], query["time_basis"], query["longitude"])
    return Choice(start, end, hits)
