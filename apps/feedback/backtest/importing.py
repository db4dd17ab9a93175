"""Reading case records from a table: a row for each case, and a further row for each further event."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.given import Context
from apps.charts.births.lists.cells import ListRow
from apps.charts.births.lists.entries import UnsettledError, cast_entry, too_long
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
from apps.feedback.backtest.editing import (
    LONGEST_EVENT,
    LONGEST_NAME,
    LONGEST_TRAITS,
    MAX_EVENTS,
    add_event,
    check_count,
    joined_traits,
    set_events,
)
from apps.feedback.backtest.exporting import HEADINGS, Verdicts, read_verdicts, restore_verdicts
from apps.feedback.models import Case

_OF_ANY_ROW = {*events.COLUMNS, "notes", "verdicts", "serial", ""}
_EXPECTED = Message(gettext_noop("It needs a column for the date of birth (出生日期) and one for the gender (性別)."))
_CASE_LIST = ListKind(HEADINGS, ("gender",), _EXPECTED)


@dataclass(frozen=True, slots=True)
class CaseImport:
    """With any fault, nothing was saved. In `doubtful_rows`, an assumed or rough place decides the hour."""

    cases: list[Case] = field(default_factory=list)
    faults: list[RowFault] = field(default_factory=list)
    other_sheets: tuple[str, ...] = ()
    doubtful_rows: tuple[int, ...] = ()
    verdicts_left_out: int = 0
    events_gained: int = 0  # by cases that were stored already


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
        check_count(len(reader.cases))
    if faults:
        return CaseImport(faults=faults)
    with transaction.atomic():
        gained = 0 if replaces else _merge_with_stored(owner, reader.cases)
        cases = _save(owner, list(reader.cases.values()))
        given = {reader.cases[key]: verdicts for key, verdicts in reader.verdicts.items()}
        left_out = restore_verdicts(owner, given) if given else 0
    return CaseImport(cases, [], births.other_sheets, tuple(reader.doubtful_rows), left_out, gained)


def _new(error: InputError, asked: set[Doubt]) -> Iterator[InputError]:
    """A question of the whole file is put only at the first row that raises it."""
    if not isinstance(error, UnsettledError):
        yield from each_error(error)
        return
    yield from (each.as_error() for each in error.questions if not (each.is_for_file and each.id in asked))
    yield from filter(None, [error.gender_fault])
    asked.update(each.id for each in error.questions if each.is_for_file)


def _merge_with_stored(owner: User, read: Mapping[tuple[str, str], Case]) -> int:
    """Returns how many events the stored cases gain."""
    gained = 0
    for stored in owner.cases.all():
        if case := read.get((stored.name_key, stored.birth_key)):
            _keep_what_it_had(case, stored)
            gained += max(0, len(case.events) - len(stored.events))
    return gained


def _save(owner: User, cases: list[Case]) -> list[Case]:
    Case.objects.bulk_create(
        cases,
        batch_size=200,
        update_conflicts=True,
        unique_fields=["owner", "name_key", "birth_key"],
        update_fields=["name", "birth_info", "traits", "events"],
    )
    check_count(owner.cases.count())
    return cases


def _keep_what_it_had(case: Case, stored: Case) -> None:
    """Of an event that both have, the file's valence stands, and its topic if it names one."""
    had, given = events.events_of(stored), events.events_of(case)
    topics, known = {_identity(each): each.topic for each in had}, set(map(_identity, given))
    merged = [each for each in had if _identity(each) not in known]
    merged += [
        each if each in had else replace(each, topic=each.topic or topics.get(_identity(each))) for each in given
    ]
    case.traits = joined_traits([stored.traits, case.traits])
    if len(merged) > MAX_EVENTS or len(case.traits) > LONGEST_TRAITS:
        fault = gettext_noop("With what it has already, “%(name)s” would have too many events or traits.")
        raise InputError("file", Message(fault, name=case.name))
    set_events(case, merged)


def _identity(event: events.CaseEvent) -> tuple[str, str, str]:
    return str(event.when), event.type, event.description


class _Reader:
    def __init__(self, owner: User, place: str, context: Context, order: DateOrder | None) -> None:
        self._owner, self._place, self._context, self._order = owner, place, context, order
        self._birth: dict[str, Stored] = {}
        self._current: tuple[Case, Chart] | None = None
        self.cases: dict[tuple[str, str], Case] = {}
        self.verdicts: dict[tuple[str, str], Verdicts] = {}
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
            self._add_verdicts(self._current[0], row.by_column())

    def _case(self, number: int, row: ListRow) -> tuple[Case, Chart]:
        listed = row.listed(self._place)
        entry = replace(listed.entry, is_stored="verdicts" in row.columns)  # only an export has that column
        birth = cast_entry(entry, self._context, ZHONGZHOU)
        if not birth.is_hour_known:
            fault = gettext_noop("Give the time of birth, such as 14:30 or 未時.")
            raise InputError("time", Message(fault), "required")
        if birth.is_doubtful:
            self.doubtful_rows.append(number)
        chart = birth.casting.chart
        name = " ".join(listed.name.split()) or row.by_column().get("serial") or f"{chart.moment.clock:%Y-%m-%d}"
        _check_length(name, LONGEST_NAME, "name")
        key = (name_key(name), birth_key(chart))
        new = Case(owner=self._owner, name=name, name_key=key[0], birth_key=key[1], birth_info=chart.birth.as_json())
        case = self.cases.setdefault(key, new)
        _add_traits(case, [*listed.unused, *birth.kept])
        return case, chart

    def _add_event(self, case: Case, chart: Chart, cells: Mapping[str, str]) -> None:
        if not cells.keys() & events.COLUMNS:
            return
        event = events.read_event(cells, chart, self._order)
        _check_length(event.description, LONGEST_EVENT, "event")
        add_event(case, event)

    def _add_verdicts(self, case: Case, cells: Mapping[str, str]) -> None:
        if "verdicts" in cells:
            self.verdicts.setdefault((case.name_key, case.birth_key), {}).update(read_verdicts(cells["verdicts"]))


def _add_traits(case: Case, notes: list[str]) -> None:
    traits = joined_traits([case.traits, *notes])
    _check_length(traits, LONGEST_TRAITS, "notes")
    case.traits = traits


def _check_length(text: str, limit: int, column: str) -> None:
    if len(text) > limit:
        raise too_long(column, limit)
