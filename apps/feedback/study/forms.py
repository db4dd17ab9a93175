"""What a visitor is asked."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.charts.forms.births import TypedBirthForm, text_field
from apps.charts.forms.ziwei import BirthForm
from apps.charts.ziwei.chart import Chart
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.text.messages import InputError
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.forms import BlindAnswersForm
from apps.feedback.services.blind_tests import BlindStatement
from apps.feedback.services.event_dates import check_event_date, read_event_date
from apps.rules.reading.services import today_at
from apps.rules.vocabulary import Topic

MOST_EVENTS = 5


class EntryForm(BirthForm):
    """Everyone's chart is cast by the default conventions, so the switches are not offered."""

    has_seen = forms.BooleanField(
        label=_("I have seen a Ziwei reading of my birth, or my birth time was chosen to fit my life."),
        help_text=_("You can still take the tests, but your answers will not be counted."),
        required=False,
    )
    consent = forms.BooleanField(
        label=_("This is my own birth, and I agree that my answers are added to the totals."),
        error_messages={"required": _("The study needs your consent.")},
    )

    def __init__(self, data: Mapping[str, Any] | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        kept = {*TypedBirthForm.base_fields, "has_seen", "consent"}
        self.fields = {name: field for name, field in self.fields.items() if name in kept}

    def clean(self) -> None:
        super().clean()
        if not self.errors and self.casting.chart.moment.clock.date() > today_at(self.casting.chart):
            self.add_error("date", _("That date is still to come."))


class AnswersForm(BlindAnswersForm):
    """The claims, and rows for events. When it is valid, `events` are those of the rows that were filled in."""

    def __init__(self, data: Any, statements: Iterable[BlindStatement], chart: Chart) -> None:
        super().__init__(data, statements)
        self.claims, self._chart = list(self), chart
        self.events: list[tuple[Topic, EventDate]] = []
        for row in range(MOST_EVENTS):
            topics = [("", "—"), *choices(Topic)]
            self.fields[f"topic_{row}"] = forms.ChoiceField(label=_("Topic"), choices=topics, required=False)
            self.fields[f"when_{row}"] = text_field(_("Year or month"), placeholder="2019-06" if row % 2 else "2015")
        self.rows = [(self[f"topic_{row}"], self[f"when_{row}"]) for row in range(MOST_EVENTS)]

    def clean(self) -> None:
        for topic_field, when_field in self.rows:
            topic, text = self.cleaned_data.get(topic_field.name), self.cleaned_data.get(when_field.name)
            if topic and text:
                try:
                    when = check_event_date(read_event_date(text, when_field.name), self._chart, when_field.name)
                    self.events.append((Topic(topic), when))
                except InputError as error:
                    show_errors(self, error)
            elif (topic or text) and not (topic_field.errors or when_field.errors):
                self.add_error((when_field if topic else topic_field).name, _("An event needs a topic and a year."))

    @property
    def first_fault(self) -> str:
        """The id of the first field that has one."""
        return next(field.auto_id for field in self if field.errors)

    def fits(self) -> list[Fit]:
        return [Fit(self.cleaned_data[field.name]) for field in self.claims]
