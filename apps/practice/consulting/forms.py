"""The forms that write on a consultation. They collect text, and `read_record` validates it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.luoshu import COMPASS
from apps.almanac.calendar.zones import find_zone
from apps.charts.forms.places import read_place
from apps.charts.forms.qimen import optional_term
from apps.charts.qimen.questions import Litigant, QuestionKind
from apps.charts.qimen.vocabulary import JuMethod
from apps.common.forms import show_errors
from apps.common.stale import MergingForm
from apps.common.text.messages import InputError
from apps.feedback.evidence.sampling import Fit
from apps.practice.consulting.finding import today_in
from apps.practice.consulting.predictions import with_results
from apps.practice.consulting.records import LONGEST_QUESTION, clock_readings, read_record, record_of
from apps.practice.details import LONGEST_NOTES
from apps.practice.models import Consultation

RESULTS = {Fit.MATCH.value: _("Came true"), Fit.MISS.value: _("Did not"), Fit.UNSURE.value: _("Cannot tell")}


class _Text(forms.CharField):
    """A browser sends a line break as two characters, and counts it as one."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)


def prose_field(label: Any, rows: int, hint: Any = "", limit: int = LONGEST_NOTES) -> _Text:
    return _Text(label=label, help_text=hint, required=False, max_length=limit, widget=forms.Textarea({"rows": rows}))


def _day(label: Any, hint: Any) -> forms.CharField:
    return forms.CharField(label=label, help_text=hint, required=False, widget=forms.TextInput({"type": "date"}))


class RecordForm(MergingForm):
    """Saving writes only the fields that this form changes."""

    def __init__(self, data: Any, consultation: Consultation) -> None:
        self.consultation = consultation
        super().__init__(data, initial=record_of(consultation))

    def changes(self) -> dict[str, Any]:
        return dict(self.cleaned_data)

    def clean(self) -> None:
        if self.errors:
            return
        changes = self.changes()
        try:
            read = read_record(record_of(self.consultation) | changes)
        except (InputError, ValidationError) as error:
            show_errors(self, error)
        else:
            self._values = {name: read[name] for name in changes}

    def save(self) -> Consultation:
        for name, value in self._values.items():
            setattr(self.consultation, name, value)
        self.consultation.save(update_fields=None if self.consultation._state.adding else self._values)
        return self.consultation


class ConsultationForm(RecordForm):
    question = prose_field(_("Question"), 2, limit=LONGEST_QUESTION)
    notes = prose_field(_("Notes"), 5, _("For you alone: they are never in the report."))
    predictions = prose_field(_("Your predictions"), 3, _("One on each line."))
    follow_up_on = _day(_("Follow up on"), _("From that day it shows on your list of clients."))
    qimen_method = optional_term(_("Qimen chart of the moment"), JuMethod, _("None"))
    qimen_question = optional_term(_("Ask the chart about"), QuestionKind)
    qimen_side = optional_term(_("Asker's side"), Litigant)
    qimen_direction = optional_term(_("Direction of travel"), COMPASS)
    held_at = forms.CharField(label=_("Date and time"), max_length=60, widget=forms.TextInput({"autocomplete": "off"}))
    timezone = forms.CharField(label=_("City or time zone"), max_length=60, widget=forms.TextInput({"list": "zones"}))

    def __init__(self, data: Any, consultation: Consultation) -> None:
        super().__init__(data, consultation)
        held_at = consultation.held_at.astimezone(zone := find_zone(consultation.timezone))
        readings = clock_readings(held_at, zone)
        self.initial["held_at"] = readings[held_at.fold] if len(readings) > 1 else f"{held_at:%Y-%m-%d %H:%M}"
        self.initial["predictions"] = "\n".join(each["text"] for each in consultation.predictions)

    def clean_timezone(self) -> str:
        text = self.cleaned_data["timezone"]
        try:
            return find_zone(text).key
        except InputError:
            return read_place(text).zone.key

    def changes(self) -> dict[str, Any]:
        lines = list(filter(None, map(str.strip, self.cleaned_data["predictions"].splitlines())))
        return super().changes() | {"predictions": with_results(lines, self.consultation.predictions)}


def _result_names(texts: Iterable[str]) -> Iterator[str]:
    """A result's field is named after its prediction's words, so a tick never passes to one that takes its place."""
    seen: Counter[str] = Counter()
    for text in texts:
        seen[text] += 1
        yield f"fit_{sha256(text.encode()).hexdigest()[:12]}_{seen[text]}"


class FollowUpForm(RecordForm):
    outcome = prose_field(_("What happened"), 3)
    follow_up_on = _day(_("Follow up again on"), _("Leave it empty to close the follow-up."))

    def __init__(self, data: Any, consultation: Consultation) -> None:
        super().__init__(data, consultation)
        self._today = today_in(consultation.timezone)
        if consultation.follow_up_on and consultation.follow_up_on <= self._today:
            self.initial["follow_up_on"] = ""
        names = _result_names(each["text"] for each in consultation.predictions)
        self._predictions = dict(zip(names, consultation.predictions, strict=True))
        if self.is_bound:  # a prediction that was reworded meanwhile is not sent, and keeps its result
            self.data = data.copy()
            for name, each in self._predictions.items():
                self.data.setdefault(name, each["fit"])
        results = {
            name: forms.ChoiceField(
                label=each["text"], choices=RESULTS, initial=each["fit"], required=False, widget=forms.RadioSelect
            )
            for name, each in self._predictions.items()
        }
        self.fields = {**results, **self.fields}

    def subject(self) -> str:
        """A tick on a prediction that was reworded or removed is dropped, which must not go unsaid."""
        return "\n".join(each["text"] for each in self.consultation.predictions)

    @property
    def records_something(self) -> bool:
        """Whether it does more than move or close the follow-up."""
        return bool(set(self.changed_data) - {"follow_up_on"})

    def changes(self) -> dict[str, Any]:
        data = self.cleaned_data
        recorded = {
            "predictions": [each | {"fit": data[name]} for name, each in self._predictions.items()],
            "outcome": data["outcome"],
            "followed_up_on": self._today.isoformat(),
        }
        return {"follow_up_on": data["follow_up_on"]} | (recorded if self.records_something else {})
