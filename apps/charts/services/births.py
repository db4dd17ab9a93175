"""What an account's pages read a typed birth with."""

from datetime import date

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.births.given import Context
from apps.common.text.languages import Language


def context_for(user: User | AnonymousUser | None, *, today: date | None = None) -> Context:
    """The home place and the active language. With `today`, a later birth is queried."""
    home = user.home_place if isinstance(user, User) else ""
    return Context(language=Language.find(get_language() or ""), home=home, today=today)
