"""Reading case records from a table: a row for each case, and a further row for each further event."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.given import Context
from apps.charts.births.lists.cells import ListRow
from apps.charts.births.lists.entries import UnsettledError, cast_entry, too_long
from apps.charts.births.lists.headings import BIRTH_HEADINGS
from apps.charts.births.lists.reading import ListKind, Upload
from apps.charts.births.lists.when import Stored
from apps.charts.births.questions import Doubt
from apps.charts.services.people import birth_key, name_key
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.common.errors import each_error
from apps.common.i18n import say
from apps.common.tables import RowFault
from apps.common.text.languages import Language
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
    """With any fault, nothing was saved. In `doubtful_rows`, an assumed or rough place decides the hour."""

    cases: list[Case] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)
    other_sheets: tuple[str, ...] = ()
    doubtful_rows: tuple[int, ...] = ()


def import_cases(
    owner: User,
    data: bytes,
    *,
    encoding: str = "utf-8",
    place: str = "",
    order: DateOrder | None = None,
    era: str = "",
    file_name: str = "",
    replaces: bool = False,
) -> CaseImport:
    """A stored case of the same name and birth gains the file's events and traits, or with `replaces` has only those.

    It keeps its verdicts either way. Raises `InputError` for the whole file.
    """
    answers = {question.value: choice for question, choice in ((Doubt.ORDER, order), (Doubt.ERA, era)) if choice}
    context = Context(answers=answers, language=Language.find(get_language() or ""), home=owner.home_place)
    births = _CASE_LIST.read(Upload(data, file_name, encoding, place), context)
    reader = _Reader(owner, place, births.context, order)
    faults: list[RowFault] = []
    asked: set[Doubt] = set()
    for number in births.rows:
        row = births.row(number)
        try:
            reader.read(number, row)
        except InputError as error:
            faults += (RowFault(number, row.heading(each.field), say(each.message)) for each in _new(error, asked))
        _check_count(len(reader.cases))
    if faults:
        return CaseImport(faults=faults)
    cases = _save(owner, reader.cases, replaces=replaces)
    return CaseImport(cases, other_sheets=births.other_sheets, doubtful_rows=tuple(reader.doubtful_rows))


def _new(error: InputError, asked: set[Doubt]) -> Iterator[InputError]:
    """A question of the whole file is put only at the first row that raises it."""
    if not isinstance(error, UnsettledError):
        yield from each_error(error)
        return
    yield from (each.as_error() for each in error.questions if not (each.is_for_file and each.id in asked))
    yield from filter(None, [error.gender_fault])
    asked.update(each.id for each in error.questions if each.is_for_file)


@transaction.atomic
def _save(owner: User, read: Mapping[tuple[str, str], Case], *, replaces: bool) -> list[Case]:
    for stored in () if replaces else owner.cases.all():
        if case := read.get((stored.name_key, stored.birth_key)):
            _keep_what_it_had(case, stored)
    cases = list(read.values())
    Case.objects.bulk_create(
        cases,
        batch_size=200,
        update_conflicts=True,
        unique_fields=["owner", "name_key", "birth_key"],
        update_fields=["name", "birth_info", "traits", "events"],
    )
    _check_count(owner.cases.count())
    return cases


def _keep_what_it_had(case: Case, stored: Case) -> None:
    """Of an event that both have, the file's valence stands."""
    known = {(each["day"], each["type"], each["description"]) for each in case.events}
    kept = [each for each in stored.events if (each["day"], each["type"], each["description"]) not in known]
    case.events = sorted([*kept, *case.events], key=lambda each: each["day"])
    case.traits = "\n".join(dict.fromkeys([*stored.traits.splitlines(), *case.traits.splitlines()]))
    if len(case.events) > MAX_EVENTS or len(case.traits) > _LONGEST_TRAITS:
        fault = gettext_noop("With what it has already, “%(name)s” would have too many events or traits.")
        raise InputError("file", Message(fault, name=case.name))


def _check_count(count: int) -> None:
    if count > MAX_CASES:
        raise InputError("file", Message(gettext_noop("An account keeps at most %(limit)s cases."), limit=MAX_CASES))


class _Reader:
    def __init__(self, owner: User, place: str, context: Context, order: DateOrder | None) -> None:
        self._owner, self._place, self._context, self._order = owner, place, context, order
        self._birth: dict[str, Stored] = {}
        self._current: tuple[Case, Chart] | None = None
        self.cases: dict[tuple[str, str], Case] = {}
        self.doubtful_rows: list[int] = []

    def read(self, number: int, row: ListRow) -> None:
        """A row that leaves the birth empty, or only repeats it, goes on with the case above."""
        filled = [(column, cell) for column, cell in zip(row.columns, row.cells, strict=False) if cell != ""]
        birth = {column: cell for column, cell in filled if column not in _OF_ANY_ROW}
        goes_on = bool(self._birth) and (birth == self._birth or birth.items() <= {("name", self._birth.get("name"))})
        if not goes_on:
            self._birth, self._current = birth, None
            self._current = self._case(number, row)
        if self._current:
            _add_traits(self._current[0], row.notes())
            self._add_event(*self._current, row.by_column())

    def _case(self, number: int, row: ListRow) -> tuple[Case, Chart]:
        listed = row.listed(self._place)
        birth = cast_entry(listed.entry, self._context, ZHONGZHOU)
        if not birth.is_hour_known:
            fault = gettext_noop("Give the time of birth, such as 14:30 or 未時.")
            raise InputError("time", Message(fault), "required")
        if birth.is_doubtful:
            self.doubtful_rows.append(number)
        chart = birth.casting.chart
        name = " ".join(listed.name.split()) or row.by_column().get("serial") or f"{chart.moment.clock:%Y-%m-%d}"
        _check_length(name, _LONGEST_NAME, "name")
        key = (name_key(name), birth_key(chart))
        new = Case(owner=self._owner, name=name, name_key=key[0], birth_key=key[1], birth_info=chart.birth.as_json())
        case = self.cases.setdefault(key, new)
        _add_traits(case, [*listed.unused, *birth.kept])
        return case, chart

    def _add_event(self, case: Case, chart: Chart, cells: Mapping[str, str]) -> None:
        if not cells.keys() & events.COLUMNS:
            return
        event = events.read_event(cells, chart, self._order)
        _check_length(event["description"], _LONGEST_EVENT, "event")
        if event not in case.events:
            if len(case.events) == MAX_EVENTS:
                fault = gettext_noop("A case has at most %(limit)s events.")
                raise InputError("event_date", Message(fault, limit=MAX_EVENTS))
            case.events = sorted([*case.events, event], key=lambda each: each["day"])


def _add_traits(case: Case, notes: list[str]) -> None:
    traits = "\n".join(dict.fromkeys([*case.traits.splitlines(), *"\n".join(notes).splitlines()]))
    _check_length(traits, _LONGEST_TRAITS, "notes")
    case.traits = traits


def _check_length(text: str, limit: int, column: str) -> None:
    if len(text) > limit:
        raise too_long(column, limit)
