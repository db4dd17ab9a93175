from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from apps.accounts.authentication import account
from apps.charts.forms.preferences import remembered_conventions
from apps.charts.forms.ziwei import options_from_fields
from apps.charts.models import Person
from apps.charts.services.people import people_of
from apps.charts.services.ziwei import conventions_of
from apps.charts.ziwei.conventions import Conventions
from apps.practice.births import main_chart
from apps.practice.consulting.finding import consultations_of
from apps.practice.models import Consultation


def own_client(request: HttpRequest, pk: UUID) -> Person:
    return get_object_or_404(people_of(account(request)), pk=pk)


def usual_options(request: HttpRequest) -> dict[str, Any]:
    """The conventions that this account last chose on the birth form."""
    return options_from_fields(remembered_conventions(request))


def options_for(request: HttpRequest, person: Person | None) -> dict[str, Any]:
    """The conventions of this client's chart, or else the usual ones."""
    saved = main_chart(person) if person else None
    return saved.options if saved else usual_options(request)


def conventions_for(request: HttpRequest, person: Person | None = None) -> Conventions:
    return conventions_of(options_for(request, person))


def own_consultation(request: HttpRequest, pk: UUID) -> Consultation:
    return get_object_or_404(consultations_of(account(request)), pk=pk)
