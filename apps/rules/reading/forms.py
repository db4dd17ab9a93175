"""What a reading page lets its reader ask for."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.almanac.calendar.spellings import read_when
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.chart import Chart
from apps.common.forms import show_errors
from apps.common.i18n import active_language, choices
from apps.common.text.languages import Language
from apps.common.text.messages import InputError
from apps.rules.models import School
from apps.rules.reading.composer.question import MAX_YEARS, Question
from apps.rules.reading.selection import Wishes
from apps.rules.reading.services import Interpretation, ReadingRequest, read_casting, today_at, years_of
from apps.rules.vocabulary import Topic

_THRESHOLDS = [("0", _("Never")), ("0.4", "40%"), ("", "50%"), ("0.6", "60%"), ("0.7", "70%"), ("0.8", "80%")]
_FIELDS = {"target_date": "at", "options.preferred_school": "preferred_school"}
_YEARS_BACK, _YEARS_AHEAD = 3, 12


class ReadingForm(forms.Form):
    """`corrected` comes with the pickers: what they hold then stands, even "no topic"."""

    query_text = forms.CharField(
        label=_("Your question"),
        required=False,
        max_length=500,
        widget=forms.TextInput({"placeholder": _("When will I marry? Is next year good for a change of job?")}),
    )
    topic = forms.ChoiceField(label=_("Topic"), required=False, choices=lambda: [("", _("Any")), *choices(Topic)])
    years = forms.RegexField(
        rf"^\d{{4}}(,\d{{4}}){{0,{MAX_YEARS - 1}}}$", label=_("Years"), required=False, widget=forms.Select
    )
    months = forms.BooleanField(label=_("Which months"), required=False)
    corrected = forms.BooleanField(required=False, widget=forms.HiddenInput)
    at = forms.CharField(
        label=_("For the date"), required=False, max_length=60, widget=forms.TextInput({"placeholder": _("Today")})
    )
    preferred_school = forms.CharField(label=_("Preferred school"), required=False, max_length=40, widget=forms.Select)
    min_accuracy_threshold = forms.FloatField(
        label=_("Hide rules shown to fit less than"),
        required=False,
        min_value=0,
        max_value=1,
        widget=forms.Select(choices=_THRESHOLDS),
    )
    reviewed_only = forms.BooleanField(label=_("Reviewed rules only"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        schools = [(school.pk, str(school)) for school in School.objects.order_by("pk")]
        self.fields["preferred_school"].widget.choices = [("", _("None")), *schools]

    def clean_at(self) -> date | datetime | None:
        try:
            return read_when(text, "at") if (text := self.cleaned_data["at"]) else None
        except InputError as error:
            show_errors(self, error)
            return None

    def clean_years(self) -> list[int]:
        return [int(year) for year in self.cleaned_data["years"].split(",") if year]

    def read(self, casting: Casting, viewer: User | None) -> Interpretation:
        """In the page's language. After an error the form shows it, and the reading is the plain one."""
        language = active_language()
        if self.is_valid():
            try:
                return read_casting(casting, self._request(language), viewer)
            except InputError as error:
                show_errors(self, error, lambda path: _FIELDS.get(path, path))
        return read_casting(casting, ReadingRequest(language=language, detailed=True), viewer)

    def pickers(self, question: Question, chart: Chart) -> "ReadingForm":
        """The topic and years as they were understood, ready to be corrected."""
        initial = {"topic": question.topic, "years": _listed(question.years), "months": question.asks_months}
        form = ReadingForm(initial=initial)
        now, possible = chart.luck(max(today_at(chart), chart.moment.clock.date())).year, years_of(chart)
        runs = [question.years, *(range(now + first, now + last) for first, last in ((0, 3), (1, 4), (0, 10)))]
        runs += [[year] for year in range(now - _YEARS_BACK, now + _YEARS_AHEAD)]
        offered = {_listed(run): _named(run) for run in runs if run and run[0] in possible and run[-1] in possible}
        form.fields["years"].widget.choices = [("", _("When? Find the years")), *offered.items()]
        return form

    def _request(self, language: Language) -> ReadingRequest:
        given = self.cleaned_data
        threshold = given["min_accuracy_threshold"]
        return ReadingRequest(
            given["query_text"],
            Topic(given["topic"]) if given["topic"] else None,
            given["years"],
            given["at"],
            language=language,
            detailed=True,
            wishes=Wishes(
                threshold=Wishes().threshold if threshold is None else threshold,
                school=given["preferred_school"] or None,
                reviewed_only=given["reviewed_only"],
            ),
            is_corrected=given["corrected"],
            asks_months=given["months"],
        )


def _listed(years: Sequence[int]) -> str:
    return ",".join(map(str, years))


def _named(years: Sequence[int]) -> str:
    is_run = len(years) > 1 and years[-1] - years[0] == len(years) - 1
    return f"{years[0]}–{years[-1]}" if is_run else ", ".join(map(str, years))
