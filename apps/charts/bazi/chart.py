"""A birth's four pillars and their 大運."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from apps.almanac.calendar.cycle import FourPillars, Pillar, year_pillar
from apps.almanac.calendar.moment import Moment
from apps.almanac.calendar.solar_terms import TermStart
from apps.charts.bazi.columns import Column
from apps.charts.ziwei.vocabulary import Gender

LUCK_PILLARS = 12
# Three days between the birth and the 節 stand for a year of 360 days.
_MINUTES_FOR_A_MONTH, _MINUTES_FOR_A_DAY = 360, 12


@dataclass(frozen=True, slots=True)
class Wait:
    """How long after the birth the first 大運 starts."""

    years: int
    months: int
    days: int
    hours: int

    @staticmethod
    def between(birth: datetime, jie: datetime) -> "Wait":
        minutes = abs(jie.replace(second=0, microsecond=0) - birth) // timedelta(minutes=1)
        months, minutes = divmod(minutes, _MINUTES_FOR_A_MONTH)
        days, minutes = divmod(minutes, _MINUTES_FOR_A_DAY)
        return Wait(*divmod(months, 12), days, 2 * minutes)

    def after(self, birth: datetime) -> date:
        day = _months_later(birth.date(), 12 * self.years + self.months)
        return day + timedelta(self.days + (birth.hour + self.hours) // 24)


@dataclass(frozen=True, slots=True)
class LuckPillar:
    """A 大運. `age` is the nominal age reached in the year in which it starts."""

    column: Column
    start: date
    age: int


@dataclass(frozen=True, slots=True)
class Bazi:
    """`jie` is the 節 to which the wait was measured: the next if the 大運 run forward, else the last."""

    pillars: FourPillars
    is_forward: bool
    jie: TermStart
    wait: Wait
    luck: tuple[LuckPillar, ...]

    @property
    def columns(self) -> dict[str, Column]:
        return {part: self.column(getattr(self.pillars, part)) for part in ("year", "month", "day", "hour")}

    def column(self, pillar: Pillar) -> Column:
        return Column(pillar, self.pillars.day)

    def annual(self, year: int) -> Column:
        """The 流年 that starts at this year's 立春."""
        return self.column(year_pillar(year))

    def luck_on(self, day: date) -> LuckPillar | None:
        """None before the first 大運 and after the last."""
        if day >= _months_later(self.luck[-1].start, 120):
            return None
        return next((each for each in reversed(self.luck) if each.start <= day), None)


def cast_bazi(moment: Moment, gender: Gender, *, lunar_year: int | None = None) -> Bazi:
    """Ages are counted from `lunar_year`, which is by default that of the moment's civil date."""
    pillars, term = moment.pillars, moment.term
    is_forward = (pillars.year.order % 2 == 0) == (gender is Gender.MALE)
    last_jie = term if term.term.is_jie else term.shift(-1)
    jie = last_jie.shift(2) if is_forward else last_jie
    wait = Wait.between(moment.instant, jie.instant)
    first, born = wait.after(moment.clock), lunar_year or moment.lunar().year
    luck = []
    for count in range(LUCK_PILLARS):
        pillar = pillars.month.shift(count + 1 if is_forward else -count - 1)
        start = _months_later(first, 120 * count)
        luck.append(LuckPillar(Column(pillar, pillars.day), start, max(1, start.year - born + 1)))
    return Bazi(pillars, is_forward, jie, wait, tuple(luck))


def _months_later(day: date, months: int) -> date:
    """The same day of the month, or the last of a shorter month."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
