"""A day's twelve double hours."""

from dataclasses import dataclass
from functools import lru_cache

from apps.almanac.calendar.cycle import BRANCHES, PILLARS, Pillar, hour_pillar
from apps.almanac.days.deities import Classification, Deity, hour_deity
from apps.almanac.days.ruleset import Ruleset, Slot


@dataclass(frozen=True, slots=True)
class Hour:
    """`slot` is the deity's, in a ruleset that has its own hours."""

    pillar: Pillar
    deity: Deity
    slot: Slot | None = None

    @property
    def classification(self) -> Classification:
        return (self.slot or self.deity).classification

    @property
    def is_auspicious(self) -> bool:
        return self.classification is Classification.HOANG_DAO

    @property
    def start(self) -> str:
        """The 子 hour starts on the evening before."""
        return f"{(2 * self.pillar.branch.order - 1) % 24:02}:00"

    @property
    def end(self) -> str:
        return f"{2 * self.pillar.branch.order + 1:02}:00"


def _hours_of(day: Pillar) -> tuple[Hour, ...]:
    return tuple(Hour(hour_pillar(day, branch), hour_deity(day.branch, branch)) for branch in BRANCHES)


# Both by the order of the day's pillar.
HOURS = tuple(map(_hours_of, PILLARS))
AUSPICIOUS_HOURS = tuple(tuple(hour for hour in hours if hour.is_auspicious) for hours in HOURS)


def hours_in(ruleset: Ruleset, day: Pillar) -> tuple[Hour, ...]:
    return _own_hours(ruleset.cycle)[day.order] if ruleset.own_hours else HOURS[day.order]


@lru_cache(maxsize=16)
def _own_hours(cycle: tuple[Slot, ...]) -> tuple[tuple[Hour, ...], ...]:
    """青龍 keeps its classical hour, and the others follow it in the cycle's order."""
    first = [slot.deity for slot in cycle].index(Deity.QINGLONG)

    def own(hour: Hour) -> Hour:
        slot = cycle[(first + hour.deity.order) % 12]
        return Hour(hour.pillar, slot.deity, slot)

    return tuple(tuple(map(own, hours)) for hours in HOURS)
