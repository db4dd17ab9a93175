"""A person's stars: honmei (本命), getsumei (月命), nichimei (日命) and the 傾斜宮."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from apps.almanac.calendar.luoshu import Trigram
from apps.almanac.calendar.moment import TimeBasis, resolve
from apps.almanac.calendar.notes import NEAR_JIE
from apps.almanac.calendar.solar_terms import SolarTerm, TermStart, nearest_jie, term_at
from apps.almanac.calendar.zones import find_zone
from apps.charts.ninestar.cycles import day_star, month_star, year_star
from apps.charts.ninestar.fixed import fixed_getsumei, fixed_honmei, fixed_year
from apps.charts.ninestar.stars import KiStar
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.messages import Message, gettext_noop
from apps.common.text.terms import Term

DEFAULT_ZONE = "Asia/Tokyo"
NOON = time(12)
_KEISHA_WHEN_CENTRAL = Trigram.row("離乾巽震中坤艮兌坎")
_KEISHA_OF_FIVE = {Gender.MALE: Trigram.DUI, Gender.FEMALE: Trigram.QIAN}


class KiProfile(Term):
    STANDARD = "standard", "標準"
    FIXED_V1 = "fixed_v1", "固定日期"


@dataclass(frozen=True, slots=True)
class Numbers:
    """`year` runs from Risshun. `fixed_v1` has no nichimei or keisha, and a double 五黄 no keisha without a gender."""

    profile: KiProfile
    year: int
    honmei: KiStar
    getsumei: KiStar
    nichimei: KiStar | None = None
    keisha: Trigram | None = None


@dataclass(frozen=True, slots=True)
class Boundary:
    """A 節 on the day of a birth whose time is unknown. `instant` is on the birth's clock."""

    term: SolarTerm
    instant: datetime
    before: Numbers
    after: Numbers


@dataclass(frozen=True, slots=True)
class Natal:
    """With no time, `numbers` are noon's. `other` is the other profile's answer, when that differs."""

    day: date
    clock: time | None
    zone: ZoneInfo
    numbers: Numbers
    boundary: Boundary | None
    other: Numbers | None
    notes: tuple[Message, ...]


def natal_stars(
    day: date,
    clock: time | None = None,
    timezone: str = DEFAULT_ZONE,
    profile: KiProfile = KiProfile.STANDARD,
    gender: Gender | None = None,
    is_daylight_saving: bool | None = None,
    time_basis: TimeBasis = TimeBasis.STANDARD,
    longitude: float | None = None,
) -> Natal:
    """The year and month turn at a 節's instant, and the day at midnight on the time basis."""
    zone, written = find_zone(timezone), datetime.combine(day, clock or NOON)
    is_standard = profile is KiProfile.STANDARD
    if is_standard and clock is not None:
        moment = resolve(written, timezone, time_basis, longitude, is_daylight_saving)
        instant, local_day = moment.instant, moment.local.date()
    else:  # the time of day is not used, so it does not matter if the clocks skipped or repeated it
        instant, local_day = written.replace(tzinfo=zone), day
    standard, fixed = _standard(term_at(instant), local_day, gender), _fixed(day)
    numbers, other = (standard, fixed) if is_standard else (fixed, standard)
    differs = (standard.honmei, standard.getsumei) != (fixed.honmei, fixed.getsumei)
    jie = nearest_jie(instant)
    boundary = _boundary(jie, day, zone, gender) if is_standard and clock is None else None
    notes = list(_notes(numbers, boundary, other if differs else None))
    if is_standard and clock is not None and abs(jie.instant - instant) <= NEAR_JIE:
        text = gettext_noop("The time is within two minutes of %(term)s (%(time)s), where the stars change.")
        notes.insert(0, Message(text, term=jie.term, time=f"{jie.instant.astimezone(zone):%H:%M:%S}"))
    if local_day != day:
        text = gettext_noop("%(basis)s puts the birth on %(day)s, which gives the nichimei.")
        notes.append(Message(text, basis=time_basis, day=local_day.isoformat()))
    return Natal(day, clock, zone, numbers, boundary, other if differs else None, tuple(notes))


def _standard(term: TermStart, day: date, gender: Gender | None) -> Numbers:
    honmei, getsumei = year_star(term.year), month_star(term)
    return Numbers(KiProfile.STANDARD, term.year, honmei, getsumei, day_star(day), _keisha(honmei, getsumei, gender))


def _fixed(day: date) -> Numbers:
    year = fixed_year(day)
    honmei = fixed_honmei(year)
    return Numbers(KiProfile.FIXED_V1, year, honmei, fixed_getsumei(honmei, day.month))


def _keisha(honmei: KiStar, getsumei: KiStar, gender: Gender | None) -> Trigram | None:
    """Where honmei stands on the birth month's board; a star in the centre is moved out of it.

    With 四綠 in the centre (palace 5), 六白 is two further on, in palace 7: 兌.
    """
    if honmei is not getsumei:
        return Trigram.CENTRE.shift(honmei.number - getsumei.number)
    if honmei is KiStar.FIVE:
        return _KEISHA_OF_FIVE[gender] if gender else None
    return _KEISHA_WHEN_CENTRAL[honmei.order]


def _boundary(jie: TermStart, day: date, zone: ZoneInfo, gender: Gender | None) -> Boundary | None:
    local = jie.instant.astimezone(zone)
    if local.date() != day:
        return None
    instant = local - timedelta(microseconds=local.microsecond)
    return Boundary(jie.term, instant, _standard(jie.shift(-1), day, gender), _standard(jie, day, gender))


def _notes(numbers: Numbers, boundary: Boundary | None, other: Numbers | None) -> Iterator[Message]:
    if boundary:
        text = gettext_noop("%(term)s began at %(time)s that day, so the stars depend on the time of birth.")
        yield Message(text, term=boundary.term, time=f"{boundary.instant:%H:%M:%S}")
    answers = (boundary.before, boundary.after) if boundary else (numbers,)
    if any(answer.profile is KiProfile.STANDARD and answer.keisha is None for answer in answers):
        text = gettext_noop("With Five Yellow twice, the keisha is %(male)s for a man and %(female)s for a woman.")
        yield Message(text, male=_KEISHA_OF_FIVE[Gender.MALE], female=_KEISHA_OF_FIVE[Gender.FEMALE])
    if other:
        yield profile_note(other)


def profile_note(other: Numbers) -> Message:
    text = gettext_noop("The profile %(profile)s differs: its honmei is %(honmei)s and its getsumei %(getsumei)s.")
    return Message(text, profile=other.profile.value, honmei=other.honmei, getsumei=other.getsumei)
