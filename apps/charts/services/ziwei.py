"""Cast: valid input in, a chart out. Every door to the Ziwei engine comes through here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from apps.almanac.calendar.spellings import read_when
from apps.charts.births.places import locate
from apps.charts.serializers.ziwei import AlgorithmVersion, CastInput
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.switches import Preset
from apps.common.api.fields import validated
from apps.common.i18n import say
from apps.common.text.messages import InputError, Message, gettext_noop

_UNDEFINED_VERSIONS = (AlgorithmVersion.ZHONGZHOU_1952, AlgorithmVersion.ZHONGZHOU_1953)
_PATHS = {
    **{part: f"birth_info.birth_datetime.{part}" for part in ("year", "month", "day", "hour", "minute")},
    **{part: f"birth_info.location.{part}" for part in ("city", "country", "longitude", "timezone")},
    "time": "birth_info.birth_datetime",
    "is_leap_month": "birth_info.is_leap_month",
    "is_daylight_saving": "birth_info.is_daylight_saving",
    "at": "options.at",
}


@dataclass(frozen=True, slots=True)
class Casting:
    """A chart, the options that it was asked for with, and the periods at `options.at`."""

    chart: Chart
    options: Mapping[str, Any] = field(default_factory=dict)
    at: date | datetime | None = None
    luck: Luck | None = None

    def notes(self) -> list[str]:
        notes = list(self.chart.notes())
        if (version := self.options.get("algorithm_version")) in _UNDEFINED_VERSIONS:
            text = gettext_noop("No source defines %(version)s, so the chart was cast as zhongzhou_modern.")
            notes.append(Message(text, version=str(version)))
        return [say(note) for note in notes]


def cast_request(data: Any) -> Casting:
    """From `{birth_info, options}` as it was sent. Raises `ValidationError` or `InputError`."""
    valid = validated(CastInput, data)
    return cast_valid(valid["birth_info"], valid.get("options") or {})


def cast_valid(birth_info: Mapping[str, Any], options: Mapping[str, Any]) -> Casting:
    """From input whose shape is valid: validated just now, or stored."""
    conventions = conventions_of(options)
    with _fields_by_path():
        place = {key: value for key, value in (birth_info.get("location") or {}).items() if value not in (None, "")}
        info = {"lunar_calendar": conventions.lunar_calendar, **birth_info, "location": locate(place)}
        chart = cast(Birth.from_json(info), conventions)
        if "at" not in options:
            return Casting(chart, options)
        at = read_when(options["at"], "at")
        return Casting(chart, options, at, chart.luck(at))


def conventions_of(options: Mapping[str, Any]) -> Conventions:
    if options.get("algorithm_version") in _UNDEFINED_VERSIONS:
        options = {**options, "algorithm_version": Preset.ZHONGZHOU_MODERN}
    return Conventions.from_json(options)


@contextmanager
def _fields_by_path() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(_PATHS.get(error.field, error.field)) from error
