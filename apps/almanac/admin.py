"""Rulesets in admin. The form is checked by the same loader as the shipped files."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from apps.almanac.calendar.cycle import BRANCHES
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.deities import Classification, Deity
from apps.almanac.days.ruleset import MonthBasis, Ruleset, read_ruleset
from apps.almanac.models import DayRuleset
from apps.almanac.services.rulesets import find_ruleset, release, shipped_rulesets
from apps.common.forms import show_errors
from apps.common.i18n import choices
from apps.common.text.messages import InputError

EVIDENCE_FIELDS = ("source_id", "method", "profile")
_SLOT_KEYS = ("id", "name", "classification")
SLOT_FIELDS = tuple(tuple(f"slot_{place}_{key}" for key in _SLOT_KEYS) for place in range(12))
OFFSET_FIELDS = tuple(f"offset_{branch}" for branch in BRANCHES)


def initial_from(ruleset: Ruleset) -> dict[str, Any]:
    initial: dict[str, Any] = {"calendar": ruleset.calendar, "month_basis": ruleset.month_basis}
    for names, slot in zip(SLOT_FIELDS, ruleset.cycle, strict=True):
        initial.update(zip(names, (slot.deity, slot.name, slot.classification), strict=True))
    initial.update(zip(OFFSET_FIELDS, ruleset.starts, strict=True))
    return initial | {name: getattr(ruleset.evidence, name) for name in EVIDENCE_FIELDS}


class RulesetForm(forms.ModelForm[DayRuleset]):
    calendar = forms.ChoiceField(label=_("Lunar calendar"), choices=partial(choices, LunarCalendar))
    month_basis = forms.ChoiceField(label=_("The month that picks the deity"), choices=partial(choices, MonthBasis))
    source_id = forms.CharField(label=_("Source"), max_length=100)
    method = forms.CharField(label=_("Method"), max_length=100)
    profile = forms.CharField(label=_("Profile"), max_length=100)
    release = forms.BooleanField(
        label=_("Release it"), required=False, help_text=_("Everyone can then use it, and nobody can change it.")
    )

    class Meta:
        model = DayRuleset
        fields = ["id"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.definition:
            self.initial = initial_from(self.instance.ruleset) | dict(self.initial)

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
        data = self.cleaned_data
        return {
            "id": data.get("id", self.instance.pk),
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


_HOW_IT_IS_READ = _("A day's deity stands at its month's offset plus the day's branch, counted from 0 at 子.")
_DRAFT = (
    (None, {"fields": ("id", "calendar", "month_basis", *EVIDENCE_FIELDS)}),
    (_("The cycle of deities"), {"fields": SLOT_FIELDS}),
    (
        _("Each month's offset"),
        {"description": _HOW_IT_IS_READ, "fields": [OFFSET_FIELDS[row : row + 3] for row in range(0, 12, 3)]},
    ),
    (None, {"fields": ("release",)}),
)
_RELEASED = ((None, {"fields": ("id", "released_at", "copy", "table")}),)


@admin.register(DayRuleset)
class DayRulesetAdmin(admin.ModelAdmin[DayRuleset]):
    form = RulesetForm
    list_display = ("id", "released_at", "copy")
    actions = ("release_drafts",)

    def get_fieldsets(self, request: HttpRequest, obj: DayRuleset | None = None) -> Any:
        return _RELEASED if obj and obj.released_at else _DRAFT

    def get_readonly_fields(self, request: HttpRequest, obj: DayRuleset | None = None) -> tuple[str, ...]:
        return ("id", "released_at", "copy", "table") if obj else ()

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        original = DayRuleset.objects.filter(pk=request.GET.get("copy", "").replace("\0", "")).first()
        return initial_from(original.ruleset if original else find_ruleset())

    def has_change_permission(self, request: HttpRequest, obj: DayRuleset | None = None) -> bool:
        return not (obj and obj.released_at) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: DayRuleset | None = None) -> bool:
        return not (obj and obj.released_at) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: DayRuleset, form: RulesetForm, change: bool) -> None:
        if form.cleaned_data["release"]:
            release(obj)
        else:
            obj.save()

    @admin.display(description=_("Copy"))
    def copy(self, row: DayRuleset) -> str:
        add = reverse("admin:almanac_dayruleset_add")
        return format_html('<a href="{}?copy={}">{}</a>', add, row.pk, _("Copy to a new id"))

    @admin.display(description=_("Table"))
    def table(self, row: DayRuleset) -> str:
        ruleset = row.ruleset
        months = [(month, [ruleset.day_deity(month, day) for day in BRANCHES]) for month in BRANCHES]
        return render_to_string("almanac/ruleset_table.html", {"ruleset": ruleset, "months": months})

    @admin.action(description=_("Release the selected drafts, for good"), permissions=["change"])
    def release_drafts(self, request: HttpRequest, rows: QuerySet[DayRuleset]) -> None:
        for draft in rows.filter(released_at=None):
            release(draft)
            self.log_change(request, draft, "Released.")
            self.message_user(request, _("%(id)s is released.") % {"id": draft.pk})
