from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.charts.ziwei.chart import Chart
from apps.common.forms import show_errors
from apps.common.i18n import choices, label, say
from apps.common.text.messages import InputError
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Rating
from apps.feedback.serializers import LONGEST_TEXT
from apps.feedback.services.answers import EventReported, RatingGiven
from apps.feedback.services.blind_tests import BlindAnswer, BlindStatement
from apps.feedback.services.event_dates import check_event_date, read_event_date
from apps.feedback.services.statements import Stated, Statements
from apps.feedback.vocabulary import EVENT_TYPES, Severity
from apps.rules.vocabulary import Dimension, EventType, Topic, Valence

VERDICT_CHOICES = ((Fit.MATCH, _("Fits")), (Fit.MISS, _("Doesn't fit")), (Fit.UNSURE, _("Unsure")))
_AREA_CHOICES = ((Fit.MATCH, _("Fit")), (Fit.MISS, _("Didn't fit")), (Fit.UNSURE, _("Not discussed")))


class VerdictForm(forms.Form):
    """Once it is valid, `cleaned_data["statement"]` is the one that the rule and the period name.

    The verdict "clear" is cleaned to None.
    """

    rule_id = forms.CharField()
    period = forms.DateField(required=False, input_formats=["%Y-%m-%d"])
    verdict = forms.TypedChoiceField(choices=(*VERDICT_CHOICES, ("clear", "")), coerce=Fit.find)

    def __init__(self, data: Any, statements: Statements) -> None:
        super().__init__(data)
        self._statements = statements

    def clean(self) -> None:
        if not self.errors:
            sent = self.cleaned_data
            try:
                sent["statement"] = self._statements.find(sent["rule_id"], sent["period"])
            except InputError as error:
                show_errors(self, error)


def verdict_anchor(rule_id: str, period: date | None) -> str:
    """The element id of a statement's buttons."""
    return f"verdict-{rule_id}-{period}" if period else f"verdict-{rule_id}"


class BlindAnswersForm(forms.Form):
    def __init__(self, data: Any, statements: Iterable[BlindStatement]) -> None:
        super().__init__(data)
        for statement in statements:
            self.fields[statement.id] = forms.ChoiceField(
                label=statement.text, choices=VERDICT_CHOICES, widget=forms.RadioSelect
            )

    def answers(self) -> list[BlindAnswer]:
        return [BlindAnswer(statement_id, Fit(fit)) for statement_id, fit in self.cleaned_data.items()]


class RatingForm(forms.Form):
    """It asks about each dimension of the statements shown whose periods have begun."""

    stars = forms.TypedChoiceField(
        label=_("How well did the reading fit, on the whole?"),
        help_text=_("1 is not at all, and 5 is very well."),
        choices=[(stars, str(stars)) for stars in range(1, 6)],
        coerce=int,
        widget=forms.RadioSelect,
    )
    comment = forms.CharField(
        label=_("Comment"),
        help_text=_(
            "The practitioner who keeps this chart can read this. So can the experts who review the rules, "
            "without your name: leave out what identifies you."
        ),
        required=False,
        max_length=LONGEST_TEXT,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, shown: Iterable[Stated], rating: Rating | None) -> None:
        initial = {"stars": rating.stars, "comment": rating.comment, **rating.areas} if rating else {}
        super().__init__(data, initial=initial, auto_id="rating-%s")
        covered = {name for each in shown if not each.is_still_to_come for name in each.dimensions}
        self.stored = rating
        self._dimensions = [dimension for dimension in Dimension if dimension in covered]
        for dimension in self._dimensions:
            self.fields[dimension.value] = forms.ChoiceField(
                label=label(dimension), choices=_AREA_CHOICES, required=False, widget=forms.RadioSelect
            )

    def areas(self) -> list[forms.BoundField]:
        return [self[dimension.value] for dimension in self._dimensions]

    def rating(self) -> RatingGiven:
        said = self.cleaned_data
        areas = {dimension: Fit(said[dimension]) for dimension in self._dimensions if said[dimension]}
        return RatingGiven(stars=said["stars"], areas=areas, comment=said["comment"])


def _topics() -> list[tuple[str, Any]]:
    return [("", _("None of these")), *choices(Topic)]


def _event_types() -> list[tuple[str, Any]]:
    return [("", _("As the topic says")), *choices(EventType)]


class DatedEventForm(forms.Form):
    """What a person's events and a case's have in common. Without a `chart`, the date is not held against a birth."""

    date_occurred = forms.CharField(
        label=_("When"),
        help_text=_("A year is enough. Add the month and day if you know them."),
        max_length=40,
        widget=forms.TextInput({"placeholder": "2019", "autocomplete": "off"}),
    )
    topic = forms.ChoiceField(label=_("Topic"), choices=_topics, required=False)
    event_type = forms.ChoiceField(label=_("What changed"), choices=_event_types, required=False)
    valence = forms.ChoiceField(label=_("How it went"), choices=partial(choices, Valence), initial=Valence.NEUTRAL)

    def __init__(self, data: Any = None, chart: Chart | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._chart = chart

    def clean_date_occurred(self) -> EventDate:
        try:
            when = read_event_date(self.cleaned_data["date_occurred"], "date_occurred")
            return check_event_date(when, self._chart, "date_occurred") if self._chart else when
        except InputError as error:
            raise forms.ValidationError(say(error.message)) from error

    def clean_event_type(self) -> EventType:
        usual = EVENT_TYPES.get(self.cleaned_data.get("topic", ""), EventType.OTHER)
        return EventType(self.cleaned_data["event_type"] or usual)


class EventForm(DatedEventForm):
    severity = forms.ChoiceField(label=_("How big"), choices=partial(choices, Severity), initial=Severity.MODERATE)
    dimension = forms.ChoiceField(
        label=_("Area of life"), choices=partial(choices, Dimension), initial=Dimension.GENERAL
    )
    description = forms.CharField(
        label=_("Description"),
        help_text=_("Only the practitioner who keeps this chart, and anyone with its client link, can read this."),
        required=False,
        max_length=LONGEST_TEXT,
    )

    def event(self) -> EventReported:
        said = self.cleaned_data
        return EventReported(
            event_type=said["event_type"],
            topic=Topic.find(said["topic"]),
            date_occurred=said["date_occurred"].day,
            precision=said["date_occurred"].precision,
            valence=Valence(said["valence"]),
            dimension=Dimension(said["dimension"]),
            severity=Severity(said["severity"]),
            description=said["description"],
        )
