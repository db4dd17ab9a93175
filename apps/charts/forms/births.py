"""The fields in which a birth is typed, for the birth form and the client form, and what was understood of them."""

import datetime as dt
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.writing.scan import MAX_LENGTH
from apps.almanac.calendar.zones import find_zone
from apps.charts.births.given import BirthText, Context
from apps.charts.births.lists.wenmo import read_wenmo
from apps.charts.births.locating import hints_of
from apps.charts.births.places import find_place
from apps.charts.births.questions import Doubt, Question
from apps.charts.births.reading import BirthAsRead, read_typed
from apps.charts.presenters.births import Line, birth_lines
from apps.charts.serializers.ziwei import PlaceAndClockInput
from apps.charts.services.ziwei import CalendarType
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import validated
from apps.common.forms import show_errors
from apps.common.i18n import choices, say
from apps.common.text.messages import InputError, Message, gettext_noop

_FILLED = ("city", "timezone", "longitude", "latitude", "country")
_FIELD_OF = {"place": "city", "is_daylight_saving": "dst"}
_FAR = dt.timedelta(hours=3)
_LONGEST_PASTE = 200_000


def text_field(name: Any, *, required: bool = False, hint: Any = "", **attrs: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", **attrs})
    return forms.CharField(label=name, required=required, max_length=MAX_LENGTH, help_text=hint, widget=widget)


def choice_field(name: Any, options: Any, widget: Any = forms.Select, *, required: bool = False) -> forms.CharField:
    # Text, so that the API's validation judges the value.
    return forms.CharField(label=name, required=required, max_length=60, widget=widget(choices=options))


@dataclass(frozen=True, slots=True)
class Understood:
    """For `charts/parts/understood.html`. `changed` are the fields that were rewritten, for the page to follow."""

    lines: list[Line]
    notes: list[str]
    questions: list[Question]
    faults: list[str]
    changed: Mapping[str, str]


BIRTH_FIELDS = ("date", "time", "calendar", "leap", "dst", "filled", *_FILLED)


class TypedBirthForm(forms.Form):
    """Draw its place and choices with `charts/parts/birth_place.html`.

    A `context` means that a person typed it just now. Without one it is an address, which reads alike for everyone.
    """

    read: BirthAsRead | None = None

    date = text_field(_("Date of birth"), required=True, placeholder="1985-03-15")
    time = text_field(_("Time of birth"), placeholder="14:30")
    gender = choice_field(_("Gender"), partial(choices, Gender), forms.RadioSelect, required=True)
    calendar = forms.ChoiceField(
        label=_("Calendar"),
        choices=partial(choices, CalendarType),
        widget=forms.RadioSelect,
        required=False,
        initial=CalendarType.GREGORIAN.value,
    )
    leap = forms.BooleanField(label=_("In a leap month"), required=False)
    city = text_field(
        _("Place of birth"), hint=_("With no place, China's time is assumed. Cities are from GeoNames (CC BY 4.0).")
    )
    timezone = text_field(_("Time zone"), placeholder=_("Automatic"), list="zones")
    longitude = text_field(_("Longitude"), hint=_("West is negative."))
    dst = choice_field(_("Daylight saving"), [("", _("Automatic")), ("true", _("Yes")), ("false", _("No"))])
    country = forms.CharField(required=False, widget=forms.HiddenInput)
    latitude = forms.CharField(required=False, widget=forms.HiddenInput)
    # The place's fields as they last stood together, which shows a zone that was left from an earlier city.
    filled = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Mapping[str, Any] | None = None, *, context: Context | None = None, **options: Any
    ) -> None:
        self.changed: dict[str, str] = {}
        if data is not None:
            data = {"calendar": CalendarType.GREGORIAN.value} | dict(data.items())
            self.changed = _pasted(data) or (_without_old_zone(data, context) if context else {})
            data |= self.changed
            data["filled"] = _filled(data)
        super().__init__(data, **options)
        self.fields["filled"].initial = _filled(self.initial)
        del self.fields["date"].widget.attrs["maxlength"]  # so that a whole export can be pasted
        answers = {doubt.value: self.data.get(f"answer_{doubt}", "") for doubt in Doubt}
        self.context = replace(context or Context(), answers={key: each for key, each in answers.items() if each})
        if self.context.home:
            self.fields["city"].help_text = _("With no place, your home place is assumed: %(place)s.") % {
                "place": self.context.home
            }

    @property
    def has_unreadable_birth(self) -> bool:
        """Whether one of the birth's own fields is missing or too long."""
        return bool(self.errors.keys() & {"date", "time", "calendar", "dst", *_FILLED})

    def birth_text(self) -> BirthText:
        """Raises `ValidationError`."""
        data = self.cleaned_data
        given = {part: data.get(part, "") for part in _FILLED} | {"is_daylight_saving": data.get("dst", "")}
        place = validated(PlaceAndClockInput, given)
        return BirthText(
            data.get("date", ""),
            data.get("time", ""),
            place.pop("city", ""),
            is_lunar=data.get("calendar") == CalendarType.LUNAR,
            is_leap_month=data.get("leap", False),
            **place,
        )

    def read_birth(self, basis: TimeBasis, calendar: LunarCalendar | None, *, needs_hour: bool) -> BirthAsRead:
        """With its questions put on the form as errors. Raises `ValidationError`."""
        self.context = replace(self.context, basis=basis, lunar_calendar=calendar, needs_hour=needs_hour)
        self.read = read_typed(self.birth_text(), self.context)
        for question in self.read.questions:
            fault = Message(gettext_noop("Choose among the buttons below.")) if question.choices else question.message
            show_errors(self, InputError(_FIELD_OF.get(question.field, question.field), fault, question.code))
        return self.read

    @property
    def understood(self) -> Understood | None:
        if self.read is None:
            return None
        asked = sorted((*self.read.answered, *self.read.questions), key=lambda each: list(Doubt).index(each.id))
        return Understood(
            birth_lines(self.read, self.context.basis, self.context.lunar_calendar),
            [say(note) for note in self.read.notes],
            [each for each in asked if each.choices],
            [say(each.message) for each in asked if not each.choices and each.code != "required"],
            self.changed,
        )


