"""Find a person's Nine Star Ki stars, and the boards at a time."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.utils.timezone import now

from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.spellings import Period
from apps.almanac.calendar.zones import find_zone
from apps.charts.ninestar.boards import Board, KiPeriod, boards_at
from apps.charts.ninestar.journeys import Journey, MonthOfWays, ways_in_month, ways_in_year
from apps.charts.ninestar.natal import DEFAULT_ZONE, NOON, KiProfile, Natal, Numbers, natal_stars
from apps.charts.ninestar.stars import KiStar
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.messages import Message, gettext_noop


@dataclass(frozen=True, slots=True)
class KiBirth:
    """`clock` is None when the time is not known."""

    day: date
    clock: time | None = None
    timezone: str = DEFAULT_ZONE
    profile: KiProfile = KiProfile.STANDARD
    gender: Gender | None = None
    is_daylight_saving: bool | None = None
    time_basis: TimeBasis = TimeBasis.STANDARD
    longitude: float | None = None


@dataclass(frozen=True, slots=True)
class OutlookRequest:
    """`at` is a date and time, a date for its noon, a month, a year, or None for now."""

    at: date | Period | None = None
    timezone: str = DEFAULT_ZONE
    honmei: KiStar | None = None
    getsumei: KiStar | None = None
    journey: Journey = Journey.MOVE


@dataclass(frozen=True, slots=True)
class PersonRequest:
    """`timezone` is that of the boards: by default, the birth's."""

    birth: KiBirth
    at: date | Period | None = None
    timezone: str | None = None
    journey: Journey = Journey.MOVE
    avoid_getsumei: bool = False


@dataclass(frozen=True, slots=True)
class Outlook:
    """The boards of a year, a month in it and a day in that, as far as they were asked for.

    They are read for a honmei if there is one, and for a getsumei if that is to be avoided too.
    """

    at: datetime
    zone: ZoneInfo
    honmei: KiStar | None
    boards: tuple[Board, ...]
    notes: tuple[Message, ...]
    getsumei: KiStar | None
    journey: Journey

    def months(self) -> list[MonthOfWays]:
        """The month's lucky directions and days or, if only a year was asked for, those of all twelve."""
        if self.honmei is None:
            return []
        asked = (self.at, self.journey, self.honmei, self.getsumei)
        return ways_in_year(*asked) if len(self.boards) == 1 else [ways_in_month(*asked)]


@dataclass(frozen=True, slots=True)
class PersonOutlook:
    """Where the unknown time of birth changes the directions, `sides` has them before the 節 and after it."""

    natal: Natal
    outlook: Outlook
    sides: tuple[Outlook, ...] = ()


def find_natal(birth: KiBirth) -> Natal:
    """Raises `InputError`, as the others do."""
    return natal_stars(**asdict(birth))


def find_outlook(request: OutlookRequest) -> Outlook:
    zone = find_zone(request.timezone)
    if isinstance(request.at, Period):
        # A solar month starts by the 9th, so the 15th is in the one that goes by this month's name.
        at = _in_zone(date(request.at.year, request.at.month or 7, 15), zone)
        boards = boards_at(at, request.honmei, request.getsumei)[: 2 if request.at.month else 1]
    else:
        at = _in_zone(request.at or now().replace(microsecond=0), zone)
        boards = boards_at(at, request.honmei, request.getsumei)
    return Outlook(at, zone, request.honmei, boards, _turns(boards, at.date()), request.getsumei, request.journey)


def find_person(request: PersonRequest) -> PersonOutlook:
    natal = find_natal(request.birth)

    def asked_for(numbers: Numbers) -> OutlookRequest:
        getsumei = numbers.getsumei if request.avoid_getsumei else None
        return OutlookRequest(request.at, request.timezone or natal.zone.key, numbers.honmei, getsumei, request.journey)

    outlook = find_outlook(asked_for(natal.numbers))
    sides = (asked_for(natal.boundary.before), asked_for(natal.boundary.after)) if natal.boundary else ()
    return PersonOutlook(natal, outlook, tuple(map(find_outlook, sides)) if len(set(sides)) > 1 else ())


def _in_zone(when: date, zone: ZoneInfo) -> datetime:
    clock = when if isinstance(when, datetime) else datetime.combine(when, NOON)
    return clock.astimezone(zone) if clock.tzinfo else clock.replace(tzinfo=zone)


def _turns(boards: tuple[Board, ...], day: date) -> tuple[Message, ...]:
    text = gettext_noop("%(board)s: it changes at %(time)s on this day.")
    return tuple(
        Message(text, board=board.period, time=f"{edge:%H:%M:%S}")
        for board in boards
        for edge in (board.start, board.end)
        if board.period is not KiPeriod.DAY and edge.date() == day
    )
