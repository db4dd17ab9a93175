"""Knowing a row for someone who is already a client, and what it adds to their file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from apps.charts.births.lists.entries import PLACE_PARTS
from apps.charts.models import Person, TimeSource
from apps.charts.services.people import name_key
from apps.practice.births import birth_of
from apps.practice.details import LONGEST_NOTES, MOST_TAGS, Details
from apps.practice.files import notes_of
from apps.practice.importing.rows import RowAsRead

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Held:
    """What a client's file holds, or will once its row is saved."""

    person: Person
    notes: str
    tags: tuple[str, ...]

    @staticmethod
    def of_client(person: Person) -> "Held":
        return Held(person, notes_of(person), tuple(tag.name for tag in person.tags.all()))

    @staticmethod
    def of_row(details: Details, owner_id: int) -> "Held":
        return Held(details.person(owner_id), details.notes, details.tags)


@dataclass(frozen=True, slots=True)
class Additions:
    """Lines for the notes, and tags. Unless it `fits`, the file would pass its limits."""

    lines: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    fits: bool = True

    @property
    def can_merge(self) -> bool:
        return self.fits and bool(self.lines or self.tags)


class Clients:
    """An account's clients of some names, loaded together."""

    def __init__(self, owner_id: int, names: Iterable[str]) -> None:
        people = Person.objects.filter(owner=owner_id, name_key__in=set(map(name_key, names)))
        self.by_id: dict[UUID, Person] = {}
        self._by_day: defaultdict[tuple[str, date | None], dict[str, Person]] = defaultdict(dict)
        for person in people.select_related("file").prefetch_related("tags").order_by("created_at", "pk"):
            self.add(person)

    def add(self, person: Person) -> None:
        self.by_id[person.pk] = person
        self._by_day[person.name_key, person.birth_date][person.birth_key] = person

    def alike(self, new: Person) -> list[Person]:
        """Those of the same name and date."""
        return list(self._by_day[new.name_key, new.birth_date].values())

    def identical(self, new: Person) -> Person | None:
        return self._by_day[new.name_key, new.birth_date].get(new.birth_key)

    def same(self, new: Person) -> Person | None:
        """The client whom a row means, though their hour may have been found or corrected since it was written."""
        day = birth_of(new).moment().clock.date()
        # Rectifying an hour near midnight can move the date.
        near = (each for other in (day - _DAY, day + _DAY) for each in self._by_day[new.name_key, other].values())
        candidates = [*self.alike(new), *(each for each in near if each.time_source == TimeSource.RECTIFIED)]
        return self.identical(new) or next((each for each in candidates if _is_meant(each, new)), None)


def was_changed(client: Person) -> bool:
    return client.time_source == TimeSource.RECTIFIED or client.birth_changed_at is not None


def additions(read: RowAsRead, held: Held) -> Additions:
    """A client's birth is never changed, so a time or place that differs becomes a line of the notes."""
    if not read.details:
        return Additions()
    new, lines = read.details.person(held.person.owner_id), read.details.notes.splitlines()
    if new.birth_date != held.person.birth_date:
        lines += read.cells.lines("date", "lunar_date", "year", "month", "day")
    if _time(new) != _time(held.person) and (new.is_hour_known or new.hour_range):
        lines += read.cells.lines("time", "minute", "hour_range") or read.cells.lines("date")
    if _place(new) != _place(held.person):
        lines += read.cells.lines(*PLACE_PARTS)
    had_lines, had_tags = {line.strip() for line in held.notes.splitlines()}, set(map(name_key, held.tags))
    lines = [line for line in dict.fromkeys(map(str.strip, lines)) if line and line not in had_lines]
    tags = [tag for tag in read.details.tags if name_key(tag) not in had_tags]
    fits = len("\n".join([held.notes, *lines])) <= LONGEST_NOTES and len(held.tags) + len(tags) <= MOST_TAGS
    return Additions(tuple(lines), tuple(tags), fits)


def _is_meant(client: Person, new: Person) -> bool:
    if birth_of(client).gender != birth_of(new).gender:
        return False
    return was_changed(client) or not new.is_hour_known or _time(client) == _time(new)


def _time(person: Person) -> str | tuple[int, int]:
    birth = birth_of(person)
    return (birth.hour, birth.minute) if person.is_hour_known else person.hour_range


def _place(person: Person) -> tuple[str | None, float | str | None]:
    birth = birth_of(person)
    return birth.timezone, birth.city if birth.longitude is None else round(birth.longitude, 1)
