"""An account's home place, and the hints that its pages and imports read places with."""

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.births.places import Hints, Place, find_place


def home_of(user: User | AnonymousUser) -> Place | None:
    return find_place(user.home_place).place if isinstance(user, User) and user.home_place else None


def hints_for(user: User | AnonymousUser) -> Hints:
    """For pages and imports. The API takes none, so that a request means the same whoever sends it."""
    return Hints(home_of(user), get_language())


def set_home(user: User, label: str) -> Place | None:
    """`label` is a place's, or empty for none. Saved births keep the zones that they have."""
    user.home_place = label
    user.save(update_fields=["home_place"])
    return home_of(user)
