from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from apps.charts.ninestar.natal import DEFAULT_ZONE, KiProfile
from apps.charts.presenters.ninestar.board import compass_context
from apps.charts.services.ninestar import find_outlook, find_person
from apps.charts.ziwei.vocabulary import Gender
from apps.common.forms import QuestionForm
from apps.common.i18n import choices


def _text(label: Any, **attrs: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.TextInput(attrs))


class _Form(QuestionForm):
    """It only collects text: `queries` validates it."""

    date = _text(_("Date of birth"), placeholder="1985-03-15")
    time = _text(_("Time, if known"), placeholder="14:30")
    timezone = _text(_("Time zone"), placeholder=DEFAULT_ZONE, list="zones")
    at = _text(_("Boards for the date"))
    gender = forms.ChoiceField(label=_("Gender"), required=False, choices=lambda: [("", "—"), *choices(Gender)])
    profile = forms.ChoiceField(label=_("Calculation"), required=False, choices=partial(choices, KiProfile))
    is_daylight_saving = forms.ChoiceField(
        label=_("Daylight saving"),
        required=False,
        choices=[("", _("From the zone's history")), ("true", _("Yes")), ("false", _("No"))],
    )


@require_safe
def nine_star_page(request: HttpRequest) -> HttpResponse:
    form = _Form(request.GET)
    form.fields["at"].widget.attrs["placeholder"] = gettext("Today")
    context = {"form": form}
    return render(request, "ninestar/page.html", context | (form.answer(_compass) or {}))


def _compass(given: dict[str, str]) -> dict[str, Any]:
    if given.keys() & {"date", "time"}:
        return compass_context(*find_person(given))
    return compass_context(None, find_outlook({name: given[name] for name in given.keys() & {"at", "timezone"}}))
