"""A form that edits stored values never overwrites what was saved after it was opened."""

from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _


class MergingForm(forms.Form):
    """Give it what is stored now as `initial`, bound or not, and put `{{ form.opened }}` in its template.

    A field that was left alone takes the newer value. One that was changed on both sides gets an error that quotes
    the newer value, and sending the form again then replaces it.
    """

    inseparable: tuple[str, ...] = ()  # fields that make sense only together: a change to one is a change to all

    def subject(self) -> str:
        """What the fields are about, if it can change under them. If it does, the form is shown again."""
        return ""

    def opened(self) -> str:
        """A hidden input with a digest of each stored value."""
        digests = " ".join(f"{name}:{_digest(text)}" for name, text in self._stored().items())
        return forms.HiddenInput().render(self._opened_name, digests)

    def full_clean(self) -> None:
        clashes = self._merge() if self.is_bound else {}
        super().full_clean()
        for name, fault in clashes.items():
            self.add_error(name or None, forms.ValidationError(fault, "stale"))

    @property
    def _opened_name(self) -> str:
        return f"opened_{type(self).__name__.strip('_').lower()}"

    def _stored(self) -> dict[str, str]:
        return {"": self.subject()} | {field.name: _text(field.field.prepare_value(field.initial)) for field in self}

    def _merge(self) -> dict[str, str]:
        opened = dict(each.partition(":")[::2] for each in self.data.get(self._opened_name, "").split())
        newer = {name: text for name, text in self._stored().items() if opened.get(name) not in (None, _digest(text))}
        if "" in newer:
            return {"": _("This page changed after you opened it, so nothing was saved. Check it, and save again.")}
        data, clashes = self.data.copy(), {}  # type: ignore[attr-defined]
        edited = {field.name for field in self if _digest(_text(field.data)) != opened.get(field.name)}
        if not edited.isdisjoint(self.inseparable):
            edited.update(self.inseparable)
        for name, stored in newer.items():
            field = self[name]
            if name not in edited and not isinstance(field.data, list):
                data[field.html_name] = stored
            elif _text(field.data) != stored and not field.is_hidden:
                fault = _("After you opened this page, this was saved as “%(value)s”. Save again to replace it.")
                clashes[name] = fault % {"value": self._in_words(name, stored)}
        self.data = data
        return clashes

    def _in_words(self, name: str, value: str) -> str:
        return next((str(label) for key, label in getattr(self.fields[name], "choices", ()) if key == value), value)


def _text(value: Any) -> str:
    """As a browser would send it back."""
    if value is None or value is False:
        return ""
    if isinstance(value, list | tuple):
        return ", ".join(sorted(map(str, value)))
    return "on" if value is True else str(value).replace("\r\n", "\n").strip()


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
