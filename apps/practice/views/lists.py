"""Bringing a list of clients in, and giving it back."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from apps.accounts.authentication import account
from apps.charts.births.lists.forms import BirthListForm
from apps.common import tables
from apps.common.i18n import say
from apps.common.middleware import HtmxRequest
from apps.common.nudges import nudge
from apps.common.text.messages import InputError
from apps.practice.exporting import client_rows
from apps.practice.importing import jobs
from apps.practice.importing.forms import AnswerForm
from apps.practice.importing.preview import headings_into_notes, in_words
from apps.practice.models import ClientImport, Outcome, Stage
from apps.practice.tasks import advance_imports
from apps.practice.views.access import usual_options

_PAGE_SIZE = 50
_WRITERS = {"csv": tables.write_csv, "xlsx": tables.write_xlsx}
_LIMITS = {"size": tables.MAX_BYTES >> 20, "unpacked": tables.MAX_UNPACKED_BYTES >> 20, "rows": tables.MAX_ROWS}


@never_cache
@login_required
def upload(request: HttpRequest) -> HttpResponse:
    owner = account(request)
    form = BirthListForm(request.POST, request.FILES) if request.method == "POST" else BirthListForm()
    if form.is_valid():
        file, encoding, place = (form.cleaned_data[name] for name in ("file", "encoding", "city"))
        data, options = form.content(), usual_options(request)
        try:
            job = jobs.start(owner, data, file.name, encoding=encoding, place=place, options=options)
        except InputError as error:
            form.refuse(error)
        else:
            return _carry_on(job)
    unfinished = owner.client_imports.exclude(stage=Stage.DONE).exclude(file_name="").order_by("-touched_at")
    return render(request, "practice/upload.html", {"form": form, "limits": _LIMITS, "unfinished": unfinished})


@never_cache
@login_required
@require_safe
def job_page(request: HtmxRequest, pk: UUID) -> HttpResponse:
    job = _own(request, pk)
    counts, is_poll = jobs.tally(job), bool(request.htmx)
    if job.stage in (Stage.READING, Stage.SAVING):
        template = "practice/parts/progress.html" if is_poll else "practice/import.html"
        return render(request, template, {"job": job, "progress": jobs.progress(job, counts)})
    if is_poll:
        return HttpResponseClientRefresh()
    shown = request.GET.get("show", "")
    rows = job.rows.filter(outcome=shown) if shown in counts else job.rows.all()
    page = Paginator(rows.order_by("number"), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "job": job,
        "page": page,
        "rows": [in_words(job, row) for row in page],
        "shown": shown if shown in counts else "",
        "counts": [(Outcome(outcome), count) for outcome, count in counts.items()],
        "ambiguous": counts.get(Outcome.AMBIGUOUS),
        "saved": counts.get(Outcome.SAVED, 0),
        "importable": jobs.importable(counts),
        "into_notes": headings_into_notes(job),
    }
    return render(request, "practice/import.html", context)


@login_required
@require_POST
def answer(request: HttpRequest, pk: UUID) -> HttpResponse:
    job, form = _own(request, pk), AnswerForm(request.POST)
    if not form.is_valid():
        raise BadRequest("The answer names no order of day and month.")
    jobs.answer(job, **form.cleaned_data)
    return _carry_on(job, "?show=ambiguous" if form.cleaned_data["number"] else "")


@login_required
@require_POST
def confirm(request: HttpRequest, pk: UUID) -> HttpResponse:
    job = _own(request, pk)
    jobs.confirm(job)
    return _carry_on(job)


@login_required
@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    _own(request, pk).delete()
    return redirect("clients")


@never_cache
@login_required
@require_safe
def export(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in _WRITERS:
        raise Http404
    try:
        content = _WRITERS[kind](client_rows(account(request)))
    except InputError as error:
        messages.error(request, say(error.message))
        return redirect("clients")
    disposition = f'attachment; filename="clients-{timezone.localdate()}.{kind}"'
    return HttpResponse(content, tables.CONTENT_TYPES[kind], headers={"Content-Disposition": disposition})


def _own(request: HttpRequest, pk: UUID) -> ClientImport:
    return get_object_or_404(account(request).client_imports, pk=pk)


def _carry_on(job: ClientImport, query: str = "") -> HttpResponse:
    """The first batch is done at once, so a short list never waits for the worker."""
    if jobs.advance(job):
        nudge(advance_imports)
    return redirect(job.get_absolute_url() + query)
