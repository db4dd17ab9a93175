"""An account's clients, as far as choosing a day needs them.

They belong to the practice app, which this app cannot import. So `config.urls` gives the views a `ClientBook`.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from uuid import UUID

from apps.accounts.models import User
from apps.almanac.calendar.cycle import FourPillars
from apps.almanac.days.finder import MOST_PEOPLE, TOO_MANY_PEOPLE, Search
from apps.almanac.days.participants import Participant
from apps.common.text.messages import InputError, Message, gettext_noop


@dataclass(frozen=True, slots=True)
class Client:
    """There are no pillars if the hour of birth is not known."""

    id: UUID
    name: str
    born: date
    pillars: FourPillars | None


@dataclass(frozen=True, slots=True)
class ClientBook:
    """Each reaches only that account's own clients. `matching` takes what was typed, and the most to give."""

    with_ids: Callable[[User, Collection[UUID]], list[Client]]
    matching: Callable[[User, str, int], list[Client]]


def with_clients(search: Search, ids: Sequence[UUID], owner: User | None, book: ClientBook) -> Search:
    """The search, for these clients too. Raises `InputError`."""
    if not ids:
        return search
    if owner is None:
        raise InputError("clients", Message(gettext_noop("Sign in to choose a day for your clients.")), "signed_out")
    if len(search.everyone) + len(set(ids)) > MOST_PEOPLE:
        raise InputError("clients", TOO_MANY_PEOPLE, "max_length")
    clients = book.with_ids(owner, ids)
    if len(clients) < len(set(ids)):
        raise InputError("clients", Message(gettext_noop("One of these is not among your clients.")), "does_not_exist")
    picked = (Participant.born_on(each.born, search.ruleset, each.name, each.pillars) for each in clients)
    return replace(search, participants=(*picked, *search.participants))
