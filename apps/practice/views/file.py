"""One client's file, and the notes and events that are written on it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.almanac.here import here_of
from apps.charts.models import Person
from apps.charts.presenters.ninestar.board import birth_context
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.services.people import recast
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import Conventions
from apps.feedback.forms import EventForm
from apps.feedback.services.answers import delete_event
from apps.feedback.services.blind_tests import first_answered, result_of
from apps.feedback.services.event_marks import has_seen_timing
from apps.practice.births import birth_of, possible_births, possible_pillars
from apps.practice.details import read_tags
from apps.practice.files import write_event, write_notes
from apps.practice.forms import NotesForm, typed_notes
from apps.practice.readings import listed_readings, readings_in_file
from apps.practice.views.access import own_client
from apps.rules.library.patterns import patterns_for
from apps.rules.reading.sessions import record_if_read_unsaved

_READINGS_A_PAGE = 20


@never_cache
@login_required
@require_safe
def client(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _page(request, own_client(request, pk))


@never_cache
@login_required
@require_POST
def notes(request: HttpRequest, pk: UUID) -> HttpResponse:
    person = own_client(request, pk)
    form = NotesForm(request.POST, initial=typed_notes(person))
    if not form.is_valid():
        return _page(request, person, notes_form=form)
    write_notes(person, form.cleaned_data["notes"], read_tags(form.cleaned_data["tags"]))
    messages.success(request, _("The file is saved."))
    return redirect(person)


@never_cache
@login_required
@require_POST
def add_event(request: HttpRequest, pk: UUID) -> HttpResponse:
    person = own_client(request, pk)
    form = _event_form(person, request.POST)
    if not form.is_valid():
        return _page(request, person, event_form=form)
    record_if_read_unsaved(request, person)
    write_event(person, form.event())
    messages.success(request, _("The event is saved."))
    return redirect(person)


@login_required
@require_POST
def remove_event(request: HttpRequest, pk: UUID, event_id: UUID) -> HttpResponse:
    person = own_client(request, pk)
    delete_event(get_object_or_404(person.events, pk=event_id))
    messages.success(request, _("The event is deleted."))
    return redirect(person)


def _page(request: HttpRequest, person: Person, **forms: Any) -> HttpResponse:
    owner, birth, here = account(request), birth_of(person), here_of(request)
    charts = list(person.charts.order_by("-created_at"))
    page = Paginator(readings_in_file(person), _READINGS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "person": person,
        "birth": birth,
        "lunar": birth.moment().lunar(birth.lunar) if birth.lunar else birth.moment().lunar(),
        "charts": [(saved, Conventions.from_json(saved.options)) for saved in charts],
        "page": page,
        "readings": listed_readings(person, list(page)),
        "events": person.events.order_by("-date_occurred"),
        "has_seen_timing": has_seen_timing(person.pk, on_link=False),
        "family": person.family.select_related("relative"),
        "notes_form": NotesForm(initial=typed_notes(person)),
        "event_form": _event_form(person),
        **birth_context(birth, is_hour_known=person.is_hour_known, timezone=here.zone.key),
        "here": here,
    }
    if test := first_answered(person):
        context |= {"blind_test": test, "blind_result": result_of(test)}
    moment = birth.moment()
    if charts:
        casting = recast(charts[0])
        moment = casting.chart.moment
        context |= {"chart": charts[0], "board": board_context(casting, patterns=patterns_for(owner), name=person.name)}
    if person.is_hour_known:
        four = moment.pillars
        context["pillars"] = [[four.year], [four.month], [four.day], [four.hour]]
    else:
        context |= {"pillars": [*possible_pillars(person), []], "hours": possible_births(person)}
    return render(request, "practice/client.html", context | forms)


def _event_form(person: Person, data: Any = None) -> EventForm:
    """The form needs only the birth's date and zone, so this works for an unknown hour too."""
    return EventForm(data, cast(birth_of(person)))
