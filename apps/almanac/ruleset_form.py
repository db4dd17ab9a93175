"""A draft ruleset's form in admin. It is checked by the same loader as the shipped files."""

from dataclasses import asdict
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.almanac.calendar.cycle import BRANCHES
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.deities import Classification, Deity
from apps.almanac.days.ruleset import MonthBasis, Ruleset, read_ruleset
from apps.almanac.models import DayRuleset
from apps.almanac.presenters.words import ruleset_name
from apps.almanac.services.rulesets import offered_rulesets, shipped_rulesets
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.text.messages import InputError

EVIDENCE_FIELDS = ("source_id", "method", "profile")
_SLOT_KEYS = ("id", "name", "classification")
SLOT_FIELDS = tuple(tuple(f"slot_{place}_{key}" for key in _SLOT_KEYS) for place in range(12))
OFFSET_FIELDS = tuple(f"offset_{branch}" for branch in BRANCHES)


def copied_from(ruleset: Ruleset) -> dict[str, Any]:
    """A copy starts with the table, but must give its own name and source."""
    initial: dict[str, Any] = {"calendar": ruleset.calendar, "month_basis": ruleset.month_basis}
    for names, slot in zip(SLOT_FIELDS, ruleset.cycle, strict=True):
        initial.update(zip(names, (slot.deity, slot.name, slot.classification), strict=True))
    initial.update(zip(OFFSET_FIELDS, ruleset.starts, strict=True))
    return initial | {"method": ruleset.evidence.method}


class RulesetForm(forms.ModelForm[DayRuleset]):
    name = forms.CharField(
        label=pgettext_lazy("of a ruleset", "Name"), max_length=60, help_text=_("Readers see this in the menus.")
    )
    calendar = forms.ChoiceField(label=_("Lunar calendar"), choices=partial(choices, LunarCalendar))
    month_basis = forms.ChoiceField(label=_("The month that picks the deity"), choices=partial(choices, MonthBasis))
    source_id = forms.CharField(
        label=_("Source"), max_length=100, help_text=_("The book or teacher that this table comes from.")
    )
    method = forms.CharField(label=_("Method"), max_length=100)
    profile = forms.CharField(
        label=_("Profile"),
        max_length=100,
        required=False,
        help_text=_("Which edition or variant of it. By default, the id."),
    )
    release = forms.BooleanField(label=_("Release it"), required=False, help_text=_("You will be asked to confirm."))

    class Meta:
        model = DayRuleset
        fields = ["id"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.definition:
            draft = self.instance.ruleset
            self.initial = copied_from(draft) | asdict(draft.evidence) | {"name": ruleset_name(draft), **self.initial}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name in map(ruleset_name, offered_rulesets()):
            raise forms.ValidationError(_("A ruleset on the menus already has this name."))
        return name

    def clean_id(self) -> str:
        id_: str = self.cleaned_data["id"]
        if id_ in shipped_rulesets():
            raise forms.ValidationError(_("A released ruleset cannot be changed. Copy it to a new id."))
        return id_

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        try:
            self.instance.definition = read_ruleset(self._definition()).as_json()
        except InputError as error:
            show_errors(self, error, _field_at)

    def _definition(self) -> dict[str, Any]:
        id_ = self.cleaned_data.get("id", self.instance.pk)
        data = self.cleaned_data | {"profile": self.cleaned_data["profile"] or id_}
        return {
            "id": id_,
            "name": data["name"],
            "own_hours": True,
            "calendar": data["calendar"],
            "month_basis": data["month_basis"],
            "day_deity_meta": {name: data[name] for name in EVIDENCE_FIELDS},
            "day_deity_rule_set": {
                "cycle": [dict(zip(_SLOT_KEYS, map(data.get, names), strict=True)) for names in SLOT_FIELDS],
                "month_group_start_by_chi": {branch.value: data[f"offset_{branch}"] for branch in BRANCHES},
            },
        }


def _field_at(path: str) -> str:
    """The form's field for a path in a ruleset's definition."""
    name = path.replace("day_deity_rule_set.cycle", "slot").replace(".", "_")
    return name.replace("day_deity_rule_set_month_group_start_by_chi", "offset")


def _table_fields() -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for place, (deity, name, classification) in enumerate(SLOT_FIELDS):
        fields[deity] = forms.ChoiceField(label=str(place), choices=partial(choices, Deity))
        fields[name] = forms.CharField(label=_("Label"), max_length=40)
        fields[classification] = forms.ChoiceField(label=_("Class"), choices=partial(choices, Classification))
    for name, branch in zip(OFFSET_FIELDS, BRANCHES, strict=True):
        fields[name] = forms.IntegerField(label=f"{branch.zh} {branch}")
    return fields


RulesetForm.declared_fields.update(_table_fields())
RulesetForm.base_fields.update(RulesetForm.declared_fields)
