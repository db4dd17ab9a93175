"""What forms share: showing errors at their fields, and uploading a table."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.common.api.errors import faults
from apps.common.tables import ENCODINGS, MAX_BYTES
from apps.common.text.messages import InputError

_T = TypeVar("_T")


def _first_part(path: str) -> str:
    return path.partition(".")[0]


def show_errors(
    form: forms.BaseForm, error: InputError | ValidationError, field_for: Callable[[str], str | None] = _first_part
) -> None:
    """Put each fault at its visible field, or else above the form. `field_for` names the field of a dotted path."""
    for fault in faults(error):
        name = field_for(fault.attr or "")
        is_shown = name in form.fields and not form[name].is_hidden
        form.add_error(name if is_shown else None, forms.ValidationError(fault.detail, fault.code))


class QuestionForm(forms.Form):
    def answer(self, ask: Callable[[dict[str, Any]], _T]) -> _T | None:
        """What `ask` makes of the fields that were filled in; or None, with its faults on the form."""
        if not self.is_valid():
            return None
        try:
            return ask({name: value for name, value in self.cleaned_data.items() if value not in ("", None)})
        except (InputError, ValidationError) as error:
            show_errors(self, error)
            return None


class TableUploadForm(forms.Form):
    file = forms.FileField(label=_("File"), max_length=255)
    encoding = forms.ChoiceField(
        label=_("Encoding"),
        choices=list(ENCODINGS.items()),
        required=False,
        help_text=_("For CSV only. Excel saves Big5 in Taiwan and Hong Kong, and GB18030 in mainland China."),
    )

    def clean_encoding(self) -> str:
        return self.cleaned_data["encoding"] or "utf-8"

    def content(self) -> bytes:
        """One byte past the limit is enough for the reader to refuse it."""
        return bytes(self.cleaned_data["file"].read(MAX_BYTES + 1))

    def refuse(self, error: InputError) -> None:
        show_errors(self, error)
