"""An account's charts: saving, opening, correcting and deleting."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.accounts.once import once
from apps.almanac.calendar.spellings import read_when
from apps.charts.forms.births import BIRTH_FIELDS
from apps.charts.forms.ziwei import (
    BadBirthQueryError,
    BirthForm,
    PersonForm,
    birth_fields,
    casting_from_query,
    query_of,
)
from apps.charts.models import SavedChart
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.services import people
from apps.charts.services.births import context_for
from apps.charts.services.patterns import PatternsFor
from apps.charts.views.ziwei import birth_page, chart_page
from apps.common.forms import show_errors
from apps.common.i18n import say
from apps.common.stale import MergingForm
from apps.common.text.messages import InputError


class _BirthCorrection(MergingForm, BirthForm):
    inseparable = BIRTH_FIELDS


class _PersonCorrection(MergingForm, PersonForm):
    pass


@never_cache
@login_required
@once
def save(request: HttpRequest, patterns_for: PatternsFor) -> HttpResponse:
    """The query names the chart, so someone who must sign in first comes back to it."""
    try:
        casting = casting_from_query({name: request.GET[name] for name in request.GET if name != "at"})
    except BadBirthQueryError as error:
        return birth_page(request, error.form, status=400)
    form = PersonForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        board = board_context(casting, patterns=patterns_for(account(request)))
        context = {"person_form": form, "query": query_of(casting), "board": board}
        return render(request, "charts/save.html", context)
    saved = people.save_chart(account(request), casting, **form.cleaned_data)
    messages.success(request, _("The chart is saved."))
    return redirect(saved)


@never_cache
@login_required
@require_safe
def chart(request: HttpRequest, pk: UUID, patterns_for: PatternsFor) -> HttpResponse:
    saved = _own(request, pk)
    casting = people.recast(saved).at_time(None)
    if at := request.GET.get("at"):
        try:
            casting = casting.at_time(read_when(at, "at"))
        except InputError as error:
            messages.error(request, say(error.message))
    return chart_page(request, casting, patterns_for(account(request)), saved)


@never_cache
@login_required
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = _own(request, pk)
    data = request.POST if request.method == "POST" else None
    form = _BirthCorrection(data, context=context_for(None), initial=birth_fields(people.recast(saved)))
    person_form = _PersonCorrection(data, initial={"name": saved.person.name, "time_source": saved.person.time_source})
    if form.is_valid() and person_form.is_valid():
        try:
            people.edit_chart(saved, form.casting, **person_form.cleaned_data)
        except InputError as error:
            show_errors(person_form, error)
        else:
            messages.success(request, _("The chart is corrected."))
            return redirect(saved)
    return render(request, "charts/edit.html", {"chart": saved, "form": form, "person_form": person_form})


@login_required
@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = _own(request, pk)
    people.delete_chart(saved)
    messages.success(request, _("The chart is deleted."))
    return redirect(people.people_of(account(request)).filter(pk=saved.person_id).first() or "clients")


def _own(request: HttpRequest, pk: UUID) -> SavedChart:
    return get_object_or_404(people.charts_of(account(request)), pk=pk)
