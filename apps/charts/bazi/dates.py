"""From four pillars back to the times that have them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby

from apps.almanac.calendar.cycle import Branch, FourPillars, day_pillar, hour_pillar, month_pillar
from apps.almanac.calendar.dates import FIRST_DAY, FIRST_YEAR, LAST_DAY, LAST_YEAR
from apps.almanac.calendar.moment import Moment, TimeBasis, moment_at
from apps.almanac.calendar.solar_terms import terms_of
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone
from apps.common.text.messages import InputError, Message, gettext_noop

_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_REACH = 180  # minutes on each side of a double hour's middle, which leaves room for a change of the clocks


@dataclass(frozen=True, slots=True)
class Span:
    """Successive minutes that have the pillars: a double hour, or what a 節 or a change of the clocks leaves of it."""

    first: Moment
    middle: Moment
    last: Moment


def times_with(
    pillars: FourPillars,
    timezone: str = DEFAULT_ZONE,
    basis: TimeBasis = TimeBasis.STANDARD,
    longitude: float | None = None,
) -> list[Span]:
    """All of them from 1900 to 2100, earliest first. Raises `InputError` for pillars that cannot go together."""
    _check(pillars)
    zone, spans = find_zone(timezone), []
    for day in _days(pillars):
        middle = datetime.combine(day, time(2 * pillars.hour.branch.order))
        near = moment_at(middle.replace(tzinfo=zone).astimezone(UTC), timezone, basis, longitude)
        centre = near.instant + (middle - near.local) // _MINUTE * _MINUTE
        # Each minute is cast, so that whatever moves a chart's pillars moves the answer too.
        minutes = (moment_at(centre + count * _MINUTE, timezone, basis, longitude) for count in range(-_REACH, _REACH))
        in_range = (moment for moment in minutes if FIRST_DAY <= moment.clock.date() <= LAST_DAY)
        for found, run in groupby(in_range, key=lambda moment: moment.pillars):
            if found == pillars:
                moments = list(run)
                spans.append(Span(moments[0], moments[len(moments) // 2], moments[-1]))
    return spans


def as_late_zi(pillars: FourPillars) -> FourPillars | None:
    """Where the day turns at midnight, a late 子 has the next day's hour stem. These are its pillars here."""
    next_day = pillars.day.shift(1)
    return replace(pillars, day=next_day) if pillars.hour == hour_pillar(next_day, Branch.ZI) else None


def _months_since_yin(pillars: FourPillars) -> int:
    return (pillars.month.branch.order - Branch.YIN.order) % 12


def _check(pillars: FourPillars) -> None:
    month = month_pillar(pillars.year.order + 4, _months_since_yin(pillars))
    if pillars.month != month:
        text = gettext_noop("A %(year)s year has no %(given)s month. The month with that branch is %(month)s.")
        raise InputError("pillars", Message(text, year=pillars.year, given=pillars.month, month=month), "no_such_month")
    if late := as_late_zi(pillars):
        text = gettext_noop(
            "These look like the pillars of a birth after 23:00, from a program whose day turns at midnight. "
            "Here it turns at 23:00, so the day pillar is %(day)s."
        )
        raise InputError("pillars", Message(text, day=late.day), "late_zi")
    hour = hour_pillar(pillars.day, pillars.hour.branch)
    if pillars.hour != hour:
        text = gettext_noop("A %(day)s day has no %(given)s hour. The hour with that branch is %(hour)s.")
        raise InputError("pillars", Message(text, day=pillars.day, given=pillars.hour, hour=hour), "no_such_hour")


def _days(pillars: FourPillars) -> Iterator[date]:
    """The days with the day pillar in or next to each month that has the year and month pillars."""
    earliest = FIRST_YEAR - 1  # January belongs to the year before
    for year in range(earliest + (pillars.year.order + 4 - earliest) % 60, LAST_YEAR + 1, 60):
        jie = terms_of(year)[2 * _months_since_yin(pillars)]
        first, last = jie.instant.date() - 2 * _DAY, jie.shift(2).instant.date() + 2 * _DAY
        if (day := first + (pillars.day.order - day_pillar(first).order) % 60 * _DAY) <= last:
            yield day
