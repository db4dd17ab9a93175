"""The form on which a report's paragraphs are reworded, moved, dropped and added."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.practice.consulting.forms import RecordForm, prose_field
from apps.practice.consulting.paragraphs import BOARD, OWN_WORDS, Offer, Paragraph, arranged
from apps.practice.consulting.records import LONGEST_CONTACT, LONGEST_REMARK, LONGEST_SIGNATURE, MOST_PARAGRAPHS
from apps.practice.consulting.reports import offers_for, report_language
from apps.practice.models import Consultation
from apps.rules.vocabulary import Dimension

_PARTS = ("place", "keep", "text", "remark")


@dataclass(frozen=True, slots=True)
class Card:
    """A paragraph and its fields. A table and the board have no `text`."""

    paragraph: Paragraph
    place: forms.BoundField
    keep: forms.BoundField
    text: forms.BoundField | None
    remark: forms.BoundField | None


class ReportForm(RecordForm):
    """Each paragraph has fields named for its key. `add` lists the keys of those to be added."""

    signature = forms.CharField(label=_("Prepared by"), required=False, max_length=LONGEST_SIGNATURE)
    contact = forms.CharField(label=_("Contact line"), required=False, max_length=LONGEST_CONTACT)
    prints_predictions = forms.BooleanField(label=_("Print your predictions"), required=False)
    prints_qimen = forms.BooleanField(label=_("Print the Qimen chart"), required=False)

    def __init__(self, data: Any, consultation: Consultation) -> None:
        super().__init__(None if data is None else data.copy(), consultation)
        if not consultation.predictions:
            del self.fields["prints_predictions"]
        if not consultation.qimen_method:
            del self.fields["prints_qimen"]
        self._general = list(self.fields)
        self._language, self._offers = report_language(consultation), offers_for(consultation)
        paragraphs = arranged(consultation.paragraphs, self._offers, consultation.own_words)
        self._paragraphs = {each.key: each for each in paragraphs}
        self.added: list[str] = [] if data is None else data.getlist("add")
        for place, paragraph in enumerate(paragraphs):
            self._add_fields(paragraph, place)

    def general(self) -> list[forms.BoundField]:
        return [self[name] for name in self._general]

    def cards(self) -> list[Card]:
        """In the order in which they were sent, if they were."""
        places = getattr(self, "cleaned_data", {})
        ordered = sorted(self._paragraphs.values(), key=lambda each: places.get(f"place-{each.key}", 0))
        return [
            Card(
                each,
                self[f"place-{each.key}"],
                self[f"keep-{each.key}"],
                self._field("text", each.key),
                self._field("remark", each.key),
            )
            for each in ordered
        ]

    def more(self) -> list[tuple[Dimension | None, list[Offer]]]:
        """What is not yet in the report: whole paragraphs, and then single statements by dimension."""
        groups: dict[Dimension | None, list[Offer]] = {}
        for key, offer in self._offers.items():
            if key not in self._paragraphs:
                groups.setdefault(offer.group, []).append(offer)
        return list(groups.items())

    def clean(self) -> None:
        if len(self._paragraphs) + len(self._new()) > MOST_PARAGRAPHS:
            fault = _("A report can have at most %(limit)s paragraphs.") % {"limit": MOST_PARAGRAPHS}
            self.add_error(None, fault)
        super().clean()

    def changes(self) -> dict[str, Any]:
        data, edited = self.cleaned_data, []
        for card in self.cards():
            key = card.paragraph.key
            paragraph = card.paragraph.reworded(data.get(f"text-{key}", ""))
            edited.append(replace(paragraph, is_dropped=not data[f"keep-{key}"], remark=data.get(f"remark-{key}", "")))
        # New paragraphs go before the tables that close a report.
        end = max((place + 1 for place, each in enumerate(edited) if not each.offer.table), default=0)
        edited[end:end] = map(Paragraph, self._new())
        return {name: data[name] for name in self._general} | {
            "own_words": data[f"text-{OWN_WORDS}"],
            "paragraphs": [each.as_choice() for each in edited],
        }

    def _new(self) -> list[Offer]:
        wanted = set(self.added) - self._paragraphs.keys()
        return [offer for key, offer in self._offers.items() if key in wanted]

    def _field(self, part: str, key: str) -> forms.BoundField | None:
        return self[name] if (name := f"{part}-{key}") in self.fields else None

    def _add_fields(self, paragraph: Paragraph, place: int) -> None:
        key, offer = paragraph.key, paragraph.offer
        fields: dict[str, forms.Field] = {
            "place": forms.IntegerField(widget=forms.HiddenInput),
            "keep": forms.BooleanField(required=False),
        }
        if key != BOARD and not offer.table:
            fields["text"] = prose_field(_("In your own words") if key == OWN_WORDS else offer.heading, 3)
            fields["text"].widget.attrs |= {"lang": self._language, "aria-label": fields["text"].label}
        if offer.table or offer.group or paragraph.remark:
            fields["remark"] = prose_field(_("Your remark"), 1, limit=LONGEST_REMARK)
            fields["remark"].widget.attrs |= {"placeholder": _("Your remark"), "aria-label": _("Your remark")}
        stored = dict(zip(_PARTS, (place, not paragraph.is_dropped, paragraph.text, paragraph.remark), strict=True))
        was_not_on_the_page = self.is_bound and f"place-{key}" not in self.data
        for part, field in fields.items():
            name = f"{part}-{key}"
            self.fields[name], self.initial[name] = field, stored[part]
            if was_not_on_the_page:
                self.data.setdefault(name, "" if stored[part] is False else str(stored[part]))  # type: ignore[attr-defined]
