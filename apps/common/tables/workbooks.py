"""A workbook's cells as a spreadsheet program shows them.

openpyxl's streaming sheets hide merged ranges and formulas, and its full ones make an object of every merged cell,
so this uses the parser that lies under both.
"""

import datetime as dt
import io
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from apps.common.tables.cells import MAX_COLUMNS, Cell, Row, TextAllowance, Uncalculated, too_wide
from apps.common.tables.writing import unescape_xlsx

# Built-in formats of dates and times in Chinese, Japanese and Korean, which a file names by number alone.
_EAST_ASIAN_DATES = {*range(27, 37), *range(50, 59)}
_PADDED_DIGITS = re.compile(r"0[0\- ]+")  # as for a telephone number, whose first zero only the format keeps
_MINUTES_A_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Merge:
    """Cells shown as one. Rows are numbered from 1, and columns from 0."""

    rows: range
    columns: range


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rows that hold anything. A cell merged over rows is in each of them. `others` are the other sheets' names."""

    rows: list[Row]
    merges: list[Merge]
    others: tuple[str, ...]


def visible_sheets(data: bytes, most_rows: int, allowance: TextAllowance) -> Iterator[Sheet]:
    """Each is cut off after `most_rows`."""
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        formats = _Formats(book, data)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            with sheet._get_source() as source, warnings.catch_warnings(action="ignore"):
                parser = _Parser(source, sheet._shared_strings, book.epoch, formats, allowance)
                rows = parser.filled_rows(most_rows)
            merges = parser.merges()
            _fill_down(rows, merges, allowance)
            yield Sheet(rows, merges, tuple(name for name in book.sheetnames if name != sheet.title))


class _Formats:
    """What each of a workbook's styles, by its index, does to a number."""

    def __init__(self, book: Any, data: bytes) -> None:
        ids = dict(enumerate(style.numFmtId for style in book._cell_styles))
        custom = dict(enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        codes = {style: custom.get(id_, "").replace("\\", "").replace('"', "") for style, id_ in ids.items()}
        self.dates = {*book._date_formats, *(style for style, id_ in ids.items() if id_ in _EAST_ASIAN_DATES)}
        self.durations = set(book._timedelta_formats)
        self.padded = {style: code for style, code in codes.items() if _PADDED_DIGITS.fullmatch(code)}
        # A program that cannot calculate writes 0 for each result, and asks whatever opens the file to do it.
        with ZipFile(io.BytesIO(data)) as archive:
            settings = b"".join(archive.read(name) for name in set(archive.namelist()) if name == "xl/workbook.xml")
        self.has_stand_in_results = bool(re.search(rb'fullCalcOnLoad="(?:1|true)"', settings))


class _Parser(WorkSheetParser):
    def __init__(
        self, source: Any, strings: list[str], epoch: dt.datetime, formats: _Formats, allowance: TextAllowance
    ) -> None:
        super().__init__(source, strings, True, epoch, formats.dates, formats.durations)
        self._formats, self._allowance = formats, allowance

    def filled_rows(self, most: int) -> list[Row]:
        rows: list[Row] = []
        for number, cells in self.parse():
            self.row_dimensions.clear()  # a sheet that was formatted to its end has a million
            filled = {cell["column"]: cell["value"] for cell in cells if str(cell["value"]).strip()}
            if not filled:
                continue
            if max(filled) > MAX_COLUMNS:
                raise too_wide(number)
            shown = {cell["column"]: cell["value"] for cell in cells}
            rows.append(Row(number, [shown.get(column, "") for column in range(1, max(filled) + 1)]))
            if len(rows) == most:
                break
        return sorted(rows, key=lambda row: row.number)

    def merges(self) -> list[Merge]:
        areas = self.merged_cells.mergeCell if self.merged_cells else ()
        return [
            Merge(range(area.min_row, area.max_row + 1), range(area.min_col - 1, min(area.max_col, MAX_COLUMNS)))
            for area in areas
            if area.min_col <= MAX_COLUMNS
        ]

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        self._allowance.spend(cell["value"])
        cell["value"] = self._shown(element, cell["value"], cell["style_id"])
        return cell

    def _shown(self, element: Any, value: Cell | dt.timedelta | None, style: int) -> Cell:
        stored, kind = element.findtext(VALUE_TAG), element.get("t", "n")
        if (formula := element.findtext(FORMULA_TAG)) is not None:
            is_missing = stored is None if kind == "str" else not stored
            if is_missing or (stored == "0" and self._formats.has_stand_in_results):
                return Uncalculated.of(formula)
        if isinstance(value, str):
            return unescape_xlsx(value)
        if isinstance(value, dt.timedelta):
            return _hours(value / dt.timedelta(days=1))
        if isinstance(value, dt.datetime) and kind == "n" and 0.999 < float(stored) < 2:
            return _hours(float(stored))  # 24:00 and after, not the first day of the workbook's calendar
        if type(value) is int and value >= 0 and style in self._formats.padded:
            return _padded(value, self._formats.padded[style])
        return "" if value is None else value


def _hours(days: float) -> str:
    minutes = int(round(abs(days) * _MINUTES_A_DAY, 2))
    return f"{'-' if days < 0 else ''}{minutes // 60:02}:{minutes % 60:02}"


def _padded(number: int, code: str) -> str | int:
    digits = str(number).zfill(code.count("0"))
    return code.replace("0", "{}").format(*digits) if len(digits) == code.count("0") else number


def _fill_down(rows: list[Row], merges: list[Merge], allowance: TextAllowance) -> None:
    numbers = [row.number for row in rows]
    filled_to: dict[int, int] = {}
    for merge in sorted(merges, key=lambda merge: merge.rows.start):
        column, top, bottom = merge.columns[0], merge.rows[0], merge.rows[-1]
        first = bisect_right(numbers, top)
        if not first or numbers[first - 1] != top or top <= filled_to.get(column, 0):
            continue
        filled_to[column] = bottom
        for value in rows[first - 1].cells[column : column + 1]:
            for row in rows[first : bisect_right(numbers, bottom)]:
                allowance.spend(value)
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = value
