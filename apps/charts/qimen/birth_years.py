"""The year of birth that 年命 needs, however it is written."""

import re
from datetime import datetime, time

from apps.almanac.calendar.cycle import PILLARS, Branch, Pillar, Stem, year_pillar
from apps.almanac.calendar.dates import check_year
from apps.almanac.calendar.solar_terms import term_at
from apps.almanac.calendar.spellings import read_when
from apps.almanac.calendar.writing.dates import MINGUO
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold

_FIELD = "birth_year"
_YEAR = re.compile(r"(民国)? ?([0-9]{1,4})")
_UNREAD = gettext_noop("Give a year, a date or the year's pillar, such as 1985, 1985-03-15 or 乙丑.")
_BARE_JIA = gettext_noop("甲 is on no plate, so give the year or its whole pillar, such as 1984 or 甲子.")
_ON_LICHUN = gettext_noop("The year turned at 立春 on that day. Give its pillar: %(before)s before, %(after)s after.")


def read_birth_year(text: str) -> Pillar | Stem:
    """A year alone is taken from its 立春 on. A date is at UTC+8, unless it has an offset. Raises `InputError`."""
    plain = fold(text).removesuffix("年").strip()
    if year := _YEAR.fullmatch(plain):
        number = int(year[2]) + (MINGUO if year[1] else 0)
        check_year(number, _FIELD)
        return year_pillar(number)
    if re.search("[0-9〇一二三四五六七八九]", plain):
        return _of_date(text)
    if stem := Stem.find(plain):
        if stem is Stem.JIA:
            raise InputError(_FIELD, Message(_BARE_JIA))
        return stem
    parts = re.split("[ _-]+", plain) if plain.isascii() else list(plain.replace(" ", ""))
    named = (Stem.find(parts[0]), Branch.find(parts[1])) if len(parts) == 2 else None
    if pillar := next((each for each in PILLARS if each.syllables == named), None):
        return pillar
    raise InputError(_FIELD, Message(_UNREAD))


def _of_date(text: str) -> Pillar:
    when, zone = read_when(text, _FIELD), find_zone(DEFAULT_ZONE)
    ends = [when] * 2 if isinstance(when, datetime) else [datetime.combine(when, end) for end in (time.min, time.max)]
    before, after = (year_pillar(term_at(end.replace(tzinfo=end.tzinfo or zone)).year) for end in ends)
    if before is not after:
        raise InputError(_FIELD, Message(_ON_LICHUN, before=before.zh, after=after.zh), "ambiguous")
    return before
