"""The Nine Star Ki page's form. It only collects text: the API's serializers validate it."""

from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.almanac.forms import TypedDateField
from apps.charts.forms.places import birth_zone
from apps.charts.ninestar.journeys import Journey
from apps.charts.ninestar.natal import DEFAULT_ZONE, KiProfile
from apps.charts.ziwei.vocabulary import Gender
from apps.common.forms import QuestionForm
from apps.common.i18n import choices


def _text(label: Any, kind: type[forms.CharField] = forms.CharField, **attrs: Any) -> forms.CharField:
    return kind(label=label, required=False, widget=forms.TextInput(attrs))


class NineStarForm(QuestionForm):
    date = _text(_("Date of birth"), TypedDateField, placeholder="1985-03-15")
    time = _text(_("Time, if known"), placeholder="14:30")
    place = forms.CharField(
        label=_("Place of birth"), required=False, max_length=100, widget=forms.TextInput({"placeholder": DEFAULT_ZONE})
    )
    at = _text(_("Year, month or day to go"), TypedDateField, placeholder=_("Today"))
    journey = forms.ChoiceField(label=_("Purpose"), required=False, choices=partial(choices, Journey))
    avoid_getsumei = forms.BooleanField(
        label=_("Also avoid the getsumei's directions (月命殺, 月命的殺)"), required=False
    )
    gender = forms.ChoiceField(label=_("Gender"), required=False, choices=lambda: [("", "—"), *choices(Gender)])
    profile = forms.ChoiceField(label=_("Calculation"), required=False, choices=partial(choices, KiProfile))
    is_daylight_saving = forms.ChoiceField(
        label=_("Daylight saving"),
        required=False,
        choices=[("", _("From the zone's history")), ("true", _("Yes")), ("false", _("No"))],
    )

    def clean_place(self) -> str:
        return birth_zone(text) if (text := self.cleaned_data["place"]) else ""
