"""What a table is made of, and how large it may be."""

import datetime as dt
from dataclasses import dataclass

from apps.common.text.messages import InputError, Message, gettext_noop

Cell = str | float | dt.date | dt.time  # only XLSX gives anything but text; an empty cell is ""

MAX_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_TEXT_BYTES = 16 * 2**20  # as UTF-8: a little more than the largest CSV in Big5 holds
MAX_ROWS = 20_000
MAX_COLUMNS = 200


class Uncalculated(str):
    """A formula whose result the workbook does not hold. As text, it reads like a spreadsheet's own error values."""

    __slots__ = ()
    MARK = "#UNCALCULATED!"
    ADVICE = Message(
        gettext_noop("This is a formula whose result was not saved. Open the workbook in a spreadsheet and save it.")
    )

    @classmethod
    def of(cls, formula: str) -> "Uncalculated":
        return cls(f"{cls.MARK} ={formula}")


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one that a spreadsheet shows. There is a cell for every heading, and perhaps more."""

    number: int
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class Table:
    """The rows under the header, less blank ones and repeats of it. `other_sheets` were not read."""

    header: list[str]
    rows: list[Row]
    other_sheets: tuple[str, ...] = ()
    repeated_headers: frozenset[int] = frozenset()  # row numbers


@dataclass(frozen=True, slots=True, order=True)
class RowFault:
    """What is wrong with a row, in the reader's language."""

    number: int
    field: str
    text: str


class TextAllowance:
    """One shared string, merged cell or heading can stand in any number of places, and counts in each."""

    def __init__(self) -> None:
        self._left = MAX_TEXT_BYTES

    def spend(self, cell: object, times: int = 1) -> None:
        if isinstance(cell, str):
            self._left -= times * len(cell.encode(errors="replace"))
        if self._left < 0:
            text = gettext_noop("The file's cells hold more than %(limit)s MB of text. Split it.")
            raise refusal(text, limit=MAX_TEXT_BYTES >> 20)


def refusal(text: str, **values: object) -> InputError:
    return InputError("file", Message(text, **values))


def too_wide(number: int) -> InputError:
    return refusal(gettext_noop("Row %(row)s has more than %(limit)s columns."), row=number, limit=MAX_COLUMNS)


def too_long() -> InputError:
    return refusal(gettext_noop("The file has more than %(limit)s rows. Split it."), limit=MAX_ROWS)
