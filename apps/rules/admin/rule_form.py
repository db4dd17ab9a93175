"""A rule's record as a form. What makes a record valid is left to `apps.rules.library.editing`."""

import re
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect, RelatedFieldWidgetWrapper
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.forms.builder.fields import ConditionField
from apps.charts.ziwei.vocabulary import Palace
from apps.common.api.errors import field_errors
from apps.common.i18n import choices
from apps.rules.library.editing import RecordErrors, plan_edits
from apps.rules.library.history import HistoryEntry, history_of
from apps.rules.library.patterns import patterns_for
from apps.rules.library.records import BILINGUAL, LINKS, PLAIN, Record, new_rule_id, record_for
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Citation, Rule, Source
from apps.rules.vocabulary import Dimension

_FIELD_OF_KEY = LINKS | {"predicts": "event_type", "scope": "condition", "dimension_tags": "dimension"}


def _dimensions() -> list[tuple[str, str]]:
    return choices(Dimension)


class _CitationForm(forms.Form):
    source = forms.ModelChoiceField(Source.objects.none(), label=_("Source"), required=False)
    locator = forms.CharField(label=_("Locator"), max_length=200, required=False)
    quotation = forms.CharField(
        label=_("Quotation"), max_length=2000, required=False, widget=forms.Textarea({"rows": 1})
    )

    def __init__(self, *args: Any, editor: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        link: Any = Citation._meta.get_field("source")
        field: Any = self.fields["source"]
        picker = AutocompleteSelect(link, admin.site)
        field.widget = RelatedFieldWidgetWrapper(picker, link.remote_field, admin.site, can_add_related=True)
        field.queryset = Source.objects.readable_by(editor).defer("full_text")

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("locator") or given.get("quotation")) and not given.get("source") and not self.errors:
            self.add_error("source", _("Choose the source."))


_Citations = forms.formset_factory(_CitationForm, can_delete=True, max_num=20, absolute_max=40)


class RuleForm(forms.ModelForm[Rule]):
    editor: User

    condition = ConditionField(label=_("Condition"), initial={"palace": Palace.MING.value}, preview_fields=("school",))
    dimension = forms.ChoiceField(
        label=_("Main dimension"),
        choices=_dimensions,
        initial=Dimension.GENERAL.value,
        help_text=_("A reading files the rule under this one."),
    )
    other_dimensions = forms.MultipleChoiceField(
        label=_("Other dimensions"), choices=_dimensions, required=False, widget=forms.CheckboxSelectMultiple
    )
    keyword_list = forms.CharField(label=_("Keywords"), required=False, help_text=_("Separate them with commas."))
    reason = forms.CharField(
        label=_("Reason"), required=False, max_length=500, help_text=_("Kept in history. A change of state needs one.")
    )
    opened_revision = forms.IntegerField(widget=forms.HiddenInput, initial=0, required=False)
    overwritten_revision = forms.IntegerField(required=False)

    class Meta:
        help_texts = {
            "claim_zh": _(
                "One plain sentence that a person can judge true or false of their life. "
                "Changing it, or the condition, starts a new version with empty statistics."
            ),
            "supersedes": _("A reading leaves these out when this rule applies."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_stale = False
        self._was: Record = {} if self.instance._state.adding else record_for(self.instance, self.editor)
        if self._was:
            self.initial = {
                **self.initial,
                **{link: self._was[key] for key, link in LINKS.items()},
                "dimension": self._was["dimension_tags"][0],
                "other_dimensions": self._was["dimension_tags"][1:],
                "keyword_list": ", ".join(self._was["keywords"]),
                "opened_revision": self._was["revision"],
            }
        else:
            self.fields["id"].required = False
            self.fields["id"].help_text = _("Leave it empty to have one made.")
        builder = cast("ConditionField", self.fields["condition"])
        builder.offer(patterns_for(self.editor))
        builder.widget.preview_url = f"{reverse('admin:rules_rule_preview')}?rule={self.instance.pk}"
        self.citations = _Citations(
            self.data if self.is_bound else None,
            initial=self._was.get("source_refs"),
            prefix="citations",
            form_kwargs={"editor": self.editor},
        )

    def evidence(self) -> str:
        return str(statistics_json(figures_of(self.instance.current), signed_in=True)["note"])

    def missed_changes(self) -> list[HistoryEntry]:
        opened = self.cleaned_data.get("opened_revision") or 0
        return [entry for entry in history_of(self.instance, self.editor) if entry.change.revision > opened]

    def clean_id(self) -> str:
        if Rule.objects.filter(pk=self.cleaned_data["id"]).exists():
            raise forms.ValidationError(_("This id is taken."))
        return self.cleaned_data["id"] or new_rule_id()

    def clean(self) -> None:
        if not self.citations.is_valid():
            self.add_error(None, _("Correct the citations."))
        if self.errors:
            return
        self.record = self._as_record()
        try:
            plan_edits([self.record], by=self.editor)
        except RecordErrors as batch:
            for path, sentence in field_errors(batch.errors[0]):
                self.is_stale |= path == "revision"
                if path != "revision":
                    self.add_error(self._field_at(path), sentence)
        if self.is_stale:
            self.add_error(None, _("Someone else changed this rule after you opened it, so nothing was saved."))
        elif self._was and self._was["state"] != self.record["state"] and not self.cleaned_data["reason"]:
            self.add_error("reason", _("Say why the state changes."))

    def _post_clean(self) -> None:
        """The instance stays as it is stored: `save_rule` writes the record."""

    def _as_record(self) -> Record:
        given = self.cleaned_data
        predicts = {"event_type": given["event_type"], "valence": given["valence"] or None}
        cited = [row for form in self.citations if (row := form.cleaned_data).get("source") and not row["DELETE"]]
        return {
            "id": self._was.get("id") or given["id"],
            **{key: given[key] for key in PLAIN if key in given},
            **{key: {"zh": given[f"{key}_zh"], "en": given[f"{key}_en"]} for key in BILINGUAL},
            **{key: [rule.pk for rule in given[link]] for key, link in LINKS.items()},
            "condition": given["condition"].as_json(),
            "dimension_tags": self._dimension_tags(),
            "keywords": self._keywords(),
            "school": given["school"].pk,
            "predicts": predicts if given["event_type"] else None,
            "source_refs": [
                {"source": row["source"].pk, "locator": row["locator"], "quotation": row["quotation"]} for row in cited
            ],
            "revision": given["overwritten_revision"] or given["opened_revision"] or 0,
        }

    def _dimension_tags(self) -> list[str]:
        """Check boxes have no order, so the tags that stay keep theirs."""
        others = self.cleaned_data["other_dimensions"]
        kept = [tag for tag in self._was.get("dimension_tags", ()) if tag in others]
        return [self.cleaned_data["dimension"], *kept, *others]

    def _keywords(self) -> list[str]:
        if "keyword_list" not in self.changed_data:
            return list(self._was.get("keywords", ()))
        return [word.strip() for word in re.split("[,，、;；]", self.cleaned_data["keyword_list"]) if word.strip()]

    def _field_at(self, path: str) -> str | None:
        key = path.partition(".")[0]
        names = (path.replace(".", "_"), (_FIELD_OF_KEY | {"keywords": "keyword_list"}).get(key, key))
        return next((name for name in names if name in self.fields), None)
