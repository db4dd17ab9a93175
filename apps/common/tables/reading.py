"""Finding the table in a CSV or XLSX file, as people save them."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, zip_longest
from typing import TYPE_CHECKING
from zipfile import ZipFile

from apps.common.tables.cells import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    Cell,
    Row,
    Table,
    TextAllowance,
    Uncalculated,
    refusal,
    too_long,
    too_wide,
)
from apps.common.tables.encodings import ENCODINGS, decode, is_utf8
from apps.common.tables.writing import unescape_csv
from apps.common.text.messages import InputError, Message, gettext_noop

if TYPE_CHECKING:
    from apps.common.tables.workbooks import Sheet

IsHeader = Callable[[list[str]], bool]

_SEPARATORS = ",\t;|，；"
_TITLE_ROWS = 30
_LONG_HEADING = 50


def read_table(
    data: bytes, is_header: IsHeader, encoding: str = "utf-8", *, expected: Message, keeps_formulas: bool = False
) -> Table:
    """The first table whose header passes `is_header`; `expected` says what such a header holds.

    An `Uncalculated` cell is refused, unless the caller `keeps_formulas` to judge them itself.
    Raises `InputError` for the field `file` or `encoding`.
    """
    text = text_of(data, encoding)
    allowance = TextAllowance()
    if table := _read_xlsx(data, is_header, allowance) if text is None else _read_csv(text, is_header):
        _count_long_headings(table, allowance)
        if not keeps_formulas:
            _refuse_formulas(table)
        return table
    if text is None or data.isascii() or is_utf8(data):
        fault = gettext_noop("No header row was found. %(expected)s")
    else:
        fault = gettext_noop("No header row was found. %(expected)s If it has one, the encoding is not %(encoding)s.")
    raise InputError("file", Message(fault, expected=expected, encoding=ENCODINGS.get(encoding, encoding)), "no_header")


def text_of(data: bytes, encoding: str) -> str | None:
    """None for a workbook. Raises `InputError` for the field `file` or `encoding`."""
    if len(data) > MAX_BYTES:
        raise refusal(gettext_noop("The file is larger than %(limit)s MB."), limit=MAX_BYTES >> 20)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(gettext_noop("This is an old .xls file, or has a password. Save it as XLSX or CSV."))
    return None if data.startswith(b"PK\x03\x04") else decode(data, encoding)


def _read_csv(text: str, is_header: IsHeader) -> Table | None:
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            top = islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), 10 * _TITLE_ROWS)
            if _header(_filled(top), is_header):
                return _table(_filled(_csv_rows(text, separator)), is_header)
    return None


def _csv_rows(text: str, separator: str) -> Iterator[list[Cell]]:
    rows_read = 0
    try:
        for row in csv.reader(io.StringIO(text.rstrip("\x1a"), newline=""), delimiter=separator, strict=True):
            yield [unescape_csv(cell) for cell in row]
            rows_read += 1
    except csv.Error as error:
        text = gettext_noop("Row %(row)s has a quotation mark out of place, or a cell that is too long.")
        raise refusal(text, row=rows_read + 1) from error


def _read_xlsx(data: bytes, is_header: IsHeader, allowance: TextAllowance) -> Table | None:
    from apps.common.tables.workbooks import visible_sheets  # openpyxl is slow to import

    try:
        _check_unpacked(sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        for sheet in visible_sheets(data, MAX_ROWS + _TITLE_ROWS + 2, allowance):
            if table := _table(iter(_with_one_header_row(sheet, is_header)), is_header):
                return replace(table, other_sheets=sheet.others)
    except InputError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, the XML or any of openpyxl's readers
        raise refusal(gettext_noop("This is not an XLSX file that can be read.")) from error
    return None


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise refusal(gettext_noop("Unpacked, the file is over %(limit)s MB."), limit=MAX_UNPACKED_BYTES >> 20)


def _count_long_headings(table: Table, allowance: TextAllowance) -> None:
    """A cell that is kept as a note is kept under its heading."""
    for place, heading in enumerate(table.header):
        if len(heading) > _LONG_HEADING:
            allowance.spend(heading[_LONG_HEADING:], times=sum(row.cells[place] != "" for row in table.rows))


def _with_one_header_row(sheet: "Sheet", is_header: IsHeader) -> list[Row]:
    """A header can take two rows, with 姓名 merged down both and 農曆 across 年, 月 and 日. That gives `年 (農曆)`."""
    for place, (upper, lower) in enumerate(zip(sheet.rows[:_TITLE_ROWS], sheet.rows[1:], strict=False)):
        merges = [merge for merge in sheet.merges if merge.rows.start == upper.number]
        groups = _texts(upper) + [""] * MAX_COLUMNS
        if any(lower.number in merge.rows for merge in merges):
            for merge in merges:
                groups[merge.columns.start : merge.columns.stop] = [groups[merge.columns.start]] * len(merge.columns)
            pairs = zip_longest(groups[: max(len(upper.cells), len(lower.cells))], _texts(lower), fillvalue="")
            header = [f"{own} ({group})" if own and group and own != group else own or group for group, own in pairs]
            if is_header(header):
                return [Row(lower.number, [*header]), *sheet.rows[place + 2 :]]
        if is_header(_texts(upper)):
            break
    return sheet.rows


def _refuse_formulas(table: Table) -> None:
    for row in table.rows:
        for heading, cell in zip(table.header, row.cells, strict=False):
            if isinstance(cell, Uncalculated):
                text = gettext_noop("Row %(row)s, %(column)s: %(fault)s")
                raise refusal(text, row=row.number, column=heading, fault=Uncalculated.ADVICE)


def _table(rows: Iterator[Row], is_header: IsHeader) -> Table | None:
    header = _header(rows, is_header)
    if header is None:
        return None
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise too_long()
    padded = [Row(row.number, row.cells + [""] * (len(header) - len(row.cells))) for row in kept]
    repeats = frozenset(row.number for row in padded if _texts(row) == header)
    return Table(header, [row for row in padded if row.number not in repeats], repeated_headers=repeats)


def _header(rows: Iterator[Row], is_header: IsHeader) -> list[str] | None:
    return next(filter(is_header, map(_texts, islice(rows, _TITLE_ROWS))), None)


def _texts(row: Row) -> list[str]:
    return [str(cell).strip() for cell in row.cells]


def _filled(lines: Iterable[Sequence[Cell]]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        cells = list(line)
        while cells and not str(cells[-1]).strip():
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise too_wide(number)
        if cells:
            yield Row(number, cells)
