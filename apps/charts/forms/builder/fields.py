"""`ConditionField`. A page that shows one includes `{{ form.media }}`."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from django import forms
from django.template.loader import render_to_string
from django.urls import reverse_lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.forms.builder.language import language_json
from apps.charts.services.patterns import shipped_patterns
from apps.common.i18n import say
from apps.common.text.messages import InputError, Message, gettext_noop

_MAX_CHARACTERS = 100_000


def read_json(text: str) -> Any:
    """What was typed in the JSON view. Raises `InputError`."""
    if len(text) > _MAX_CHARACTERS:
        fault = Message(gettext_noop("Expected text of at most %(limit)s characters."), limit=_MAX_CHARACTERS)
        raise InputError("condition", fault, "too_large")
    try:
        return orjson.loads(text or "{}")
    except orjson.JSONDecodeError as error:
        template = gettext_noop("This is not JSON: see line %(line)s, column %(column)s.")
        raise InputError("condition", Message(template, line=error.lineno, column=error.colno)) from error


class ConditionWidget(forms.Textarea):
    """The textarea holds the JSON that is sent, and is all that shows without the script."""

    class Media:
        css = {"all": ("css/builder.css",)}
        js = (forms.Script("js/builder.js", type="module"),)

    def __init__(self, preview_url: Any, preview_fields: Sequence[str], has_scope: bool) -> None:
        super().__init__({"rows": 10, "spellcheck": "false"})
        self.preview_url, self.preview_fields, self.has_scope = preview_url, preview_fields, has_scope
        self.patterns: Mapping[str, Pattern] | None = None

    def use_required_attribute(self, initial: Any) -> bool:
        return False  # the textarea is hidden, so the browser could not show its “required” message

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        context = {
            "textarea": super().render(name, value, attrs, renderer),
            "language": language_json(self.patterns or shipped_patterns()),
            "widget": self,
        }
        return render_to_string("builder/widget.html", context)


class ConditionField(forms.Field):
    """Cleans to a `Condition`, or to None when it is optional and empty. Its initial value is JSON data.

    `preview_fields` names the form's other controls that are sent to `preview_url` with the condition.
    """

    widget: ConditionWidget

    def __init__(
        self,
        *,
        preview_url: Any = reverse_lazy("condition-preview"),  # noqa: B008
        preview_fields: Sequence[str] = (),
        has_scope: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(widget=ConditionWidget(preview_url, preview_fields, has_scope), **options)

    def offer(self, patterns: Mapping[str, Pattern]) -> None:
        """The patterns that the condition may name, in place of just the shipped ones."""
        self.widget.patterns = patterns

    def prepare_value(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        return orjson.dumps(value, option=orjson.OPT_INDENT_2).decode() if value else ""

    def to_python(self, value: Any) -> Condition | None:
        try:
            data = read_json(self.prepare_value(value).strip())
            condition = parse(data, self.widget.patterns or shipped_patterns())
        except InputError as error:
            raise forms.ValidationError(say(error.message), error.code) from error
        return condition if len(condition.as_json()) > 1 else None  # an empty condition still has its scope

    def validate(self, value: Condition | None) -> None:
        if value is None and self.required:
            raise forms.ValidationError(_("Choose a palace, or add a requirement."), "required")

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return self.to_python(initial) != self.to_python(data)
        except forms.ValidationError:
            return True
