"""An account's home place, and the context in which its typed births are read."""

from datetime import date

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.births.given import Context
from apps.charts.births.places import Place, find_place
from apps.common.text.languages import Language


def context_for(user: User | AnonymousUser | None, *, today: date | None = None) -> Context:
    """The home place and the active language. With `today`, a birth after that day raises a question."""
    home = user.home_place if isinstance(user, User) else ""
    return Context(language=Language.find(get_language() or ""), home=home, today=today)


def set_home(user: User, label: str) -> Place | None:
    """`label` is a place's, or empty for none. Saved births keep the zones that they have."""
    user.home_place = label
    user.save(update_fields=["home_place"])
    return find_place(label).place
