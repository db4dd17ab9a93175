"""The reading pages: of an unsaved chart, of a saved one, and of a stored reading."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account, viewer
from apps.charts.forms.ziwei import BadBirthQueryError, birth_fields, casting_from_query
from apps.charts.services.people import birth_key, charts_of, recast
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.birth import Birth
from apps.rules.reading.forms import ReadingForm
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.page import reading_context, stored_reading_context
from apps.rules.reading.services import Interpretation, record_shown
from apps.rules.reading.sessions import note_read_unsaved
from apps.rules.reading.storing import readings_of, store_unless_repeated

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
    context = reading_context(reading_json(found), casting, reader) | _asking(form, found, birth_fields(casting))
    return render(request, "rules/reading.html", context)


@never_cache
@login_required
@require_safe
def chart_reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """With today's rules."""
    owner, form = account(request), ReadingForm(request.GET)
    saved = get_object_or_404(charts_of(owner), pk=pk)
    found = form.read(recast(saved), owner)
    stored = store_unless_repeated(saved, found)
    record_shown(owner, found.casting.chart.birth, saved.person)
    return render(request, "rules/reading.html", stored_reading_context(stored, owner) | _asking(form, found, {}))


@never_cache
@login_required
@require_safe
def reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """As it was shown."""
    stored = get_object_or_404(readings_of(account(request)), pk=pk)
    record_shown(account(request), Birth.from_json(stored.birth_info), stored.chart.person)
    return render(request, "rules/reading.html", stored_reading_context(stored, account(request)))


def unsaved_casting(request: HttpRequest) -> Casting:
    """The chart that the address names, which is about to be read. Raises `BadBirthQueryError`."""
    casting = casting_from_query({name: request.GET[name] for name in request.GET if name != "at"})
    record_shown(viewer(request), casting.chart.birth)
    note_read_unsaved(request, birth_key(casting.chart))
    return casting


def _asking(form: ReadingForm, found: Interpretation, birth: Mapping[str, str]) -> dict[str, Any]:
    """The forms, what each must carry along, and the way back to the board as it was."""
    given = {name: form.data[name] for name in (*_OF_THE_BOARD, *_FILTERS) if form.data.get(name)}
    board = {name: value for name, value in given.items() if name in _OF_THE_BOARD and "at" not in form.errors}
    question = found.composition.question
    return {
        "form": form,
        "pickers": form.pickers(found),
        "question": question,
        "carried": {**birth, **{name: value for name, value in given.items() if name not in form.fields}},
        "carried_by_pickers": {**birth, **given, "query_text": question.text, "corrected": "on"},
        "query": urlencode(birth, safe=":/"),
        "board_query": urlencode({**birth, **board}, safe=":/"),
    }
