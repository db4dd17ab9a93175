from django import forms
from django.utils.translation import gettext_lazy as _

from apps.common.forms import TableUploadForm


class BirthListForm(TableUploadForm):
    file = forms.FileField(label=_("CSV or XLSX file"), widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}))
    city = forms.CharField(
        label=_("Place of birth, where a row gives none"),
        help_text=_("If this is empty too, China's time is assumed."),
        required=False,
        max_length=100,
    )
