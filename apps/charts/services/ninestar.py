"""Find a person's Nine Star Ki stars, and the boards at a time."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.utils.timezone import now

from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import find_zone
from apps.charts.ninestar.boards import Board, KiPeriod, boards_at
from apps.charts.ninestar.natal import DEFAULT_ZONE, NOON, KiProfile, Natal, natal_stars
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
    """`at` is a date and time, a date for its noon, or None for now."""

    at: date | None = None
    timezone: str = DEFAULT_ZONE
    honmei: KiStar | None = None


@dataclass(frozen=True, slots=True)
class PersonRequest:
    birth: KiBirth
    at: date | None = None


@dataclass(frozen=True, slots=True)
class Outlook:
    """The year, month and day boards at a time, read for a honmei if there is one."""

    at: datetime
    zone: ZoneInfo
    honmei: KiStar | None
    boards: tuple[Board, ...]
    notes: tuple[Message, ...]


def find_natal(birth: KiBirth) -> Natal:
    """Raises `InputError`, as the others do."""
    return natal_stars(**asdict(birth))


def find_outlook(request: OutlookRequest) -> Outlook:
    zone = find_zone(request.timezone)
    at = _in_zone(request.at or now().replace(microsecond=0), zone)
    boards = boards_at(at, request.honmei)
    return Outlook(at, zone, request.honmei, boards, _turns(boards, at.date()))


def find_person(request: PersonRequest) -> tuple[Natal, Outlook]:
    """A birth's stars, and its boards at the time `at` on the same zone's clock."""
    natal = find_natal(request.birth)
    return natal, find_outlook(OutlookRequest(request.at, natal.zone.key, natal.numbers.honmei))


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
