"""An import's preview, and changing its rows in place."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from apps.charts.births.questions import Doubt
from apps.charts.ziwei.vocabulary import Gender
from apps.common.i18n import choices, say
from apps.common.middleware import HtmxRequest
from apps.common.text.messages import InputError
from apps.practice.importing import jobs, preview, revising
from apps.practice.importing.forms import AnswerForm, RowForm
from apps.practice.importing.rows import read_row
from apps.practice.models import ClientImport, ImportRow, Outcome, Stage
from apps.practice.views.lists import carry_on, own_import

_PAGE_SIZE = 50
_BUSY = (Stage.READING, Stage.SAVING)


@never_cache
@login_required
@require_safe
def job_page(request: HtmxRequest, pk: UUID) -> HttpResponse:
    job = own_import(request, pk)
    if job.stage in _BUSY:
        template = "practice/parts/progress.html" if request.htmx else "practice/import.html"
        return render(request, template, {"job": job, "progress": jobs.progress(job)})
    if request.htmx:
        return HttpResponseClientRefresh()
    context = _context(request, job)
    rows = job.rows.filter(outcome=context["shown"]) if context["shown"] else job.rows.all()
    page = Paginator(rows.order_by("number"), _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "practice/import.html", context | {"page": page, "rows": preview.in_words(job, list(page))})


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HtmxRequest, pk: UUID, number: int) -> HttpResponse:
    job = own_import(request, pk)
    row = get_object_or_404(job.rows, number=number)
    read = read_row(job, row)
    faulty = {fault.field for fault in read.faults}
    form = RowForm(request.POST if request.method == "POST" else None, read.cells, number, faulty)
    if form.is_valid():
        change = partial(revising.correct, job, number, form.changed_cells(), form.changed_columns())
        return _revise(request, job, number, change)
    is_closed = "closed" in request.GET or row.outcome in jobs.DONE_WITH
    return _rows(request, job, [row], form=None if is_closed else form, form_row=number)


@login_required
@require_POST
def tick(request: HtmxRequest, pk: UUID, number: int) -> HttpResponse:
    job = own_import(request, pk)
    return _revise(request, job, number, partial(revising.tick, job, number, is_ticked="is_ticked" in request.POST))


@login_required
@require_POST
def answer(request: HtmxRequest, pk: UUID) -> HttpResponse:
    job, form = own_import(request, pk), AnswerForm(request.POST)
    if not form.is_valid():
        raise BadRequest("The answer is to no question of the preview.")
    if not (number := form.cleaned_data["number"]):
        return _revise(request, job, None, partial(revising.answer_all, job, Doubt(form.question), form.choice))
    if form.question == "gender":
        return _revise(request, job, number, partial(revising.give_gender, job, number, form.choice))
    return _revise(request, job, number, partial(revising.answer_row, job, number, Doubt(form.question), form.choice))


def _revise(request: HtmxRequest, job: ClientImport, number: int | None, change: Callable[[], None]) -> HttpResponse:
    """With htmx, only the rows that changed are sent, so the page keeps its place and its open forms."""
    try:
        change()
    except InputError as error:
        messages.error(request, say(error.message))
        return HttpResponseClientRefresh() if request.htmx else redirect(job)
    affected = list(job.rows.filter(outcome=Outcome.UNREAD).values_list("number", flat=True)[: jobs.BATCH + 1])
    to_the_page = carry_on(job)
    if not request.htmx:
        return to_the_page
    if job.stage in _BUSY:
        return HttpResponseClientRefresh()
    return _rows(request, job, list(job.rows.filter(number__in=[number or 0, *affected])))


def _rows(request: HtmxRequest, job: ClientImport, rows: Sequence[ImportRow], **more: Any) -> HttpResponse:
    template = "practice/parts/import_changes.html" if request.htmx else "practice/import.html"
    return render(request, template, _context(request, job) | {"rows": preview.in_words(job, rows)} | more)


def _context(request: HtmxRequest, job: ClientImport) -> dict[str, Any]:
    summary = preview.summary(job)
    shown = request.GET["show"] if request.GET.get("show") in summary.counts else ""
    return {
        "job": job,
        "summary": summary,
        "shown": shown,
        "view": f"?{urlencode({'show': shown})}",
        "genders": choices(Gender),
        "into_notes": preview.headings_into_notes(job),
    }
