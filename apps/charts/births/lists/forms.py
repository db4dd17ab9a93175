from django import forms
from django.utils.translation import gettext_lazy as _

from apps.charts.births.lists.reading import Upload
from apps.common.forms import TableUploadForm


class BirthListForm(TableUploadForm):
    file = forms.FileField(
        label=_("File"),
        help_text=_("XLSX, CSV, vCard, Google Contacts, or text exported by 文墨天機."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.vcf,.vcard"}),
    )
    city = forms.CharField(
        label=_("Place of birth, where a row gives none"),
        help_text=_("If this is empty too, the time of your home place is assumed, or else China's."),
        required=False,
        max_length=100,
    )

    def upload(self) -> Upload:
        given = self.cleaned_data
        return Upload(self.content(), given["file"].name, given["encoding"], given["city"])
