"""A day's 宜 and 忌. They are cnlunar's, whatever the ruleset, and are looked up only when asked for."""

from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache

from apps.almanac.days.activities import Activity, names_of
from apps.common.text.messages import Message, gettext_noop

SOURCE = "cnlunar 0.2.5"
# Before its first lunar year cnlunar reads the wrong end of its tables, and in its last it raises IndexError.
FIRST_ADVISED = date(1901, 2, 19)
LAST_ADVISED = date(2100, 2, 8)
NO_ADVICE = Message(
    gettext_noop("%(source)s lists what to do and avoid only from %(first)s to %(last)s."),
    source=SOURCE,
    first=FIRST_ADVISED,
    last=LAST_ADVISED,
)
_NOON = time(12)  # from 23:00 it answers for the next day
_EARTH_TABOOS = frozenset({"土符", "地囊", "土王用事"})


@dataclass(frozen=True, slots=True)
class Advice:
    suitable: tuple[Activity, ...]
    avoid: tuple[Activity, ...]
    has_earth_taboo: bool = False

    def forbids_digging(self, purpose: Activity) -> bool:
        """動土 follows 修造, but for the days of 土符, 地囊 and 土王用事 (協紀辨方書 卷十一)."""
        return purpose is Activity.DONGTU and self.has_earth_taboo

    def favours(self, purpose: Activity) -> bool:
        if self.forbids_digging(purpose):
            return False
        names = names_of(purpose)
        return any(name in self.suitable for name in names) and not any(name in self.avoid for name in names)


@lru_cache(maxsize=4096)
def advice_on(day: date) -> Advice | None:
    """None on the days that the source does not cover."""
    if not FIRST_ADVISED <= day <= LAST_ADVISED:
        return None
    from cnlunar import Lunar

    found = Lunar(datetime.combine(day, _NOON))
    return Advice(_in_order(found.goodThing), _in_order(found.badThing), not _EARTH_TABOOS.isdisjoint(found.badGodName))


def _in_order(names: list[str]) -> tuple[Activity, ...]:
    return tuple(sorted(set(map(_activity, names)), key=lambda activity: activity.order))


@lru_cache(maxsize=128)
def _activity(simplified_name: str) -> Activity:
    if activity := Activity.find(simplified_name):
        return activity
    raise LookupError(f"{SOURCE} names an unknown activity: {simplified_name}")
