"""What the page "Search by chart" asks."""

from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.almanac.calendar.spellings import read_date
from apps.charts.conditions.dates import Hits
from apps.charts.forms.builder.fields import ConditionField
from apps.charts.services.census import DateSearch, find_dates
from apps.charts.ziwei.conventions import PRESETS, Conventions
from apps.charts.ziwei.switches import Plate, Preset
from apps.charts.ziwei.vocabulary import Gender
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.text.messages import InputError
from apps.practice.search import ClientHits, clients_with
from apps.rules.library.patterns import patterns_for


class ChartSearchForm(forms.Form):
    """When it is valid, it has either `clients`, or `dates` and their `conventions`."""

    clients: ClientHits | None = None
    dates: Hits | None = None
    conventions: Conventions

    condition = ConditionField(label=_("Condition"), preview_fields=["preset"])
    among = forms.ChoiceField(
        label=_("Search among"),
        choices=[("clients", _("My clients")), ("dates", _("Dates and hours"))],
        widget=forms.RadioSelect,
    )
    at = forms.CharField(
        label=_("For the date"),
        help_text=_("Only a condition about a period or an age needs it."),
        required=False,
        max_length=40,
        widget=forms.TextInput({"placeholder": _("Today")}),
    )
    start = forms.CharField(label=_("First day"), required=False, max_length=40)
    end = forms.CharField(label=_("Last day"), required=False, max_length=40)
    gender = forms.ChoiceField(label=_("Gender"), required=False, choices=partial(choices, Gender))
    preset = forms.ChoiceField(label=_("Preset"), required=False, choices=partial(choices, Preset))
    plate = forms.ChoiceField(label=_("Plate"), required=False, choices=partial(choices, Plate))

    def __init__(self, data: Any, owner: User, usual: Conventions) -> None:
        self._owner, self._usual, year = owner, usual, timezone.localdate().year
        initial = {
            "among": "clients",
            "start": f"{year}-01-01",
            "end": f"{year + 1}-12-31",
            "preset": self._usual.algorithm_version.value,
            "plate": self._usual.plate.value,
        }
        super().__init__(data, initial=initial)
        if isinstance(builder := self.fields["condition"], ConditionField):
            builder.offer(patterns_for(owner))

    @property
    def date_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("start", "end", "gender", "preset", "plate")]

    def clean(self) -> None:
        if self.cleaned_data.get("among") == "dates":
            for name in ("start", "end", "gender"):
                if self.cleaned_data.get(name) == "":
                    self.add_error(name, self.fields[name].error_messages["required"])
        if self.errors:
            return
        try:
            self._search(self.cleaned_data)
        except InputError as error:
            show_errors(self, error)

    def _search(self, data: dict[str, Any]) -> None:
        if data["among"] == "clients":
            day = read_date(data["at"], "at") if data["at"] else timezone.localdate()
            self.clients = clients_with(self._owner, data["condition"], day)
            return
        is_usual = data["preset"] in ("", self._usual.algorithm_version)
        conventions = self._usual if is_usual else PRESETS[Preset(data["preset"])]
        self.conventions = replace(conventions, plate=Plate(data["plate"])) if data["plate"] else conventions
        start, end = read_date(data["start"], "start"), read_date(data["end"], "end")
        self.dates = find_dates(DateSearch(data["condition"], self.conventions, start, end, Gender(data["gender"])))
