"""Which place a text means."""

from collections.abc import Iterable
from dataclasses import dataclass

from apps.charts.births.places import _old
from apps.charts.births.places.place import Place


@dataclass(frozen=True, slots=True)
class Hints:
    """What settles namesakes: the account's home, the reader's language, and the places in a file's other rows."""

    home: Place | None = None
    language: str = ""
    others: tuple[Place, ...] = ()

    def with_rows(self, texts: Iterable[str]) -> "Hints":
        """These hints, and the places that a file's rows name beyond doubt."""
        found = (find_place(text).place for text in dict.fromkeys(texts))
        return Hints(self.home, self.language, tuple(filter(None, found)))


NO_HINTS = Hints()


@dataclass(frozen=True, slots=True)
class Lookup:
    """A `place`, or `choices`, or neither if the text is unknown. `leftover` is the words that named no place."""

    place: Place | None = None
    choices: tuple[Place, ...] = ()
    leftover: str = ""


def find_place(text: str, hints: Hints = NO_HINTS) -> Lookup:
    places = tuple(
        Place(one.label, one.country, hit.country_code, one.timezone, one.longitude, one.latitude)
        for hit in _old._candidates({"city": text})
        for one in [hit.place]
    )
    return Lookup(places[0]) if len(places) == 1 else Lookup(None, places, "" if places else text)
