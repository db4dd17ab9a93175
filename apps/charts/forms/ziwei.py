"""The birth form. Its fields are also the query string by which pages name an unsaved chart."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.exceptions import BadRequest
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.cycle import Stem, hour_branch
from apps.charts.forms.births import TypedBirthForm, choice_field, text_field
from apps.charts.models import TimeSource
from apps.charts.presenters.ziwei.words import convention_fields
from apps.charts.serializers.ziwei import GenderInput, OptionsInput
from apps.charts.services.ziwei import CalendarType, Casting, CastRequest, cast_chart, conventions_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import COMMON, SWITCHES, ZHONGZHOU
from apps.charts.ziwei.switches import Preset, Switch
from apps.common.forms import show_errors
from apps.common.i18n import choices, label
from apps.common.text.messages import InputError

_MAIN_CONVENTIONS = ("algorithm_version", "plate", "time_basis")
_OTHER_SWITCHES = tuple(name for name in SWITCHES if name not in _MAIN_CONVENTIONS)
_ROWS = {f"row_{stem}": stem for stem in Stem}
_PLACE = ("city", "country", "latitude", "longitude", "timezone")
_FIELD_OF = {
    **dict.fromkeys(("year", "month", "day"), "date"),
    **dict.fromkeys(("hour", "minute", "birth_datetime"), "time"),
    **dict.fromkeys(("location", "country", "latitude"), "city"),
    "is_leap_month": "leap",
    "is_daylight_saving": "dst",
}


class BirthForm(TypedBirthForm):
    """When it is valid, `casting` is the chart. Draw it with `charts/parts/birth_fields.html`."""

    casting: Casting

    at = forms.CharField(required=False, widget=forms.HiddenInput)
    algorithm_version = choice_field(_("Preset"), partial(choices, Preset))

    def __init__(self, data: Mapping[str, Any] | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        for name, kind in SWITCHES.items():
            presets_differ = getattr(ZHONGZHOU, name) is not getattr(COMMON, name)
            blank = [("", _("As the preset has it"))] if presets_differ else []
            self.fields[name] = choice_field(label(Switch(name)), [*blank, *choices(kind)])
        for name, stem in _ROWS.items():
            example = " ".join(star.zh for star in ZHONGZHOU.transformation_table[stem])
            self.fields[name] = text_field(label(stem), placeholder=example)

    @property
    def main_conventions(self) -> list[forms.BoundField]:
        return [self[name] for name in _MAIN_CONVENTIONS]

    @property
    def switches(self) -> list[forms.BoundField]:
        return [self[name] for name in _OTHER_SWITCHES]

    @property
    def rows(self) -> list[forms.BoundField]:
        return [self[name] for name in _ROWS]

    @property
    def has_rows(self) -> bool:
        return any(field.value() for field in self.rows)

    @property
    def has_switches(self) -> bool:
        """Whether anything under the disclosure was chosen, so that it must not be out of sight."""
        chosen = (field.value() not in (None, "", field.field.widget.choices[0][0]) for field in self.switches)
        return self.has_rows or any(chosen)

    def clean(self) -> None:
        data = self.cleaned_data
        if self.has_unreadable_birth:
            return
        try:
            options = OptionsInput.read(options_from_fields(data))
            conventions = conventions_of(options)
            read = self.read_birth(conventions.time_basis, conventions.lunar_calendar, needs_hour=True)
            if not self.errors:
                birth = read.birth(GenderInput.read({"gender": data["gender"]})["gender"])
                self.casting = cast_chart(CastRequest.of(birth, options))
        except (InputError, ValidationError) as error:
            show_birth_faults(self, error)


def show_birth_faults(form: forms.BaseForm, error: InputError | ValidationError) -> None:
    """For any form whose fields have the birth form's names."""
    show_errors(form, error, field_of)


def field_of(path: str) -> str:
    """The birth form's field for a fault that names the API's."""
    parts = path.removeprefix("options.").split(".")
    name = f"row_{parts[1]}" if parts[0] == "custom_transformations" and parts[1:] else parts[-1]
    return _FIELD_OF.get(name, name)


def options_from_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The API's `options`, not yet validated, from the birth form's fields."""
    options = {name: fields[name] for name in ("algorithm_version", "at", *SWITCHES) if fields.get(name)}
    rows = {stem.value: _star_names(fields[name]) for name, stem in _ROWS.items() if fields.get(name)}
    return options | ({"custom_transformations": rows} if rows else {})


def _star_names(row: str) -> list[str]:
    """Names with anything between them, or Chinese names run together."""
    return re.findall(r"[A-Za-z_]+|\w{1,2}", row)


class PersonForm(forms.Form):
    """What saving asks for."""

    name = text_field(_("Name"), required=True)
    time_source = forms.ChoiceField(
        label=_("The birth time was"),
        choices=TimeSource.choices,
        widget=forms.RadioSelect,
        help_text=_("Feedback on a rectified chart is left out of the statistics, as the chart was chosen to fit."),
    )


class BadBirthQueryError(BadRequest):
    """Left uncaught, it answers 400. `form` holds the input and its errors."""

    def __init__(self, form: BirthForm) -> None:
        super().__init__("The query names no chart.")
        self.form = form


def casting_from_query(query: Mapping[str, Any]) -> Casting:
    """The chart that `request.GET` names. Raises `BadBirthQueryError`."""
    form = BirthForm(query)
    if not form.is_valid():
        raise BadBirthQueryError(form)
    return form.casting


def birth_fields(casting: Casting) -> dict[str, str]:
    """The form's values for this chart's birth and conventions: the inverse of `casting_from_query`."""
    chart, birth = casting.chart, casting.chart.birth
    is_lunar = birth.lunar is chart.conventions.lunar_calendar
    day = birth if is_lunar else chart.moment.clock
    fields = {
        "date": f"{day.year}-{day.month:02}-{day.day:02}",
        "time": _time_of(birth),
        "gender": birth.gender.value,
        "calendar": CalendarType.LUNAR.value if is_lunar else None,
        "leap": "on" if is_lunar and birth.is_leap_month else None,
        **{part: getattr(birth, part) for part in _PLACE},
        "dst": {True: "true", False: "false", None: None}[birth.is_daylight_saving],
    }
    given = {name: str(value) for name, value in fields.items() if value is not None}
    return given | convention_fields(chart.conventions)


def _time_of(birth: Birth) -> str:
    if not birth.is_hour_branch:
        return f"{birth.hour:02}:{birth.minute:02}"
    return f"{'晚' if birth.hour == 23 else ''}{hour_branch(birth.hour).zh}時"


def query_of(casting: Casting, **more: str) -> str:
    """The query string that names this chart."""
    return urlencode(birth_fields(casting) | more, safe=":/")
