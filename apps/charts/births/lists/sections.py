"""What a list's rows take from those above them: a second header, a line such as 以下為農曆, and ditto marks."""

import re
from collections.abc import Callable, Mapping

from apps.almanac.calendar.writing.dates import named_calendars
from apps.almanac.calendar.writing.scan import Scan
from apps.charts.births.lists.cells import storable
from apps.charts.births.lists.headings import name_columns
from apps.charts.births.lists.when import Stored
from apps.common.tables import Table

_DITTO = frozenset(("同上", "同前", "仝上", "〃", "″", '"', "”", "ditto", "như trên", "nt"))
_AS_WRITTEN = ("", "name", "notes", "tags")
_LONGEST_DIVIDER = 40
_MOST_HEADERS = 20  # different ones; each may widen every row
_BELOW = re.compile(r"以下|下[面列方]|below|following|dưới|sau đây")
_FIGURE = re.compile(r"\d")


class Sheet:
    """A table under one header, which gains any column that a later header brings."""

    def __init__(self, table: Table, headings: Mapping[str, str], is_header: Callable[[list[str]], bool]) -> None:
        self.header = [str(storable(heading)) for heading in table.header]
        self.columns = name_columns(self.header, headings)
        self._headings = headings
        self._rows: dict[int, tuple[dict[int, Stored], list[Stored]]] = {}  # cells by place, and those past the header
        first = list(range(len(self.header)))
        layouts = {tuple(self.header): first}
        places, calendar, repeats = first, "", sorted(table.repeated_headers, reverse=True)
        above: dict[int, Stored] = {}
        for row in table.rows:
            while repeats and repeats[-1] < row.number:
                places, calendar = first, calendar if places is first else ""
                repeats.pop()
            cells = [*map(storable, row.cells)]
            texts = [*map(str, cells)]
            has_figures = any(map(_FIGURE.search, texts[: len(places)]))
            if not has_figures and (named := _divider(texts)):
                calendar = named
            elif not has_figures and (tuple(texts) in layouts or (len(layouts) < _MOST_HEADERS and is_header(texts))):
                places = layouts[tuple(texts)] = layouts.get(tuple(texts)) or self._places(texts)
                calendar = ""
            else:
                placed = zip(places, cells, strict=False)
                above = {place: self._meant(place, cell, above) for place, cell in placed}
                if calendar and not above.get(place := self._place("calendar", "曆法", [])):
                    above[place] = calendar
                self._rows[row.number] = above, cells[len(places) :]

    def rows(self) -> dict[int, list[Stored]]:
        return {
            number: [*(cells.get(place, "") for place in range(len(self.header))), *more]
            for number, (cells, more) in self._rows.items()
        }

    def _meant(self, place: int, cell: Stored, above: Mapping[int, Stored]) -> Stored:
        is_ditto = self.columns[place] not in _AS_WRITTEN and str(cell).lower() in _DITTO
        return above.get(place, "") if is_ditto else cell

    def _places(self, header: list[str]) -> list[int]:
        places: list[int] = []
        for heading, column in zip(header, name_columns(header, self._headings), strict=True):
            places.append(self._place(column, heading, places))
        return places

    def _place(self, column: str, heading: str, taken: list[int]) -> int:
        for place, each in enumerate(self.columns):
            if each == column and (column or self.header[place] == heading) and place not in taken:
                return place
        self.header.append(heading)
        self.columns.append(column)
        return len(self.header) - 1


def _divider(texts: list[str]) -> str:
    """The calendar that a line by itself names for the rows below."""
    filled = set(filter(None, texts))
    if len(filled) != 1 or len(text := filled.pop()) > _LONGEST_DIVIDER:
        return ""
    scan = Scan(text)
    calendars, _ = named_calendars(scan)
    if len(calendars) != 1 or not (_BELOW.search(scan.text) or scan.leftovers() in ([], ["生日"])):
        return ""
    return "農曆" if calendars.pop() else "國曆"
