"""The people for whom a day is chosen."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from apps.almanac.calendar.cycle import FourPillars, Pillar, day_pillar, year_pillar
from apps.almanac.calendar.lunar import LunarCalendar, to_lunar
from apps.almanac.calendar.spellings import DateOrder, Period, read_birth, read_period
from apps.almanac.days.day import term_on
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.vocabulary import Animal
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold

_LONGEST_DATE = 8  # in words: ngày 15 tháng 3 năm 1994 âm lịch
_BETWEEN_PEOPLE = re.compile(r"[;、&\n]|\b(?:and|và|va)\b|(?<=[0-9年日])[和與与と]")
_YEARS = re.compile(r"(?:[0-9]{4}(?:年/?|/|$))+")


@dataclass(frozen=True, slots=True)
class Participant:
    """`years` is the lunar year of birth and then, where it is another, the year counted from 立春."""

    years: tuple[int, ...]
    born: date | None = None
    day: Pillar | None = None
    name: str = ""

    @classmethod
    def born_on(cls, born: date, ruleset: Ruleset, name: str = "", pillars: FourPillars | None = None) -> "Participant":
        """Without the birth's own pillars, the day of 立春 may lie in either year."""
        if pillars:
            solar = [year for year in (born.year, born.year - 1) if year_pillar(year) == pillars.year]
        else:
            solar = [term_on(day, ruleset.utc_offset).year for day in (born, born - timedelta(days=1))]
        years = tuple(dict.fromkeys([to_lunar(born, ruleset.calendar).year, *solar]))
        return cls(years, born, pillars.day if pillars else day_pillar(born), name)

    @property
    def animals(self) -> tuple[Animal, ...]:
        return tuple(Animal.of(year_pillar(year).branch) for year in self.years)

    @property
    def called(self) -> str:
        return self.name or str(self.born or self.years[0])


def read_birth_date(text: str, calendar: LunarCalendar, field: str, order: DateOrder | None = None) -> date:
    """A date that its words call lunar is in `calendar`."""
    try:
        birth = read_birth(text, order=order, calendar=calendar)
    except InputError as error:
        raise error.at(field) from error
    if birth.time is not None:
        raise InputError(field, Message(gettext_noop("Give the date of birth without the time.")))
    return birth.date


def read_births(
    text: str, calendar: LunarCalendar, field: str, order: DateOrder | None = None
) -> tuple[list[int], list[date]]:
    """The years and the dates in a typed list. A space or a comma may part two people, or lie within one date."""
    years: list[int] = []
    dates: list[date] = []
    for line in _BETWEEN_PEOPLE.split(fold(text)):
        words = line.replace(",", " ").split()
        while words:
            if found := _leading_date(words, calendar, field, order):
                dates.append(found[0])
                del words[: found[1]]
            elif _YEARS.fullmatch(words[0]):
                years += map(int, re.findall("[0-9]{4}", words.pop(0)))
            elif year := _year(words[0]):
                years.append(year)
                del words[0]
            else:
                template = gettext_noop("“%(text)s” is neither a date of birth nor a year. Write 1994-03-15, or 1994.")
                raise InputError(field, Message(template, text=words[0][:60]))
    return years, dates


def _year(word: str) -> int | None:
    """A year alone, in an era or in Chinese numerals: 平成2年."""
    with suppress(InputError):
        if isinstance(period := read_period(word, "year"), Period) and period.month is None:
            return period.year
    return None


def _leading_date(
    words: list[str], calendar: LunarCalendar, field: str, order: DateOrder | None
) -> tuple[date, int] | None:
    """The longest run of words that is one date, and its length. A date that is impossible or in doubt is refused."""
    for length in range(min(len(words), _LONGEST_DATE), 0, -1):
        if _YEARS.fullmatch(words[length - 1]) and _YEARS.fullmatch(words[0]):
            continue  # a date has one year
        try:
            return read_birth_date(" ".join(words[:length]), calendar, field, order), length
        except InputError as error:
            if error.code != "invalid":
                raise
    return None
