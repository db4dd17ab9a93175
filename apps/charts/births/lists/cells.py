"""One row of a list of births: what each of its cells is taken for."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.births.lists.entries import PLACE_PARTS, Entry, not_one_of
from apps.charts.births.lists.headings import DATE_PARTS, bare, is_vietnamese
from apps.charts.births.lists.when import Stored, whole_date, whole_time
from apps.charts.services.ziwei import CalendarType
from apps.common.tables import Cell, Uncalculated
from apps.common.text.messages import InputError, Message, gettext_noop

_YES = frozenset(map(bare, ("true", "yes", "y", "v", "1", "是", "有", "có")))
_TICKS = frozenset("✓✔☑√○◯〇●◎⭕")
_CROSSES = frozenset("×✗✘")
_HALVES = {"上": "上午", "下": "下午", "a": "am", "p": "pm"}
_IN_BRACKETS = re.compile(r"[(（\[【]([^)）\]】]{1,20})")
_LEAP = frozenset(map(bare, ("閏", "閏月", "nhuận", "leap")))
_NO = frozenset(map(bare, ("false", "no", "n", "0", "否", "無", "không")))
_CALENDARS = {
    **dict.fromkeys(map(bare, ("農", "陰", "舊曆", "âm", "âm lịch", "âl")), CalendarType.LUNAR),
    **dict.fromkeys(map(bare, ("國", "陽", "公", "新曆", "dương", "dương lịch", "dl")), CalendarType.GREGORIAN),
}
_BY_ANSWER = {True: CalendarType.LUNAR, False: CalendarType.GREGORIAN}
_NOTHING = re.compile(r"[-–—?？/]*|n/?a|不[詳详]|未知|unknown", re.IGNORECASE)
_CONTROLS = re.compile("[\0\ufeff\u200b]")
_ERROR_VALUE = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|#{3,})")
_DATE_COLUMNS = {*DATE_PARTS, *(f"lunar_{part}" for part in DATE_PARTS)}
_HAN = re.compile("[一-鿿]")


def storable(cell: Cell) -> Stored:
    """A cell as JSON can hold it. A date at midnight is a bare date, and one in 1899 or 1900 a bare time."""
    if isinstance(cell, dt.datetime):
        is_time = cell.date() <= dt.date(1900, 1, 1)
        return f"{cell:%H:%M}" if is_time else f"{cell:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(cell, dt.time):
        return f"{cell:%H:%M}"
    if isinstance(cell, int | float) and not isinstance(cell, bool) and abs(cell) < 1e15:
        return int(cell) if cell == int(cell) else cell
    return _CONTROLS.sub("", str(cell)).strip()


def usual_heading(column: str) -> str:
    """For a column that a list lacks."""
    headings = {
        "name": _("Name"),
        "gender": _("Gender"),
        "date": _("Date of birth"),
        "time": _("Time of birth"),
        "city": _("Place of birth"),
        "timezone": _("Time zone"),
    }
    return headings.get(column, column)


@dataclass(frozen=True, slots=True)
class Listed:
    """A row's birth. `unused` are its cells of name, date and time that are no part of it, under their headings."""

    name: str
    entry: Entry
    unused: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ListRow:
    """`columns` names what each heading was taken for. `added` fills columns that the list lacks."""

    header: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Stored]
    added: Mapping[str, str] = field(default_factory=dict)

    def heading(self, column: str) -> str:
        for name in (column, f"lunar_{column}"):
            if name in self.columns:
                return self.header[self.columns.index(name)]
        return usual_heading(column)

    def by_column(self) -> dict[str, str]:
        return {column: str(cell) for _, column, cell in self._filled()}

    def lines(self, *columns: str) -> list[str]:
        """Those columns' cells, each under its heading."""
        return [_line(heading, cell) for heading, column, cell in self._filled() if column in columns]

    def all_in(self, wanted: str) -> list[Stored]:
        return [cell for _, column, cell in self._filled() if column == wanted]

    def notes(self) -> list[str]:
        """A column that is not known goes into the notes, so that nothing is lost."""
        return [*map(str, self.all_in("notes")), *self.lines("")]

    def listed(self, place: str = "") -> Listed:
        """`place` is for a row that gives none. Raises `InputError`, by column."""
        cells = {column: cell for _, column, cell in self._filled() if column}
        _check_calculated(cells)
        cells = {column: cell for column, cell in cells.items() if not _NOTHING.fullmatch(str(cell))}
        _settle_calendar(cells)
        date = whole_date(cells, self.columns)
        time, spare_times = whole_time(self.all_in("time"), cells.get("minute", ""), cells.get("date", ""))
        texts = {column: str(cell) for column, cell in cells.items()}
        if half := texts.get("half"):
            time = f"{_HALVES.get(half.lower(), half)} {time}".strip()
        where = {part: texts[part] for part in PLACE_PARTS if part in texts}
        if "region" in texts:
            where["city"] = ", ".join(dict.fromkeys(texts[part] for part in ("city", "region") if part in texts))
        ticked = [column for column in ("male", "female") if _is_ticked(texts.get(column, ""))]
        fields = {
            **(where if where.keys() & {"city", "country", "timezone"} else where | {"city": place}),
            "gender": texts.get("gender", "/".join(ticked)),
            "hour_range": texts.get("hour_range", ""),
            "date": date.date,
            "lunar_date": date.lunar_date,
            "time": time,
            "calendar": CalendarType.LUNAR if date.is_lunar else _calendar(texts.get("calendar", "")),
            "lunar_calendar": texts.get("lunar_calendar", "vietnamese" if is_vietnamese(self.header) else ""),
            "leap": bare(texts.get("leap", "")) in _LEAP or _flag(texts, "leap") == "true",
            "dst": _flag(texts, "dst"),
        }
        is_minguo = any(bare("民國") in bare(self.heading(column)) for column in date.columns)
        name = texts.get("name") or _whole_name(texts)
        spare_names = [part for part in ("surname", "given_name") if texts.get(part, "") not in name]
        unused = [
            *self.lines(*({"male", "female"} - {*ticked})),
            *self.lines(*spare_names, *(cells.keys() & _DATE_COLUMNS - date.columns)),
            *(_line(heading, cell) for heading, column, cell in self._filled() if _is_spare(column, cell, spare_times)),
        ]
        entry = Entry.of_fields(fields)
        birth = replace(entry.birth, asides=(*_IN_BRACKETS.findall(name), *self._asides()))
        return Listed(name, replace(entry, birth=birth, is_minguo=is_minguo), tuple(unused))

    def _asides(self) -> Iterator[str]:
        """A tick says what its heading says. A calendar column may speak against a date's heading."""
        for heading, column, cell in self._filled():
            if column in ("", "notes", "tags", "calendar") and isinstance(cell, str):
                yield heading if not column and _is_ticked(cell) else cell

    def _filled(self) -> Iterator[tuple[str, str, Stored]]:
        for place, cell in enumerate(self.cells):
            if cell != "":
                yield (self.header[place], self.columns[place], cell) if place < len(self.header) else ("", "", cell)
        yield from ((usual_heading(column), column, text) for column, text in self.added.items() if text)


