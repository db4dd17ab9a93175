"""Reading case records from a table: a row for each case, and a further row for each further event."""

from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.lists.cells import cells_by_column, heading_of, typed_fields
from apps.charts.births.lists.headings import BIRTH_HEADINGS
from apps.charts.births.lists.reading import BirthList, ListKind
from apps.charts.births.lists.typed import cast_typed
from apps.charts.forms.ziwei import field_of
from apps.charts.services.people import birth_key, name_key
from apps.charts.ziwei.chart import Chart
from apps.common.api.errors import field_errors
from apps.common.tables import RowFault
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.backtest import events
from apps.feedback.models import Case

MAX_CASES, MAX_EVENTS = 1000, 100
_LONGEST_NAME, _LONGEST_TRAITS, _LONGEST_EVENT = 100, 8000, 1000
_HEADINGS = BIRTH_HEADINGS | {
    "name": f"{BIRTH_HEADINGS['name']}|case|命例|案例",
    "notes": f"{BIRTH_HEADINGS['notes']}|traits|known traits|特徵|特質|已知特徵|性格",
    "event_date": "event date|event year|date occurred|事件日期|事件時間|事件年份|發生日期|發生時間|發生年份|應期",
    "event_type": "event type|事件類型|事件類別|類型",
    "valence": "valence|吉凶|順逆",
    "event": "event|events|event description|事件|事件描述|事件說明|經過",
}
_OF_ANY_ROW = {*events.COLUMNS, "notes", "serial", ""}
_EXPECTED = Message(gettext_noop("It needs a column for the date of birth (出生日期) and one for the gender (性別)."))
_CASE_LIST = ListKind(_HEADINGS, ("gender",), _EXPECTED)


@dataclass(frozen=True, slots=True)
class CaseImport:
    """With any fault, nothing was saved."""

    cases: list[Case] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)
    other_sheets: tuple[str, ...] = ()


def import_cases(
    owner: User, data: bytes, *, encoding: str = "utf-8", place: str = "", order: DateOrder | None = None
) -> CaseImport:
    """A case of the same name and birth is replaced, and keeps its verdicts. Raises `InputError` for the whole file."""
    table = _CASE_LIST.read(data, encoding, place)
    reader, faults = _Reader(owner, table, place, order), list[RowFault]()
    for number, row in table.rows.items():
        try:
            reader.read(row)
        except (InputError, ValidationError) as error:
            faults += (RowFault(number, reader.heading(path), text) for path, text in field_errors(error))
        _check_count(len(reader.cases))
    if faults:
        return CaseImport(faults=faults)
    return CaseImport(_save(owner, list(reader.cases.values())), other_sheets=table.other_sheets)


@transaction.atomic
def _save(owner: User, cases: list[Case]) -> list[Case]:
    Case.objects.bulk_create(
        cases,
        batch_size=200,
        update_conflicts=True,
        unique_fields=["owner", "name_key", "birth_key"],
        update_fields=["name", "birth_info", "traits", "events"],
    )
    _check_count(owner.cases.count())
    return cases


def _check_count(count: int) -> None:
    if count > MAX_CASES:
        raise InputError("file", Message(gettext_noop("An account keeps at most %(limit)s cases."), limit=MAX_CASES))


class _Reader:
    def __init__(self, owner: User, table: BirthList, place: str, order: DateOrder | None) -> None:
        self._owner, self._header, self._place, self._order = owner, table.header, place, order
        self._columns = table.columns
        self._birth: dict[str, Any] = {}
        self._current: tuple[Case, Chart] | None = None
        self.cases: dict[tuple[str, str], Case] = {}

    def heading(self, path: str) -> str:
        return heading_of(self._header, self._columns, field_of(path))

    def read(self, row: list[str | float]) -> None:
        """A row that leaves the birth empty, or only repeats it, goes on with the case above."""
        filled = [(column, cell) for column, cell in zip(self._columns, row, strict=False) if cell != ""]
        birth = {column: cell for column, cell in filled if column not in _OF_ANY_ROW}
        goes_on = bool(self._birth) and (birth == self._birth or birth.items() <= {("name", self._birth.get("name"))})
        if not goes_on:
            self._birth, self._current = birth, None
            self._current = self._case(typed_fields(self._header, self._columns, row, self._place))
        if self._current:
            self._add(*self._current, cells_by_column(self._header, self._columns, row))

    def _case(self, typed: dict[str, Any]) -> tuple[Case, Chart]:
        birth = cast_typed(typed, {}, self._order)
        if not birth.is_hour_known:
            raise ValidationError({"time": [_("Give the time of birth, such as 14:30 or 未時.")]}, "required")
        chart = birth.casting.chart
        name = " ".join(typed["name"].split()) or typed.get("serial") or f"{chart.moment.clock:%Y-%m-%d}"
        _check_length(name, _LONGEST_NAME, "name")
        key = (name_key(name), birth_key(chart))
        new = Case(owner=self._owner, name=name, name_key=key[0], birth_key=key[1], birth_info=chart.birth.as_json())
        return self.cases.setdefault(key, new), chart

    def _add(self, case: Case, chart: Chart, cells: dict[str, Any]) -> None:
        traits = "\n".join(dict.fromkeys([*case.traits.splitlines(), *cells["notes"].splitlines()]))
        _check_length(traits, _LONGEST_TRAITS, "notes")
        case.traits = traits
        if not cells.keys() & events.COLUMNS:
            return
        event = events.read_event(cells, chart, self._order)
        _check_length(event["description"], _LONGEST_EVENT, "event")
        if event not in case.events:
            if len(case.events) == MAX_EVENTS:
                fault = gettext_noop("A case has at most %(limit)s events.")
                raise InputError("event_date", Message(fault, limit=MAX_EVENTS))
            case.events = sorted([*case.events, event], key=lambda each: each["day"])


def _check_length(text: str, limit: int, column: str) -> None:
    if len(text) > limit:
        raise InputError(column, Message(gettext_noop("Keep this to %(limit)s characters."), limit=limit), "max_length")
