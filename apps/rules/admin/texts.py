"""The page on which an expert attaches a source's text."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from apps.accounts.authentication import account
from apps.common.forms import show_errors
from apps.common.text.messages import InputError
from apps.rules.admin.base import admin_page
from apps.rules.sources.full_text import (
    MAX_TEXT_BYTES,
    MAX_TEXT_LINES,
    attach_text,
    lost_locators,
    outline_of,
    sources_open_to,
)

_MAX_PASTED = 250_000  # characters, so that the request stays within the limit on a body


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _TextForm(forms.Form):
    uploads = forms.Field(
        label=_("Markdown files"),
        required=False,
        widget=_FilesInput({"accept": ".md,.markdown,.txt"}),
        help_text=_("In UTF-8. Several are joined in the order in which they were chosen."),
    )
    pasted = forms.CharField(
        label=_("Or paste the text"), required=False, max_length=_MAX_PASTED, widget=forms.Textarea
    )
    keep = forms.BooleanField(label=_("Add it after the present text, instead of replacing that"), required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        self.parts = [file.read(MAX_TEXT_BYTES + 1) for file in given["uploads"]] + [given.get("pasted", "").encode()]
        if not any(part.strip() for part in self.parts) and not self.errors:
            self.add_error("uploads", _("Choose a file, or paste the text."))


def text_page(request: HttpRequest, object_id: str) -> HttpResponse:
    expert = account(request)
    source = get_object_or_404(sources_open_to(expert), pk=unquote(object_id).replace("\0", ""))
    if "remove" in request.POST:
        attach_text(source, [])
        messages.success(request, _("The text was removed."))
        return redirect(request.path)
    if "download" in request.GET:
        headers = {"Content-Disposition": f'attachment; filename="{source.pk}.md"'}
        return HttpResponse(source.full_text, content_type="text/markdown; charset=utf-8", headers=headers)
    form = _TextForm(request.POST, request.FILES) if request.method == "POST" else _TextForm(initial={"keep": True})
    if form.is_valid():
        try:
            attach_text(source, form.parts, keep=form.cleaned_data["keep"])
        except InputError as error:
            show_errors(form, error.at("uploads"))
        else:
            messages.success(request, _("The text is attached."))
            return redirect(request.path)
    context: dict[str, Any] = {
        "source": source,
        "form": form,
        "max_mb": MAX_TEXT_BYTES >> 20,
        "max_lines": MAX_TEXT_LINES,
    }
    if source.full_text:
        context |= {"sections": len(outline_of(source.full_text).sections) - 1, "lost": lost_locators(source, expert)}
    else:
        del form.fields["keep"]
    return admin_page(request, "admin/rules/source/text.html", _("Full text"), context | {"subtitle": str(source)})
