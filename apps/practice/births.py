"""A client's birth, whose hour may be known, within a range, or unknown."""

from dataclasses import replace
from datetime import date, datetime, time

from django.db import transaction
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Pillar
from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, middle_of_double_hour, read_range
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import is_summer_time
from apps.charts.births.lists.entries import typed_birth
from apps.charts.models import Person, SavedChart
from apps.charts.services import people
from apps.charts.services.ziwei import Casting, CastRequest, cast_chart, conventions_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import Conventions
from apps.common.i18n import in_script


def birth_of(person: Person) -> Birth:
    """Its time is only a stand-in unless `person.is_hour_known`."""
    return Birth.from_json(person.birth_info)


def possible_births(person: Person, basis: TimeBasis = TimeBasis.STANDARD) -> list[Birth]:
    """One birth for each 時辰 in the person's range, the two 子 apart. With no range, for all thirteen.

    A range read from a clock is first corrected to `basis`; the births are bare 時辰, which are not corrected again.
    """
    birth, hours = birth_of(person), _range_of(person)
    civil = birth.moment().clock.date()
    local_times = (_local(birth, each, hours, basis) for each in hours.times())
    middles = sorted({datetime.combine(each.date(), middle_of_double_hour(each.hour)) for each in local_times})
    return [_at(birth if each.date() == civil else _on(birth, each.date()), each.time()) for each in middles]


@transaction.atomic
def set_birth(person: Person, birth: Birth, conventions: Conventions, time_source: str | None = None) -> SavedChart:
    """Give a person this birth, recast their charts, and return the one with these conventions, saving it if new."""
    casting = cast_chart(CastRequest(birth, conventions))
    people.edit_person(person, casting.chart, time_source=time_source)
    return chart_for(person, casting)


def chart_for(person: Person, casting: Casting) -> SavedChart:
    charts = person.charts.order_by("-created_at")
    same = (saved for saved in charts if conventions_of(saved.options) == casting.chart.conventions)
    return next(same, None) or people.add_chart(person, casting)


def main_chart(person: Person) -> SavedChart | None:
    """The one saved last."""
    return person.charts.order_by("-created_at").first()


def possible_pillars(person: Person) -> list[list[Pillar]]:
    """Each pillar that the year, the month and the day can have, for someone with no hour.

    The late 子 has the next day's pillar, which is left out unless nothing else is possible.
    """
    birth = birth_of(person)
    moments = [_at(birth, each).moment() for each in sorted(_range_of(person).times())]
    days = [moment.pillars.day for moment in moments if moment.clock.hour < 23] or [moments[0].pillars.day]
    every = [[moment.pillars.year for moment in moments], [moment.pillars.month for moment in moments], days]
    return [list(dict.fromkeys(pillars)) for pillars in every]


def typed_time(person: Person) -> str:
    """The known time as a form or a spreadsheet holds it."""
    return str(typed_birth(birth_of(person))["time"]) if person.is_hour_known else ""


def birth_line(person: Person) -> str:
    """The Gregorian date, and what is known of the time."""
    when = in_script(typed_time(person) or person.hour_range) or _("hour unknown")
    return f"{birth_of(person).moment().clock:%Y-%m-%d} {when}"


def _range_of(person: Person) -> HourRange:
    return read_range(person.hour_range) if person.hour_range else WHOLE_DAY


def _local(birth: Birth, clock: time, hours: HourRange, basis: TimeBasis) -> datetime:
    if hours.is_hour_branch:
        return _at(birth, clock).moment().local
    written = _at(birth, clock).moment()
    is_saving = birth.is_daylight_saving
    if is_saving is None:  # said outright, so that an hour which the clocks skipped or repeated is no fault
        is_saving = is_summer_time(written.clock, written.zone)
    basis = TimeBasis.STANDARD if basis is TimeBasis.TRUE_SOLAR and birth.longitude is None else basis
    return replace(_at(birth, clock), is_hour_branch=False, is_daylight_saving=is_saving).moment(basis).local


def _at(birth: Birth, when: time) -> Birth:
    return replace(birth, hour=when.hour, minute=when.minute, is_hour_branch=True)


def _on(birth: Birth, day: date) -> Birth:
    return replace(birth, year=day.year, month=day.month, day=day.day, lunar=None, is_leap_month=False)
