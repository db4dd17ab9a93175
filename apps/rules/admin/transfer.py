"""The pages that import and export rules."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.common.forms import TableUploadForm, show_errors
from apps.common.i18n import say
from apps.common.tables import MAX_BYTES
from apps.common.text.messages import InputError
from apps.rules.admin.base import admin_page
from apps.rules.library.history import differences_of
from apps.rules.models import Rule, RuleUpload
from apps.rules.transfer.files import CONTENT_TYPES, MAX_RULES, RuleFile, read_rules, write_rules
from apps.rules.transfer.importing import apply_import, preview_import

_MAX_FAULTS_SHOWN, _MAX_DIFFERENCES_SHOWN = 200, 200


class _ImportForm(TableUploadForm):
    is_foreign = forms.BooleanField(
        label=_("From another installation"),
        required=False,
        help_text=_("Its rules replace the same rules here, even those edited here. The preview shows each change."),
    )


@require_safe
def export_all(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in CONTENT_TYPES:
        raise Http404
    return _download(request, Rule.objects.all(), kind)


def _export_action(kind: str) -> Callable[..., HttpResponse]:
    def action(_admin: Any, request: HttpRequest, rules: QuerySet[Rule]) -> HttpResponse:
        return _download(request, rules, kind)

    action.__name__ = f"export_{kind}"
    return admin.action(description=format_lazy("{} ({})", _("Export"), kind.upper()))(action)


EXPORT_ACTIONS = tuple(map(_export_action, CONTENT_TYPES))


def import_page(request: HttpRequest) -> HttpResponse:
    form = _ImportForm(request.POST, request.FILES) if request.method == "POST" else _ImportForm()
    if form.is_valid():
        given = form.cleaned_data
        upload = RuleUpload(
            owner=account(request), name=given["file"].name, encoding=given["encoding"], data=form.content()
        )
        try:
            file = _read(request, upload)
        except InputError as error:
            show_errors(form, error)
        else:
            return _preview(request, form, upload, file)
    return _page(request, form)


@require_POST
def confirm_import(request: HttpRequest) -> HttpResponse:
    expert = account(request)
    upload = RuleUpload.objects.filter(owner=expert).first()
    if upload is None or _digest(upload) != request.POST.get("file_digest"):
        messages.error(request, _("That preview is no longer open. Choose the file again."))
        return redirect("admin:rules_rule_import")
    file, reason = _read(request, upload), request.POST.get("reason", "").replace("\0", "")[:500] or upload.name
    plan = apply_import(file, request.POST.get("plan_digest", ""), by=expert, reason=reason)
    if plan is None:
        messages.error(request, _("The library changed after the preview, so nothing was imported. Check it again."))
        return _preview(request, _ImportForm(), upload, file)
    upload.delete()
    messages.success(request, _("Rules added or changed: %(count)s.") % {"count": len(plan.edits)})
    return redirect("admin:rules_rule_changelist")


def _download(request: HttpRequest, rules: QuerySet[Rule], kind: str) -> HttpResponse:
    try:
        data = write_rules(rules.values_list("pk", flat=True), kind, by=account(request))
    except InputError as error:
        messages.error(request, say(error.message))
        return redirect("admin:rules_rule_import")
    disposition = content_disposition_header(as_attachment=True, filename=f"xuanji-rules.{kind}") or ""
    return HttpResponse(data, content_type=CONTENT_TYPES[kind], headers={"Content-Disposition": disposition})


def _read(request: HttpRequest, upload: RuleUpload) -> RuleFile:
    return read_rules(upload.name, bytes(upload.data), upload.encoding, is_foreign="is_foreign" in request.POST)


def _digest(upload: RuleUpload) -> str:
    return sha256(upload.encoding.encode() + bytes(upload.data)).hexdigest()


def _preview(request: HttpRequest, form: _ImportForm, upload: RuleUpload, file: RuleFile) -> HttpResponse:
    plan = preview_import(file, by=account(request))
    if plan.edits:
        upload.save()
    else:
        RuleUpload.objects.filter(pk=upload.pk).delete()
    edits = sorted(plan.edits, key=lambda edit: edit.was is None)
    shown = edits[:_MAX_DIFFERENCES_SHOWN]
    differences = differences_of([(edit.was, edit.record) for edit in shown], account(request), plan.additions)
    added = sum(edit.was is None for edit in edits)
    return _page(
        request,
        form,
        upload=upload,
        file=file,
        is_foreign="is_foreign" in request.POST,
        file_digest=_digest(upload),
        plan=plan,
        faults=plan.faults[:_MAX_FAULTS_SHOWN],
        changes=zip(shown, differences, strict=True),
        further_edits=edits[_MAX_DIFFERENCES_SHOWN:],
        counts={"added": added, "changed": len(edits) - added, "same": plan.unchanged_count},
    )


def _page(request: HttpRequest, form: _ImportForm, **context: Any) -> HttpResponse:
    context |= {"form": form, "kinds": list(CONTENT_TYPES), "max_rules": MAX_RULES, "max_mb": MAX_BYTES >> 20}
    return admin_page(request, "admin/rules/rule/import.html", _("Import and export"), context)
