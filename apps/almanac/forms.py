"""The pages' forms. They only collect what was typed: the API's serializers validate it."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django import forms
from django.utils.dates import MONTHS
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.activities import PURPOSES
from apps.almanac.days.deities import Deity
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import OPTIONAL_TABOOS
from apps.almanac.days.vocabulary import Officer, Weekday
from apps.almanac.presenters.words import ruleset_name
from apps.almanac.services.rulesets import offered_rulesets
from apps.common.forms import QuestionForm
from apps.common.i18n import choices, label


def _date(name: Any) -> forms.CharField:
    return forms.CharField(label=name, widget=forms.TextInput({"placeholder": "2025-01-29", "autocomplete": "off"}))


def _number(name: Any) -> forms.IntegerField:
    return forms.IntegerField(label=name, widget=forms.TextInput({"inputmode": "numeric"}))


def _several(name: Any, options: Callable[[], list[tuple[str, str]]]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=name, choices=options, required=False, widget=forms.CheckboxSelectMultiple)


def _purposes() -> list[tuple[str, Any]]:
    return [("", _("Any purpose")), *((purpose.value, label(purpose)) for purpose in PURPOSES)]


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


class FinderForm(RulesetChoiceForm):
    purpose = forms.ChoiceField(label=_("Purpose"), choices=_purposes, required=False)
    start = _date(_("First day"))
    end = _date(_("Last day"))
    birth_years = forms.CharField(
        label=_("Birth years of the people concerned"),
        required=False,
        max_length=200,
        help_text=_("Such as 1994, 1996. For a birth before the lunar New Year, give the year before."),
    )
    auspicious_only = forms.BooleanField(label=_("Only days with an auspicious deity"), required=False)
    avoid = _several(_("Also leave out"), lambda: [(taboo.value, label(taboo)) for taboo in OPTIONAL_TABOOS])
    weekdays = _several(_("Only these weekdays"), partial(choices, Weekday))
    deities = _several(_("Only these deities"), partial(choices, Deity))
    officers = _several(_("Only these officers"), partial(choices, Officer))

    def clean_birth_years(self) -> list[str]:
        return re.findall(r"[^\s,;，、；/年]+", self.cleaned_data["birth_years"])
