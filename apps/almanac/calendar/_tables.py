"""The calendar's tables, which `tools/make_calendar.py` writes. A year's row is parsed when it is asked for."""

from datetime import date, datetime
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("tables")

MonthStart = tuple[int, bool, date]  # number, leap, first day


def term_instants(year: int) -> list[datetime]:
    """The year's twenty-four, from 立春."""
    return list(map(datetime.fromisoformat, _row("terms", year)))


def month_starts(calendar: str, year: int) -> list[MonthStart]:
    leap_month, *first_days = _row(calendar, year)
    months = [(number, False) for number in range(1, 13)]
    if after := int(leap_month):
        months.insert(after, (after, True))
    return [(number, leap, date.fromisoformat(day)) for (number, leap), day in zip(months, first_days, strict=True)]


def _row(table: str, year: int) -> list[str]:
    if year not in _rows(table):
        raise ValueError(f"the {table} table has no year {year}")
    return _rows(table)[year].split("\t")[1:]


@cache
def _rows(table: str) -> dict[int, str]:
    lines = (FOLDER / f"{table}.tsv").read_text("utf-8").splitlines()
    return {int(line[:4]): line for line in lines if not line.startswith("#")}
