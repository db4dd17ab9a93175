"""Which of its namesakes a text means, and a label that means no other."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import nsmallest
from itertools import chain

from apps.charts.births.places import gazetteer, names
from apps.charts.births.places.gazetteer import Entry, Level, Standing
from apps.charts.births.places.matching import MAX_LENGTH, Match, matches

MAX_RESULTS = 20
MAX_CHOICES = 8
_OUTWEIGHS = 10  # a place this many times the size of its namesakes is the one that is meant
_OUTWEIGHS_IN_ITS_ZONE = 4  # less is at stake where only the longitude differs
_OUTWEIGHS_AS_A_REGION = 3  # a province beats a small foreign namesake
_OUTWEIGHS_A_HINT = 40
_SAME_PLACE = 0.25  # degrees of longitude, which is a minute of time
_REGIONS_ARE = {"JP": "Prefecture", "TW": "County", "GB": "County", "HK": "District"} | dict.fromkeys(
    ("US", "AU", "MY", "IN", "BR", "MX", "DE"), "State"
)
_READERS = {"zh-hant": {"TW", "HK", "MO"}, "zh-hans": {"CN", "MY", "SG"}, "ja": {"JP"}, "vi": {"VN"}}


@dataclass(frozen=True, slots=True)
class Place:
    """`label` finds this place again, whatever the hints. `zones` are those within it, most populous first.

    `roughness` is how many degrees of longitude a birth there may lie from `longitude`: none for a town.
    """

    label: str
    country: str
    country_code: str
    region: str
    zones: tuple[str, ...]
    longitude: float
    latitude: float
    roughness: float = 0.0

    @property
    def timezone(self) -> str:
        return self.zones[0]


@dataclass(frozen=True, slots=True)
class Hints:
    """What settles namesakes: the places of a file's other rows, then the account's home, then the language."""

    home: Place | None = None
    language: str = ""
    rows_country: str = ""
    rows_zone: str = ""

    def with_rows(self, texts: Iterable[str]) -> "Hints":
        """These hints, and the country and zone of most of the rows whose place is beyond doubt."""
        countries: Counter[str] = Counter()
        zones: Counter[str] = Counter()
        for text, rows in Counter(texts).items():
            if len(found := contenders(matches(text))) == 1:
                countries[found[0].entry.country_code] += rows
                zones[found[0].entry.zones[0]] += rows
        return replace(self, rows_country=_majority(countries), rows_zone=_majority(zones))


def _majority(counts: Counter[str]) -> str:
    return next((each for each, count in counts.items() if 2 * count > counts.total()), "")


NO_HINTS = Hints()


@dataclass(frozen=True, slots=True)
class Lookup:
    """A `place`, or `choices`, or neither if the text is unknown. `leftover` is the words that named no place.

    With `is_guess`, hints chose among namesakes, or the text is only the name of some village.
    """

    place: Place | None = None
    choices: tuple[Place, ...] = ()
    leftover: str = ""
    is_guess: bool = False


def find_place(text: str, hints: Hints = NO_HINTS) -> Lookup:
    if not (found := matches(text)):
        return Lookup(leftover=text.strip())
    rivals = contenders(found)
    chosen = _by_hints(rivals, hints)
    if len(rivals) == 1:
        chosen = [*rivals, *_nearer_home(found, hints)]
    if len(chosen) > 1:
        return Lookup(choices=tuple({place.label: place for place in map(_place, chosen[:MAX_CHOICES])}.values()))
    leftover = f"{chosen[0].leftover} {text[MAX_LENGTH:]}".strip()
    is_village = chosen[0].entry.level is Level.TOWN and chosen[0].typed == text.strip()
    return Lookup(_place(chosen[0]), leftover=leftover, is_guess=is_village or len(rivals) > 1)


def search(text: str, limit: int = 8) -> list[Place]:
    """The places of that name and then those that begin so, largest first."""
    found = [match for match in matches(text) if not match.leftover]
    sizeable = [(match.entry, match.typed) for match in found if match.weight * 1000 > found[0].weight]
    shown: list[tuple[Entry, str]] = []
    for entry, name in [*sizeable[:limit], *_beginning(text, 3 * limit)]:
        if not any(_is_one_place(entry, other) for other, _ in shown):
            shown.append((entry, name))
    return [place_of(entry, name) for entry, name in shown[:limit]]


def contenders(found: Sequence[Match], margin: int = 0) -> list[Match]:
    """The heaviest match, and the namesakes that are too large to pass over."""
    kept = list(found[:1])
    for other in found[1:]:
        first = found[0]
        # An old or foreign name competes with a place's own only if it is a far larger place's.
        competes = other.is_own_name >= first.is_own_name or other.entry.weight > 3 * max(
            first.entry.weight, first.weight
        )
        is_rival = competes and other.weight * (margin or _margin(first, other)) > first.weight
        if is_rival and not any(_is_as_good(other.entry, each.entry) for each in kept):
            kept.append(other)
    return kept


def _margin(first: Match, other: Match) -> int:
    if first.is_region and not other.is_region and first.entry.country_code != other.entry.country_code:
        return _OUTWEIGHS_AS_A_REGION
    is_prefecture = bool(first.entry.local_name) and first.entry.weight > 1_000_000  # 潮州 is Guangdong's
    return _OUTWEIGHS_IN_ITS_ZONE if is_prefecture or other.entry.zones == first.entry.zones else _OUTWEIGHS


def is_alike(one: Entry, other: Entry) -> bool:
    """Whether they have one zone, and solar times within a minute."""
    return one.zones == other.zones and abs(one.longitude - other.longitude) < _SAME_PLACE


def _is_as_good(one: Entry, other: Entry) -> bool:
    """Whether they give the same chart, or no words could tell them apart."""
    is_twin = (one.parent_id, one.name, one.local_name) == (other.parent_id, other.name, other.local_name)
    return is_alike(one, other) or is_twin or one.is_in(other) or other.is_in(one)


def _is_one_place(one: Entry, other: Entry) -> bool:
    sounds_alike = names.place_key(one.name)[:4] == names.place_key(other.name)[:4]
    return sounds_alike and one.country_code == other.country_code and one.degrees_from(other) < _SAME_PLACE


def _by_hints(rivals: list[Match], hints: Hints) -> list[Match]:
    home = hints.home
    for countries in ({hints.rows_country}, {home.country_code} if home else set(), _READERS.get(hints.language, ())):
        rivals = [match for match in rivals if match.entry.country_code in countries] or rivals
    at_home = [
        match
        for match in rivals
        if home and home.region and (match.entry.country_code, _region(match.entry)) == (home.country_code, home.region)
    ]
    return at_home or rivals


def _nearer_home(found: Sequence[Match], hints: Hints) -> list[Match]:
    """In a Taiwanese list, 中山 may be Taipei's district, though Guangdong's city is far larger."""
    country = hints.rows_country or (hints.home.country_code if hints.home else "")
    if not country or found[0].entry.country_code == country:
        return []
    return [match for match in contenders(found, _OUTWEIGHS_A_HINT) if match.entry.country_code == country]


def _beginning(text: str, limit: int) -> Iterator[tuple[Entry, str]]:
    if not (start := names.place_key(text[:MAX_LENGTH])):
        return
    # Typed in another script or with marks, a foreign name is what is wanted: ニューヨーク, Bắc Kinh.
    wanted = (Standing.OWN,) if text.isascii() else (Standing.OWN, Standing.OTHER)
    found = (name for name in gazetteer.names_from(start) if name.standing in wanted)
    for name in nsmallest(limit, found, key=lambda name: (name.entry_id, len(name.key))):
        entry = gazetteer.entry(name.entry_id)
        spellings = sorted(name.spellings, key=lambda each: not each.startswith(text))
        typed = "" if text.isascii() or not spellings else spellings[0]
        if entry.is_area:  # offer Kaohsiung the city, as its whole name would
            meant = (match.entry for match in matches(typed or entry.name) if match.entry.is_in(entry))
            entry = next(meant, entry)
        yield entry, typed


def _place(match: Match) -> Place:
    return place_of(match.entry, match.typed)


@lru_cache(maxsize=1024)
def place_of(entry: Entry, typed: str = "") -> Place:
    """Labelled in the script in which its name was typed."""
    labels = list(_labels(entry, typed))
    exact = (label for label in labels if (meant := _meant(label)) and _is_same(meant, entry))
    near = (label for label in labels if (meant := _meant(label)) and is_alike(meant, entry))
    label = next(chain(exact, near), labels[-1])
    country = (entry, *entry.ancestors)[-1].name
    where = (entry.longitude, entry.latitude, entry.roughness)
    return Place(label, country, entry.country_code, _region(entry), entry.zones, *where)


def _labels(entry: Entry, typed: str) -> Iterator[str]:
    """From the shortest to the fullest."""
    if entry.local_name and names.is_east_asian(typed):
        holders = [each.local_name for each in entry.ancestors if each.local_name]
        for count in range(1 if entry.level is Level.DISTRICT and holders else 0, len(holders) + 1):
            yield "".join(reversed(holders[:count])) + entry.local_name
    is_another_name = not typed.isascii() and names.place_key(entry.name) not in names.place_key(typed)
    shown = [f"{typed} ({entry.name})"] if is_another_name else []
    as_region = [f"{entry.name} {_REGIONS_ARE.get(entry.country_code, 'Province')}"]
    if entry.is_area and is_another_name:
        shown.append(typed)
    for name in (*shown, entry.name, *(as_region if entry.level is Level.REGION else ())):
        yield name
        holders = [each.name for each in entry.ancestors]
        for some in (holders[-1:], holders[-2:-1], holders[-2:], holders):
            yield ", ".join((name, *some))


def _meant(label: str) -> Entry | None:
    """The place that a label means under any hints."""
    found = matches(label)
    if len(contenders(found)) != 1 or found[0].leftover:
        return None
    countries = {match.entry.country_code for match in contenders(found, _OUTWEIGHS_A_HINT)}
    return found[0].entry if len(countries) == 1 else None


def _is_same(one: Entry, other: Entry) -> bool:
    return (one.zones, one.longitude) == (other.zones, other.longitude)


def _region(entry: Entry) -> str:
    return next((each.name for each in (entry, *entry.ancestors) if each.level is Level.REGION), "")
