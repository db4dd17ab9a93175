"""The clients that the almanac's day finder can pick."""

from collections.abc import Collection
from uuid import UUID

from apps.accounts.models import User
from apps.almanac.services.clients import Client, ClientBook
from apps.charts.models import Person
from apps.charts.services.people import people_of
from apps.practice.births import birth_of
from apps.practice.search import find_clients


def _with_ids(owner: User, ids: Collection[UUID]) -> list[Client]:
    return [_client(person) for person in people_of(owner).filter(pk__in=ids).order_by("name_key", "pk")]


def _matching(owner: User, text: str, most: int) -> list[Client]:
    return [_client(person) for person in find_clients(owner, text)[:most]]


def _client(person: Person) -> Client:
    moment = birth_of(person).moment()
    return Client(person.pk, person.name, moment.clock.date(), moment.pillars if person.is_hour_known else None)


CLIENT_BOOK = ClientBook(_with_ids, _matching)
