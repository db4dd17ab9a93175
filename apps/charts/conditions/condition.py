"""A validated condition, and `parse`, which makes one from JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from apps.charts.conditions._compiler import compile_condition
from apps.charts.conditions._grammar import clause_readers, make_clause
from apps.charts.conditions._logic import Expression, is_timed
from apps.charts.conditions._reading import Value, term
from apps.charts.conditions._variables import Answers
from apps.charts.conditions.syntax import Clause, Pattern, to_json, walk
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace


@dataclass(frozen=True)
class Condition:
    """`stars`, `palaces` and `patterns` are those that it names itself: groups and patterns are not opened."""

    scope: Scope
    clause: Clause
    expression: Expression = field(compare=False, repr=False)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.scope, self.clause))

    @cached_property
    def is_timing(self) -> bool:
        """Whether it asks about a period or an age, and so needs a target date."""
        return is_timed(self.expression)

    @cached_property
    def stars(self) -> frozenset[Star]:
        return frozenset(node for node in walk(self.clause) if isinstance(node, Star))

    @cached_property
    def palaces(self) -> frozenset[Palace]:
        return frozenset(node for node in walk(self.clause) if isinstance(node, Palace))

    @cached_property
    def patterns(self) -> frozenset[str]:
        return frozenset(node.id for node in walk(self.clause) if isinstance(node, Pattern))

    def matches(self, natal: NatalChart, luck: Luck | None = None) -> bool:
        return bool(self.expression.evaluate(Answers.of(natal, luck)))

    def as_json(self) -> dict[str, Any]:
        return {"scope": self.scope.value, **to_json(self.clause)}


def parse(data: object, patterns: Mapping[str, Pattern]) -> Condition:
    """Validate untrusted JSON. Raises `InputError` on the field "condition"."""
    value = Value.root(data)
    found = value.keys(clause_readers(patterns) | {"scope": term(Scope)})
    scope = found.pop("scope", Scope.BASE)
    clause = make_clause(value, found)
    return Condition(scope, clause, compile_condition(clause, scope.layer))
