"""A birth's date and time, put together from however many columns a list gives them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, find_range
from apps.charts.births.lists.headings import DATE_PARTS
from apps.common.text.messages import InputError, Message, gettext_noop

_DAY_ALONE = re.compile("[0-9初一二三四五六七八九十廿卅]{1,3}[日號号]?")
_HOUR_ALONE = re.compile(r"([^0-9]*[0-9]{1,2}) ?[時时點点h]? ?([ap]\.?m\.?)?", re.IGNORECASE)


def whole_date(cells: Mapping[str, Any], columns: Collection[str]) -> tuple[str | float, bool]:
    """The date, and whether it came from lunar columns. A Gregorian one that is complete comes first."""
    unmarked = {part: cells.get(part, "") for part in DATE_PARTS}
    if date := _joined(**unmarked):
        return date, False
    lunar = {part: cells.get(f"lunar_{part}", "") for part in DATE_PARTS if f"lunar_{part}" in columns}
    if date := _joined(**unmarked | lunar):
        return date, True
    if not (typed := str(lunar.get("date") or unmarked["date"])):
        raise InputError("date", Message(gettext_noop("Give the date of birth.")), "required")
    if "月" not in typed:
        return typed, False  # for the reader of dates to refuse
    text = gettext_noop("“%(date)s” has no year. Put it before the month, or in a column headed 年.")
    raise InputError("date", Message(text, date=typed[:40]), "no_year")


def whole_time(cells: Mapping[str, Any]) -> str | float:
    """A whole number is an hour on the clock, or like 930, a time with no colon."""
    time: str | float = cells.get("time", "")
    if isinstance(time, str) and len(date := str(cells.get("date", ""))) >= len("1985/3/5"):
        time = time.removeprefix(f"{date} ")  # a spreadsheet's time cell often holds the date too
    text, minute = _plain(time), _plain(cells.get("minute", "")).removesuffix("分")
    if time == "0.25":
        text = gettext_noop("This is 06:00 as a spreadsheet's part of a day, or else 00:25. Write it with a colon.")
        raise InputError("time", Message(text), "ambiguous_time")
    if re.fullmatch(r"0\.(?:[0-9]|[6-9][0-9])", text):  # too short for the reader to know it for a fraction
        return float(text)
    if (hour := _HOUR_ALONE.fullmatch(text)) and (minute or text.isdigit()):
        return f"{hour[1]}:{minute:0>2}{hour[2] or ''}"
    return f"0{text}" if re.fullmatch("[0-9]{3}", text) else time


def precision(time: str | float) -> int:
    """Of two columns, a clock time says more than a 時辰, that more than a range, and that more than 不詳."""
    if hours := find_range(str(time)):
        return int(hours != WHOLE_DAY)
    return 3 if re.search(r"\d", str(time)) and not re.search(r"\d ?[-~–～] ?\d", str(time)[-9:]) else 2


def in_minguo(cell: str | float) -> str | float:
    """Under a heading that says 民國, 74/3/15 and 740315 are in 1985."""
    text = re.sub(r"^([0-9]{2,3})([0-9]{2})([0-9]{2})$", r"\1/\2/\3", _plain(cell))
    return f"民國{text}" if re.match("[0-9]{1,3}(?![0-9])", text) else cell


def _joined(date: str | float, year: str, month: str, day: str) -> str | float:
    """Empty if a part is missing. The year alone may have a column of its own, beside 閏四月初五."""
    year, month = _plain(year).removesuffix("年"), _plain(month).removesuffix("月")
    if _DAY_ALONE.fullmatch(_plain(date)):
        date, day = "", day or str(date)
    if year and month and (day := _plain(day)):
        return f"{day} {month} {year}" if month.isascii() and month[0].isalpha() else f"{year}年{month}月{day}"
    if isinstance(date, str) and "月" in date and "年" not in date:
        return year and f"{year}年{date}"
    return date


def _plain(cell: str | float) -> str:
    """In one width, and without the `.0` that some programs put after a whole number."""
    return re.sub(r"^([0-9]+)\.0$", r"\1", unicodedata.normalize("NFKC", str(cell)))
