"""What a request for a Qimen chart, or for a choice of times, may hold."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from difflib import get_close_matches
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.almanac.calendar.cycle import Pillar, Stem
from apps.almanac.calendar.dates import LAST_YEAR
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.luoshu import COMPASS, Direction
from apps.almanac.calendar.moment import clock_time
from apps.almanac.calendar.spellings import read_date
from apps.almanac.calendar.zones import find_zone
from apps.almanac.serializers import ClockQuery, ZoneQuery
from apps.charts.qimen.birth_years import read_birth_year
from apps.charts.qimen.plates import EIGHT_GODS, PLATE_STEMS
from apps.charts.qimen.purposes import QimenPurpose
from apps.charts.qimen.questions import Litigant, Question, QuestionKind
from apps.charts.qimen.search import Wish
from apps.charts.qimen.vocabulary import AnGanRule, JuMethod, PanType, PlateStyle, QimenPattern, QimenStar
from apps.charts.services.qimen import DOORS, QimenRequest, TimeSearch
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import BoundedList, TermField, validated
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.common.text.terms import Term

_SEARCHABLE = (*DOORS, *QimenStar, *EIGHT_GODS, *PLATE_STEMS, *QimenPattern)  # on a rotating plate's outer palaces
_USUAL_RANGE = timedelta(days=6)
BIRTH_YEAR_HELP = "For 年命: a year, a date, the year's pillar or its stem, such as 1985, 1985-01-20, 乙丑 or 乙"


class _MethodQuery(ZoneQuery):
    """Where, by which method and for whom: what a chart and a search have in common."""

    method = TermField(JuMethod, default=JuMethod.CHAIBU)
    birth_year = serializers.CharField(required=False, max_length=60, help_text=BIRTH_YEAR_HELP)


class QimenOptionsQuery(_MethodQuery):
    """All but the time."""

    pan_type = TermField(PanType, default=PanType.HOUR)
    plate = TermField(PlateStyle, default=PlateStyle.ROTATING)
    an_gan_rule = TermField(AnGanRule, default=AnGanRule.ZHISHI, help_text="How the 暗干 are laid")
    question = TermField(QuestionKind, required=False, help_text="The kind of question to put to the chart")
    gender = TermField(Gender, required=False, help_text="The asker's, for marriage. Default: the woman asks")
    side = TermField(Litigant, required=False, help_text="The asker's, in a lawsuit. Default: plaintiff")
    direction = TermField(Direction, COMPASS, required=False, help_text="Where the destination lies, for travel")

    @classmethod
    def read_at(cls, instant: datetime, data: Any) -> QimenRequest:
        return _request(instant, dict(validated(cls, data)))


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
    return _request(clock, options)


def _request(when: datetime, options: dict[str, Any]) -> QimenRequest:
    kind, gender, side, direction = (options.pop(name, None) for name in ("question", "gender", "side", "direction"))
    if direction is Direction.CENTRE:
        raise InputError("direction", Message(gettext_noop("Give one of the eight directions.")), "invalid_choice")
    options["birth_year"] = _birth_year(options)
    return QimenRequest(when, question=Question(kind, gender, side, direction) if kind else None, **options)


def _birth_year(valid: Mapping[str, Any]) -> Pillar | Stem | None:
    return read_birth_year(valid["birth_year"]) if valid.get("birth_year") else None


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
    start = serializers.CharField(required=False, help_text="The first day, such as 2026-03-01. Default: today")
    end = serializers.CharField(required=False, help_text="The last day; at most 366 days in all. Default: 7 days")
    purpose = TermField(QimenPurpose, required=False, help_text="Keep the hours that suit it, and rank them")
    wanted = _TermsField(
        _SEARCHABLE, help_text="Doors, stars, gods, heaven stems and patterns. A palace needs one of each kind named"
    )
    unwanted = _TermsField(_SEARCHABLE, help_text="A palace must have none of these")
    directions = _TermsField(COMPASS, help_text="Such as north or southeast. Default: all eight")
    include_void = serializers.BooleanField(default=False, help_text="Keep palaces that are 空亡")
    include_inauspicious = serializers.BooleanField(default=False, help_text="Keep palaces that hold a 凶 pattern")
    include_past = serializers.BooleanField(
        default=None, allow_null=True, help_text="Keep the hours before now. Default: only if there is no purpose"
    )
    daytime_only = serializers.BooleanField(default=False, help_text="Keep the hours that reach into 08:00 to 20:00")

    @classmethod
    def read(cls, data: Any) -> TimeSearch:
        return cls._search(validated(cls, data))

    @staticmethod
    def _search(valid: Mapping[str, Any]) -> TimeSearch:
        wish = Wish(
            valid["wanted"],
            valid["unwanted"],
            valid["directions"],
            valid["include_void"],
            valid["include_inauspicious"],
        )
        today = timezone.localdate(timezone=find_zone(valid["timezone"]))
        start = read_date(valid["start"], "start") if "start" in valid else today
        end = read_date(valid["end"], "end") if "end" in valid else min(start + _USUAL_RANGE, date(LAST_YEAR, 12, 31))
        return TimeSearch(
            wish,
            start,
            end,
            **{name: valid[name] for name in ("timezone", "time_basis", "longitude", "method", "daytime_only")},
            purpose=valid.get("purpose"),
            birth_year=_birth_year(valid),
            include_past="purpose" not in valid if valid["include_past"] is None else valid["include_past"],
        )
