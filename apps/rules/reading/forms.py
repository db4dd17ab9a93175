"""What a reading page lets its reader ask for."""

from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.charts.services.ziwei import Casting
from apps.common.api.errors import field_errors
from apps.common.api.fields import validated
from apps.common.text.messages import InputError
from apps.rules.models import School
from apps.rules.reading.interpret import Interpretation
from apps.rules.reading.serializers import ReadingInput
from apps.rules.reading.services import read_casting

_OPTIONS = ("preferred_school", "min_accuracy_threshold", "reviewed_only")
_THRESHOLDS = [("0", _("Never")), ("0.4", "40%"), ("", "50%"), ("0.6", "60%"), ("0.7", "70%"), ("0.8", "80%")]


class ReadingForm(forms.Form):
    """It only gathers text: `ReadingInput` judges it, as it does for the API."""

    query_text = forms.CharField(label=_("Your question"), required=False, max_length=500)
    at = forms.CharField(label=_("For the date"), required=False, widget=forms.TextInput({"placeholder": _("Today")}))
    preferred_school = forms.CharField(label=_("Preferred school"), required=False, widget=forms.Select)
    min_accuracy_threshold = forms.CharField(
        label=_("Hide rules shown to fit less than"), required=False, widget=forms.Select(choices=_THRESHOLDS)
    )
    reviewed_only = forms.BooleanField(label=_("Reviewed rules only"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        schools = [(school.pk, str(school)) for school in School.objects.order_by("pk")]
        self.fields["preferred_school"].widget.choices = [("", _("None")), *schools]

    def read(self, casting: Casting, viewer: User | None) -> Interpretation:
        """In the page's language. After an error the form shows it, and the reading is the plain one."""
        always = {"language": get_language(), "detailed_mode": True}
        if self.is_valid():
            given = {name: value for name, value in self.cleaned_data.items() if value}
            options = {name: given[name] for name in ("at", *_OPTIONS) if name in given}
            try:
                asked = validated(ReadingInput, {"query_text": given.get("query_text"), "options": options | always})
                return read_casting(casting, asked, viewer)
            except (InputError, ValidationError) as error:
                for path, text in field_errors(error):
                    name = path.removeprefix("options.")
                    self.add_error(name if name in self.fields else "at", text)
        return read_casting(casting, {"options": always}, viewer)
