"""Moving through time a double hour at a time, across changes of the clocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import groupby
from math import ceil

from apps.almanac.calendar.moment import Moment, moment_at
from apps.charts.qimen.chart import QimenChart, cast
from apps.charts.qimen.ju import next_change
from apps.charts.qimen.vocabulary import JuMethod

_HOUR = timedelta(hours=1)
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Span:
    """The time for which one chart stands: a double hour, or each part of one in which the ju changes."""

    chart: QimenChart
    until: Moment

    @property
    def start(self) -> datetime:
        return self.chart.moment.clock

    @property
    def end(self) -> datetime:
        return self.until.clock


def _same_place(moment: Moment, instant: datetime) -> Moment:
    return moment_at(instant.astimezone(UTC), moment.zone.key, moment.basis, moment.longitude)


def neighbouring_hour(moment: Moment, step: int) -> Moment:
    """A moment in the next double hour (`step` 1) or the previous (-1): two hours away, unless the clocks change."""
    wanted = moment.pillars.hour.shift(step)
    tries = [_same_place(moment, moment.instant + step * hours * _HOUR) for hours in (2, 1, 3)]
    return next((other for other in tries if other.pillars.hour is wanted), tries[0])


def spans(first: Moment, method: JuMethod) -> Iterator[Span]:
    """Every hour chart from a moment on, without end. Spans start and end on whole minutes of the clock."""
    for _, parts in groupby(_parts(first, method), key=lambda part: part.chart.plates):
        head, *rest = parts
        yield Span(head.chart, rest[-1].until) if rest else head


def _parts(moment: Moment, method: JuMethod) -> Iterator[Span]:
    while True:
        chart, local = cast(moment, method), moment.local
        to_hour = local.replace(minute=0, second=0, microsecond=0) + _HOUR - local
        wait = to_hour + _HOUR * (local.hour % 2)
        if change := next_change(chart.ju):
            wait = min(wait, change - moment.instant)
        following = _after(moment, wait)
        if following.offset != moment.offset:
            following = _after(moment, min(wait, to_hour))
        yield Span(chart, following)
        moment = following


def _after(moment: Moment, wait: timedelta) -> Moment:
    """The first whole minute that is at least this much later."""
    return _same_place(moment, moment.instant + ceil(wait / _MINUTE) * _MINUTE)