def _filled(fields: Mapping[str, Any]) -> str:
    return "|".join("" if fields.get(part) is None else str(fields[part]).replace("|", " ") for part in _FILLED)


def _pasted(data: Mapping[str, Any]) -> dict[str, str]:
    """The fields for 文墨天機's text, pasted in place of the date. It gives a longitude, but no place or zone."""
    births = read_wenmo(str(data.get("date", ""))[:_LONGEST_PASTE])
    if len(births) != 1:
        return {}
    birth, gender = births[0], Gender.find(births[0].gender[:10])
    given = {"longitude": birth.longitude, "gender": gender.value if gender else ""}
    given |= {name: text for name, text in (("name", birth.name), ("notes", birth.notes)) if not data.get(name)}
    fields = {"date": birth.date, "time": birth.time, "calendar": CalendarType.GREGORIAN.value, "leap": ""}
    return fields | dict.fromkeys(_FILLED, "") | {name: value for name, value in given.items() if value}


def _without_old_zone(data: Mapping[str, Any], context: Context) -> dict[str, str]:
    """The fields to empty because a known place was typed after them."""
    now = {part: str(data.get(part) or "").strip() for part in _FILLED}
    then = dict(zip(_FILLED, (each.strip() for each in str(data.get("filled", "")).split("|")), strict=False))
    if not now["city"] or now["city"] == then.get("city"):
        return {}
    old = [part for part in _FILLED[1:] if now[part] and now[part] == then.get(part)]
    found = find_place(now["city"][:MAX_LENGTH], hints_of(context))
    if not (found.place or found.choices):  # a zone may well be meant for a village, but another town's position is not
        return {part: "" for part in old if then["city"]}
    if found.place and _are_far_apart(now["timezone"], found.place.timezone):
        old = [part for part in _FILLED[1:] if now[part]]
    return dict.fromkeys(old, "")


def _are_far_apart(*zones: str) -> bool:
    with suppress(InputError):
        first, second = (find_zone(zone).utcoffset(dt.datetime(2000, 1, 1)) or dt.timedelta() for zone in zones)
        return abs(first - second) > _FAR
    return False
