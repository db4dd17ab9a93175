"""Where the library has rules, and where they are missing or unreviewed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.stars import Star
from apps.rules.models import Rule
from apps.rules.vocabulary import State

ANY = ""


@dataclass(slots=True)
class Tally:
    """`unreviewed` counts among the active; `pending` are drafts, and those in review."""

    active: int = 0
    unreviewed: int = 0
    pending: int = 0

    @property
    def status(self) -> str:
        if self.active:
            return "unreviewed" if self.unreviewed else "reviewed"
        return "pending" if self.pending else "missing"


def coverage(viewer: User, scope: Scope) -> defaultdict[tuple[str, str], Tally]:
    """By a star's id or `ANY`, and a palace's, a pattern's or a dimension's. A rule counts for all that it names."""
    tallies: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    rules = Rule.objects.readable_by(viewer).filter(scope=scope).exclude(state=State.RETIRED)
    for mentions, tags, state, reviewed_at in rules.values_list("mentions", "dimension_tags", "state", "reviewed_at"):
        for key in _keys(mentions.split(), tags):
            tally = tallies[key]
            tally.active += state == State.ACTIVE
            tally.unreviewed += state == State.ACTIVE and reviewed_at is None
            tally.pending += state != State.ACTIVE
    return tallies


def _keys(mentions: list[str], dimensions: list[str]) -> Iterator[tuple[str, str]]:
    stars = {name for name in mentions if name in Star.__members__}
    return product((ANY, *stars), {*mentions, *dimensions} - stars)
