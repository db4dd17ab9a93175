"""What "Search by chart" asks in order to find the dates that have four pillars."""

import re
import unicodedata
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.cycle import PILLARS, Branch, FourPillars, Pillar, Stem
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import DEFAULT_ZONE, zone_names
from apps.charts.bazi.dates import Span, as_late_zi, times_with
from apps.charts.births.places import Hints, find_place
from apps.charts.forms.places import one_place
from apps.charts.ziwei.vocabulary import Gender
from apps.common.forms import show_errors
from apps.common.i18n import choices, label, word
from apps.common.text.messages import InputError

_Part = TypeVar("_Part", Stem, Branch)
_LABELS = re.compile("[年月日時时柱乾坤造命男女八字四]")
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
_JOINED_PINYIN = {pillar.stem.value + pillar.branch.value: pillar.syllables for pillar in PILLARS}
_BY_PARTS = {pillar.syllables: pillar for pillar in PILLARS}
_EXAMPLE = "乙丑 己卯 癸丑 己未"


class PillarSearchForm(forms.Form):
    """When it is valid, it has `spans`, and the zone and longitude that they are for.

    `suggestion` is the pillars to try instead of ones that were refused.
    """

    spans: list[Span]
    suggestion: FourPillars | None = None
    timezone: str = DEFAULT_ZONE
    longitude: float | None = None

    pillars = forms.CharField(
        label=_("Four pillars"),
        help_text=_("Year, month, day and hour, in characters or in pinyin."),
        max_length=100,
        widget=forms.TextInput({"placeholder": _EXAMPLE, "autocomplete": "off"}),
    )
    place = forms.CharField(
        label=_("Town or time zone"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": DEFAULT_ZONE}),
    )
    time_basis = forms.ChoiceField(label=_("Time basis"), required=False, choices=partial(choices, TimeBasis))
    gender = forms.ChoiceField(label=_("Gender"), required=False, choices=partial(choices, Gender))

    def __init__(self, data: Any, hints: Hints, basis: TimeBasis) -> None:
        super().__init__(data, initial={"place": hints.home.label if hints.home else "", "time_basis": basis.value})
        self._hints = hints

    @property
    def basis(self) -> TimeBasis:
        return TimeBasis(self.cleaned_data["time_basis"] or TimeBasis.STANDARD)

    def clean_pillars(self) -> FourPillars:
        text = _LABELS.sub(" ", unicodedata.normalize("NFKC", self.cleaned_data["pillars"]))
        words = [part for each in _WORD.findall(text) for part in _JOINED_PINYIN.get(each.lower(), [each])]
        if len(words) != 8:
            fault = gettext("Give four stems and four branches, such as %(example)s.")
            raise forms.ValidationError(fault, params={"example": _EXAMPLE})
        # Copied from a chart, the four stems come first, and the four branches under them.
        in_rows = all(_find(Stem, each) for each in words[:4]) and all(_find(Branch, each) for each in words[4:])
        stems, branches = (words[:4], words[4:]) if in_rows else (words[::2], words[1::2])
        return FourPillars(*map(_pillar, stems, branches))

    def clean_place(self) -> str:
        text: str = self.cleaned_data["place"]
        if not text or text.lower() in zone_names():
            self.timezone = zone_names().get(text.lower(), DEFAULT_ZONE)
            return text
        place = one_place(find_place(text, self._hints), text)
        self.timezone, self.longitude = place.timezone, place.longitude
        return place.label

    def clean(self) -> None:
        if self.errors:
            return
        pillars = self.cleaned_data["pillars"]
        if self.basis is TimeBasis.TRUE_SOLAR and self.longitude is None:
            self.add_error("place", gettext("True solar time needs a town."))
            return
        try:
            self.spans = times_with(pillars, self.timezone, self.basis, self.longitude)
        except InputError as error:
            show_errors(self, error)
            self.suggestion = as_late_zi(pillars) if error.code == "late_zi" else None


def _find(kind: type[_Part], text: str) -> _Part | None:
    """By its character, its pinyin or its name in the reader's language."""
    return kind.find(text) or next((each for each in kind if label(each).casefold() == text.casefold()), None)


def _read(kind: type[_Part], text: str) -> _Part:
    if found := _find(kind, text):
        return found
    fault = gettext("“%(text)s” is not one of: %(choices)s.")
    raise forms.ValidationError(fault, params={"text": text, "choices": word([each.zh for each in kind])})


def _pillar(stem: str, branch: str) -> Pillar:
    parts = _read(Stem, stem), _read(Branch, branch)
    if parts not in _BY_PARTS:
        fault = gettext("%(pillar)s is not one of the sixty pillars: a stem and its branch are both yang or both yin.")
        raise forms.ValidationError(fault, params={"pillar": parts[0].zh + parts[1].zh})
    return _BY_PARTS[parts]
