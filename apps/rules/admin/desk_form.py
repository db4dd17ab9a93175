"""What the review desk's one form sends."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.common.i18n import label
from apps.rules.desk.decisions import Action, Decision
from apps.rules.library.records import RuleRecord, SourceRef, Text, record_of
from apps.rules.models import Rule, RuleText
from apps.rules.sources.full_text import MAX_LOCATOR, sources_with_text
from apps.rules.vocabulary import TextLanguage

_PARTS = {"interpretation": 8000, "short_form": 300, "claim": 300}  # with their greatest lengths


class _TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends CRLF, which would look like an edit."""
        return str(super().to_python(value)).replace("\r\n", "\n")


class DeskForm(forms.Form):
    """It has the rule's texts in each language that the rule is written in. A `passage` is `source|locator`."""

    action = forms.TypedChoiceField(choices=[(each, each) for each in Action], coerce=Action)
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    passage = forms.CharField(required=False, max_length=MAX_LOCATOR + 65)
    note = _TextField(label=_("Note"), required=False, max_length=500, widget=forms.Textarea({"rows": 1}))
    is_rewording = forms.BooleanField(label=_("Mere rewording"), required=False)

    def __init__(self, rule: Rule, expert: User, data: Any = None, typed: dict[str, Any] | None = None) -> None:
        self._rule, self._expert, self._record = rule, expert, record_of(rule)
        super().__init__(data, initial=_texts(self._record) | (typed or {}))
        for name, part, language in _places(self._record):
            self.fields[name] = _TextField(
                label=f"{capfirst(RuleText._meta.get_field(part).verbose_name)} · {label(language)}",  # type: ignore[union-attr]
                required=False,
                max_length=_PARTS[part],
                widget=forms.Textarea({"rows": 3 if part == "interpretation" else 1, "lang": language}),
            )

    def text_fields(self) -> list[forms.BoundField]:
        return [self[name] for name, _part, _language in _places(self._record)]

    @property
    def is_stale(self) -> bool:
        return bool(self.cleaned_data.get("revision", self._rule.revision) != self._rule.revision)

    def rewritten(self) -> dict[str, str]:
        """The texts that differ from those of the revision that was opened."""
        opened = self._rule.changes.filter(revision=self.cleaned_data["revision"]).first() if self.is_stale else None
        was = _texts(RuleRecord.from_json(opened.record) if opened else self._record)
        sent = {name: self.cleaned_data[name] for name in was if name in self.data and name in self.cleaned_data}
        return {name: text for name, text in sent.items() if text != was[name]}

    def clean_passage(self) -> SourceRef | None:
        """Never with a quotation: the words stay in the text, with those who may read it."""
        source, _bar, locator = self.cleaned_data["passage"].partition("|")
        if source and (len(locator) > MAX_LOCATOR or not sources_with_text(self._expert).filter(pk=source).exists()):
            raise forms.ValidationError(_("That passage is no longer there. Choose another."))
        return SourceRef(source, locator) if source else None

    def clean(self) -> None:
        action, rewritten = self.cleaned_data.get("action"), self.rewritten()
        if rewritten and action is not Action.REVISE:
            self.add_error(None, _("You have changed the rule's words. Save them, or discard the changes."))
        if rewritten.get(name := f"interpretation_{self._record.source_language}") == "":
            self.add_error(name, self.fields[name].error_messages["required"])

    def decision(self) -> Decision:
        given, rewritten = self.cleaned_data, self.rewritten()
        texts: dict[TextLanguage, Text] = dict(self._record.texts)
        for name, part, language in _places(self._record):
            if name in rewritten:
                texts[language] = texts[language]._replace(**{part: rewritten[name]})
        return Decision(
            given["action"],
            self._rule.pk,
            given["revision"],
            given["passage"],
            given["note"],
            texts,
            given["is_rewording"],
        )


def _places(record: RuleRecord) -> Iterator[tuple[str, str, TextLanguage]]:
    """Each text's field, part and language, the source language first."""
    for language in sorted(record.texts, key=lambda each: (each is not record.source_language, each.order)):
        for part in _PARTS:
            yield f"{part}_{language}", part, language


def _texts(record: RuleRecord) -> dict[str, str]:
    return {name: getattr(record.texts[language], part) for name, part, language in _places(record)}
