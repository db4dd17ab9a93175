"""What the corrected time zones do to a birth that was saved under version 0.1's.

That version took Irish summer time for standard time, gave Oslo and others a neighbour's history before 1970, and
gave cities in Xinjiang, Vietnam and Malaysia whatever zone GeoNames has for them.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files

from django.conf import settings

from apps.almanac.calendar.moment import Moment, TimeBasis
from apps.almanac.calendar.zones import IRELAND, IRISH_WINTERS_RESUME, backzone, find_zone, is_summer_time, utc_label
from apps.charts.births.places import chart_facts
from apps.charts.ziwei.birth import Birth
from apps.common.text.messages import InputError, Message, gettext_noop


@dataclass(frozen=True, slots=True)
class ZoneCorrection:
    """A birth's clock and its time and pillars, before and after, in words that need no translation."""

    old_clock: str
    new_clock: str
    old_time: str
    new_time: str
    moved_chart: bool

    def as_json(self) -> dict[str, str | bool]:
        return asdict(self)

    def message(self) -> Message:
        clocks = {"old_clock": self.old_clock, "new_clock": self.new_clock}
        if not self.moved_chart:
            text = gettext_noop(
                "An upgrade corrected this birth's time zone from %(old_clock)s to %(new_clock)s. "
                "The chart is unchanged."
            )
            return Message(text, **clocks)
        text = gettext_noop(
            "An upgrade corrected this birth's time zone from %(old_clock)s to %(new_clock)s, which moved the chart "
            "from %(old_time)s to %(new_time)s. Past readings stay as they were, and this person's earlier feedback "
            "is left out of the statistics."
        )
        return Message(text, **clocks, old_time=self.old_time, new_time=self.new_time)


def as_it_was_cast(birth: Birth) -> Birth:
    """A birth that gives today the moment that this one gave then."""
    if not birth.timezone:
        return birth
    zone, clock = find_zone(birth.timezone), _clock(birth)
    if zone.key in backzone():
        return replace(birth, timezone=_links()[zone.key])
    if zone.key not in IRELAND or clock < IRISH_WINTERS_RESUME:
        return birth
    offsets = {zone.utcoffset(clock.replace(fold=fold)) for fold in (0, 1)}
    if offsets == {timedelta(hours=1)}:
        return replace(birth, timezone="Etc/GMT-1")
    if len(offsets) == 2 and birth.is_daylight_saving:  # the hour in which the clocks changed
        return replace(birth, timezone="Etc/GMT-1", is_daylight_saving=None)
    return birth


def corrected(birth: Birth) -> Birth:
    """With its city's right zone, if it has the wrong one that came with the city's coordinates."""
    clock = _clock(birth)
    right = _rezoned().get((birth.timezone, birth.longitude, birth.latitude))
    if right and birth.timezone and find_zone(right).utcoffset(clock) != find_zone(birth.timezone).utcoffset(clock):
        birth = replace(birth, timezone=right)
    try:
        birth.moment()
    except InputError:  # by the corrected history, the clocks skipped or repeated this time
        return replace(birth, is_daylight_saving=is_summer_time(clock, find_zone(birth.timezone or "")))
    return birth


def what_moved(birth: Birth, bases: Iterable[TimeBasis]) -> ZoneCorrection | None:
    """On any of these time bases. None if there is nothing to tell its owner."""
    old, new = as_it_was_cast(birth), corrected(birth)
    if old == new:
        return None
    pairs = [(old.moment(basis), new.moment(basis)) for basis in bases]
    moved = [(was, now) for was, now in pairs if chart_facts(was) != chart_facts(now)]
    if not moved and new == birth:
        return None
    was, now = (moved or pairs)[0]
    clocks = _clock_label(birth, was), _clock_label(new, now)
    return ZoneCorrection(*clocks, _time_label(was), _time_label(now), bool(moved))


def _clock(birth: Birth) -> datetime:
    return replace(birth, timezone=None, is_daylight_saving=False).moment().clock


def _clock_label(birth: Birth, moment: Moment) -> str:
    saving = f" + {moment.daylight_saving / timedelta(hours=1):g} h" if moment.daylight_saving else ""
    return f"{birth.timezone} ({utc_label(moment.offset - moment.daylight_saving)}{saving})"


def _time_label(moment: Moment) -> str:
    pillars = moment.pillars
    names = " ".join(each.zh for each in (pillars.year, pillars.month, pillars.day, pillars.hour))
    return f"{moment.local:%Y-%m-%d %H:%M} ({names})"


@cache
def _links() -> dict[str, str]:
    """The zone whose history the tzdata package gives to each of the others."""
    lines = files("tzdata.zoneinfo").joinpath("tzdata.zi").read_text("ascii").splitlines()
    return {name: target for _, target, name in (line.split() for line in lines if line.startswith("L "))}


@cache
def _rezoned() -> dict[tuple[str | None, float | None, float | None], str]:
    lines = (settings.SHIPPED_DIR / "places/rezoned.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines[1:])
    return {(was, float(longitude), float(latitude)): zone for was, longitude, latitude, zone in rows}
