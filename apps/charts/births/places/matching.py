"""Every place that a text could mean, with how well it fits.

A text is read as one place and the places that hold it, in any order: 广东省汕头市潮阳区, or Vinh, Nghệ An.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from apps.charts.births.places import gazetteer, names
from apps.charts.births.places.gazetteer import Entry, Level, Standing

MAX_LENGTH = 100
_LONGEST_NAME = 30  # words or characters
_LONGEST_AFFIX = 5
_MOST_NAMES = 30  # in one text; a full address has about ten
_NEARBY = 0.6  # degrees: how far a town's name is taken to cover the places around it
_HOLDERS = 12  # of a name's places, the largest few are tried as the holder of another
_WELL_KNOWN = 1_000_000
_SIZEABLE = 15_000
_TOWNS = (Level.TOWN, Level.CITY)

# What a place's weight is multiplied by.
_OTHER_NAME = 0.1
_OTHER_SPELLING = 0.08
_OTHER_SUFFIX = 0.01
_TOWN_CALLED_A_REGION = 0.0002

_SEPARATOR = re.compile(r"[,、;/()]")
_STREET = re.compile(r"[東东西南北中]?(?:路|街|大道)")
_FILLER = re.compile(
    r"(?:出生地?|生[於于]|[於于在]|附近|born|in|at|near|the|downtown|area|general|hospital|sinh|tại|ở|[\W\d_])*", re.I
)


@dataclass(frozen=True, slots=True)
class Match:
    """`typed` is the name as it stood in the text, and `leftover` the words that named nothing.

    With `is_region`, the weight is a region's, though `entry` may be the town that gives it its name.
    """

    entry: Entry
    weight: float
    is_own_name: bool
    is_default: bool
    is_region: bool
    typed: str
    leftover: str


@dataclass(frozen=True, slots=True)
class _Span:
    """Some of the text's units, and a place that they name."""

    units: range
    entry: Entry
    standing: Standing
    is_default: bool
    weight: float
    has_affix: bool
    is_called_region: bool


@lru_cache(maxsize=256)
def matches(text: str) -> tuple[Match, ...]:
    """The readings that explain most of the text, heaviest first."""
    text = unicodedata.normalize("NFKC", text[:MAX_LENGTH])
    units = names.units(text)
    spans = list(islice(_spans(text, units), _MOST_NAMES))
    holders = sorted((span for group in spans for span in group[:_HOLDERS]), key=lambda span: span.units.stop)
    fitted = []
    for span in (span for group in spans for span in group if span.standing is not Standing.CODE):
        chain = _chain(span, holders)
        if _is_credible(text, units, chain):
            fitted.append((_fit(text, units, chain), chain))
    if not fitted:
        return ()
    best = max(fit for fit, _ in fitted)
    chains = list(_towns_for_their_regions([chain for fit, chain in fitted if fit == best]))
    found: dict[int, Match] = {}
    has_exact_default = any(span.is_default and not span.has_affix for _, (span, *_) in chains)
    for named, chain in sorted(chains, key=lambda each: -each[0].weight):
        span = chain[0]
        is_own, is_region = span.standing is Standing.OWN, named.entry.roughness > 0
        is_default = span.is_default and not (span.has_affix and has_exact_default)
        words = _typed(text, units, span.units), _leftover(text, units, chain)
        found.setdefault(span.entry.id, Match(span.entry, named.weight, is_own, is_default, is_region, *words))
    return tuple(found.values())


def _spans(text: str, units: list[names.Unit]) -> Iterator[list[_Span]]:
    """For each stretch of the text that is a name, with or without a word such as 市, its places."""
    keys = [unit.key for unit in units]
    for start in range(len(units)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(units)) + 1):
            if end - start > 1 and "," in text[units[end - 2].end : units[end - 1].start]:
                break
            if not (found := gazetteer.named("".join(keys[start:end]))):
                continue
            typed = _typed(text, units, range(start, end))
            for stretch, affix in _with_affixes(keys, start, end):
                spans = [_span(stretch, name, typed, affix) for name in found]
                is_vietnamese = affix in names.VIETNAMESE_PREFIXES  # TX is also Texas
                yield [span for span in spans if not is_vietnamese or span.entry.country_code == "VN"]


def _with_affixes(keys: list[str], start: int, end: int) -> Iterator[tuple[range, str]]:
    yield range(start, end), ""
    for more in range(1, _LONGEST_AFFIX + 1):
        if end + more <= len(keys) and (suffix := "".join(keys[end : end + more])) in names.SUFFIXES:
            yield range(start, end + more), suffix
        if more <= start and (prefix := "".join(keys[start - more : start])) in names.PREFIXES:
            yield range(start - more, end), prefix


def _span(stretch: range, name: gazetteer.Name, typed: str, affix: str) -> _Span:
    entry = gazetteer.entry(name.entry_id)
    weight = float(entry.weight)
    is_called_region = affix in names.REGION_SUFFIXES or affix in names.REGION_PREFIXES
    if name.standing is Standing.OTHER:
        weight *= _OTHER_NAME
    is_spelt_so = typed.isascii() or names.spelling_key(typed) in map(names.spelling_key, name.spellings)
    if not is_spelt_so and entry.weight < _WELL_KNOWN:
        weight *= _OTHER_SPELLING
    if affix:
        weight *= _TOWN_CALLED_A_REGION if is_called_region and entry.level in _TOWNS else _OTHER_SUFFIX
    return _Span(stretch, entry, name.standing, name.is_default, weight, bool(affix), is_called_region)


