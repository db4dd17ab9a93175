"""Cast a Qimen chart and put a question to it, or search for a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from django.utils import timezone

from apps.almanac.calendar.cycle import Pillar, Stem
from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.moment import Moment, TimeBasis, moment_at, resolve
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone
from apps.charts.qimen.answers import Answer, ask
from apps.charts.qimen.chart import QimenChart, cast
from apps.charts.qimen.hours import Span
from apps.charts.qimen.purposes import QimenPurpose, rank
from apps.charts.qimen.questions import Question
from apps.charts.qimen.search import Hit, Wish, find_times
from apps.charts.qimen.significators import Significator, nian_ming
from apps.charts.qimen.vocabulary import AnGanRule, Door, JuMethod, PanType, PlateStyle
from apps.common.text.messages import InputError

DOORS = Door.row("開休生傷杜景死驚")  # in the order that the search offers them: the three good ones first
_DAYTIME = time(8), time(20)


@dataclass(frozen=True, slots=True)
class QimenRequest:
    """`when` is an aware instant, or a naive time on the zone's clock. Its seconds are ignored."""

    when: datetime
    timezone: str = DEFAULT_ZONE
    time_basis: TimeBasis = TimeBasis.STANDARD
    longitude: float | None = None
    is_daylight_saving: bool | None = None
    method: JuMethod = JuMethod.CHAIBU
    pan_type: PanType = PanType.HOUR
    plate: PlateStyle = PlateStyle.ROTATING
    an_gan_rule: AnGanRule = AnGanRule.ZHISHI
    birth_year: Pillar | Stem | None = None
    question: Question | None = None


@dataclass(frozen=True, slots=True)
class QimenReading:
    """A chart, and what was asked of it."""

    chart: QimenChart
    an_gan_rule: AnGanRule = AnGanRule.ZHISHI
    birth_year: Pillar | Stem | None = None
    answer: Answer | None = None

    @property
    def nian_ming(self) -> Significator | None:
        return nian_ming(self.chart, self.birth_year) if self.birth_year else None

    @property
    def significators(self) -> tuple[Significator, ...]:
        """All that the board marks, with 年命 beside the asker."""
        answer = self.answer
        placed = (answer.asker, self.nian_ming, *answer.matters, *answer.others) if answer else (self.nian_ming,)
        return tuple(filter(None, placed))


@dataclass(frozen=True, slots=True)
class TimeSearch:
    """Unless `include_past`, a range that holds today starts from the present hour. An earlier one is left whole."""

    wish: Wish
    start: date
    end: date
    timezone: str
    time_basis: TimeBasis
    longitude: float | None
    method: JuMethod
    purpose: QimenPurpose | None = None
    birth_year: Pillar | Stem | None = None
    daytime_only: bool = False
    include_past: bool = True


def cast_qimen(request: QimenRequest) -> QimenChart:
    """Raises `InputError`."""
    return cast(_moment(request), request.method, request.pan_type, request.plate)


def read_qimen(request: QimenRequest) -> QimenReading:
    """Raises `InputError`."""
    chart = cast_qimen(request)
    answer = ask(chart, request.question) if request.question else None
    return QimenReading(chart, request.an_gan_rule, request.birth_year, answer)


def choose_times(search: TimeSearch) -> Sequence[Hit]:
    """In order of time or, for a purpose, of rank. Raises `InputError`."""
    hits = find_times(
        search.wish, search.start, search.end, search.method, search.timezone, search.time_basis, search.longitude
    )
    now = timezone.localtime(timezone=find_zone(search.timezone))
    if not search.include_past and now.date() <= search.end:
        hits = [hit for hit in hits if hit.span.until.instant > now]
    if search.daytime_only:
        hits = [hit for hit in hits if _is_by_day(hit.span)]
    return rank(hits, search.purpose, search.birth_year) if search.purpose else hits


def _is_by_day(span: Span) -> bool:
    morning, evening = (datetime.combine(span.start, edge) for edge in _DAYTIME)
    return span.end > morning and span.start < evening


def _moment(request: QimenRequest) -> Moment:
    when, place = request.when, (request.timezone, request.time_basis, request.longitude)
    check_year(when.year)
    if when.tzinfo:
        return moment_at(when.astimezone(UTC).replace(second=0, microsecond=0), *place)
    try:
        return resolve(when.replace(second=0, microsecond=0), *place, request.is_daylight_saving)
    except InputError as error:
        raise error.at("hour" if error.field == "time" else error.field) from error
