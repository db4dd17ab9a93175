"""The answer to "which way, and on which day?", in the reader's language."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.almanac.calendar.luoshu import Direction
from apps.charts.ninestar.boards import KiPeriod, lucky_on_all
from apps.charts.ninestar.journeys import GoodDay, Journey, MonthOfWays, Way
from apps.charts.presenters.ninestar.words import listed, span
from apps.charts.services.ninestar import Outlook
from apps.common.i18n import label, word


@dataclass(frozen=True, slots=True)
class DayInWords:
    """`at` asks for this day's boards, at a time within its month."""

    day: date
    name: str
    at: str


@dataclass(frozen=True, slots=True)
class WayInWords:
    direction: Direction
    days: list[DayInWords]
    caution: str


@dataclass(frozen=True, slots=True)
class MonthInWords:
    """`at` asks for this month by itself."""

    name: str
    at: str
    span: str
    ways: list[WayInWords]


def headline(outlook: Outlook, months: list[MonthOfWays]) -> str:
    if not outlook.honmei:
        return _("Give a date of birth to see a person's lucky directions.")
    found = {way.direction for month in months for way in month.ways}
    values = {
        "when": _month_name(months[0]) if len(months) == 1 else months[0].year.start.year,
        "star": label(outlook.honmei),
        "directions": listed(tuple(sorted(found, key=lambda direction: direction.order))),
    }
    if outlook.journey is Journey.MOVE:
        return _("Lucky for a move by %(star)s (%(when)s): %(directions)s") % values
    return _("Lucky for a trip by %(star)s (%(when)s): %(directions)s") % values


def reasoning(outlook: Outlook) -> list[str]:
    """How the answer was reached, and what it leaves of the day that was asked about."""
    if not outlook.honmei:
        return []
    if outlook.journey is Journey.MOVE:
        lines = [_("The year and month boards choose the direction, and the day board chooses its good days.")]
    else:
        lines = [_("The month board chooses the direction, and the day board chooses its good days.")]
    if outlook.getsumei:
        lines.append(
            _("The getsumei, %(star)s, and the direction opposite are avoided too.") % {"star": label(outlook.getsumei)}
        )
    return lines


def on_the_day(outlook: Outlook) -> str:
    """Empty unless a day was asked about."""
    if not outlook.honmei or outlook.boards[-1].period is not KiPeriod.DAY:
        return ""
    boards = outlook.boards if outlook.journey is Journey.MOVE else outlook.boards[1:]
    values = {"day": outlook.at.date().isoformat(), "directions": listed(lucky_on_all(boards))}
    return _("Lucky on %(day)s itself: %(directions)s") % values


def month_in_words(month: MonthOfWays) -> MonthInWords:
    ways = [
        WayInWords(
            way.direction,
            [DayInWords(good.day, _day_name(good), _day_at(good)) for good in way.days],
            _caution(month, way),
        )
        for way in month.ways
    ]
    return MonthInWords(_month_name(month), f"{_middle(month):%Y-%m}", span(month.month), ways)


def _middle(month: MonthOfWays) -> date:
    """A day of the calendar month by which a solar month goes."""
    return month.month.start.date() + timedelta(days=10)


def _month_name(month: MonthOfWays) -> str:
    return date_format(_middle(month), "YEAR_MONTH_FORMAT")


def _day_at(good: GoodDay) -> str:
    return f"{good.day} 23:59" if good.start else f"{good.day} 00:00" if good.end else str(good.day)


def _day_name(good: GoodDay) -> str:
    day = date_format(good.day, pgettext("date format: weekday, day and month", "D j M"))
    if good.start:
        return _("%(day)s, from %(time)s") % {"day": day, "time": f"{good.start:%H:%M}"}
    return _("%(day)s, until %(time)s") % {"day": day, "time": f"{good.end:%H:%M}"} if good.end else day


def _caution(month: MonthOfWays, way: Way) -> str:
    afflictions = month.year.sectors[way.direction.order].afflictions
    text = _("Not for a move: the year board has %(afflictions)s there.")
    return text % {"afflictions": word(afflictions)} if afflictions else ""
