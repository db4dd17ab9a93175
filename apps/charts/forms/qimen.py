"""The Qimen pages' forms. They only collect text: the API's serializers validate it, and errors are shown here."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.qimen.vocabulary import JuMethod, PanType, PlateStyle
from apps.common.i18n import choices
from apps.common.text.terms import Term


def _text(label: Any, kind: str = "text", **attrs: str) -> forms.Field:
    return forms.Field(label=label, required=False, widget=forms.TextInput({"type": kind, **attrs}))


def _number(label: Any) -> forms.Field:
    return _text(label, inputmode="numeric", autocomplete="off")


def _select(label: Any, options: Iterable[tuple[str, Any]]) -> forms.Field:
    return forms.Field(label=label, required=False, widget=forms.Select(choices=options))


def _term(label: Any, kind: type[Term]) -> forms.Field:
    return _select(label, CallableChoiceIterator(partial(choices, kind)))


class _Setting(forms.Form):
    timezone = _text(_("Time zone"), list="zones", placeholder=DEFAULT_ZONE, autocomplete="off")
    time_basis = _term(_("Time basis"), TimeBasis)
    longitude = _text(_("Longitude (degrees east)"))
    method = _term(_("Ju method"), JuMethod)

    def sent(self) -> QueryDict:
        """What was filled in, without any parameter that is not a field of this form."""
        sent = QueryDict(mutable=True)
        for name in self.fields:
            if values := [value for value in self.data.getlist(name) if value.strip()]:  # type: ignore[attr-defined]
                sent.setlist(name, values)
        return sent


class ChartForm(_Setting):
    year = _number(_("Year"))
    month = _number(_("Month"))
    day = _number(_("Day"))
    hour = _number(_("Hour"))
    minute = _number(_("Minute"))
    is_lunar = forms.BooleanField(label=_("Lunar date"), required=False)
    is_leap_month = forms.BooleanField(label=_("Leap month"), required=False)
    pan_type = _term(_("Chart type"), PanType)
    plate = _term(_("Plate style"), PlateStyle)
    is_daylight_saving = _select(
        _("Daylight saving"), [("", _("As the zone records")), ("True", _("Yes")), ("False", _("No"))]
    )


class TimesForm(_Setting):
    start = _text(_("First day"), "date")
    end = _text(_("Last day"), "date")
    wanted = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    unwanted = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    directions = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    include_void = forms.BooleanField(label=_("Keep void (空亡) palaces"), required=False)
    include_inauspicious = forms.BooleanField(label=_("Keep palaces with an inauspicious pattern"), required=False)
