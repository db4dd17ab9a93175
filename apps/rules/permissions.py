"""Who may read a teacher's material. A guest is None."""

from django.db.models import Q

from apps.accounts.models import User
from apps.rules.vocabulary import Visibility


def visible(viewer: User | None) -> Q:
    """For a query on rules or sources. Private material is its owner's alone, even against an admin."""
    if viewer is None:
        return Q(visibility=Visibility.PUBLIC)
    return ~Q(visibility=Visibility.PRIVATE) | Q(owner=viewer)


def may_read(viewer: User | None, visibility: str, owner_id: int | None) -> bool:
    """The same test, for a row that is already in hand."""
    if viewer is None:
        return visibility == Visibility.PUBLIC
    return visibility != Visibility.PRIVATE or owner_id == viewer.pk
