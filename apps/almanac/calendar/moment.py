"""A moment, resolved from a clock time and a place: what every engine starts from."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from apps.almanac.calendar.cycle import FourPillars, day_pillar, hour_branch, hour_pillar, month_pillar, year_pillar
from apps.almanac.calendar.dates import gregorian_date
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate, to_gregorian, to_lunar
from apps.almanac.calendar.solar_terms import TermStart, term_at
from apps.almanac.calendar.solar_time import equation_of_time, longitude_correction
from apps.almanac.calendar.zones import DEFAULT_ZONE, clock_offsets, find_zone
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

_HOUR = timedelta(hours=1)


class TimeBasis(Term):
    STANDARD = "standard", "標準時間"
    CLOCK = "clock", "鐘錶時間"
    TRUE_SOLAR = "true_solar", "真太陽時"


class Correction(Term):
    DAYLIGHT_SAVING = "daylight_saving", "扣除夏令時間"
    LONGITUDE = "longitude", "經度時差"
    EQUATION_OF_TIME = "equation_of_time", "均時差"


@dataclass(frozen=True, slots=True)
class Moment:
    """`clock` is the naive wall-clock time; `offset` includes `daylight_saving`."""

    clock: datetime
    zone: ZoneInfo
    offset: timedelta
    daylight_saving: timedelta
    basis: TimeBasis
    longitude: float | None

    @property
    def instant(self) -> datetime:
        utc = self.clock - self.offset
        return datetime.combine(utc, utc.time(), UTC)  # `replace` is far slower, and every cast asks

    @property
    def corrections(self) -> dict[Correction, timedelta]:
        """What is added to the clock to reach local time on the chosen basis."""
        if self.basis is TimeBasis.CLOCK:
            return {}
        steps = {Correction.DAYLIGHT_SAVING: -self.daylight_saving} if self.daylight_saving else {}
        if self.basis is TimeBasis.TRUE_SOLAR and self.longitude is not None:
            steps[Correction.LONGITUDE] = longitude_correction(self.longitude, self.offset - self.daylight_saving)
            steps[Correction.EQUATION_OF_TIME] = equation_of_time(self.instant)
        return steps

    @property
    def local(self) -> datetime:
        """Naive local time on the chosen basis, which gives the day and the hour."""
        if self.basis is TimeBasis.STANDARD:
            return self.clock - self.daylight_saving
        return self.clock + sum(self.corrections.values(), timedelta())

    @property
    def term(self) -> TermStart:
        return term_at(self.instant)

    @property
    def pillars(self) -> FourPillars:
        """Year and month turn at the 節's instant; day and hour at 23:00 local time."""
        return self.pillars_in(self.term)

    def pillars_in(self, term: TermStart) -> FourPillars:
        """The same, for a caller that has this moment's term already."""
        local = self.local
        day = day_pillar((local + _HOUR).date())
        month = month_pillar(term.year, term.months_since_lichun)
        return FourPillars(year_pillar(term.year), month, day, hour_pillar(day, hour_branch(local.hour)))

    def lunar(self, calendar: LunarCalendar = LunarCalendar.CHINESE) -> LunarDate:
        """The lunar date of the civil day, whatever the basis."""
        return to_lunar(self.clock.date(), calendar)


def clock_time(
    year: int,
    month: int,
    day: int,
    hour: int,
    minute: int = 0,
    *,
    lunar: LunarCalendar | None = None,
    leap: bool = False,
) -> datetime:
    """A naive Gregorian clock time from its parts, which are a lunar date's if a calendar is named."""
    if leap and lunar is None:
        raise InputError("is_leap_month", Message(gettext_noop("Only a lunar date can be in a leap month.")))
    civil = to_gregorian(LunarDate(year, month, day, leap, lunar)) if lunar else gregorian_date(year, month, day)
    if not 0 <= hour <= 23:
        raise InputError("hour", Message(gettext_noop("The hour must be from 0 to 23.")), "out_of_range")
    if not 0 <= minute <= 59:
        raise InputError("minute", Message(gettext_noop("The minute must be from 0 to 59.")), "out_of_range")
    return datetime(civil.year, civil.month, civil.day, hour, minute)


def resolve(
    clock: datetime,
    timezone: str = DEFAULT_ZONE,
    basis: TimeBasis = TimeBasis.STANDARD,
    longitude: float | None = None,
    is_daylight_saving: bool | None = None,
) -> Moment:
    """Place a naive clock time, as `clock_time` gives it, in its zone."""
    if longitude is None:
        if basis is TimeBasis.TRUE_SOLAR:
            raise InputError("longitude", Message(gettext_noop("True solar time needs a longitude.")), "required")
    elif not -180 <= longitude <= 180:
        raise InputError("longitude", Message(gettext_noop("The longitude must be from -180 to 180.")), "out_of_range")
    zone = find_zone(timezone)
    offset, saving = clock_offsets(clock, zone, is_daylight_saving)
    return Moment(clock, zone, offset, saving, basis, longitude)


def moment_at(
    instant: datetime,
    timezone: str = DEFAULT_ZONE,
    basis: TimeBasis = TimeBasis.STANDARD,
    longitude: float | None = None,
) -> Moment:
    """The moment of an aware instant, which is never skipped or ambiguous."""
    there = instant.astimezone(find_zone(timezone))
    other = there.replace(fold=1 - there.fold).utcoffset()
    is_first_of_two = None if other == there.utcoffset() else not there.fold
    return resolve(there.replace(tzinfo=None, fold=0), timezone, basis, longitude, is_first_of_two)
