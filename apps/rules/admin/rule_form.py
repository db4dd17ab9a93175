"""A rule's record as a form. What makes a record valid is left to `apps.rules.library`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect, RelatedFieldWidgetWrapper
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.text import capfirst, format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.charts.forms.builder.fields import ConditionField, read_json
from apps.charts.ziwei.vocabulary import Palace
from apps.common.errors import InputErrors, each_error
from apps.common.forms import show_errors
from apps.common.i18n import choices, label, say
from apps.common.text.messages import InputError
from apps.rules.library.history import HistoryEntry, condition_text, history_of
from apps.rules.library.patterns import patterns_for
from apps.rules.library.planning import BatchError, plan_records
from apps.rules.library.records import LINKS, TEXT_PARTS, Json, RuleRecord, new_rule_id, record_for
from apps.rules.library.refinements import Lineage
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.models import Axis, Citation, Rule, RuleText, Source
from apps.rules.serializers import id_of, try_record
from apps.rules.vocabulary import Dimension, TextLanguage, Topic, Visibility

STANCE_FIELDS = ("stance", "second_stance")
_AS_GIVEN = (
    *("description", "text_mode", "source_language", "valence", "consensus_label", "state", "visibility"),
    *("requires_human_review", "model_written", "is_rewording"),
)
_FIELD_OF_KEY = LINKS | {
    "predicts": "event_type",
    "scope": "condition",
    "own_condition": "condition",
    "dimension_tags": "dimension",
    "keywords": "keyword_list",
    "stances": "stance",
    "topics": "topics_for",
}


def text_fields(
    *parts: str, languages: tuple[TextLanguage, ...] = (TextLanguage.ZH, TextLanguage.EN)
) -> tuple[str, ...]:
    return tuple(f"{part}_{language}" for part in parts for language in languages)


def _text_field(part: str, language: TextLanguage) -> forms.CharField:
    column: Any = RuleText._meta.get_field(part)
    name = format_lazy("{} ({})", capfirst(column.verbose_name), lazy(label, str)(language))
    attributes = {"lang": "zh-Hant" if language is TextLanguage.ZH else language.value}
    if column.max_length:
        widget: forms.Widget = forms.TextInput({"class": "vTextField", **attributes})
    else:
        widget = forms.Textarea({"rows": 3, "class": "vLargeTextField", **attributes})
    return forms.CharField(label=name, max_length=column.max_length, required=False, widget=widget)


def _stances() -> Iterator[Any]:
    yield "", "—"
    for axis in Axis.objects.order_by("pk"):
        yield axis.pk, [(f"{axis.pk} {side}", axis.side(side)) for side in (1, -1)]


def _check_boxes(name: Any, kind: type[Dimension | Topic], **options: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=name, choices=partial(choices, kind), required=False, widget=forms.CheckboxSelectMultiple, **options
    )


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

    def has_changed(self) -> bool:
        """A citation that a new refinement starts with is read even if it is sent back as it came."""
        return bool(self.initial) or super().has_changed()

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("locator") or given.get("quotation")) and not given.get("source") and not self.errors:
            self.add_error("source", _("Choose the source."))


_Citations = forms.formset_factory(_CitationForm, can_delete=True, max_num=20, absolute_max=40)


class _ClauseField(ConditionField):
    """Cleans to JSON. A refinement's clause can only be checked inside its parent's, when the record is."""

    def to_python(self, value: Any) -> Any:
        try:
            clause = read_json(self.prepare_value(value).strip())
        except InputError as error:
            raise forms.ValidationError(say(error.message), error.code) from error
        return None if isinstance(clause, dict) and clause.keys() <= {"scope"} else clause


_TextFields: Any = type(
    "_TextFields",
    (forms.Form,),
    {f"{part}_{language}": _text_field(part, language) for part in TEXT_PARTS for language in TextLanguage},
)


class RuleForm(forms.ModelForm[Rule], _TextFields):
    editor: User
    suggested_reason = ""

    condition = _ClauseField(
        label=_("Condition"), initial={"palace": Palace.MING.value}, preview_fields=("school", "refines")
    )
    is_rewording = forms.BooleanField(
        label=_("Mere rewording"),
        required=False,
        help_text=_("The claim and interpretation mean what they did, so keep the version and its record."),
    )
    stance = forms.ChoiceField(label=_("Stance"), choices=_stances, required=False)
    second_stance = forms.ChoiceField(label=_("Second stance"), choices=_stances, required=False)
    topics_for = _check_boxes(_("Speaks for"), Topic)
    topics_against = _check_boxes(_("Speaks against"), Topic)
    dimension = forms.ChoiceField(
        label=_("Main dimension"),
        choices=partial(choices, Dimension),
        initial=Dimension.GENERAL.value,
        help_text=_("A reading files the rule under this one."),
    )
    other_dimensions = _check_boxes(_("Other dimensions"), Dimension)
    keyword_list = forms.CharField(label=_("Keywords"), required=False, help_text=_("Separate them with commas."))
    reason = forms.CharField(
        label=_("Reason"), required=False, max_length=500, help_text=_("Kept in history. A change of state needs one.")
    )
    opened_revision = forms.IntegerField(widget=forms.HiddenInput, initial=0, required=False)
    overwritten_revision = forms.IntegerField(required=False)

    class Meta:
        help_texts = {
            "refines": _("A refinement holds only where its parent does. Its condition is what it adds."),
            "source_language": _("The other languages are translations, and editing them never starts a version."),
            "supersedes": _("A reading leaves these out when this rule applies."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_stale = False
        self._was = None if self.instance._state.adding else record_for(self.instance, self.editor)
        self.parent = self._parent()
        starts_as = self._was or (record_for(self.parent, self.editor) if self.parent else None)
        if self._was:
            self.initial = {
                **self.initial,
                **_filing(self._was),
                **_contents(self._was),
                "reason": self.suggested_reason,
            }
        else:
            inherited: Json = _filing(starts_as) | {"condition": {}} if starts_as else {"school": "classical"}
            self.initial = {**inherited, **self.initial}
            self.fields["id"].required = False
            self.fields["id"].help_text = _("Leave it empty to have one made.")
            self.fields["is_rewording"].widget = forms.HiddenInput()
        self.citations = _Citations(
            self.data if self.is_bound else None,
            initial=starts_as.as_json()["source_refs"] if starts_as else None,
            prefix="citations",
            form_kwargs={"editor": self.editor},
        )
        if not self.parent:
            self.fields["text_mode"].widget = forms.HiddenInput()
        self._set_up_builder()
        self._explain_fields()

    def _parent(self) -> Rule | None:
        given = self.data if self.is_bound else self.initial
        return Rule.objects.readable_by(self.editor).filter(pk=id_of(given, "refines")).first()

    def _set_up_builder(self) -> None:
        builder = cast("ConditionField", self.fields["condition"])
        builder.offer(patterns_for(self.editor))
        builder.widget.preview_url = f"{reverse('admin:rules_rule_preview')}?rule={self.instance.pk}"
        if self.parent:
            builder.widget.has_scope = False
            builder.label = _("Own condition")
            builder.help_text = format_html(
                gettext("It is added to its parent's, on the same palace unless it names another: {}"),
                condition_text(self.parent.condition, self.editor),
            )

    def _explain_fields(self) -> None:
        self.fields["claim_zh"].help_text = _(
            "One plain sentence that a person can judge true or false of their life. Changing the condition, or the "
            "claim or interpretation in the source language, starts a new version with empty statistics."
        )
        self.fields["visibility"].help_text = _(
            "An “Author only” rule stays off your client links, unless you choose otherwise on the rule's own page."
        )
        self.fields["second_stance"].help_text = format_html(
            '{} <a href="{}" target="_blank">{}</a>',
            _("Stances tell a reading which statements repeat or oppose each other."),
            reverse("admin:rules_axis_add"),
            _("Add an axis"),
        )

    def evidence(self) -> str:
        return str(statistics_json(figures_of(self.instance.current), signed_in=True)["note"])

    def source_warnings(self) -> list[str]:
        """Of the editor's own sources, those that are private while the rule is not, or the reverse."""
        is_private = self.instance.visibility == Visibility.PRIVATE
        own = Source.objects.filter(citations__rule=self.instance.pk, owner=self.editor).defer("full_text").distinct()
        if is_private:
            text = gettext("This rule is private, but members can read its source “%(name)s”, with any full text.")
        else:
            text = gettext("Only you can see the source “%(name)s”, so others read this rule without it.")
        return [text % {"name": each} for each in own if (each.visibility == Visibility.PRIVATE) != is_private]

    def refinements(self) -> list[tuple[int, Rule]]:
        """Each with its depth under this rule, and before its own."""
        lineage = Lineage.stored()
        below = list(lineage.descendants(self.instance.pk))
        readable, top = Rule.objects.readable_by(self.editor).in_bulk(below), lineage.depth(self.instance.pk)
        return [(lineage.depth(pk) - top, readable[pk]) for pk in below if pk in readable]

    def missed_changes(self) -> list[HistoryEntry]:
        opened = self.cleaned_data.get("opened_revision") or 0
        return [entry for entry in history_of(self.instance, self.editor) if entry.change.revision > opened]

    def clean_id(self) -> str:
        if Rule.objects.filter(pk=self.cleaned_data["id"]).exists():
            raise forms.ValidationError(_("This id is taken."))
        return self.cleaned_data["id"] or new_rule_id()

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.citations.is_valid():
            self.add_error(None, _("Correct the citations."))
        if set(given.get("topics_for", ())) & set(given.get("topics_against", ())):
            self.add_error("topics_against", _("A rule cannot speak both for and against one topic."))
        if len({axis for axis, _side in self._stances()}) < len(self._stances()):
            self.add_error("second_stance", _("Choose a different axis."))
        if self.errors:
            return
        self.record = try_record(self._as_json())
        try:
            plan_records([self.record], by=self.editor)
        except BatchError as batch:
            self._show(each_error(batch.errors[0]))
        if self._was and self._was.state != given.get("state") and not given["reason"] and not self.is_stale:
            self.add_error("reason", _("Say why the state changes."))

    def _show(self, errors: list[InputError]) -> None:
        self.is_stale = any(error.field == "revision" for error in errors)
        if self.is_stale:
            self.add_error(None, _("This rule changed after you opened it, so nothing was saved."))
        else:
            show_errors(self, InputErrors(errors), self._field_at)

    def _post_clean(self) -> None:
        """The instance stays as it is stored: `save_record` writes the record."""

    def _as_json(self) -> Json:
        given, clause = self.cleaned_data, self.cleaned_data["condition"]
        predicts = {"event_type": given["event_type"], "valence": given["event_valence"] or None}
        cited = [row for form in self.citations if (row := form.cleaned_data).get("source") and not row["DELETE"]]
        if given["refines"] and isinstance(clause, dict):
            own = {key: value for key, value in clause.items() if key != "scope"}
            conditions = {"refines": given["refines"].pk, "own_condition": own}
        else:
            conditions = {"condition": clause}
        return {
            "id": self._was.id if self._was else given["id"],
            **conditions,
            **{key: given[key] for key in _AS_GIVEN},
            **{part: {each.value: given[f"{part}_{each}"] for each in TextLanguage} for part in TEXT_PARTS},
            **{key: [rule.pk for rule in given[link]] for key, link in LINKS.items()},
            "stances": dict(self._stances()),
            "topics": dict.fromkeys(given["topics_for"], 1) | dict.fromkeys(given["topics_against"], -1),
            "dimension_tags": self._dimension_tags(),
            "keywords": self._keywords(),
            "school": given["school"].pk,
            "predicts": predicts if given["event_type"] else None,
            "source_refs": [
                {"source": row["source"].pk, "locator": row["locator"], "quotation": row["quotation"]} for row in cited
            ],
            "revision": given["overwritten_revision"] or given["opened_revision"] or 0,
        }

    def _stances(self) -> list[tuple[str, int]]:
        chosen = (choice.split() for name in STANCE_FIELDS if (choice := self.cleaned_data.get(name)))
        return [(axis, int(side)) for axis, side in chosen]

    def _dimension_tags(self) -> list[str]:
        """Check boxes have no order, so the tags that stay keep theirs."""
        others = self.cleaned_data["other_dimensions"]
        kept = [tag for tag in (self._was.dimension_tags if self._was else ()) if tag in others]
        return list(dict.fromkeys([self.cleaned_data["dimension"], *kept, *others]))

    def _keywords(self) -> list[str]:
        if self._was and "keyword_list" not in self.changed_data:
            return list(self._was.keywords)
        return [word.strip() for word in re.split("[,，、;；]", self.cleaned_data["keyword_list"]) if word.strip()]

    def _field_at(self, path: str) -> str | None:
        key = path.partition(".")[0]
        names = (path.replace(".", "_"), _FIELD_OF_KEY.get(key, key))
        return next((name for name in names if name in self.fields), None)


def _filing(record: RuleRecord) -> Json:
    """The initial values that a new refinement also takes from its parent."""
    return {
        "school": record.school,
        "consensus_label": record.consensus_label,
        "dimension": record.dimension_tags[0],
        "other_dimensions": list(record.dimension_tags[1:]),
        "keyword_list": ", ".join(record.keywords),
        "visibility": record.visibility,
    }


def _contents(record: RuleRecord) -> Json:
    return {
        "condition": record.own_condition or record.condition,
        **{f"{part}_{language}": text for part in TEXT_PARTS for language, text in record.by_language(part).items()},
        **dict(zip(STANCE_FIELDS, (f"{axis} {side}" for axis, side in record.stances.items()), strict=False)),
        "topics_for": [topic for topic, side in record.topics.items() if side > 0],
        "topics_against": [topic for topic, side in record.topics.items() if side < 0],
        **{link: sorted(getattr(record, key)) for key, link in LINKS.items()},
        "opened_revision": record.revision,
    }
