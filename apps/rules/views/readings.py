"""The reading pages: of an unsaved chart, of a saved one, and of a stored reading."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account, viewer
from apps.charts.forms.ziwei import BadBirthQueryError, birth_fields, casting_from_query, query_of
from apps.charts.services.people import birth_key, charts_of, recast
from apps.charts.views.ziwei import birth_page
from apps.charts.ziwei.birth import Birth
from apps.rules.reading.forms import ReadingForm
from apps.rules.reading.presenters.page import board_on, explorer_context, stored_reading_context
from apps.rules.reading.services import record_shown
from apps.rules.reading.sessions import note_read_unsaved
from apps.rules.reading.storing import readings_of, store_unless_repeated


@never_cache
@require_safe
def guest_reading(request: HttpRequest) -> HttpResponse:
    try:
        casting = casting_from_query({name: request.GET[name] for name in request.GET if name != "at"})
    except BadBirthQueryError as error:
        return birth_page(request, error.form, status=400)
    form, reader = ReadingForm(request.GET), viewer(request)
    found = form.read(casting, reader)
    record_shown(reader, casting.chart.birth)
    note_read_unsaved(request, birth_key(casting.chart))
    context = explorer_context(found.result, casting.chart.natal, reader) | {
        "board": board_on(casting, found.timing.day, reader),
        "birth_fields": birth_fields(casting),
        "query": query_of(casting),
    }
    return render(request, "rules/reading.html", context | {"form": form})


@never_cache
@login_required
@require_safe
def chart_reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """With today's rules."""
    owner, form = account(request), ReadingForm(request.GET)
    saved = get_object_or_404(charts_of(owner), pk=pk)
    stored = store_unless_repeated(saved, form.read(recast(saved), owner))
    record_shown(owner, Birth.from_json(stored.birth_info), saved.person)
    return render(request, "rules/reading.html", stored_reading_context(stored, owner) | {"form": form})


@never_cache
@login_required
@require_safe
def reading(request: HttpRequest, pk: UUID) -> HttpResponse:
    """As it was shown."""
    stored = get_object_or_404(readings_of(account(request)), pk=pk)
    record_shown(account(request), Birth.from_json(stored.birth_info), stored.chart.person)
    return render(request, "rules/reading.html", stored_reading_context(stored, account(request)))
