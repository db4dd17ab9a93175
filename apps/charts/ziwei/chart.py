"""A person's chart: a birth, cast under one set of conventions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time

from apps.almanac.calendar.cycle import day_pillar
from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.lunar import LunarDate, to_lunar
from apps.almanac.calendar.moment import Moment, TimeBasis, moment_at
from apps.almanac.calendar.notes import double_hour_notes, time_notes
from apps.almanac.calendar.zones import DEFAULT_ZONE, utc_label
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import ZHONGZHOU, Conventions
from apps.charts.ziwei.facts import counted_time, natal_facts
from apps.charts.ziwei.luck import Luck, luck_at
from apps.charts.ziwei.natal import NatalChart, cast_natal
from apps.common.text.messages import InputError, Message, gettext_noop


@dataclass(frozen=True, slots=True)
class Chart:
    birth: Birth
    moment: Moment
    natal: NatalChart

    @property
    def conventions(self) -> Conventions:
        return self.natal.conventions

    @property
    def lunar(self) -> LunarDate:
        """The birth's civil lunar date."""
        return self.moment.lunar(self.conventions.lunar_calendar)

    @property
    def counted_lunar(self) -> LunarDate:
        """The date that placed the stars. The time basis or a late 子 can move it off the civil one."""
        return to_lunar(counted_time(self.moment, self.conventions)[0], self.conventions.lunar_calendar)

    def luck(self, at: date | datetime) -> Luck:
        """The periods at a date's noon, at a naive time in the birth's zone, or at an aware instant."""
        check_year(at.year, "at")
        moment = self.moment_of(at)
        if moment.clock.date() < self.moment.clock.date():
            raise InputError("at", Message(gettext_noop("That date is before the birth.")), "before_birth")
        return luck_at(self.natal, self.counted_lunar, moment)

    def moment_of(self, at: date | datetime) -> Moment:
        """Another time at the birth's place, on the chart's time basis."""
        when = at if isinstance(at, datetime) else datetime.combine(at, time(12))
        instant = when if when.tzinfo else when.replace(tzinfo=self.moment.zone)
        basis, longitude = self.conventions.time_basis, self.birth.longitude
        if basis is TimeBasis.TRUE_SOLAR and longitude is None:  # a birth given by its 時辰 needs none
            basis = TimeBasis.STANDARD
        return moment_at(instant, self.moment.zone.key, basis, longitude)

    def notes(self) -> Iterator[Message]:
        moment = self.moment
        if self.birth.timezone is None:
            text = gettext_noop("No place was given, so the time zone was assumed to be %(zone)s.")
            yield Message(text, zone=DEFAULT_ZONE)
        if self.birth.is_daylight_saving is not None and not self.birth.is_hour_branch:
            text = gettext_noop("Daylight saving was taken as given, whatever the zone's history says: %(offset)s.")
            yield Message(text, offset=utc_label(moment.offset))
        yield from double_hour_notes(moment) if self.birth.is_hour_branch else time_notes(moment)
        pillars, year = moment.pillars, self.natal.facts.year
        if pillars.year is not year:
            text = gettext_noop(
                "The year pillar is %(pillar)s, as pillars turn at Lichun; Ziwei's year turns at "
                "lunar New Year, so the stars are placed for %(year)s."
            )
            yield Message(text, pillar=pillars.year, year=year)
        day = day_pillar(counted_time(moment, self.conventions)[0])
        if pillars.day is not day:
            text = gettext_noop(
                "The day pillar is %(pillar)s, as pillars turn at 23:00; Ziwei's day turns at "
                "midnight here, so the stars are placed for the %(day)s day."
            )
            yield Message(text, pillar=pillars.day, day=day)
        counted, month = self.counted_lunar, self.natal.facts.month + 1
        if counted != self.lunar:
            text = gettext_noop("Under these conventions the birth counts as lunar month %(month)s, day %(day)s.")
            yield Message(text, month=month, day=counted.day)
        if counted.leap:
            text = gettext_noop("The day is in a leap month, for which the stars are placed as in month %(month)s.")
            yield Message(text, month=month)


def cast(birth: Birth, conventions: Conventions = ZHONGZHOU) -> Chart:
    """Raises `InputError` for a birth time that never was."""
    moment = birth.moment(conventions.time_basis)
    return Chart(birth, moment, cast_natal(natal_facts(moment, birth.gender, conventions), conventions))
