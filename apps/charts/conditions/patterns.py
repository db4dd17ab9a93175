"""Patterns (格局): reading their definitions, and finding them on a chart."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from apps.almanac.calendar.cycle import BRANCHES, Branch
from apps.charts.conditions._compiler import Context, compile_break, compile_clause, compile_condition
from apps.charts.conditions._grammar import clause_readers, make_clause, names_of
from apps.charts.conditions._reading import Reader, Value, term
from apps.charts.conditions._variables import SEATS, Answers, Variable
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.explanation import Witness, explain_held
from apps.charts.conditions.matching import Sieve
from apps.charts.conditions.syntax import Clause, Pattern
from apps.charts.conditions.vocabulary import PatternVerdict, Scope
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period
from apps.charts.ziwei.stars import MAJOR_STARS, Star
from apps.charts.ziwei.vocabulary import Layer, Palace
from apps.common.text.messages import InputError, Message, gettext_noop

__all__ = [
    "ActivePattern",
    "FoundPattern",
    "Pattern",
    "find_patterns",
    "fundamental_pattern",
    "parse_pattern",
    "parse_patterns",
    "pattern_condition",
]

# The palace that stands as 命宮 while patterns are looked for. `find_patterns` sets its answer.
_ANCHOR = Variable(lambda answers: answers.natal.life.order)


def parse_pattern(data: object, patterns: Mapping[str, Pattern]) -> Pattern:
    """One definition. It can name only the patterns given, so no cycle can arise."""
    value = Value.root(data)
    found = value.keys(_readers(patterns), "id", "name", "school", "verdict", "condition")
    name, gloss = found["name"], found.get("gloss", {})
    pattern = Pattern(
        id=found["id"],
        name_zh=name["zh"],
        name_en=name.get("en", ""),
        school=found["school"],
        verdict=found["verdict"],
        gloss_zh=gloss.get("zh", ""),
        gloss_en=gloss.get("en", ""),
        citation=found.get("citation"),
        condition=found["condition"],
        broken_by=found.get("broken_by"),
        break_is_proposal=found.get("break_is_proposal", False),
        follows=found.get("follows"),
    )
    for other in patterns.values():
        if names_of(other).keys() & names_of(pattern).keys():
            text = gettext_noop("The pattern “%(other)s” already has that id or name.")
            raise InputError("name", Message(text, other=other.name_zh), "unique")
    context = Context.on(Layer.NATAL, borrow=True)  # the costliest way in which it is ever looked for
    compile_clause(pattern.condition, context)
    compile_break(pattern, context)
    return pattern


def _readers(patterns: Mapping[str, Pattern]) -> dict[str, Reader]:
    def clause(value: Value) -> Clause:
        found = value.keys(clause_readers(patterns) | {"scope": term(Scope)})
        if found.pop("scope", Scope.BASE) is not Scope.BASE:
            raise value.error(gettext_noop("A pattern has no scope: it can be read on any layer."))
        return make_clause(value, found)

    def slug(value: Value) -> str:
        if not re.fullmatch(r"[a-z0-9_-]+", value.text()):
            raise value.error(gettext_noop("An id holds only lower-case letters, digits, “_” and “-”."))
        return value.text()

    def prose(value: Value) -> str | None:
        return None if value.data == "" else value.text(300)

    return {
        "id": slug,
        "name": lambda value: value.keys({"zh": Value.text, "en": prose}, "zh"),
        "school": Value.text,
        "verdict": term(PatternVerdict),
        "gloss": lambda value: value.keys({"zh": prose, "en": prose}),
        "citation": prose,
        "condition": clause,
        "broken_by": clause,
        "break_is_proposal": Value.flag,
        "follows": term(Star),
    }


def parse_patterns(rows: Iterable[object], known: Mapping[str, Pattern] | None = None) -> dict[str, Pattern]:
    """The known patterns and these, which may name each other in any order. A cycle is an unknown name."""
    patterns, waiting = dict(known or {}), list(rows)
    while waiting:
        deferred = []
        for row in waiting:
            try:
                pattern = parse_pattern(row, patterns)
                patterns[pattern.id] = pattern
            except InputError as error:
                if error.code != "unknown_pattern":
                    raise
                deferred.append((row, error))
        if len(deferred) == len(waiting):
            raise deferred[0][1]
        waiting = [row for row, _ in deferred]
    return patterns


def pattern_condition(pattern: Pattern) -> Condition:
    """That the pattern forms in the natal 命宮: for its census."""
    clause = Clause(Palace.MING, required_patterns=(pattern,))
    return Condition(Scope.BASE, clause, compile_condition(clause, Layer.NATAL))


@dataclass(frozen=True, slots=True)
class ActivePattern:
    """A pattern that forms on the palace in `branch`."""

    pattern: Pattern
    branch: Branch
    is_broken: bool

    @property
    def state(self) -> str:
        if not self.is_broken:
            return "formed"
        return "broken" if self.pattern.verdict is PatternVerdict.FAVOURABLE else "relieved"

    def as_json(self) -> dict[str, Any]:
        return {
            **self.pattern.as_json(),
            "school": self.pattern.school,
            "verdict": self.pattern.verdict.value,
            "branch": self.branch.value,
            "state": self.state,
        }


@dataclass(frozen=True, slots=True)
class FoundPattern(ActivePattern):
    """With the stars that did it. A break can be an absence, so `is_broken` can hold with nothing in `broken_by`."""

    stars: tuple[Witness, ...]
    broken_by: tuple[Witness, ...]

    def as_json(self) -> dict[str, Any]:
        return ActivePattern.as_json(self) | {
            "stars": [star.as_json() for star in self.stars],
            "broken_by": [star.as_json() for star in self.broken_by],
        }


class _Finder:
    def __init__(self, patterns: tuple[Pattern, ...], layer: Layer, borrow: bool) -> None:
        self._patterns = patterns
        self._anchors = [SEATS[pattern.follows] if pattern.follows else _ANCHOR for pattern in patterns]
        contexts = [Context.on(layer, anchor, borrow=borrow) for anchor in self._anchors]
        self._forms = [compile_clause(p.condition, context) for p, context in zip(patterns, contexts, strict=True)]
        self._breaks = list(map(compile_break, patterns, contexts))
        self._sieve = Sieve(self._forms)

    def find(self, answers: Answers) -> tuple[FoundPattern, ...]:
        return tuple(self._report(index, answers) for index in self._sieve.passing(answers))

    def _report(self, index: int, answers: Answers) -> FoundPattern:
        pattern, branch = self._patterns[index], BRANCHES[answers[self._anchors[index]] or 0]
        is_broken = bool(self._breaks[index].evaluate(answers))
        broken_by = explain_held(self._breaks[index], answers).stars if is_broken else ()
        return FoundPattern(pattern, branch, is_broken, explain_held(self._forms[index], answers).stars, broken_by)


_finder = lru_cache(maxsize=64)(_Finder)


def find_patterns(
    natal: NatalChart,
    patterns: Mapping[str, Pattern],
    period: Period | None = None,
    *,
    palace: Palace = Palace.MING,
    borrow: bool = False,
) -> tuple[FoundPattern, ...]:
    """The patterns that form on a palace of the natal chart, or of a period and with that period's 四化."""
    answers = Answers(natal, {period.layer: period} if period else {})
    answers[_ANCHOR] = (period or natal).branch_of(palace).order
    return _finder(tuple(patterns.values()), period.layer if period else Layer.NATAL, borrow).find(answers)


def fundamental_pattern(natal: NatalChart, found: Iterable[FoundPattern]) -> FoundPattern | None:
    """Xuanji's own definition: of the patterns on 命宮, the one formed by the most major stars, 命宮's own first."""

    def weight(one: FoundPattern) -> tuple[int, int, bool, int]:
        majors = [witness for witness in one.stars if witness.star in MAJOR_STARS and not witness.transformation]
        return sum(major.branch is natal.life for major in majors), len(majors), not one.is_broken, len(one.stars)

    return max((one for one in found if one.branch is natal.life), key=weight, default=None)
