"""A client's details as they were typed, in the form or in a list: the one validation for both."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.lists.typed import cast_typed
from apps.charts.models import Person, TimeSource
from apps.charts.services.people import birth_columns, name_key
from apps.charts.services.ziwei import Casting
from apps.common.text.messages import InputError, Message, gettext_noop

LONGEST_NAME, LONGEST_NOTES, LONGEST_TAG, MOST_TAGS = 100, 20_000, 40, 30
_TAG_SEPARATORS = re.compile(r"[,，、;；|\n]")


@dataclass(frozen=True, slots=True)
class Details:
    """Unless `is_hour_known`, `casting` is for a stand-in time and is never saved as a chart."""

    name: str
    casting: Casting
    is_hour_known: bool
    hour_range: str
    time_source: str
    tags: tuple[str, ...]
    notes: str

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


def read_details(typed: Mapping[str, Any], options: Mapping[str, Any], order: DateOrder | None = None) -> Details:
    """From the client form's fields. Raises `InputError` or `ValidationError`."""
    name = _read_name(typed.get("name", ""))
    birth = cast_typed(typed, options, order)
    return Details(
        name=name,
        casting=birth.casting,
        is_hour_known=birth.is_hour_known,
        hour_range="" if birth.hours == WHOLE_DAY else str(birth.hours),
        time_source=typed.get("time_source") or TimeSource.RECALLED,
        tags=read_tags(typed.get("tags", "")),
        notes=_within(typed.get("notes", ""), LONGEST_NOTES, "notes"),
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
        raise InputError(field, Message(gettext_noop("Keep this to %(limit)s characters."), limit=limit), "max_length")
    return text
