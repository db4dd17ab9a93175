"""One row of a list of births, as the fields of a form."""

import datetime as dt
import re
import unicodedata
from typing import Any

from django.utils.translation import gettext as _

from apps.almanac.calendar.lunar import LunarCalendar
from apps.charts.births.lists.headings import bare, is_vietnamese
from apps.charts.births.lists.typed import PLACE_PARTS
from apps.charts.births.lists.when import in_minguo, precision, whole_date, whole_time
from apps.charts.services.ziwei import CalendarType
from apps.charts.ziwei.vocabulary import Gender
from apps.common.tables import Cell
from apps.common.text.messages import InputError, Message, gettext_noop

_GENDERS = {
    **dict.fromkeys(("男生", "男命", "先生", "乾", "乾造", "man", "mr", "boy"), Gender.MALE),
    **dict.fromkeys(("女生", "女命", "女士", "小姐", "坤", "坤造", "woman", "ms", "mrs", "girl", "nu"), Gender.FEMALE),
}
_YES = frozenset(map(bare, ("true", "yes", "y", "v", "1", "是", "有", "có")))
_TICKS = frozenset("✓✔☑√")
_LEAP = frozenset(map(bare, ("閏", "閏月", "nhuận", "leap")))
_NO = frozenset(map(bare, ("false", "no", "n", "0", "否", "無", "không")))
_CALENDARS = {
    **dict.fromkeys(map(bare, ("農", "陰", "舊曆", "âm", "âm lịch", "âl")), CalendarType.LUNAR),
    **dict.fromkeys(map(bare, ("國", "陽", "公", "新曆", "dương", "dương lịch", "dl")), CalendarType.GREGORIAN),
}
_BY_ANSWER = {True: CalendarType.LUNAR, False: CalendarType.GREGORIAN}
_NOTHING = re.compile(r"[-–—?？/]*|n/?a|不[詳详]|未知|unknown", re.IGNORECASE)
_MIDNIGHT = re.compile(r"[ T](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? AM)$")  # how programs write a bare date
_PLAIN_DEGREES = str.maketrans(",−", ".-", "°")
_CONTROLS = re.compile("[\0\ufeff\u200b]")


def storable(cell: Cell) -> str | float:
    """A cell as JSON can hold it. A date at midnight is a bare date, and one in 1899 or 1900 a bare time."""
    if isinstance(cell, dt.datetime):
        is_time = cell.date() <= dt.date(1900, 1, 1)
        return f"{cell:%H:%M}" if is_time else f"{cell:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if isinstance(cell, dt.time):
        return f"{cell:%H:%M}"
    if isinstance(cell, int | float) and not isinstance(cell, bool) and abs(cell) < 1e15:
        return int(cell) if cell == int(cell) else cell
    return _CONTROLS.sub("", str(cell)).strip()


def typed_fields(header: list[str], columns: list[str], row: list[str | float], place: str = "") -> dict[str, Any]:
    """A row's cells by column, with the birth's as a form would hold them. `place` is for a row that gives none."""
    cells = cells_by_column(header, columns, row)
    _settle_calendar(cells)
    if is_vietnamese(header):
        cells.setdefault("lunar_calendar", LunarCalendar.VIETNAMESE)
    return _as_typed(cells, columns, place)


def heading_of(header: list[str], columns: list[str], column: str) -> str:
    headings = dict(zip(columns, header, strict=True))
    common = {"name": _("Name"), "date": _("Date of birth"), "time": _("Time of birth"), "gender": _("Gender")}
    return str(headings.get(column) or headings.get(f"lunar_{column}") or common.get(column, column))


def cells_by_column(header: list[str], columns: list[str], row: list[str | float]) -> dict[str, Any]:
    """A column that is not known goes into the notes, under its heading, so that nothing is lost."""
    cells: dict[str, Any] = {}
    lines: dict[str, list[str]] = {"notes": [], "tags": [], "": []}
    for place, cell in enumerate(row):
        heading, column = (header[place], columns[place]) if place < len(header) else ("", "")
        if cell == "" or (column == "date" and _NOTHING.fullmatch(str(cell))):
            continue
        if column == "date" and "time" in columns and isinstance(cell, str):
            cell = _MIDNIGHT.sub("", cell)
        if column in ("date", "year") and bare("民國") in bare(heading):
            cell = in_minguo(cell)
        if column == "time" and "time" in cells and precision(cell) <= precision(cells["time"]):
            column = ""
        if column in lines:
            lines[column].append(f"{heading}: {cell}" if heading and not column else str(cell))
        else:
            cells[column] = cell if column in ("date", "lunar_date", "time") else str(cell)
    return cells | {"notes": "\n".join(lines["notes"] + lines[""]), "tags": ",".join(lines["tags"])}


def _settle_calendar(cells: dict[str, Any]) -> None:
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
        elif _NOTHING.fullmatch(text):
            del cells[column]
        elif column == "is_lunar" or len(text) == 1:
            raise not_one_of(column, text, ("yes", "no"))
        elif column == "lunar_calendar" and not LunarCalendar.find(text):
            raise not_one_of(column, text, tuple(LunarCalendar))


def _as_typed(cells: dict[str, Any], columns: list[str], place: str) -> dict[str, Any]:
    where = {part: _narrow(cells[part]) for part in PLACE_PARTS if not _NOTHING.fullmatch(cells.get(part, ""))}
    for part in where.keys() & {"longitude", "latitude"}:
        where[part] = where[part].translate(_PLAIN_DEGREES)
    date, is_lunar = whole_date(cells, columns)
    gender = cells.get("gender", "")
    return cells | {
        **dict.fromkeys(PLACE_PARTS, ""),
        **(where or {"city": place}),
        "name": cells.get("name") or _whole_name(cells.get("surname", ""), cells.get("given_name", "")),
        "gender": _GENDERS.get(bare(gender), gender),
        "date": date,
        "time": whole_time(cells),
        "calendar": CalendarType.LUNAR if is_lunar else _calendar(cells.get("calendar", "")),
        "leap": bare(cells.get("leap", "")) in _LEAP or _flag(cells, "leap") == "true",
        "dst": _flag(cells, "dst"),
    }


def _whole_name(surname: str, given: str) -> str:
    return f"{surname}{given}" if re.search("[一-鿿]", surname) else f"{surname} {given}"


def _calendar(text: str) -> CalendarType:
    if kind := _named_calendar(text or CalendarType.GREGORIAN):
        return kind
    raise not_one_of("calendar", text, tuple(CalendarType))


def _named_calendar(text: str) -> CalendarType | None:
    return CalendarType.find(text) or _CALENDARS.get(bare(text))


def _flag(cells: dict[str, Any], column: str) -> str:
    text = cells.get(column, "")
    if (answer := _answer(text)) is None and not _NOTHING.fullmatch(text):
        raise not_one_of(column, text, ("yes", "no"))
    return {True: "true", False: "false", None: ""}[answer]


def _answer(text: str) -> bool | None:
    return True if text[:1] in _TICKS or bare(text) in _YES else False if bare(text) in _NO else None


def not_one_of(column: str, text: str, known: tuple[str, ...]) -> InputError:
    message = Message(gettext_noop("“%(text)s” is not one of: %(known)s."), text=text[:40], known=known)
    return InputError(column, message)


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