def _chain(span: _Span, holders: list[_Span]) -> list[_Span]:
    """The span, and the others that hold its place and cover most of the text. `holders` is in order of ending."""
    best: dict[int, tuple[float, list[_Span]]] = {0: (0, [span])}  # by where the last of them ends
    for other in holders:
        is_apart = other.units.stop <= span.units.start or span.units.stop <= other.units.start
        if is_apart and (span.entry.is_in(other.entry) or _is_around(span.entry, other.entry)):
            earlier = (each for stop, each in best.items() if stop <= other.units.start)
            covered, chain = max(earlier, key=lambda each: each[0])
            covered += len(other.units) - _looseness(span, other) / 100
            if covered > best.get(other.units.stop, (0,))[0]:
                best[other.units.stop] = covered, [*chain, other]
    return max(best.values(), key=lambda each: each[0])[1]


def _looseness(span: _Span, holder: _Span) -> int:
    """A holder fits less well if it is only nearby, or is the same place again with a suffix that is not its own."""
    return (not span.entry.is_in(holder.entry)) + (holder.has_affix and holder.entry.id == span.entry.id)


def _is_around(inner: Entry, outer: Entry) -> bool:
    """The data has no borders below provinces, and 板橋 is called part of Taipei."""
    if outer.is_area or inner.is_area or inner.country_code != outer.country_code or outer.is_in(inner):
        return False
    is_smaller = inner.weight <= outer.weight or inner.level is Level.TOWN
    return is_smaller and inner.degrees_from(outer) <= _NEARBY + outer.roughness


def _fit(text: str, units: list[names.Unit], chain: list[_Span]) -> tuple[bool, int, int]:
    """Larger is better. A country or province that stands by itself is never dropped for a longer name."""
    covered = {index for span in chain for index in span.units}
    has_area = any(
        span.entry.is_area and span.entry.weight >= _WELL_KNOWN // 2 and _stands_alone(text, units, span.units)
        for span in chain
    )
    loose = sum(_looseness(chain[0], holder) for holder in chain[1:])
    return has_area or len(covered) == len(units), sum(_letters(units, span.units) for span in chain), -loose


def _is_credible(text: str, units: list[names.Unit], chain: list[_Span]) -> bool:
    """With words left over, a name may be there by chance: Springs in Nowhere Springs, or 南京 in 南京東路."""
    if _FILLER.fullmatch(_leftover(text, units, chain)):
        return True
    span = chain[0]
    before, after = text[: units[span.units[0]].start], text[units[span.units[-1]].end :]
    if _STREET.match(after):
        return False
    if any(other.entry.id != span.entry.id and other.standing is not Standing.CODE for other in chain):
        return True
    if _stands_alone(text, units, span.units):
        return span.entry.weight >= _SIZEABLE or not before
    if span.entry.weight < _SIZEABLE:
        return False
    is_large_area = span.entry.is_area and span.entry.weight >= _WELL_KNOWN // 10
    if names.is_east_asian(_typed(text, units, span.units)):
        return bool(_FILLER.fullmatch(before)) or (is_large_area and not after)
    return not after.strip() and (is_large_area or span.entry.weight >= _WELL_KNOWN)


def _stands_alone(text: str, units: list[names.Unit], stretch: range) -> bool:
    before, after = text[: units[stretch[0]].start], text[units[stretch[-1]].end :]
    return bool(_FILLER.fullmatch(_SEPARATOR.split(before)[-1] + _SEPARATOR.split(after)[0]))


def _towns_for_their_regions(chains: list[list[_Span]]) -> Iterator[tuple[_Span, list[_Span]]]:
    """Each place, and the chain that stands for it: 福岡 is the city, but has the weight of the prefecture too."""
    for chain in chains:
        span = chain[0]
        inner = (other for other in chains if _gives_its_name(other[0], span)) if span.entry.roughness else ()
        yield span, max(inner, key=lambda other: other[0].weight, default=chain)


def _gives_its_name(town: _Span, area: _Span) -> bool:
    inner, outer = town.entry, area.entry
    if inner.roughness or town.is_called_region or not inner.is_in(outer) or inner.weight < _SIZEABLE:
        return False
    is_its_name = town.standing is Standing.OWN or area.standing is not Standing.OWN  # 河南 is not Luoyang
    return is_its_name and (outer.level is not Level.COUNTRY or outer.roughness < 1)


def _letters(units: list[names.Unit], stretch: range) -> int:
    return sum(len(units[index].key) for index in stretch)


def _typed(text: str, units: list[names.Unit], stretch: range) -> str:
    return text[units[stretch[0]].start : units[stretch[-1]].end]


def _leftover(text: str, units: list[names.Unit], chain: list[_Span]) -> str:
    pieces, position = [], 0
    for stretch in sorted((span.units for span in chain), key=lambda stretch: stretch.start):
        pieces.append(text[position : units[stretch[0]].start])
        position = units[stretch[-1]].end
    pieces.append(text[position:])
    return " ".join(piece.strip(" ,、;/().-。") for piece in pieces if names.units(piece))
