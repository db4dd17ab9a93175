"""The order in which rules are reviewed, and how far the review has come.

How often a rule is shown comes from the census, not from stored readings: a new installation has none, and in a
small one the order would give a client's chart away.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from apps.accounts.models import User
from apps.rules.library.refinements import Lineage
from apps.rules.models import Rule
from apps.rules.vocabulary import State, TextMode


@dataclass(frozen=True, slots=True)
class Standing:
    """An active rule. `shown` is the share of readings that state it."""

    id: str
    school: str
    shown: float
    is_reviewed: bool
    is_flagged: bool

    @property
    def is_waiting(self) -> bool:
        """A flag has a reason, which deserves more than one key."""
        return not self.is_reviewed and not self.is_flagged


@dataclass(frozen=True, slots=True)
class Progress:
    """`share` is the reviewed part of what these rules say in a typical reading."""

    rules: int
    reviewed: int
    flagged: int
    share: float


def standings_for(expert: User) -> list[Standing]:
    """The active rules that the expert can read, the most often shown first."""
    active = Rule.objects.readable_by(expert).filter(state=State.ACTIVE)
    columns = ("pk", "refines", "text_mode", "base_rate", "school", "reviewed_at", "requires_human_review")
    rows = list(active.values_list(*columns, named=True))
    lineage, known = Lineage({row.pk: row.refines for row in rows}), {row.pk for row in rows}
    rates = {row.pk: (row.base_rate or 0) if known.issuperset(lineage.ancestors(row.pk)) else 0 for row in rows}
    displaced: defaultdict[str, float] = defaultdict(float)
    for row in rows:
        if row.refines and row.text_mode == TextMode.REPLACES:
            displaced[row.refines] += rates[row.pk]
    for newer, older in active.exclude(supersedes=None).values_list("pk", "supersedes"):
        displaced[older] = max(displaced[older], rates.get(newer, 0))
    standings = (
        Standing(
            row.pk,
            row.school,
            max(rates[row.pk] - displaced[row.pk], 0),
            bool(row.reviewed_at),
            row.requires_human_review,
        )
        for row in rows
    )
    return sorted(standings, key=lambda each: (-each.shown, each.id))


def waiting(standings: Sequence[Standing], school: str, skipped: Collection[str] = ()) -> list[Standing]:
    """Of one school, or with "" of all."""
    return [each for each in standings if each.is_waiting and school in ("", each.school) and each.id not in skipped]


def progress_of(standings: Sequence[Standing]) -> Progress:
    reviewed, said = [each for each in standings if each.is_reviewed], sum(each.shown for each in standings)
    flagged = sum(each.is_flagged for each in standings)
    return Progress(len(standings), len(reviewed), flagged, sum(each.shown for each in reviewed) / said if said else 0)


def progress_by_school(standings: Sequence[Standing]) -> Mapping[str, Progress]:
    """The largest first."""
    schools = Counter(each.school for each in standings).most_common()
    return {pk: progress_of([each for each in standings if each.school == pk]) for pk, _count in schools}
