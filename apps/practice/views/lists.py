"""Bringing a list of clients in, and giving it back."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.charts.births.lists.forms import BirthListForm
from apps.common import tables
from apps.common.database.locks import delete_whole
from apps.common.downloads import table_download
from apps.common.forms import show_errors
from apps.common.nudges import nudge
from apps.common.text.messages import InputError
from apps.practice.exporting import client_rows
from apps.practice.importing import jobs
from apps.practice.importing.preview import left_out_table
from apps.practice.models import ClientImport, ImportRow, Outcome, Stage
from apps.practice.tasks import advance_imports
from apps.practice.views.access import usual_options

_LIMITS = {"size": tables.MAX_BYTES >> 20, "unpacked": tables.MAX_UNPACKED_BYTES >> 20, "rows": tables.MAX_ROWS}
_UNSETTLED = (Outcome.AMBIGUOUS, Outcome.UNGENDERED, Outcome.FAULTY)


@never_cache
@login_required
def upload(request: HttpRequest) -> HttpResponse:
    owner = account(request)
    form = BirthListForm(request.POST, request.FILES) if request.method == "POST" else BirthListForm()
    if form.is_valid():
        sent, options = form.upload(), usual_options(request)
        try:
            job = jobs.start(owner, sent.data, sent.name, encoding=sent.encoding, place=sent.place, options=options)
        except InputError as error:
            show_errors(form, error)
        else:
            return carry_on(job)
    has_unsettled_rows = Exists(ImportRow.objects.filter(job=OuterRef("pk"), outcome__in=_UNSETTLED))
    unfinished = owner.client_imports.filter(~Q(stage=Stage.DONE) | has_unsettled_rows).exclude(file_name="")
    context = {"form": form, "limits": _LIMITS, "unfinished": unfinished.order_by("-touched_at")}
    return render(request, "practice/upload.html", context)


@login_required
@require_POST
def confirm(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = own_import(request, pk)
    jobs.confirm(job)
    return carry_on(job)


@login_required
@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_whole(ClientImport.objects.filter(pk=own_import(request, pk).pk))
    return redirect("clients")


@never_cache
@login_required
@require_safe
def left_out(request: HttpRequest, pk: UUID, kind: str) -> HttpResponse:
    job = own_import(request, pk)
    return table_download(request, left_out_table(job), "left-out", kind) or redirect(job)


@never_cache
@login_required
@require_safe
def export(request: HttpRequest, kind: str) -> HttpResponse:
    return table_download(request, client_rows(account(request)), "clients", kind) or redirect("clients")


def own_import(request: HttpRequest, pk: UUID) -> ClientImport:
    return get_object_or_404(account(request).client_imports, pk=pk)


def carry_on(job: ClientImport) -> HttpResponse:
    """The first batch is done at once, so a short list never waits for the worker."""
    if jobs.advance(job):
        nudge(advance_imports)
    return redirect(job)
