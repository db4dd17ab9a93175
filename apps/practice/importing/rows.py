"""What the headings of a client list mean, and one row read as the client form would read it."""

from dataclasses import dataclass, field

from rest_framework.exceptions import ValidationError

from apps.almanac.calendar.spellings import AmbiguousDateError, DateOrder, TypedBirth
from apps.charts.births.lists.cells import heading_of, not_one_of, typed_fields
from apps.charts.births.lists.headings import BIRTH_HEADINGS
from apps.charts.births.lists.reading import ListKind
from apps.charts.forms.ziwei import field_of
from apps.charts.models import TimeSource
from apps.common.api.errors import field_errors
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.practice.details import Details, read_details
from apps.practice.importing.extras import Extras, read_extras
from apps.practice.models import ClientImport, ImportRow

HEADINGS = BIRTH_HEADINGS | {
    "time_source": "time source|時間來源",
    "tags": "tags|tag|labels|group|category|標籤|分類|類別|群組|分組|タグ|nhãn|thẻ|nhóm",
    "charts": "saved charts",
    "family": "family links",
    "events": "life events",
    "consultations": "consultation records",
}
_EXPECTED = Message(gettext_noop("It needs a column for the name (姓名) and one for the date of birth (出生日期)."))
CLIENT_LIST = ListKind(HEADINGS, ("name", "given_name"), _EXPECTED)


@dataclass(frozen=True, slots=True)
class RowAsRead:
    """Either `details`, or the `faults` that stopped it. An ambiguous date also gives its `readings`."""

    details: Details | None = None
    extras: Extras = field(default_factory=Extras)
    faults: tuple[str, ...] = ()
    readings: dict[DateOrder, TypedBirth] = field(default_factory=dict)


def read_row(job: ClientImport, row: ImportRow) -> RowAsRead:
    try:
        order = DateOrder(row.date_order) if row.date_order else None
        cells = typed_fields(job.header, job.columns, row.cells, job.place)
        cells["time_source"] = _time_source(cells.get("time_source", ""))
        details = read_details(cells, job.options, order)
        return RowAsRead(details, read_extras(cells, details))
    except (InputError, ValidationError) as error:
        faults = tuple(
            f"{heading_of(job.header, job.columns, field_of(path))}: {text}" for path, text in field_errors(error)
        )
        return RowAsRead(faults=faults, readings=error.readings if isinstance(error, AmbiguousDateError) else {})


def _time_source(text: str) -> str:
    if text and text.lower() not in TimeSource.values:
        raise not_one_of("time_source", text, tuple(TimeSource.values))
    return text.lower()
