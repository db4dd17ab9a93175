from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.charts.births.places import Hints, Lookup, Place, find_place


class HomePlaceForm(forms.Form):
    """`place` is cleaned to the label that finds it again. After a question, `choices` has the labels to offer."""

    place = forms.CharField(
        label=_("Home place"),
        required=False,
        max_length=100,
        help_text=_("A town, province or country, such as 台中, Hà Nội or Penang. Leave it empty to have none."),
    )

    def __init__(self, *args: Any, hints: Hints, **options: Any) -> None:
        super().__init__(*args, **options)
        self._hints = hints
        self.choices: list[str] = []

    def clean_place(self) -> str:
        if not (text := self.cleaned_data["place"]):
            return ""
        found = find_place(text, self._hints)
        self.choices = [place.label for place in found.choices]
        return one_place(found, text).label


def one_place(found: Lookup, text: str) -> Place:
    """The place that a field's `text` names, which must have one time zone. Raises `ValidationError`."""
    if found.choices:
        question = gettext("“%(place)s” could be: %(choices)s. Which is it?")
        labels = "; ".join(place.label for place in found.choices)
        raise forms.ValidationError(question, params={"place": text, "choices": labels})
    if not found.place:
        unknown = gettext("No place called “%(place)s” was found. Give a larger town nearby.")
        raise forms.ValidationError(unknown, params={"place": text})
    if len(found.place.zones) > 1:
        several = gettext("%(place)s has had several time zones. Give a town.")
        raise forms.ValidationError(several, params={"place": found.place.label})
    return found.place
