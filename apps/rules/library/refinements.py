"""Refinements: which rule refines which, and what one takes from its parent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from apps.rules.library.records import Json
from apps.rules.models import Rule

MAX_DEPTH = 6  # refinements within refinements
INHERITED = ("school", "source_refs", "dimension_tags", "keywords", "consensus_label")


class Lineage:
    def __init__(self, parents: Mapping[str, str | None]) -> None:
        self._parents = parents
        self._children: defaultdict[str | None, list[str]] = defaultdict(list)
        for pk, parent in parents.items():
            self._children[parent].append(pk)

    @classmethod
    def stored(cls) -> "Lineage":
        """Of every stored refinement, whoever may read it."""
        return cls(dict(Rule.objects.exclude(refines=None).order_by("pk").values_list("pk", "refines")))

    def ancestors(self, pk: str) -> Iterator[str]:
        """Its parent first."""
        while parent := self._parents.get(pk):
            yield (pk := parent)

    def depth(self, pk: str) -> int:
        return len(list(self.ancestors(pk)))

    def children(self, pk: str) -> list[str]:
        return self._children.get(pk, [])

    def descendants(self, pk: str) -> Iterator[str]:
        """Each one before its own refinements."""
        for child in self.children(pk):
            yield child
            yield from self.descendants(child)

    def with_descendants(self, ids: Iterable[str]) -> set[str]:
        return {each for pk in ids for each in (pk, *self.descendants(pk))}


def whole_condition(parents: Json, own: Json) -> Json:
    """The refinement's clause goes inside the parent's outermost one, and so stays on its palace and layer."""
    return parents | {"all": [*parents.get("all", ()), own]}


def with_inherited(entry: Mapping[str, Any], parent: Mapping[str, Any]) -> Json:
    """A new refinement as it was written, with its parent's filing and sources where it gives none."""
    return {key: parent[key] for key in INHERITED if key in parent} | dict(entry)


def as_refinement(nested: Mapping[str, Any], parent_id: str) -> Json:
    """In a file, an entry under `refinements` names no parent, and its `condition` is its own."""
    entry = dict(nested) | {"refines": parent_id}
    if "condition" in entry and "own_condition" not in entry:
        entry["own_condition"] = entry.pop("condition")
    return entry
