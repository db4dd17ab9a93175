"""Two people's charts, side by side."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.charts.models import Person
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.services.people import recast
from apps.practice.births import main_chart
from apps.practice.pairing import gifts_from
from apps.practice.views.access import own_client
from apps.rules.library.patterns import patterns_for


@never_cache
@login_required
@require_safe
def pair(request: HttpRequest, pk: UUID, other: UUID) -> HttpResponse:
    first, second = own_client(request, pk), own_client(request, other)
    sides = [_side(request, first, second), _side(request, second, first)]
    return render(request, "practice/pair.html", {"first": first, "second": second, "sides": sides})


def _side(request: HttpRequest, person: Person, giver: Person) -> dict[str, Any]:
    side: dict[str, Any] = {"person": person, "giver": giver}
    if saved := main_chart(person):
        casting = recast(saved)
        gifts = gifts_from(giver, casting)
        board = board_context(casting, patterns=patterns_for(person.owner), name=person.name)
        side |= {"gifts": gifts, "board": replace(board, guests=gifts[0].stars) if len(gifts) == 1 else board}
    return side
