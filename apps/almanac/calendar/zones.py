"""IANA time zones, and what a wall clock in one of them meant."""

import re
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import tzdata

from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold

DEFAULT_ZONE = "Asia/Shanghai"
_TZDATA = Path(tzdata.__file__).parent
_BACKZONE = Path(__file__).with_name("backzone.zip")
_LOST_PLUS = re.compile(r"(?<=gmt) (?=[0-9])")  # in a query, a + arrives as a space
_NONE = timedelta(0)
_HOUR = timedelta(hours=1)
IRELAND = ("Europe/Dublin", "Eire")
IRISH_WINTERS_RESUME = datetime(1971, 10, 31, 2)  # after three years of UTC+1 all year

Offsets = tuple[timedelta, timedelta]  # from UTC, and how much of that is daylight saving


@cache
def zone_names() -> dict[str, str]:
    """Every zone's name, by its lower-case spelling."""
    return {name.lower(): name for name in (_TZDATA / "zones").read_text("ascii").split()}


@lru_cache(maxsize=1024)
def find_zone(name: str) -> ZoneInfo:
    known, spelling = zone_names(), _LOST_PLUS.sub("+", fold(name[:60])).replace(" ", "_")
    if spelling not in known:
        # An offset gets no guess: GMT+8 looks most like Etc/GMT+8, which is eight hours behind.
        near = [] if re.search("[0-9]", spelling) else get_close_matches(spelling, known, n=1)
        text = gettext_noop("“%(name)s” is not a known time zone. Give an IANA name, such as %(example)s.")
        message = Message(text, name=name[:60], example=known[near[0]] if near else DEFAULT_ZONE)
        raise InputError("timezone", message, "unknown_zone")
    return _load(known[spelling])


@cache
def backzone() -> frozenset[str]:
    """The package gives Oslo the history of Berlin before 1970, and so on. These zones have their own, from IANA."""
    with ZipFile(_BACKZONE) as archive:
        return frozenset(archive.namelist())


@cache
def _load(name: str) -> ZoneInfo:
    if name in backzone():
        with ZipFile(_BACKZONE) as archive:
            return ZoneInfo.from_file(BytesIO(archive.read(name)), key=name)
    # From the pinned package: an operating system's copy differs from machine to machine.
    with (_TZDATA / "zoneinfo" / name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


def clock_offsets(clock: datetime, zone: ZoneInfo, is_daylight_saving: bool | None = None) -> Offsets:
    """The offsets of a naive clock time. `is_daylight_saving` overrides the zone's history."""
    before, again = _recorded(clock, zone), clock.replace(fold=1)
    if before[0] != zone.utcoffset(again):
        after = _recorded(again, zone)
        if is_daylight_saving is None:
            raise _unsettled(clock, zone, before[0], after[0])
        return max(before, after) if is_daylight_saving else min(before, after)
    offset, saving = before
    if is_daylight_saving is None or is_daylight_saving == bool(saving):
        return before
    if not is_daylight_saving:
        return offset - saving, _NONE
    return (_HOUR if zone.key in IRELAND and offset == _HOUR else offset + _HOUR), _HOUR


def is_summer_time(clock: datetime, zone: ZoneInfo) -> bool:
    """By the zone's history. A time that was skipped or repeated counts as before the change."""
    return bool(_recorded(clock, zone)[1])


def _recorded(clock: datetime, zone: ZoneInfo) -> Offsets:
    offset = zone.utcoffset(clock) or _NONE
    if zone.key in IRELAND and clock >= IRISH_WINTERS_RESUME:
        return offset, offset  # the law calls summer's UTC+1 standard, and winter's GMT the exception
    # Casablanca's Ramadan, too, is recorded as negative daylight saving.
    return offset, max(zone.dst(clock) or _NONE, _NONE)


def _unsettled(clock: datetime, zone: ZoneInfo, before: timedelta, after: timedelta) -> InputError:
    values = {
        "time": f"{clock:%Y-%m-%d %H:%M}",
        "zone": zone.key,
        "before": utc_label(before),
        "after": utc_label(after),
    }
    if before < after:
        text = gettext_noop(
            "%(time)s never occurred in %(zone)s: the clocks skipped it when they went forward from %(before)s "
            "to %(after)s. Check the time, or say whether that clock was on daylight saving."
        )
        return InputError("time", Message(text, **values), "skipped_time")
    text = gettext_noop(
        "%(time)s occurred twice in %(zone)s. Say whether it was daylight saving time: yes for the first "
        "(%(before)s), no for the second (%(after)s)."
    )
    return InputError("is_daylight_saving", Message(text, **values), "ambiguous_time")


def utc_label(offset: timedelta) -> str:
    hours, minutes = divmod(round(abs(offset).total_seconds() / 60), 60)
    return f"UTC{'-' if offset < _NONE else '+'}{hours:02}:{minutes:02}"
