"""Cast a Qimen chart, or search for a time."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.moment import Moment, TimeBasis, moment_at, resolve
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.qimen.chart import QimenChart, cast
from apps.charts.qimen.search import Hit, Wish, find_times
from apps.charts.qimen.vocabulary import Door, JuMethod, PanType, PlateStyle
from apps.common.text.messages import InputError

DOORS = Door.row("開休生傷杜景死驚")  # in the order that the search offers them: the three good ones first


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


@dataclass(frozen=True, slots=True)
class TimeSearch:
    wish: Wish
    start: date
    end: date
    timezone: str
    time_basis: TimeBasis
    longitude: float | None
    method: JuMethod


def cast_qimen(request: QimenRequest) -> QimenChart:
    """Raises `InputError`."""
    return cast(_moment(request), request.method, request.pan_type, request.plate)


def choose_times(search: TimeSearch) -> list[Hit]:
    """Raises `InputError`."""
    return find_times(
        search.wish, search.start, search.end, search.method, search.timezone, search.time_basis, search.longitude
    )


def _moment(request: QimenRequest) -> Moment:
    when, place = request.when, (request.timezone, request.time_basis, request.longitude)
    check_year(when.year)
    if when.tzinfo:
        return moment_at(when.astimezone(UTC).replace(second=0, microsecond=0), *place)
    try:
        return resolve(when.replace(second=0, microsecond=0), *place, request.is_daylight_saving)
    except InputError as error:
        raise error.at("hour" if error.field == "time" else error.field) from error
