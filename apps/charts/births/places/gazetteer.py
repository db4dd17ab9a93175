"""The shipped gazetteer. It is a zip of small pages, so a look-up unpacks a few kilobytes of it.

`fixtures/places/README.md` has the format and the sources.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from math import cos, hypot, radians
from zipfile import ZipFile

ROWS_PER_PAGE = 128
_WELL_KNOWN_FIRST = re.compile(r".\d{1,4}\b")  # among the 10,000 largest places
_ALSO_WRITTEN_UNDER = {"HK": "CN", "MO": "CN", "TW": "CN", "PR": "US", "GU": "US", "VI": "US"}  # as in 中国香港


class Level(StrEnum):
    COUNTRY = "c"
    REGION = "r"
    DISTRICT = "d"
    TOWN = "t"
    CITY = "C"  # a town large enough for a program to name it without its country


class Standing(StrEnum):
    """How a name belongs to a place."""

    OWN = "o"
    OTHER = "a"  # an old or foreign name
    CODE = "c"  # such as TX, which counts only beside a place inside it


@dataclass(frozen=True, slots=True)
class Entry:
    """`weight` is about its population. `zones` has the most populous first. `local_name` is Chinese, or blank."""

    id: int
    level: Level
    parent_id: int | None
    country_code: str
    name: str
    local_name: str
    longitude: float
    latitude: float
    roughness: float
    weight: int
    zones: tuple[str, ...]

    @property
    def is_area(self) -> bool:
        return self.level in (Level.COUNTRY, Level.REGION)

    @property
    def ancestors(self) -> tuple["Entry", ...]:
        """From its parent up to its country."""
        return _ancestors(self.parent_id)

    def is_in(self, other: "Entry") -> bool:
        if other.level is Level.COUNTRY:
            return other.country_code in (self.country_code, _ALSO_WRITTEN_UNDER.get(self.country_code))
        return self.id == other.id or any(each.id == other.id for each in self.ancestors)

    def degrees_from(self, other: "Entry") -> float:
        return hypot((self.longitude - other.longitude) * cos(radians(self.latitude)), self.latitude - other.latitude)


@dataclass(frozen=True, slots=True)
class Name:
    """`spellings` is empty for a name in plain ASCII. `is_default` marks the city that the name means to a program."""

    key: str
    entry_id: int
    standing: Standing
    is_default: bool
    spellings: tuple[str, ...]


def named(key: str) -> list[Name]:
    """The places of that name, largest first."""
    return _names(key, _name_page(_page_of(key)).get(key, ""))


def names_from(start: str) -> Iterator[Name]:
    """For each name that begins so, its largest places."""
    for page in range(_page_of(start), _page_of(f"{start}\U0010ffff") + 1):
        for key, line in _name_page(page).items():
            # One or two letters begin thousands of names, of which only the well-known can be meant.
            if key.startswith(start) and (len(start.encode()) > 2 or _WELL_KNOWN_FIRST.match(line)):
                yield from _names(key, line)[:3]


@lru_cache(maxsize=2048)
def entry(entry_id: int) -> Entry:
    """Ids count from the largest place, and change when the gazetteer is rebuilt."""
    page, line = divmod(entry_id, ROWS_PER_PAGE)
    row = _lines(f"places/{page}")[line]
    level, parent, code, name, local_name, longitude, latitude, roughness, weight, zones = row.split("\t")
    return Entry(
        entry_id,
        Level(level),
        int(parent) if parent else None,
        code,
        name,
        local_name,
        float(longitude),
        float(latitude),
        float(roughness or 0),
        int(weight),
        tuple(zones.split()),
    )


@lru_cache(maxsize=1024)
def _ancestors(parent_id: int | None) -> tuple[Entry, ...]:
    return () if parent_id is None else (entry(parent_id), *entry(parent_id).ancestors)


def _names(key: str, line: str) -> list[Name]:
    items = (item.split("=") for item in line.split("\t") if item)
    return [
        Name(key, int(head[1:]), Standing(head[0].lower()), head[0].isupper(), tuple(spellings))
        for head, *spellings in items
    ]


def _page_of(key: str) -> int:
    return max(bisect_right(_first_keys(), key) - 1, 0)


@lru_cache(maxsize=32)
def _name_page(page: int) -> dict[str, str]:
    return {key: rest for key, _, rest in (line.partition("\t") for line in _lines(f"names/{page}"))}


@cache
def _first_keys() -> list[str]:
    return _lines("first-keys")


def _lines(member: str) -> list[str]:
    return _archive().read(member).decode().split("\n")


@cache
def _archive() -> ZipFile:
    # Held in memory, because forked workers would share an open file's position.
    return ZipFile(BytesIO(files(__package__).joinpath("gazetteer.zip").read_bytes()))
