"""When an event happened, as exactly as it is remembered."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from apps.common.text.terms import Term


class Precision(Term):
    DAY = "day", "日"
    MONTH = "month", "月"
    YEAR = "year", "年"


@dataclass(frozen=True, slots=True)
class EventDate:
    """A Gregorian day, month or year. For a month or a year, `day` only stands for it.

    That is a day near its middle, so it falls in the chart's year that holds most of it.
    """

    day: date
    precision: Precision = Precision.DAY

    def __str__(self) -> str:
        return f"{self.day:{_FORMATS[self.precision]}}"

    @staticmethod
    def of(year: int, month: int | None = None) -> "EventDate":
        if month:
            return EventDate(date(year, month, 15), Precision.MONTH)
        return EventDate(date(year, 8, 1), Precision.YEAR)

    @property
    def ends(self) -> tuple[date, date]:
        """Its first day and its last."""
        day = self.day
        if self.precision is Precision.YEAR:
            return date(day.year, 1, 1), date(day.year, 12, 31)
        if self.precision is Precision.MONTH:
            return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
        return day, day

    def within(self, born: date, today: date) -> "EventDate":
        """In the month or year of the birth, and in this one, a day that was lived stands for it."""
        first, last = self.ends
        return EventDate(min(max(first, min(max(self.day, born), today)), last), self.precision)


_FORMATS = {Precision.DAY: "%Y-%m-%d", Precision.MONTH: "%Y-%m", Precision.YEAR: "%Y"}
