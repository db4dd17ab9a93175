"""iCalendar feeds. Every event lasts all day, and keeps its UID from one fetch to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from hashlib import sha256

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from apps.almanac.calendar.dates import FIRST_DAY, LAST_DAY
from apps.almanac.calendar.lunar import to_lunar
from apps.almanac.days.anniversary import RULE
from apps.almanac.days.day import Day, days_between
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.presenters import words
from apps.almanac.services.days import NamedAnniversary, today
from apps.common.i18n import label, say, word
from apps.common.text.terms import Term

_YEARS_AHEAD = 3


class Feed(Term):
    FESTIVALS = "festivals", "傳統節日"
    SOLAR_TERMS = "solar-terms", "二十四節氣"
    MOONS = "moons", "初一與十五"
    DAYS = "days", "每日黃曆"


@dataclass(frozen=True, slots=True)
class _Entry:
    date: date
    summary: str
    description: str


def anniversary_feed(named: NamedAnniversary) -> bytes:
    days = named.dates_from(date(timezone.now().year - 1, 1, 1))
    calendar = named.anniversary.calendar
    entries = (_Entry(day, named.title, f"{words.lunar_in_full(to_lunar(day, calendar))}\n{say(RULE)}") for day in days)
    kept = named.anniversary
    key = f"{named.title}|{kept.month}|{kept.day}|{kept.leap}|{calendar}"
    return _ical(named.title, sha256(key.encode()).hexdigest()[:16], entries)


def almanac_feed(feed: Feed, ruleset: Ruleset) -> bytes:
    now = today(ruleset)
    if feed is Feed.DAYS:
        start, end = now - timedelta(days=31), now + timedelta(days=366)
    else:
        start, end = date(now.year - 1, 1, 1), date(now.year + _YEARS_AHEAD, 12, 31)
    days = days_between(max(start, FIRST_DAY), min(end, LAST_DAY), ruleset)
    return _ical(f"{label(feed)} · {label(ruleset.calendar)}", f"{feed}-{ruleset.id}", _entries(feed, days))


def _entries(feed: Feed, days: Iterable[Day]) -> Iterator[_Entry]:
    for day in days:
        if summary := _summary(feed, day):
            facts = [*words.facts_of(day), (_("Auspicious hours"), words.hour_names(day.auspicious_hours))]
            lines = [words.lunar_in_full(day.lunar), *(f"{heading}: {value}" for heading, value in facts)]
            yield _Entry(day.date, summary, "\n".join(lines))


def _summary(feed: Feed, day: Day) -> str:
    """Empty on a day that the feed leaves out."""
    match feed:
        case Feed.FESTIVALS:
            return word(day.festivals)
        case Feed.SOLAR_TERMS:
            return f"{label(day.starting_term)} {day.term_instant:%H:%M}" if day.starting_term else ""
        case Feed.MOONS:
            return words.lunar_name(day.lunar) if day.lunar.day in (1, 15) else ""
        case Feed.DAYS:
            return f"{words.lunar_name(day.lunar)} · {word(day.pillar)} · {words.deity_verdict(day.deity)}"


def _ical(name: str, key: str, entries: Iterable[_Entry]) -> bytes:
    calendar, stamp = Calendar(), timezone.now()
    calendar.add("prodid", "-//Xuanji//Almanac//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("x-published-ttl", "P1D")
    for entry in entries:
        event = Event()
        event.add("uid", f"{entry.date:%Y%m%d}-{key}@xuanji")
        event.add("dtstamp", stamp)
        event.add("dtstart", entry.date)
        event.add("dtend", entry.date + timedelta(days=1))
        event.add("summary", entry.summary)
        event.add("description", entry.description)
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
