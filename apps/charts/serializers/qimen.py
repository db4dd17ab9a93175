"""What a request for a Qimen chart, or for a choice of times, may hold."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.moment import clock_time
from apps.almanac.calendar.spellings import read_date
from apps.almanac.serializers import ClockQuery, ZoneQuery
from apps.charts.qimen.plates import EIGHT_GODS, PLATE_STEMS
from apps.charts.qimen.search import Wish
from apps.charts.qimen.vocabulary import JuMethod, PanType, PlateStyle, QimenPattern, QimenStar
from apps.charts.services.qimen import DOORS, QimenRequest, TimeSearch
from apps.common.api.fields import BoundedList, TermField, validated
from apps.common.text.script import fold
from apps.common.text.terms import Term

_SEARCHABLE = (*DOORS, *QimenStar, *EIGHT_GODS, *PLATE_STEMS, *QimenPattern)  # on a rotating plate's outer palaces


class _MethodQuery(ZoneQuery):
    """Where, and by which method: what a chart and a search have in common."""

    method = TermField(JuMethod, default=JuMethod.CHAIBU)


class QimenOptionsQuery(_MethodQuery):
    """All but the time."""

    pan_type = TermField(PanType, default=PanType.HOUR)
    plate = TermField(PlateStyle, default=PlateStyle.ROTATING)

    @classmethod
    def read_at(cls, instant: datetime, data: Any) -> QimenRequest:
        return QimenRequest(instant, **validated(cls, data))


class QimenQuery(QimenOptionsQuery, ClockQuery):
    year = serializers.IntegerField()
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    hour = serializers.IntegerField(help_text="On the clock, from 0 to 23")
    minute = serializers.IntegerField(default=0)
    is_lunar = serializers.BooleanField(default=False, help_text="The date is in the Chinese lunar calendar")
    is_leap_month = serializers.BooleanField(default=False)

    @classmethod
    def read(cls, data: Any) -> QimenRequest:
        return qimen_request(validated(cls, data))


def qimen_request(valid: Mapping[str, Any]) -> QimenRequest:
    """From valid parameters that have `QimenQuery`'s names."""
    options = dict(valid)
    parts = [options.pop(name) for name in ("year", "month", "day", "hour", "minute")]
    calendar = LunarCalendar.CHINESE if options.pop("is_lunar") else None
    clock = clock_time(*parts, lunar=calendar, leap=options.pop("is_leap_month"))
    return QimenRequest(clock, **options)


class _TermsField(BoundedList):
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


class TimesQuery(_MethodQuery):
    start = serializers.CharField(help_text="The first day, such as 2026-03-01")
    end = serializers.CharField(help_text="The last day; at most 366 days in all")
    wanted = _TermsField(
        _SEARCHABLE, help_text="Doors, stars, gods, heaven stems and patterns. A palace needs one of each kind named"
    )
    unwanted = _TermsField(_SEARCHABLE, help_text="A palace must have none of these")
    directions = _TermsField(COMPASS, help_text="Such as north or southeast. Default: all eight")
    include_void = serializers.BooleanField(default=False, help_text="Keep palaces that are 空亡")
    include_inauspicious = serializers.BooleanField(default=False, help_text="Keep palaces that hold a 凶 pattern")

    @classmethod
    def read(cls, data: Any) -> TimeSearch:
        valid = validated(cls, data)
        wish = Wish(
            valid["wanted"],
            valid["unwanted"],
            valid["directions"],
            valid["include_void"],
            valid["include_inauspicious"],
        )
        start, end = read_date(valid["start"], "start"), read_date(valid["end"], "end")
        return TimeSearch(wish, start, end, valid["timezone"], valid["time_basis"], valid["longitude"], valid["method"])
