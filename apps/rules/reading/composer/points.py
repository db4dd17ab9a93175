"""Choosing statements so that none repeats or contradicts another, by the sides that they take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from apps.rules.reading.composer.statements import Statement

NEARLY_AS_HEAVY = 0.85


class Joint(Enum):
    """How a statement stands to the one that it `answers`."""

    PLAIN = auto()
    TENSION = auto()
    DISPUTE = auto()


@dataclass(frozen=True, slots=True)
class Point:
    statement: Statement
    weight: float
    joint: Joint = Joint.PLAIN
    answers: Statement | None = None


@dataclass
class Passage:
    """The points of one paragraph, and the axes on which it sets two of them against each other."""

    room: int
    points: list[Point] = field(default_factory=list)
    tensions: list[str] = field(default_factory=list)

    def point_of(self, statement: Statement) -> Point | None:
        return next((point for point in self.points if point.statement is statement), None)


class Ledger:
    """Every side that has been taken so far, in all the passages that are read together."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self._by_id = {each.id: each for each in statements}
        self._taken: dict[str, Statement] = {}
        self._said: set[str] = set()

    def offer(self, statement: Statement, weight: float, passage: Passage) -> bool:
        """Add it if it says something new. Offer the heavier of two first."""
        if statement.cause in self._said or len(passage.points) >= passage.room:
            return False
        if rivals := [self._by_id[pk] for pk in sorted(statement.entry.conflicts_with) if pk in self._by_id]:
            return self._offer_dispute(statement, rivals[0], weight, passage)
        if not (met := self._met(statement)):
            self._add(Point(statement, weight), passage)
            return True
        return self._offer_tension(statement, met, weight, passage)

    def reserve(self, statement: Statement) -> None:
        """It is told elsewhere, so nothing here may repeat or oppose it."""
        self._said.add(statement.cause)
        for axis in statement.entry.stances:
            self._taken.setdefault(axis, statement)

    def _offer_dispute(self, ours: Statement, theirs: Statement, weight: float, passage: Passage) -> bool:
        """Both sides or neither."""
        shared = [axis for axis in ours.entry.stances if axis in theirs.entry.stances]
        agree = any(ours.entry.stances[axis] == theirs.entry.stances[axis] for axis in shared)
        has_room = len(passage.points) + 2 <= passage.room
        if agree or not has_room or theirs.cause in self._said or self._met(ours) or self._met(theirs):
            return False
        self._add(Point(ours, weight, Joint.DISPUTE), passage)
        self._add(Point(theirs, weight, Joint.DISPUTE, ours), passage)
        passage.tensions += shared
        return True

    def _offer_tension(
        self, statement: Statement, met: Mapping[str, Statement], weight: float, passage: Passage
    ) -> bool:
        """One to a paragraph, against one statement of that paragraph, and on every axis that they share."""
        other = next(iter(met.values()))
        leader = passage.point_of(other)
        opposes = all(
            each is other and each.entry.stances[axis] != statement.entry.stances[axis] for axis, each in met.items()
        )
        if passage.tensions or not leader or leader.joint is not Joint.PLAIN or not opposes:
            return False
        if not (statement.tone or other.tone):
            return False  # two leanings, neither good nor bad, are no tension
        if weight < NEARLY_AS_HEAVY * leader.weight or other.id in statement.entry.ancestors:
            return False
        self._add(Point(statement, weight, Joint.TENSION, other), passage)
        passage.tensions += met
        return True

    def _met(self, statement: Statement) -> dict[str, Statement]:
        return {axis: self._taken[axis] for axis in statement.entry.stances if axis in self._taken}

    def _add(self, point: Point, passage: Passage) -> None:
        passage.points.append(point)
        self.reserve(point.statement)


def in_speaking_order(points: Sequence[Point]) -> list[Point]:
    """The palace's own stars before what qualifies them; a refinement after its parent; an answer after its point."""
    leading = [point for point in points if point.answers is None]

    def family(point: Point) -> str:
        return (point.statement.id, *point.statement.entry.ancestors)[-1]

    def standing(point: Point) -> tuple[bool, float, float, str, int]:
        kin = [each for each in leading if family(each) == family(point)]
        return (
            not any(each.statement.focus.is_of_majors for each in kin),
            -max(each.statement.focus.place for each in kin),
            -max(each.weight for each in kin),
            family(point),
            len(point.statement.entry.ancestors),
        )

    return with_answers_following(sorted(leading, key=standing), points)


def with_answers_following(leading: Sequence[Point], points: Sequence[Point]) -> list[Point]:
    """Each of `leading`, and after it those of `points` that answer it."""
    return [each for point in leading for each in (point, *(p for p in points if p.answers is point.statement))]
