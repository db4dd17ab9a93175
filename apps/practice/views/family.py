"""Two clients: choosing the second, linking them as family, and their charts side by side, read as a couple's."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.charts.models import Person
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.services.people import recast
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.practice import files
from apps.practice.births import main_chart
from apps.practice.couples import are_read_as_couple, read_couple
from apps.practice.forms import LinkForm
from apps.practice.models import Relation
from apps.practice.pairing import gifts_from
from apps.practice.search import find_clients
from apps.practice.views.access import own_client
from apps.rules.library.patterns import patterns_for

_PAGE_SIZE = 20


@never_cache
@login_required
@require_safe
def choose(request: HttpRequest, pk: UUID) -> HttpResponse:
    person, sought = own_client(request, pk), request.GET.get("q", "")
    others = find_clients(account(request), sought).exclude(pk=pk)
    page = Paginator(others, _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"person": person, "page": page, "sought": sought, "relations": list(Relation)}
    return render(request, "practice/choose.html", context)


@login_required
@require_POST
def link(request: HttpRequest, pk: UUID) -> HttpResponse:
    person, form = own_client(request, pk), LinkForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose how they are related."))
        return redirect("client-choose", pk)
    try:
        files.link(person, own_client(request, form.cleaned_data["relative"]), form.cleaned_data["relation"])
    except InputError as error:
        messages.error(request, say(error.message))
    return redirect(person)


@login_required
@require_POST
def unlink(request: HttpRequest, pk: UUID, other: UUID) -> HttpResponse:
    person = own_client(request, pk)
    files.unlink(person, own_client(request, other))
    return redirect(person)


@never_cache
@login_required
@require_safe
def pair(request: HttpRequest, pk: UUID, other: UUID) -> HttpResponse:
    first, second = own_client(request, pk), own_client(request, other)
    sides = [_side(request, first, second), _side(request, second, first)]
    context = {"first": first, "second": second, "sides": sides}
    if are_read_as_couple(first, second):
        context["couple"] = read_couple(first, second)
    return render(request, "practice/pair.html", context)


def _side(request: HttpRequest, person: Person, giver: Person) -> dict[str, Any]:
    side: dict[str, Any] = {"person": person, "giver": giver}
    if saved := main_chart(person):
        casting = recast(saved)
        gifts = gifts_from(giver, casting)
        board = board_context(casting, patterns=patterns_for(person.owner), name=person.name)
        side |= {"gifts": gifts, "board": replace(board, guests=gifts[0].stars) if len(gifts) == 1 else board}
    return side
