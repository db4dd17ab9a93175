"""The Nine Star Ki page's form. It only collects text: the API's serializers validate it."""

from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.charts.ninestar.natal import DEFAULT_ZONE, KiProfile
from apps.charts.ziwei.vocabulary import Gender
from apps.common.forms import QuestionForm
from apps.common.i18n import choices


def _text(label: Any, **attrs: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.TextInput(attrs))


class NineStarForm(QuestionForm):
    date = _text(_("Date of birth"), placeholder="1985-03-15")
    time = _text(_("Time, if known"), placeholder="14:30")
    timezone = _text(_("Time zone"), placeholder=DEFAULT_ZONE, list="zones")
    at = _text(_("Boards for the date"), placeholder=_("Today"))
    gender = forms.ChoiceField(label=_("Gender"), required=False, choices=lambda: [("", "—"), *choices(Gender)])
    profile = forms.ChoiceField(label=_("Calculation"), required=False, choices=partial(choices, KiProfile))
    is_daylight_saving = forms.ChoiceField(
        label=_("Daylight saving"),
        required=False,
        choices=[("", _("From the zone's history")), ("true", _("Yes")), ("false", _("No"))],
    )
