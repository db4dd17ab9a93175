from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.births.given import Context
from apps.charts.births.lists.entries import typed_birth
from apps.charts.forms.births import BIRTH_FIELDS, TypedBirthForm
from apps.charts.forms.ziwei import PersonForm, show_birth_faults
from apps.charts.models import Person, TimeSource
from apps.charts.services.ziwei import conventions_of
from apps.common.i18n import choices, say
from apps.common.stale import MergingForm
from apps.common.text.messages import InputError
from apps.practice.births import birth_of, typed_time
from apps.practice.details import LONGEST_NOTES, Details, read_details, read_tags
from apps.practice.files import notes_of
from apps.practice.models import Relation


class NotesForm(MergingForm):
    tags = forms.CharField(label=_("Tags"), help_text=_("Separate them with commas."), required=False, max_length=1500)
    notes = forms.CharField(
        label=_("Notes"), required=False, max_length=LONGEST_NOTES, widget=forms.Textarea({"rows": 5})
    )

    def clean_tags(self) -> str:
        try:
            return ", ".join(read_tags(self.cleaned_data["tags"]))
        except InputError as error:
            raise forms.ValidationError(say(error.message)) from error


class ClientForm(NotesForm, PersonForm, TypedBirthForm):
    """When it is valid, `details` is the client."""

    details: Details
    inseparable = (*BIRTH_FIELDS, "hour_range", "lunar_calendar")

    hour_range = forms.CharField(
        label=_("If in doubt, between"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": "13:00-17:00", "autocomplete": "off"}),
    )
    lunar_calendar = forms.CharField(required=False, max_length=20, widget=forms.HiddenInput)

    def __init__(
        self, data: Any, options: Mapping[str, Any], person: Person | None = None, context: Context | None = None
    ) -> None:
        initial = typed_fields(person) if person else {"time_source": TimeSource.RECALLED}
        super().__init__(data, initial=initial, context=context)
        self._options = options

    def clean(self) -> None:
        if self.has_unreadable_birth:
            return
        conventions = conventions_of(self._options)
        usual = None if conventions.lunar_calendar is LunarCalendar.CHINESE else conventions.lunar_calendar
        calendar = LunarCalendar.find(self.cleaned_data.get("lunar_calendar", "")) or usual
        try:
            self.read_birth(conventions.time_basis, calendar, needs_hour=False)
            if not self.errors:
                self.details = read_details(self.cleaned_data, self._options, self.context)
        except (InputError, ValidationError) as error:
            self.refuse(error)

    def refuse(self, error: InputError | ValidationError) -> None:
        show_birth_faults(self, error)


class LinkForm(forms.Form):
    relative = forms.UUIDField()
    relation = forms.TypedChoiceField(choices=partial(choices, Relation), coerce=Relation)


def typed_notes(person: Person) -> dict[str, Any]:
    return {"notes": notes_of(person), "tags": ", ".join(tag.name for tag in person.tags.all())}


def typed_fields(person: Person) -> dict[str, Any]:
    """The inverse of `read_details`."""
    return {
        **typed_notes(person),
        **typed_birth(birth_of(person)),
        "name": person.name,
        "time": typed_time(person),
        "hour_range": person.hour_range,
        "time_source": person.time_source,
    }
