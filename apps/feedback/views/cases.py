"""An expert's case records: importing, editing and exporting them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.accounts.once import once
from apps.charts.forms.ziwei import show_birth_faults
from apps.charts.services.births import context_for
from apps.common.downloads import table_download
from apps.common.forms import show_errors
from apps.common.i18n import say, word
from apps.common.tables import MAX_BYTES
from apps.common.text.messages import InputError
from apps.feedback.backtest.editing import MAX_CASES, replace_event, save_case
from apps.feedback.backtest.events import events_of
from apps.feedback.backtest.exporting import case_rows
from apps.feedback.backtest.forms import CaseEventForm, CaseForm, ImportForm
from apps.feedback.backtest.importing import CaseImport, import_cases
from apps.feedback.backtest.presenters import case_row
from apps.feedback.models import Case
from apps.rules.vocabulary import Topic

PAGE_SIZE, _MAX_FAULTS_SHOWN = 30, 200


@never_cache
@login_required
def cases(request: HttpRequest) -> HttpResponse:
    expert, faults = expert_of(request), []
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        sent, answers = form.upload(), {name: form.cleaned_data[name] for name in ("order", "era", "replaces")}
        try:
            done = import_cases(
                expert, sent.data, encoding=sent.encoding, place=sent.place, file_name=sent.name, **answers
            )
        except InputError as error:
            show_errors(form, error)
        else:
            if not (faults := done.faults):
                _report(request, done)
                return redirect("cases")
    page = Paginator(expert.cases.all(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "faults": faults[:_MAX_FAULTS_SHOWN], "fault_count": len(faults), "page": page}
    context |= {"max_cases": MAX_CASES, "max_mb": MAX_BYTES >> 20, "topics": list(Topic)}
    return render(request, "feedback/cases/list.html", context | {"rows": list(map(case_row, page))})


@never_cache
@login_required
@require_safe
def export(request: HttpRequest, kind: str) -> HttpResponse:
    return table_download(request, case_rows(expert_of(request)), "cases", kind) or redirect("cases")


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    expert = expert_of(request)
    case = None if pk is None else get_object_or_404(expert.cases, pk=pk)
    # The home place is for new cases: correcting a name must not move a birth.
    form = CaseForm(request.POST if request.method == "POST" else None, case, context_for(None if case else expert))
    if form.is_valid():
        try:
            case = save_case(expert, form.cleaned_data["name"], form.birth.casting.chart, form.all_traits(), case)
        except InputError as error:
            show_birth_faults(form, error)
        else:
            messages.success(request, _("The case is saved."))
            for remark in form.birth.notes:
                messages.info(request, say(remark))
            return redirect("case-events", case.pk)
    return render(request, "feedback/cases/edit.html", {"form": form, "case": case})


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def events(request: HttpRequest, pk: int) -> HttpResponse:
    """The form adds an event, or with `?event=` edits one. If that one has changed meanwhile, it adds."""
    case: Case = get_object_or_404(expert_of(request).cases, pk=pk)
    row, key = case_row(case), request.GET.get("event", "")
    edited = next((event for event in events_of(case) if event.key == key), None)
    form = CaseEventForm(request.POST if request.method == "POST" else None, row["chart"], edited)
    if form.is_valid():
        try:
            replace_event(case, key, form.event())
        except InputError as error:
            show_errors(form, error)
        else:
            messages.success(request, _("The event is saved."))
            return redirect("case-events", pk)
    context = {"row": row, "form": form, "edited": edited, "is_editing": True}
    return render(request, "feedback/cases/events.html", context | {"draft_name": f"{request.path}{key[:16]}"})


@login_required
@require_POST
def delete_event(request: HttpRequest, pk: int) -> HttpResponse:
    replace_event(get_object_or_404(expert_of(request).cases, pk=pk), request.POST.get("event", ""), None)
    messages.success(request, _("The event is deleted."))
    return redirect("case-events", pk)


@login_required
@require_POST
def delete(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    own = expert_of(request).cases.all()
    (own if pk is None else get_object_or_404(own, pk=pk)).delete()
    return redirect("cases")


def expert_of(request: HttpRequest) -> User:
    if not (user := account(request)).is_staff:
        raise PermissionDenied
    return user


def _report(request: HttpRequest, done: CaseImport) -> None:
    messages.success(request, _("Cases imported: %(count)s.") % {"count": len(done.cases)})
    if done.events_gained:
        text = _("Events added to cases that you already had: %(count)s. Their earlier events are kept.")
        messages.warning(request, text % {"count": done.events_gained})
    if done.other_sheets:
        messages.warning(request, _("Sheets that were not read:") + f" {word(done.other_sheets)}")
    if done.doubtful_rows:
        text = _("Rows whose hour depends on an assumed or rough place: %(rows)s.")
        messages.warning(request, text % {"rows": word(done.doubtful_rows[:_MAX_FAULTS_SHOWN])})
    if done.verdicts_left_out:
        text = _("Verdicts left out, as your library lacks that rule or version: %(count)s.")
        messages.warning(request, text % {"count": done.verdicts_left_out})
