"""An account's home place."""

from apps.accounts.models import User
from apps.charts.births.places import Place, find_place


def set_home(user: User, label: str) -> Place | None:
    """`label` is a place's, or empty for none. Saved births keep the zones that they have."""
    user.home_place = label
    user.save(update_fields=["home_place"])
    return find_place(label).place
