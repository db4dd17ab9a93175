"""One paragraph for each dimension of the natal chart."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from apps.charts.ziwei.vocabulary import Palace
from apps.charts.ziwei.weighing import Weighing
from apps.rules.reading.composer.points import Ledger, Passage, Point, in_speaking_order
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.subjects import ADULT_PALACES, CHILD_PALACES
from apps.rules.vocabulary import Dimension

STATEMENTS_IN_A_PARAGRAPH = 5
_FOR_ANOTHER_PALACE, _FOR_NO_PALACE = -0.8, -1.8  # a statement that is filed here, but is not of this palace
_FOR_THE_LIFE_PALACE = 0.5
_FOR_THE_QUESTION = 1.5
_RETRIES = 4
_ENOUGH, _WORTH_ADDING = 3, 3.0  # past this many statements, a paragraph takes none that is lighter


@dataclass(frozen=True, slots=True)
class Part:
    """What a paragraph says of one palace. The last part may be of none."""

    weighing: Weighing | None
    points: Sequence[Point]


@dataclass(frozen=True, slots=True)
class Paragraph:
    dimension: Dimension
    parts: Sequence[Part]
    tensions: Sequence[str]

    @property
    def points(self) -> list[Point]:
        return [point for part in self.parts for point in part.points]


@dataclass(frozen=True, slots=True)
class _Candidate:
    statement: Statement
    dimension: Dimension
    palace: Palace | None  # one of the dimension's own
    weight: float


def compose_paragraphs(
    statements: Sequence[Statement],
    weighings: Mapping[Palace, Weighing],
    dimensions: Collection[Dimension],
    asked_axes: Collection[str],
    *,
    is_child: bool,
) -> dict[Dimension, Paragraph]:
    """From natal statements. A child's are those written to a parent."""
    palaces = {key: held for key, held in (CHILD_PALACES if is_child else ADULT_PALACES).items() if key in dimensions}
    spoken = [each for each in statements if each.focus.is_for_children == is_child]
    candidates = [
        _candidate(statement, tag, palaces[tag], weighings, asked_axes)
        for statement in spoken
        if (tag := next((tag for tag in statement.entry.dimensions if tag in palaces), None))
    ]
    candidates.sort(key=lambda each: -each.weight)
    passages = _share_out(candidates, spoken, palaces)
    for _ in range(_RETRIES):
        starved = {each.dimension for each in candidates if not passages[each.dimension].points}
        if not starved:
            break
        # All that these could say was said elsewhere first, so now they go first.
        candidates = sorted(candidates, key=lambda each: each.dimension not in starved)
        passages = _share_out(candidates, spoken, palaces)
    return {
        dimension: _paragraph(dimension, passage, [weighings[palace] for palace in palaces[dimension]])
        for dimension, passage in passages.items()
    }


def _share_out(
    candidates: Sequence[_Candidate], spoken: Sequence[Statement], palaces: Mapping[Dimension, Sequence[Palace]]
) -> dict[Dimension, Passage]:
    """Each palace first gets one statement, so that a rich one cannot use up the room or the axes of another."""
    ledger = Ledger(spoken)
    passages = {dimension: Passage(STATEMENTS_IN_A_PARAGRAPH) for dimension in palaces}
    opened: set[tuple[Dimension, Palace | None]] = set()
    for each in candidates:
        is_opening = (each.dimension, each.palace) not in opened and bool(each.palace or not palaces[each.dimension])
        if is_opening and ledger.offer(each.statement, each.weight, passages[each.dimension]):
            opened.add((each.dimension, each.palace))
    for each in candidates:
        if each.weight >= _WORTH_ADDING or len(passages[each.dimension].points) < _ENOUGH:
            ledger.offer(each.statement, each.weight, passages[each.dimension])
    for dimension, passage in passages.items():
        for statement in (each for each in spoken if not passage.points and dimension in each.entry.dimensions):
            ledger.offer(statement, statement.weight(None), passage)
    return passages


def _candidate(
    statement: Statement,
    dimension: Dimension,
    palaces: Sequence[Palace],
    weighings: Mapping[Palace, Weighing],
    asked_axes: Collection[str],
) -> _Candidate:
    palace = statement.focus.palace
    weight = statement.weight(weighings[palace].band if palace else None)
    if palaces and palace not in palaces:
        weight += _FOR_ANOTHER_PALACE if palace else _FOR_NO_PALACE
    elif palace is Palace.MING:
        weight += _FOR_THE_LIFE_PALACE
    weight += _FOR_THE_QUESTION * any(axis in asked_axes for axis in statement.entry.stances)
    return _Candidate(statement, dimension, palace if palace in palaces else None, weight)


def _paragraph(dimension: Dimension, passage: Passage, weighings: Sequence[Weighing]) -> Paragraph:
    own = {weighing.palace for weighing in weighings}
    held: dict[Palace | None, list[Point]] = {}
    for point in passage.points:
        palace = (point.answers or point.statement).focus.palace
        held.setdefault(palace if palace in own else None, []).append(point)
    parts = [
        Part(weighing, in_speaking_order(held.get(weighing.palace, ())))
        for weighing in weighings
        if weighing.palace in held or weighing is weighings[0]
    ]
    if None in held:
        parts.append(Part(None, in_speaking_order(held[None])))
    return Paragraph(dimension, parts, passage.tensions)
