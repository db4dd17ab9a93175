from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.charts.ziwei.chart import Chart
from apps.common.i18n import choices, label, say
from apps.common.text.messages import InputError
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Rating
from apps.feedback.serializers import LONGEST_TEXT
from apps.feedback.services.answers import Shown
from apps.feedback.services.events import event_date
from apps.feedback.vocabulary import Severity
from apps.rules.vocabulary import Dimension, EventType, Valence

_AREA_CHOICES = ((Fit.MATCH, _("Fit")), (Fit.MISS, _("Didn't fit")), (Fit.UNSURE, _("Not discussed")))


class RatingForm(forms.Form):
    """It asks about each dimension of the statements that can be judged by now."""

    stars = forms.TypedChoiceField(
        label=_("How well did the reading fit, on the whole?"),
        help_text=_("1 is not at all, and 5 is very well."),
        choices=[(stars, str(stars)) for stars in range(1, 6)],
        coerce=int,
        widget=forms.RadioSelect,
    )
    comment = forms.CharField(
        label=_("Comment"),
        help_text=_("Experts who review the rules will read this, without your name. Leave out what identifies you."),
        required=False,
        max_length=LONGEST_TEXT,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, shown: Mapping[str, Shown], rating: Rating | None) -> None:
        initial = {"stars": rating.stars, "comment": rating.comment, **rating.areas} if rating else {}
        super().__init__(data, initial=initial, auto_id="rating-%s")
        covered = {name for each in shown.values() if not each.is_still_to_come for name in each.dimensions}
        self._dimensions = [dimension for dimension in Dimension if dimension in covered]
        for dimension in self._dimensions:
            self.fields[dimension.value] = forms.ChoiceField(
                label=label(dimension), choices=_AREA_CHOICES, required=False, widget=forms.RadioSelect
            )

    def areas(self) -> list[forms.BoundField]:
        return [self[dimension.value] for dimension in self._dimensions]

    def rating_fields(self) -> dict[str, Any]:
        said = self.cleaned_data
        areas = {dimension.value: said[dimension] for dimension in self._dimensions if said[dimension]}
        return {"stars": said["stars"], "comment": said["comment"], "areas": areas}


class EventForm(forms.Form):
    date_occurred = forms.CharField(
        label=_("Date"), max_length=40, widget=forms.TextInput({"placeholder": "2019-06-30", "autocomplete": "off"})
    )
    event_type = forms.ChoiceField(label=_("What changed"), choices=partial(choices, EventType))
    valence = forms.ChoiceField(label=_("How it went"), choices=partial(choices, Valence), initial=Valence.NEUTRAL)
    severity = forms.ChoiceField(label=_("How big"), choices=partial(choices, Severity), initial=Severity.MODERATE)
    dimension = forms.ChoiceField(
        label=_("Area of life"), choices=partial(choices, Dimension), initial=Dimension.GENERAL
    )
    description = forms.CharField(
        label=_("Description"), help_text=_("Experts never see this."), required=False, max_length=LONGEST_TEXT
    )

    def __init__(self, data: Any, chart: Chart) -> None:
        super().__init__(data)
        self._chart = chart

    def clean_date_occurred(self) -> date:
        try:
            return event_date(self.cleaned_data["date_occurred"], self._chart, "date_occurred")
        except InputError as error:
            raise forms.ValidationError(say(error.message)) from error
