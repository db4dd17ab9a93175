"""The Qimen pages' forms. They only collect text: the API's serializers validate it, and errors are shown here."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.qimen.purposes import QimenPurpose
from apps.charts.qimen.questions import Litigant, QuestionKind
from apps.charts.qimen.vocabulary import AnGanRule, JuMethod, PanType, PlateStyle
from apps.charts.ziwei.vocabulary import Gender
from apps.common.i18n import choices, label
from apps.common.text.terms import Term


def _text(label: Any, kind: str = "text", **attrs: str) -> forms.Field:
    return forms.Field(label=label, required=False, widget=forms.TextInput({"type": kind, **attrs}))


def _number(label: Any) -> forms.Field:
    return _text(label, inputmode="numeric", autocomplete="off")


def _select(label: Any, options: Iterable[tuple[str, Any]]) -> forms.Field:
    return forms.Field(label=label, required=False, widget=forms.Select(choices=options))


def _term(label: Any, kind: type[Term]) -> forms.Field:
    return _select(label, CallableChoiceIterator(partial(choices, kind)))


def optional_term(name: Any, terms: Iterable[Term], blank: Any = "—") -> forms.ChoiceField:
    return forms.ChoiceField(
        label=name, required=False, choices=lambda: [("", blank), *((term.value, label(term)) for term in terms)]
    )


def _optional(name: Any, terms: Iterable[Term], blank: Any = "—") -> forms.Field:
    """Any spelling of a term gets through to the serializer."""
    return forms.Field(label=name, required=False, widget=optional_term(name, terms, blank).widget)


class _Setting(forms.Form):
    birth_year = forms.Field(
        label=_("Year of birth (optional)"),
        help_text=_("For 年命. If born in January or early February, give the whole date."),
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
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
    timezone = _text(_("City or time zone"), list="zones", autocomplete="off")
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
    an_gan_rule = _term(_("Hidden stems (暗干)"), AnGanRule)
    question = _optional(_("Question about"), QuestionKind)
    gender = _optional(_("Asker's gender"), Gender)
    side = _optional(_("Asker's side"), Litigant)
    direction = _optional(_("Direction of travel"), COMPASS)


class TimesForm(_Setting):
    purpose = _optional(_("Purpose"), QimenPurpose, _("None: my own conditions"))
    daytime_only = forms.BooleanField(label=_("Daytime only (08:00–20:00)"), required=False)
    include_past = forms.BooleanField(label=_("Keep hours that have passed"), required=False)
    start = _text(_("First day"), "date")
    end = _text(_("Last day"), "date")
    wanted = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    unwanted = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    directions = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    include_void = forms.BooleanField(label=_("Keep void (空亡) palaces"), required=False)
    include_inauspicious = forms.BooleanField(label=_("Keep palaces with an inauspicious pattern"), required=False)
