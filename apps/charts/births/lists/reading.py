"""A file of births, as its columns and rows, and what those rows together make plain."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil
from pathlib import PurePath

from apps.charts.births.given import BirthText, Context
from apps.charts.births.lists.cells import ListRow
from apps.charts.births.lists.contacts import read_vcards, tidy_google_contacts
from apps.charts.births.lists.headings import DATE_COLUMNS, is_vietnamese, name_columns, stated_orders
from apps.charts.births.lists.sections import Sheet
from apps.charts.births.lists.wenmo import read_wenmo
from apps.charts.births.lists.when import Stored
from apps.charts.births.places import Hints, find_place, locate
from apps.charts.births.reading import with_hints
from apps.common.tables import MAX_ROWS, Row, Table, read_table, text_of
from apps.common.tables.cells import too_long
from apps.common.text.languages import Language
from apps.common.text.messages import InputError, Message, gettext_noop

_ROWS_FOR_HINTS = 1000
_WENMO_HEADER = ["姓名", "性別", "出生日期", "出生時間", "經度", "真太陽時", "備註"]


@dataclass(frozen=True, slots=True)
class Upload:
    """`place` is for rows that give none."""

    data: bytes
    name: str = ""
    encoding: str = "utf-8"
    place: str = ""


@dataclass(frozen=True, slots=True)
class BirthList:
    """`rows` are by the number that a spreadsheet shows. Each is to be read in `context`."""

    header: list[str]
    columns: list[str]
    rows: dict[int, list[Stored]]
    other_sheets: tuple[str, ...]
    context: Context

    def row(self, number: int) -> ListRow:
        return ListRow(self.header, self.columns, self.rows[number])


@dataclass(frozen=True, slots=True)
class ListKind:
    """Its header has a date and one of `needs`, which `expected` says in words."""

    headings: Mapping[str, str]
    needs: Collection[str]
    expected: Message

    def read(self, upload: Upload, context: Context) -> BirthList:
        """Raises `InputError` for `file`, `encoding` or `city`."""
        _check_place(upload.place, context)
        table = self._table(upload)
        sheet = Sheet(table, self.headings, self._is_header)
        header, columns, rows = sheet.header, sheet.columns, sheet.rows()
        if not rows:
            raise InputError("file", Message(gettext_noop("There is no row under the header.")), "empty")
        if is_vietnamese(header):
            context = replace(context, language=Language.VIETNAMESE)
        births = BirthList(header, columns, rows, table.other_sheets, context)
        return replace(
            births, context=with_hints(context, _texts(births, upload.place), stated_orders(header, columns))
        )

    def _table(self, upload: Upload) -> Table:
        text = text_of(upload.data, upload.encoding) or ""
        if cards := read_vcards(text):
            return cards
        try:
            table = read_table(
                upload.data, self._is_header, upload.encoding, expected=self.expected, keeps_formulas=True
            )
        except InputError as error:
            if error.code == "no_header" and (charts := _wenmo_table(text, PurePath(upload.name).stem)):
                return charts
            raise
        return tidy_google_contacts(table)

    def _is_header(self, cells: list[str]) -> bool:
        columns = set(name_columns(cells, self.headings))
        return bool(columns & DATE_COLUMNS and columns.intersection(self.needs))


def _check_place(place: str, context: Context) -> None:
    """It stands for many rows, so a slip in it is refused at once."""
    hints = Hints(find_place(context.home).place if context.home else None, context.language or "")
    if place and not find_place(place, hints).place:
        locate({"city": place})


def _texts(births: BirthList, place: str) -> Iterator[BirthText]:
    """Of a long list, rows at even steps: the upload waits for this, and more would tell no more."""
    for number in list(births.rows)[:: ceil(len(births.rows) / _ROWS_FOR_HINTS)]:
        with suppress(InputError):
            yield births.row(number).listed(place).entry.birth


def _wenmo_table(text: str, file_name: str) -> Table | None:
    """The export seldom has a name, so the file's stands in for it."""
    births = read_wenmo(text)
    if len(births) > MAX_ROWS:
        raise too_long()
    rows = []
    for number, each in enumerate(births, 1):
        name = each.name or (file_name if len(births) == 1 else f"{file_name} {number}")
        cells = [name, each.gender, each.date, each.time, each.longitude, each.true_solar_time, each.notes]
        rows.append(Row(number, [*cells]))
    return Table(_WENMO_HEADER, rows) if rows else None
