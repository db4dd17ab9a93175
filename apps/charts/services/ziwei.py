"""Cast a Ziwei chart. Pages, the API, commands and MCP each build a `CastRequest` and call `cast_chart`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from typing import Any

from apps.almanac.calendar.spellings import read_when
from apps.charts.bazi.chart import Bazi, cast_bazi
from apps.charts.births.places import locate, location_notes
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.conventions import ZHONGZHOU, Conventions
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.switches import Preset
from apps.common.i18n import say
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

MAX_DECADES, MAX_YEARS = 12, 120

_PLACE_PARTS = ("city", "country", "latitude", "longitude", "timezone")
_PATHS = {
    **{part: f"birth_info.birth_datetime.{part}" for part in ("year", "month", "day", "hour", "minute")},
    **{part: f"birth_info.location.{part}" for part in _PLACE_PARTS},
    "time": "birth_info.birth_datetime",
    "is_leap_month": "birth_info.is_leap_month",
    "is_daylight_saving": "birth_info.is_daylight_saving",
    "at": "options.at",
}


class CalendarType(Term):
    GREGORIAN = "gregorian", "陽曆", "公曆", "國曆", "西曆", "solar"
    LUNAR = "lunar", "農曆", "陰曆"


class AlgorithmVersion(Term):
    """The presets, and two names that no known source defines, which are cast as `zhongzhou_modern`."""

    ZHONGZHOU_MODERN = Preset.ZHONGZHOU_MODERN.value, Preset.ZHONGZHOU_MODERN.zh
    COMMON = Preset.COMMON.value, Preset.COMMON.zh
    ZHONGZHOU_1952 = "zhongzhou_1952", "中州派（1952）"
    ZHONGZHOU_1953 = "zhongzhou_1953", "中州派（1953）"


_UNDEFINED_VERSIONS = (AlgorithmVersion.ZHONGZHOU_1952, AlgorithmVersion.ZHONGZHOU_1953)


@dataclass(frozen=True, slots=True)
class Sections:
    """What a reply holds besides the natal chart. Field names are the API's option keys."""

    include_decade_luck: bool = True
    include_annual_luck: bool = True
    include_monthly_luck: bool = False
    include_daily_luck: bool = False
    include_differences: bool = False
    include_markdown: bool = False
    decade_luck_years: int = 8  # a number of decades, though the specification calls them years
    annual_luck_years: int = 20
    include_bazi: bool = False

    def as_json(self) -> dict[str, Any]:
        """Only what is not the default."""
        return {key: getattr(self, key) for key, default in _SECTION_DEFAULTS.items() if getattr(self, key) != default}

    @staticmethod
    def from_json(options: Mapping[str, Any]) -> "Sections":
        return Sections(**{key: options[key] for key in _SECTION_DEFAULTS if key in options})


_SECTION_DEFAULTS = {field.name: field.default for field in fields(Sections)}
_USUAL_SECTIONS = Sections()


@dataclass(frozen=True, slots=True)
class CastRequest:
    """A birth to cast. Its city is looked up if it lacks a zone or a longitude. `at` asks for the periods then."""

    birth: Birth
    conventions: Conventions = ZHONGZHOU
    at: date | datetime | None = None
    sections: Sections = _USUAL_SECTIONS
    undefined_version: AlgorithmVersion | None = None  # asked for in place of a preset; the notes say so
    notes: tuple[Message, ...] = ()  # what was assumed in reading a typed birth

    @staticmethod
    def from_json(birth_info: Mapping[str, Any], options: Mapping[str, Any]) -> "CastRequest":
        """From the API's `birth_info` and `options`, validated just now or stored. Other options are ignored."""
        location = {part: value for part, value in (birth_info.get("location") or {}).items() if value != ""}
        calendar = conventions_of(options).lunar_calendar
        return CastRequest.of(
            Birth.from_json({"lunar_calendar": calendar, **birth_info, "location": location}), options
        )

    @staticmethod
    def of(birth: Birth, options: Mapping[str, Any]) -> "CastRequest":
        """For a birth that is read already."""
        version = options.get("algorithm_version")
        return CastRequest(
            birth,
            conventions_of(options),
            read_when(options["at"], "options.at") if "at" in options else None,
            Sections.from_json(options),
            AlgorithmVersion(version) if version in _UNDEFINED_VERSIONS else None,
        )


@dataclass(frozen=True, slots=True)
class Casting:
    """A chart, with its periods of luck if a time was asked for."""

    chart: Chart
    at: date | datetime | None = None
    luck: Luck | None = None
    sections: Sections = _USUAL_SECTIONS
    undefined_version: AlgorithmVersion | None = None
    history: tuple[Message, ...] = ()  # notes about a saved chart's past, or about how a typed birth was read

    @property
    def bazi(self) -> Bazi:
        """With ages counted as the board counts them."""
        return cast_bazi(self.chart.moment, self.chart.birth.gender, lunar_year=self.chart.counted_lunar.year)

    def at_time(self, at: date | datetime | None) -> "Casting":
        """The same chart with the periods at another time, or with none. Raises `InputError`."""
        return replace(self, at=at, luck=self.chart.luck(at) if at else None)

    def notes(self) -> list[str]:
        birth = self.chart.birth
        notes = [*self.history, *self.chart.notes()]
        notes += location_notes(birth.city, birth.longitude, self.chart.moment, has_clock=not birth.is_hour_branch)
        if self.undefined_version:
            text = gettext_noop("No source defines %(version)s, so the chart was cast as zhongzhou_modern.")
            notes.append(Message(text, version=self.undefined_version.value))
        return [say(note) for note in notes]


def cast_chart(request: CastRequest) -> Casting:
    """Raises `InputError`, whose field is a path in the API's input, such as `birth_info.location.city`."""
    try:
        chart = cast(_located(request.birth), request.conventions)
        luck = chart.luck(request.at) if request.at else None
    except InputError as error:
        raise error.at(_PATHS.get(error.field, error.field)) from error
    return Casting(chart, request.at, luck, request.sections, request.undefined_version, request.notes)


def cast_stored(birth_info: Mapping[str, Any], options: Mapping[str, Any]) -> Casting:
    """From the JSON columns in which people, charts, readings and cases keep a birth and its conventions."""
    return cast_chart(CastRequest.from_json(birth_info, options))


def conventions_of(options: Mapping[str, Any]) -> Conventions:
    """From the API's `options`, validated just now or stored."""
    if options.get("algorithm_version") in _UNDEFINED_VERSIONS:
        options = {**options, "algorithm_version": Preset.ZHONGZHOU_MODERN}
    return Conventions.from_json(options)


def _located(birth: Birth) -> Birth:
    given = {part: value for part in _PLACE_PARTS if (value := getattr(birth, part)) is not None}
    found = locate(given)
    return birth if found == given else replace(birth, **found)
