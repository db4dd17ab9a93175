"""A file of births, as its columns and rows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from apps.charts.births.lists.cells import storable
from apps.charts.births.lists.headings import DATE_COLUMNS, name_columns
from apps.charts.births.places import locate
from apps.common.tables import read_table
from apps.common.text.messages import InputError, Message, gettext_noop


@dataclass(frozen=True, slots=True)
class BirthList:
    """`rows` are by the number that a spreadsheet shows."""

    header: list[str]
    columns: list[str]
    rows: dict[int, list[str | float]]
    other_sheets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ListKind:
    """Its header has a date and one of `needs`, which `expected` says in words."""

    headings: Mapping[str, str]
    needs: Collection[str]
    expected: Message

    def read(self, data: bytes, encoding: str, place: str) -> BirthList:
        """`place` is for rows that give none. Raises `InputError` for `file`, `encoding` or `city`."""
        if place:
            locate({"city": place})
        table = read_table(data, self._is_header, encoding, expected=self.expected)
        if not table.rows:
            raise InputError("file", Message(gettext_noop("There is no row under the header.")), "empty")
        header = [str(storable(heading)) for heading in table.header]
        rows = {row.number: [*map(storable, row.cells)] for row in table.rows}
        return BirthList(header, name_columns(header, self.headings), rows, table.other_sheets)

    def _is_header(self, cells: list[str]) -> bool:
        columns = set(name_columns(cells, self.headings))
        return bool(columns & DATE_COLUMNS and columns.intersection(self.needs))
