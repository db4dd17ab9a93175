from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from apps.charts.births.lists.cells import ListRow, usual_heading
from apps.charts.births.lists.headings import DATE_COLUMNS
from apps.charts.births.questions import Doubt
from apps.charts.ziwei.vocabulary import Gender
from apps.practice.details import LONGEST_NOTES

_ALWAYS_OFFERED = ("name", "gender", "date", "time", "city", "timezone")
_NOT_OFFERED = ("", "serial", "reason")
_OF_AN_EXPORT = ("charts", "family", "events", "consultations")
_GIVEN_BY = {"name": frozenset({"name", "given_name"}), "date": DATE_COLUMNS}


class AnswerForm(forms.Form):
    """One button of the preview, whose name is a question's id or `gender`. With no `number` it is for all rows."""

    number = forms.IntegerField(required=False, min_value=1, max_value=2**31 - 1)
    gender = forms.ChoiceField(required=False, choices=[(gender, gender) for gender in Gender])

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields |= {question.value: forms.CharField(required=False, max_length=200) for question in Doubt}

    def clean(self) -> None:
        given = [name for name, value in self.cleaned_data.items() if value and name != "number"]
        if len(given) != 1 or not (self.cleaned_data.get("number") or given[0] in (Doubt.ORDER, Doubt.ERA)):
            raise ValidationError("It answers no question.")
        self.question, self.choice = given[0], self.cleaned_data[given[0]]


class RowForm(forms.Form):
    """A row's own cells under their own headings, and any usual column that the list lacks."""

    def __init__(self, data: Any, row: ListRow, number: int, faulty: set[str]) -> None:
        super().__init__(data, auto_id=f"row-{number}-%s")
        for place, (heading, column, cell) in enumerate(zip(row.header, row.columns, row.cells, strict=False)):
            if column not in _NOT_OFFERED and (column not in _OF_AN_EXPORT or column in faulty):
                self._offer(f"cell_{place}", heading, str(cell))
        for column in _ALWAYS_OFFERED:
            if _GIVEN_BY.get(column, {column}).isdisjoint(row.columns):
                self._offer(column, usual_heading(column), row.added.get(column, ""))

    def changed_cells(self) -> dict[int, str]:
        return {int(name[5:]): text for name, text in self._changed().items() if name.startswith("cell_")}

    def changed_columns(self) -> dict[str, str]:
        return {name: text for name, text in self._changed().items() if not name.startswith("cell_")}

    def _changed(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.changed_data if name in self.data}

    def _offer(self, name: str, label: str, text: str) -> None:
        widget = forms.Textarea({"rows": 3}) if "\n" in text else forms.TextInput({"autocomplete": "off"})
        longest = max(LONGEST_NOTES, 2 * len(text))
        self.fields[name] = forms.CharField(
            label=label, initial=text, required=False, max_length=longest, widget=widget
        )
