"""A client's details as they were typed, in the form or in a list: the one validation for both."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY
from apps.charts.births.given import Context
from apps.charts.births.lists.entries import CastEntry, Entry, cast_entry, too_long
from apps.charts.models import Person, TimeSource
from apps.charts.services.people import birth_columns, name_key
from apps.charts.services.ziwei import Casting, conventions_of
from apps.common.text.messages import InputError, Message, gettext_noop

LONGEST_NAME, LONGEST_NOTES, LONGEST_TAG, MOST_TAGS = 100, 20_000, 40, 30
_TAG_SEPARATORS = re.compile(r"[,，、;；|\n]")


@dataclass(frozen=True, slots=True)
class Details:
    """Unless `is_hour_known`, `casting` is for a stand-in time and is never saved as a chart.

    `remarks` say what was assumed in reading the birth. With `is_doubtful`, something assumed decides the 時辰.
    """

    name: str
    casting: Casting
    is_hour_known: bool
    hour_range: str
    time_source: str
    tags: tuple[str, ...]
    notes: str
    remarks: tuple[Message, ...] = ()
    is_doubtful: bool = False

    def person(self, owner_id: int) -> Person:
        """Not yet saved."""
        return Person(
            owner_id=owner_id,
            name=self.name,
            name_key=name_key(self.name),
            hour_range=self.hour_range,
            time_source=self.time_source,
            **birth_columns(self.casting.chart, is_hour_known=self.is_hour_known),
        )


def read_details(typed: Mapping[str, Any], options: Mapping[str, Any], context: Context | None = None) -> Details:
    """From the client form's fields. Raises `InputError`, under one of their names."""
    birth = cast_entry(Entry.of_fields(typed), context or Context(), conventions_of(options))
    return details_of(birth, **{name: typed.get(name) or "" for name in ("name", "time_source", "tags", "notes")})


def details_of(birth: CastEntry, *, name: str, time_source: str, tags: str, notes: str) -> Details:
    """Typed words that the birth has no place for join the notes. Raises `InputError`."""
    kept = [words for words in birth.kept if words not in notes.splitlines()]
    return Details(
        name=_read_name(name),
        casting=birth.casting,
        is_hour_known=birth.is_hour_known,
        hour_range="" if birth.hours == WHOLE_DAY else str(birth.hours),
        time_source=time_source or TimeSource.RECALLED,
        tags=read_tags(tags),
        notes=_within("\n".join(filter(None, [notes, *kept])), LONGEST_NOTES, "notes"),
        remarks=birth.notes,
        is_doubtful=birth.is_doubtful,
    )


def read_tags(text: str) -> tuple[str, ...]:
    names = (_within(" ".join(name.split()), LONGEST_TAG, "tags") for name in _TAG_SEPARATORS.split(text))
    tags: dict[str, str] = {}
    for name in filter(None, names):
        tags.setdefault(name_key(name), name)
    if len(tags) > MOST_TAGS:
        raise InputError("tags", Message(gettext_noop("Give at most %(limit)s tags."), limit=MOST_TAGS))
    return tuple(tags.values())


def _read_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name:
        raise InputError("name", Message(gettext_noop("Give a name.")), "required")
    return _within(name, LONGEST_NAME, "name")


def _within(text: str, limit: int, field: str) -> str:
    if len(text) > limit:
        raise too_long(field, limit)
    return text