def _line(heading: str, cell: Stored) -> str:
    return f"{heading}: {cell}" if heading else str(cell)


def _is_spare(column: str, cell: Stored, spare_times: list[Stored]) -> bool:
    return column in ("time", "minute") and cell in spare_times


def _check_calculated(cells: Mapping[str, Stored]) -> None:
    for column, cell in cells.items():
        if column in ("notes", "serial", "reason"):
            continue
        if str(cell).startswith(Uncalculated.MARK):
            raise InputError(column, Uncalculated.ADVICE, "uncalculated")
        if _ERROR_VALUE.fullmatch(str(cell)):
            text = gettext_noop("The spreadsheet shows the error %(value)s here.")
            raise InputError(column, Message(text, value=str(cell)[:20]), "error_value")


def _settle_calendar(cells: dict[str, Stored]) -> None:
    """A column headed 農曆 or "lunar calendar" may only say whether the date beside it is lunar."""
    lacks_day = cells.keys() & {"month", "lunar_month"} and not cells.keys() & {"day", "date"}
    for column in ("is_lunar", "lunar_calendar", "lunar_date"):
        text = str(cells.get(column, ""))
        if not text or (column == "lunar_date" and lacks_day):
            continue
        answer = _answer(text)
        if kind := _named_calendar(text) if answer is None else _BY_ANSWER[answer]:
            cells["calendar"] = kind
            del cells[column]
        elif column == "is_lunar" or len(text) == 1:
            raise not_one_of(column, text, ("yes", "no"))
        elif column == "lunar_calendar" and not LunarCalendar.find(text):
            raise not_one_of(column, text, tuple(LunarCalendar))


def _whole_name(texts: Mapping[str, str]) -> str:
    """The surname comes first."""
    parts = [texts[part] for part in ("surname", "given_name") if part in texts]
    return "".join(parts) if all(map(_HAN.search, parts)) else " ".join(parts)


def _calendar(text: str) -> CalendarType:
    if kind := _named_calendar(text or CalendarType.GREGORIAN):
        return kind
    raise not_one_of("calendar", text, tuple(CalendarType))


def _named_calendar(text: str) -> CalendarType | None:
    return CalendarType.find(text) or _CALENDARS.get(bare(text))


def _flag(texts: Mapping[str, str], column: str) -> str:
    text = texts.get(column, "")
    if text and _answer(text) is None:
        raise not_one_of(column, text, ("yes", "no"))
    return {True: "true", False: "false", None: ""}[_answer(text)]


def _is_ticked(text: str) -> bool:
    return text.lower() == "x" or bool(_answer(text[:20]))


def _answer(text: str) -> bool | None:
    if text[:1] in _TICKS or bare(text) in _YES:
        return True
    return False if text in _CROSSES or bare(text) in _NO else None
