"""The reading pages: of an unsaved chart, of a saved one, and of a stored reading."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account, viewer
from apps.charts.forms.ziwei import BadBirthQueryError, birth_fields, casting_from_query
from apps.charts.services.people import birth_key, charts_of, recast
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.birth import Birth
from apps.rules.reading.forms import ReadingForm
from apps.rules.reading.presenters.json import question_of, reading_json
from apps.rules.reading.presenters.page import reading_context, stored_reading_context
from apps.rules.reading.services import record_shown
from apps.rules.reading.sessions import note_read_unsaved
from apps.rules.reading.storing import asked_of, readings_of, store_unless_repeated

_OF_THE_BOARD = ("at", "layer", "minor")
_FILTERS = ("preferred_school", "min_accuracy_threshold", "reviewed_only")


@never_cache
@require_safe
def guest_reading(request: HttpRequest) -> HttpResponse:
    try:
        casting = unsaved_casting(request)
    except BadBirthQueryError as error:
        return render(request, "charts/home.html", {"form": error.form}, status=400)
    form, reader = ReadingForm(request.GET), viewer(request)
    found = form.read(casting, reader)
    context = reading_context(reading_json(found), casting, reader)
    return render(request, "rules/reading.html", context | _asking(form, context, birth_fields(casting)))


@never_cache
@login_required
@require_safe
def chart_reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """With today's rules. The page then takes the stored reading's address, so Back and a reload store nothing."""
    owner, form = account(request), ReadingForm(request.GET)
    saved = get_object_or_404(charts_of(owner), pk=pk)
    found = form.read(recast(saved), owner)
    stored = store_unless_repeated(saved, found)
    record_shown(owner, found.casting.chart.birth, saved.person)
    context = stored_reading_context(stored, owner)
    if not form.errors:
        view = {name: request.GET[name] for name in (*_OF_THE_BOARD, "hide") if request.GET.get(name)}
        context["own_address"] = reverse("reading", args=[stored.pk], query=view)
    return render(request, "rules/reading.html", context | _asking(form, context, {}))


@never_cache
@login_required
@require_safe
def reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """As it was shown."""
    stored = get_object_or_404(readings_of(account(request)), pk=pk)
    record_shown(account(request), Birth.from_json(stored.birth_info), stored.chart.person)
    asked, context = asked_of(stored), stored_reading_context(stored, account(request))
    form = ReadingForm(asked | {name: request.GET[name] for name in _OF_THE_BOARD if name in request.GET})
    again = {**form.data, "at": stored.target_date.isoformat(), **({"hide": "1"} if request.GET.get("hide") else {})}
    context["again_url"] = reverse("chart-reading", args=[stored.chart_id], query=again)
    if not stored.is_of_earlier_birth:
        context["in_other_language"] = context["again_url"]
    return render(request, "rules/reading.html", context | _asking(form, context, {}))


def unsaved_casting(request: HttpRequest) -> Casting:
    """The chart that the address names, which is about to be read. Raises `BadBirthQueryError`."""
    casting = casting_from_query({name: request.GET[name] for name in request.GET if name != "at"})
    record_shown(viewer(request), casting.chart.birth)
    note_read_unsaved(request, birth_key(casting.chart))
    return casting


def _asking(form: ReadingForm, page: Mapping[str, Any], birth: Mapping[str, str]) -> dict[str, Any]:
    """The forms, what each must carry along, and the way back to the board as it was."""
    given = {name: form.data[name] for name in (*_OF_THE_BOARD, *_FILTERS) if form.data.get(name)}
    board = {name: value for name, value in given.items() if name in _OF_THE_BOARD and "at" not in form.errors}
    question = question_of(page["result"])
    return {
        "form": form,
        "pickers": form.pickers(question, page["board"].chart),
        "question": question,
        "carried": {**birth, **{name: value for name, value in given.items() if name not in form.fields}},
        "carried_by_pickers": {**birth, **given, "query_text": question.text, "corrected": "on"},
        "query": urlencode(birth, safe=":/"),
        "board_query": urlencode({**birth, **board}, safe=":/"),
    }
