"""iCalendar feeds. Every event lasts all day, and keeps its UID from one fetch to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from hashlib import sha256
from urllib.parse import urlencode

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from apps.almanac.calendar.dates import FIRST_DAY, LAST_DAY
from apps.almanac.calendar.lunar import to_lunar
from apps.almanac.days.anniversary import RULE
from apps.almanac.days.day import Day, days_between
from apps.almanac.days.finder import Choice, Search, Shortlist
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.verdicts import Agreement
from apps.almanac.presenters import choosing, words
from apps.almanac.services.days import NamedAnniversary, coming_year, today
from apps.common.i18n import label, say, word
from apps.common.text.terms import Term

_YEARS_AHEAD = 3


class Feed(Term):
    FESTIVALS = "festivals", "傳統節日"
    SOLAR_TERMS = "solar-terms", "二十四節氣"
    MOONS = "moons", "初一與十五"
    DAYS = "days", "每日黃曆"
    AUSPICIOUS = "auspicious-days", "黃道吉日"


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
    if feed in (Feed.DAYS, Feed.AUSPICIOUS):
        start, end = coming_year(ruleset)
    else:
        year = today(ruleset).year
        start, end = date(year - 1, 1, 1), date(year + _YEARS_AHEAD, 12, 31)
    days = days_between(max(start, FIRST_DAY), min(end, LAST_DAY), ruleset)
    return _ical(f"{label(feed)} · {label(ruleset.calendar)}", f"{feed}-{ruleset.id}", _entries(feed, days))


def search_query(search: Search) -> dict[str, object]:
    """What a feed's address says of a search, apart from its dates. Of its people, that is only their animals."""
    query = {
        "purpose": search.purpose,
        "ruleset": search.ruleset.id,
        "animals": search.birth_animals,
        "auspicious_only": search.auspicious_only,
        **{key: sorted(getattr(search, key)) for key in ("deities", "officers", "weekdays", "rokuyo", "avoid")},
    }
    return {key: value for key, value in query.items() if value}


def search_feed(shortlist: Shortlist) -> bytes:
    search = shortlist.search
    name = _("Good day: %(purpose)s") % {"purpose": label(search.purpose)} if search.purpose else _("Good day")
    key = sha256(urlencode(search_query(search), doseq=True).encode()).hexdigest()[:16]
    notes, choices = list(choosing.notes_on(search)), sorted(shortlist.choices, key=lambda choice: choice.day.date)
    return _ical(name, key, (_chosen(choice, name, notes) for choice in choices))


def _chosen(choice: Choice, name: str, notes: list[str]) -> _Entry:
    lines = [
        words.lunar_in_full(choice.day.lunar),
        *map(choosing.verdict_line, choice.verdicts),
        *map(say, choice.reasons + choice.cautions),
        _("Good hours") + f": {words.hour_names(choice.hours) or '—'}",
        *(f"{heading}: {value}" for heading, value in choosing.further_facts(choice.day)),
        *notes,
    ]
    summary = f"{name} ({label(Agreement.DISPUTED)})" if choice.agreement is Agreement.DISPUTED else name
    return _Entry(choice.day.date, summary, "\n".join(lines))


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
        case Feed.AUSPICIOUS:
            return words.deity_verdict(day.deity) if day.deity.is_auspicious else ""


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
