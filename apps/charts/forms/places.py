import unicodedata
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.zones import find_zone, zone_names
from apps.almanac.here import Here, Source
from apps.charts.births.places import Hints, Lookup, Place, find_place
from apps.charts.births.places.placing import without_zone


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
        raise forms.ValidationError(question, code="ambiguous", params={"place": text, "choices": labels})
    if not found.place:
        unknown = gettext("No place called “%(place)s” was found. Give a larger town nearby.")
        raise forms.ValidationError(unknown, params={"place": text})
    if len(found.place.zones) > 1:
        several = gettext("%(place)s has had several time zones. Give a town.")
        raise forms.ValidationError(several, params={"place": found.place.label})
    return found.place


def read_place(text: str) -> Here:
    """From a city, an IANA name or an offset such as UTC+8. Raises `ValidationError`."""
    text = unicodedata.normalize("NFKC", text).strip()
    name = text.replace(" ", "_")
    is_zone = name.lower() in zone_names() and ("/" in name or name.upper() in ("UTC", "GMT"))
    if zone := name if is_zone else without_zone(text)[1]:
        return Here(find_zone(zone), Source.CHOSEN)
    place = one_place(_look_up(text), text)
    # The north is filed under Bangkok for its history's sake, but Vietnam now has one clock.
    zone = "Asia/Ho_Chi_Minh" if place.country_code == "VN" else place.timezone
    return Here(find_zone(zone), Source.CHOSEN, place.label, place.longitude)


def birth_zone(text: str) -> str:
    """The zone, with its history, of a place of birth. Raises `ValidationError`."""
    text = unicodedata.normalize("NFKC", text).strip()
    named = zone_names().get(text.replace(" ", "_").lower()) or without_zone(text)[1]
    return named or one_place(find_place(text, Hints(language=get_language() or "")), text).timezone


def _look_up(text: str) -> Lookup:
    """Past differences between a region's zones do not matter to where someone is now."""
    found = find_place(text, Hints(language=get_language() or ""))
    if found.place and len({_clocks(zone) for zone in found.place.zones}) == 1:
        return replace(found, place=replace(found.place, zones=found.place.zones[:1]))
    return found


def _clocks(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(find_zone(zone).utcoffset(datetime(timezone.now().year, month, 1)) for month in (1, 7))


class PlaceField(forms.CharField):
    """Cleaned to a `Here`, or None if it is empty."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=100, **options)

    def clean(self, value: Any) -> Here | None:
        return read_place(text) if (text := super().clean(value)) else None


class PlaceForm(forms.Form):
    place = PlaceField(label=_("City or time zone"), help_text=_("Such as Vancouver, 台中, Asia/Tokyo or UTC+8."))
    next = forms.CharField(required=False, widget=forms.HiddenInput)

    @property
    def choices(self) -> list[str]:
        """The namesakes to choose among."""
        is_asked = self.has_error("place", "ambiguous")
        return [place.label for place in _look_up(self.data["place"]).choices] if is_asked else []
