"""What is uncertain about a birth because of its place, and whether that could change the chart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime

from apps.almanac.calendar.cycle import FourPillars, hour_branch
from apps.almanac.calendar.moment import Moment, TimeBasis, resolve
from apps.almanac.calendar.zones import find_zone, is_summer_time, utc_label
from apps.charts.births.places.finding import Place, place_of
from apps.charts.births.places.locating import candidates
from apps.common.text.messages import Message, gettext_noop

BEIJING_TIME = "Asia/Shanghai"
XINJIANG_TIME = "Asia/Urumqi"
_NORTHERN_VIETNAM = "Asia/Bangkok"


def moment_in(zone: str, clock: datetime, basis: TimeBasis = TimeBasis.STANDARD, at: float | None = None) -> Moment:
    """For comparing zones, so a time that the clocks skipped or repeated is no fault."""
    basis = TimeBasis.STANDARD if basis is TimeBasis.TRUE_SOLAR and at is None else basis
    return resolve(clock, zone, basis, at, is_summer_time(clock, find_zone(zone)))


def chart_facts(moment: Moment) -> tuple[date, FourPillars]:
    """All that a chart takes from a moment."""
    return moment.local.date(), moment.pillars


def zones_change_chart(
    clock: datetime, zones: Iterable[str], basis: TimeBasis = TimeBasis.STANDARD, longitude: float | None = None
) -> bool:
    return len({chart_facts(moment_in(zone, clock, basis, longitude)) for zone in zones}) > 1


def roughness_changes_hour(place: Place, clock: datetime, timezone: str) -> bool:
    """In true solar time, the only basis that reads a longitude."""
    middle = moment_in(timezone, clock, TimeBasis.TRUE_SOLAR, place.longitude)
    west, east = (replace(middle, longitude=place.longitude + way * place.roughness).local for way in (-1, 1))
    return len({hour_branch(each.hour) for each in (west, middle.local, east)}) > 1


def place_notes(place: Place, moment: Moment, *, has_clock: bool = True) -> Iterator[Message]:
    zone, clock = moment.zone.key, moment.clock
    if has_clock and moment.longitude == place.longitude and roughness_changes_hour(place, clock, zone):
        text = gettext_noop(
            "%(place)s gives only a rough longitude (%(longitude)s°, give or take %(degrees)s°), which could change "
            "the hour in true solar time. Give the town."
        )
        yield Message(text, place=place.label, longitude=place.longitude, degrees=place.roughness)
    if place.region == "Xinjiang" and zone == BEIJING_TIME:
        text = gettext_noop(
            "The time was taken as Beijing time, in which Xinjiang's births are normally recorded. "
            "For Xinjiang time, give the zone %(zone)s."
        )
        yield Message(text, zone=XINJIANG_TIME)
    if place.country_code == "VN" and zone == _NORTHERN_VIETNAM and clock.year < 1970:
        text = gettext_noop("Northern Vietnam's clocks before 1970 are uncertain. %(offset)s was assumed.")
        yield Message(text, offset=utc_label(moment.offset))
    if is_at_odds(place, moment):
        text = gettext_noop("The time zone is %(zone)s, as given, but that of %(place)s is %(own)s.")
        yield Message(text, zone=zone, place=place.label, own=place.timezone)


def is_at_odds(place: Place, moment: Moment) -> bool:
    """Whether the moment's zone kept another time than any of the place's."""
    offsets = {find_zone(zone).utcoffset(moment.clock) for zone in place.zones}
    return len(place.zones) == 1 and moment.zone.utcoffset(moment.clock) not in offsets


def location_notes(city: str | None, longitude: float | None, moment: Moment, *, has_clock: bool) -> list[Message]:
    """For a chart. A city with no longitude is only a label."""
    if not city or longitude is None:
        return []
    found = candidates({"city": city, "longitude": longitude})
    return list(place_notes(place_of(found[0]), moment, has_clock=has_clock)) if len(found) == 1 else []
