"""The pages' forms. They only collect what was typed: the API's serializers validate it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast
from uuid import UUID

from django import forms
from django.utils.dates import MONTHS
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import AmbiguousDateError, DateOrder, read_birth
from apps.almanac.days.activities import PURPOSES
from apps.almanac.days.deities import Deity
from apps.almanac.days.japan import Rokuyo
from apps.almanac.days.purposes import EVERYDAY
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import OPTIONAL_TABOOS
from apps.almanac.days.vocabulary import Officer, Weekday
from apps.almanac.presenters.words import ruleset_name
from apps.almanac.services.rulesets import offered_rulesets
from apps.common.forms import QuestionForm
from apps.common.i18n import choices, label
from apps.common.text.messages import InputError


def readers_date_order() -> DateOrder | None:
    """Of the pages' languages, only Vietnamese leaves no doubt about 5/3/2027."""
    return DateOrder.DAY_FIRST if get_language() == "vi" else None


class TypedDateField(forms.CharField):
    """Text as it was typed, but a date that can be read both ways is put in the reader's order."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        with suppress(InputError):  # whoever reads the date reports its faults
            try:
                read_birth(text)
            except AmbiguousDateError:
                meant = read_birth(text, order=readers_date_order())
                return f"{meant.date} {meant.time or ''}".strip()
        return text


def _date(name: Any) -> forms.CharField:
    return TypedDateField(label=name, widget=forms.TextInput({"placeholder": "2025-01-29", "autocomplete": "off"}))


def _number(name: Any) -> forms.IntegerField:
    return forms.IntegerField(label=name, widget=forms.TextInput({"inputmode": "numeric"}))


def _several(name: Any, options: Callable[[], list[tuple[str, str]]]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=name, choices=options, required=False, widget=forms.CheckboxSelectMultiple)


def _purposes() -> list[tuple[Any, Any]]:
    others = (purpose for purpose in PURPOSES if purpose not in EVERYDAY)
    groups = ((_("Everyday purposes"), EVERYDAY), (_("Other purposes"), others))
    return [("", _("Any purpose")), *((name, [(each.value, label(each)) for each in group]) for name, group in groups)]


class _ClientsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[UUID]:
        try:
            return [UUID(each) for each in value or ()]
        except ValueError as error:
            raise forms.ValidationError(_("One of these is not among your clients.")) from error


class RulesetChoiceForm(QuestionForm):
    ruleset = forms.ChoiceField(label=_("Ruleset"))

    def __init__(self, *args: Any, draft: Ruleset | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        menu = [*offered_rulesets(self["ruleset"].value() or ""), *([draft] if draft else [])]
        field = cast(forms.ChoiceField, self.fields["ruleset"])
        field.choices = [(ruleset.id, ruleset_name(ruleset)) for ruleset in menu]


class DayForm(RulesetChoiceForm):
    field_order = ["date"]
    date = _date(_("Date"))


class MonthForm(RulesetChoiceForm):
    field_order = ["year", "month"]
    year = _number(_("Year"))
    month = forms.TypedChoiceField(label=_("Month"), choices=list(MONTHS.items()), coerce=int)


class GregorianForm(QuestionForm):
    date = _date(_("Gregorian date"))


class _LunarDayForm(QuestionForm):
    month = _number(_("Lunar month"))
    day = _number(_("Lunar day"))
    calendar = forms.ChoiceField(label=_("Lunar calendar"), choices=partial(choices, LunarCalendar))
    is_leap_month = forms.BooleanField(label=_("Leap month"), required=False)


class LunarForm(_LunarDayForm):
    field_order = ["year"]
    year = _number(_("Lunar year"))


class AnniversaryForm(_LunarDayForm):
    field_order = ["title"]
    title = forms.CharField(label=_("Name of the event"), required=False, max_length=100)


class ClientPickerForm(forms.Form):
    clients = _ClientsField(required=False)
    q = forms.CharField(required=False, max_length=100)


class FinderForm(RulesetChoiceForm):
    purpose = forms.ChoiceField(label=_("Purpose"), choices=_purposes, required=False)
    words = forms.CharField(label=_("Or in your own words"), required=False, max_length=60)
    start = _date(_("First day"))
    end = _date(_("Last day"))
    birth_years = forms.CharField(
        label=_("Dates or years of birth of the people concerned"),
        required=False,
        max_length=600,
        help_text=_("Such as 1994-03-15, 1996. A year alone is the lunar year; a date adds the checks of that day."),
    )
    clients = _ClientsField(required=False)
    auspicious_only = forms.BooleanField(label=_("Only days with an auspicious deity"), required=False)
    by_date = forms.BooleanField(label=_("List by date, not the best first"), required=False)
    avoid = _several(_("Also leave out"), lambda: [(taboo.value, label(taboo)) for taboo in OPTIONAL_TABOOS])
    weekdays = _several(_("Only these weekdays"), partial(choices, Weekday))
    deities = _several(_("Only these deities"), partial(choices, Deity))
    officers = _several(_("Only these officers"), partial(choices, Officer))
    rokuyo = _several(_("Only these Rokuyō"), partial(choices, Rokuyo))
