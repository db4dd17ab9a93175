from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.given import Context
from apps.charts.births.lists.entries import CastEntry, Entry, cast_entry, typed_birth
from apps.charts.births.lists.forms import BirthListForm
from apps.charts.forms.births import BIRTH_FIELDS, TypedBirthForm
from apps.charts.forms.ziwei import show_birth_faults
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.common.i18n import choices
from apps.common.stale import MergingForm
from apps.common.text.messages import InputError
from apps.feedback.backtest.editing import LONGEST_EVENT, LONGEST_NAME, LONGEST_TRAITS
from apps.feedback.backtest.events import CaseEvent
from apps.feedback.forms import DatedEventForm
from apps.feedback.models import Case
from apps.rules.vocabulary import Topic, Valence


def _orders() -> list[tuple[str, Any]]:
    return [("", _("Refuse it")), *choices(DateOrder)]


class ImportForm(BirthListForm):
    order = forms.TypedChoiceField(
        label=_("A date such as 03/04/1985"), choices=_orders, coerce=DateOrder, empty_value=None, required=False
    )
    era = forms.ChoiceField(
        label=_("A year such as the 74 of 74/3/15"),
        choices=[("", _("Refuse it")), ("minguo", "民國74 (1985)"), ("western", "1974")],
        required=False,
    )
    replaces = forms.BooleanField(label=_("Erase the events and traits that these cases had before"), required=False)


class CaseForm(MergingForm, TypedBirthForm):
    """When it is valid, `birth` is what was typed, cast."""

    birth: CastEntry
    inseparable = (*BIRTH_FIELDS, "lunar_calendar")

    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    traits = forms.CharField(
        label=_("Known traits"), required=False, max_length=LONGEST_TRAITS, widget=forms.Textarea({"rows": 4})
    )
    lunar_calendar = forms.CharField(required=False, max_length=20, widget=forms.HiddenInput)

    def __init__(self, data: Any, case: Case | None, context: Context) -> None:
        stored = case and typed_birth(Birth.from_json(case.birth_info)) | {"name": case.name, "traits": case.traits}
        super().__init__(data, initial=stored, context=context)

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean(self) -> None:
        if self.has_unreadable_birth:
            return
        calendar = LunarCalendar.find(self.cleaned_data.get("lunar_calendar", ""))
        try:
            self.read_birth(ZHONGZHOU.time_basis, calendar, needs_hour=True)
            if not self.errors:
                self.birth = cast_entry(Entry.of_fields(self.cleaned_data), self.context, ZHONGZHOU)
        except (InputError, ValidationError) as error:
            show_birth_faults(self, error)

    def all_traits(self) -> str:
        """Typed words that a birth has no place for join them."""
        return "\n".join([self.cleaned_data["traits"], *self.birth.kept])


class CaseEventForm(DatedEventForm):
    description = forms.CharField(
        label=_("Description"), required=False, max_length=LONGEST_EVENT, widget=forms.Textarea({"rows": 2})
    )

    def __init__(self, data: Any, chart: Chart, event: CaseEvent | None = None) -> None:
        stored = event and event.cells() | {"date_occurred": str(event.when), "description": event.description}
        super().__init__(data, chart, initial=stored, auto_id="event-%s")

    def event(self) -> CaseEvent:
        said = self.cleaned_data
        description = said["description"].replace("\r\n", "\n")
        topic = Topic.find(said["topic"])
        return CaseEvent(said["date_occurred"], said["event_type"], Valence(said["valence"]), topic, description)
