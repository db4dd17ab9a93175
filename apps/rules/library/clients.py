"""What a client link may show of its owner's library. Whoever holds a link is a stranger to private material."""

from apps.accounts.models import User
from apps.rules.library.cache import Library
from apps.rules.vocabulary import Visibility


def shown_to_clients(owner: User, library: Library) -> frozenset[str]:
    """The active rules that the owner reads, but for private ones that they have not chosen, and their refinements."""
    chosen = set(owner.rule_preferences.filter(on_client_links=True).values_list("rule", flat=True))
    withheld = {each.id for each in library.entries if each.rule.visibility == Visibility.PRIVATE} - chosen
    return frozenset(
        each.id
        for each in library.entries
        if each.rule.is_readable_by(owner) and withheld.isdisjoint((each.id, *each.ancestors))
    )
