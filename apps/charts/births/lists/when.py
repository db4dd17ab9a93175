"""A birth's date and time, put together from however many columns a list gives them."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, find_range
from apps.charts.births.lists.headings import DATE_PARTS
from apps.common.text.messages import InputError, Message, gettext_noop

Stored = str | float  # a cell, as JSON holds it

_DAY_ALONE = re.compile("[0-9初一二三四五六七八九十廿卅]{1,3}[日號号]?")
_HOUR_ALONE = re.compile(r"([^0-9]*[0-9]{1,2}) ?[時时點点h]? ?([ap]\.?m\.?)?", re.IGNORECASE)
_MIDNIGHT = re.compile(r"[ T](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? AM)$")  # how programs write a bare date
_MONTH_AND_DAY = re.compile(r"[^年0-9]*[0-9]{0,2} ?月(?!.*(?:年|[0-9]{4})).*|[0-9]{1,2}/[0-9]{1,2}")


@dataclass(frozen=True, slots=True)
class WholeDate:
    """`lunar_date` is the same day in lunar columns, if `date` is Gregorian. `columns` are those that were used."""

    date: Stored
    columns: frozenset[str]
    is_lunar: bool = False
    lunar_date: str = ""


def whole_date(cells: Mapping[str, Stored], columns: Collection[str]) -> WholeDate:
    """Lunar columns borrow the parts that they lack, such as the year, unless the others make a date themselves."""
    unmarked = {part: part for part in DATE_PARTS}
    lunar = {part: f"lunar_{part}" for part in DATE_PARTS if f"lunar_{part}" in columns}
    date, used = _joined(cells, unmarked)
    if date:
        check, checked = _joined(cells, lunar, needs_year=False)
        if isinstance(date, str) and "time" in columns:
            date = _MIDNIGHT.sub("", date)
        return WholeDate(date, frozenset(used | checked), lunar_date=_MIDNIGHT.sub("", str(check)))
    date, used = _joined(cells, unmarked | lunar)
    if date:
        return WholeDate(date, frozenset(used), is_lunar=True)
    column = "date" if "date" in cells else "lunar_date"  # for the reader of births to say what it lacks
    return WholeDate(cells.get(column, ""), frozenset({column}), is_lunar=column == "lunar_date")


def whole_time(times: Sequence[Stored], minute: Stored, date: Stored) -> tuple[Stored, list[Stored]]:
    """One text for the reader of births, which checks its parts against each other; and the cells left out of it."""
    known = [time for time in times if len(times) == 1 or find_range(str(time)) != WHOLE_DAY] or times[:1]
    unused = [time for time in times if time not in known]
    texts = []
    for time in known:
        if isinstance(time, str) and len(str(date)) >= len("1985/3/5"):
            time = time.removeprefix(f"{date} ")  # a spreadsheet's time cell often holds the date too
        if minute != "" and (hour := _HOUR_ALONE.fullmatch(_plain(time))):
            time, minute = f"{hour[1]}:{_plain(minute).removesuffix('分'):0>2}{hour[2] or ''}", ""
        texts.append(_clock(time))
    return " ".join(dict.fromkeys(texts)), unused if minute == "" else [*unused, minute]


def _clock(time: Stored) -> str:
    """A spreadsheet's number: a part of a day, an hour, or like 930, a time that has lost its colon."""
    text = _plain(time)
    if time == "0.25":
        fault = gettext_noop("This is 06:00 as a spreadsheet's part of a day, or else 00:25. Write it with a colon.")
        raise InputError("time", Message(fault), "ambiguous_time")
    if (isinstance(time, float) and 0 < time < 1) or re.fullmatch(r"0\.(?:[0-9]|[6-9][0-9]|[0-9]{3,20})", text):
        return "{:02}:{:02}".format(*divmod(round(float(text) * 24 * 60), 60))
    if re.fullmatch("[0-9]{1,2}", text):
        return f"{text}:00"
    return f"{text[:-2]:0>2}:{text[-2:]}" if re.fullmatch("[0-9]{3,4}", text) else str(time)


def _joined(
    cells: Mapping[str, Stored], columns: Mapping[str, str], needs_year: bool = True
) -> tuple[Stored, set[str]]:
    """The date, or "" if a part is missing; and its columns. The year alone may have one, beside 閏四月初五."""
    columns = dict(columns)
    if _DAY_ALONE.fullmatch(_plain(cells.get(columns.get("date", ""), ""))):
        as_day = columns.pop("date")
        columns["day"] = columns["day"] if columns.get("day") in cells else as_day
    date, year, month, day = (cells.get(columns.get(part, ""), "") for part in DATE_PARTS)
    year, month, day = _plain(year).removesuffix("年"), _plain(month).removesuffix("月"), _plain(day)

    def using(*parts: str) -> set[str]:
        return {columns[part] for part in parts if part in columns}

    if month and day and (year or not needs_year):
        is_named = month.isascii() and month[0].isalpha()
        whole = f"{day} {month} {year}" if is_named else f"{year and f'{year}年'}{month}月{day}"
        return whole, using("year", "month", "day")
    if year and _MONTH_AND_DAY.fullmatch(text := _plain(date)):
        whole = f"{year}年{text}" if "月" in text else f"{text}/{year}" if len(year) == 4 else f"{year}/{text}"
        return whole, using("year", "date")
    if needs_year and _MONTH_AND_DAY.fullmatch(_plain(date)):
        return "", set()
    return date, using("date") if date else set()


def _plain(cell: Stored) -> str:
    """In one width, and without the `.0` that some programs put after a whole number."""
    return re.sub(r"^([0-9]+)\.0$", r"\1", unicodedata.normalize("NFKC", str(cell)))
