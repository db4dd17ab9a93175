"""Which line of an edited list of predictions is which, so that each keeps its result."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product

from apps.practice.consulting.records import LONGEST_PREDICTION, MOST_PREDICTIONS

_ALIKE = 0.5


def with_results(lines: Sequence[str], before: Sequence[Mapping[str, str]]) -> list[dict[str, str]]:
    """A line is the prediction that it is most like, or else the one that it took the place of."""
    new, old = dict(enumerate(lines[:MOST_PREDICTIONS])), dict(enumerate(before))
    likeness = {(line, was): _likeness(new[line], old[was]["text"]) for line, was in product(new, old)}
    fits = {}
    for line, was in sorted(likeness, key=likeness.__getitem__, reverse=True):
        if line in new and was in old and likeness[line, was] >= _ALIKE:
            del new[line]
            fits[line] = old.pop(was)["fit"]
    if len(new) == len(old):
        fits |= {line: old[line]["fit"] for line in new if line in old}
    return [{"text": text, "fit": fits.get(line, "")} for line, text in enumerate(lines)]


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first[:LONGEST_PREDICTION], second).ratio()
