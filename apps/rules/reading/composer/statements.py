"""A rule that holds for one person in one period, and how much it weighs in their reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from math import log10
from typing import TYPE_CHECKING

from apps.charts.conditions.condition import Condition
from apps.charts.conditions.explanation import Explanation, explain_each
from apps.charts.conditions.syntax import Clause, Count, TimeContext, walk
from apps.charts.conditions.vocabulary import Group, LifeStage, Region, Scope
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Palace, Transformation
from apps.charts.ziwei.weighing import Band
from apps.rules.reading.composer.timing import ADULT_FROM, Timing
from apps.rules.vocabulary import Consensus, RuleValence

if TYPE_CHECKING:
    from apps.rules.library.cache import Entry

# A statement's weight. All these figures are Xuanji's convention: see docs/readings.md.
_MAJOR = 4.0  # it is of the palace's own major stars
_BORROWED = 3.6  # of those that an empty palace borrows
_OWN = 3.2  # of the palace's lucky or malefic stars, its 四化, or a pattern
_LESSER = 2.2  # of a minor star, or an overlap of palaces
_AFAR = 1.8  # of the 三方, or a flight
_MIDDLING_RATE = 0.6  # a tested rule gains above this match rate, and loses below it
_FOR_RARITY, _RAREST = 0.6, 2.5  # for each power of ten, up to one chart in about 300
_FOR_AGREEING, _FOR_RECORD, _FOR_SCHOOL = 0.8, 3.0, 1.0
_FOR_STANDING = {Consensus.CONSENSUS: 0.0, Consensus.DISPUTED: -1.0, Consensus.MINORITY_VIEW: -1.5}
TONES: dict[str, int] = {RuleValence.FAVOURABLE: 1, RuleValence.UNFAVOURABLE: -1, Band.SUPPORTED: 1, Band.STRAINED: -1}


@dataclass(frozen=True, slots=True)
class Focus:
    """What a condition is about, whatever the chart.

    `is_of_majors` if it names a palace's major stars and no more. `counts_a_group` if it leaves open which stars.
    """

    palace: Palace | None
    place: float
    is_of_majors: bool
    counts_a_group: bool
    is_for_children: bool

    @property
    def is_on_a_major(self) -> bool:
        return self.place >= _BORROWED


@dataclass(frozen=True, eq=False)
class Statement:
    """`shown_as` is the rule's label, unless its record has demoted it. `match_rate` is None while it is untested."""

    entry: "Entry"
    timing: Timing
    shown_as: Consensus
    match_rate: float | None
    is_of_preferred_school: bool
    relevance: int

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def scope(self) -> Scope:
        return self.entry.condition.scope

    @property
    def period(self) -> date | None:
        return self.timing.period(self.scope)

    @property
    def key(self) -> tuple[str, date | None]:
        return self.id, self.period

    @cached_property
    def focus(self) -> Focus:
        return _focus(self.entry.condition)

    @cached_property
    def explanation(self) -> Explanation:
        return explain_each([self.entry.condition], self.timing.chart.natal, self.timing.luck)[0]

    @property
    def cause(self) -> str:
        """Its title, which two rules on one fact of the chart share."""
        return self.entry.texts[self.entry.source_language].title or self.id

    @property
    def tone(self) -> int:
        return TONES.get(self.entry.valence, 0)

    def weight(self, band: Band | None) -> float:
        """`band` is that of the palace which it speaks of."""
        rate = None if self.entry.condition.is_timing else self.entry.base_rate  # an estimate may not be in yet
        return (
            self.focus.place
            + (_FOR_RARITY * min(-log10(rate), _RAREST) if rate else 0)
            + (_FOR_AGREEING * self.tone * TONES.get(band, 0) if band else 0)
            + (_FOR_RECORD * (self.match_rate - _MIDDLING_RATE) if self.match_rate is not None else 0)
            + _FOR_SCHOOL * self.is_of_preferred_school
            + _FOR_STANDING[self.shown_as]
        )


@lru_cache(maxsize=32768)
def _focus(condition: Condition) -> Focus:
    clauses = list(_on_its_palace(condition.clause))
    named = (where for each in clauses for where in (each.palace, each.same_as and each.same_as.palace))
    ages = [node for node in walk(condition.clause) if isinstance(node, TimeContext)]
    counts = [count for each in clauses for count in each.stars if count.least]
    held = [item.what for each in clauses for item in each.required_stars]
    held += [item.what for count in counts if count.region is Region.SELF for item in count.of]
    is_plain = set(condition.as_json()) <= {"scope", "palace", "palace_branch", "required_stars", "time_context"}
    return Focus(
        next((where for where in named if isinstance(where, Palace)), None),
        _place(clauses, counts, held),
        is_plain and bool(held) and all(map(_is_major, held)),
        any(map(_leaves_open, counts)) or any(each.any for each in clauses),
        any(_is_childhood(each) for each in ages),
    )


def _on_its_palace(clause: Clause) -> Iterator[Clause]:
    """A clause, and those within it that must hold too, such as a refinement's."""
    yield clause
    for part in clause.all:
        yield from _on_its_palace(part)


def _place(clauses: list[Clause], counts: list[Count], held: Sequence[object]) -> float:
    borrowed = (item.what for count in counts if count.borrow or count.region is Region.OPPOSITE for item in count.of)
    is_empty = any(count.max == 0 and count.of[0].what is Group.MAJOR for each in clauses for count in each.stars)
    if any(map(_is_major, held)):
        return _MAJOR
    if is_empty and any(map(_is_major, borrowed)):
        return _BORROWED
    has_pattern = any(each.required_patterns or each.intact_patterns or each.broken_patterns for each in clauses)
    is_transformed = any(each.required_transformations for each in clauses)
    if has_pattern or is_transformed or any(getattr(each, "kind", None) is not StarKind.MINOR for each in held):
        return _OWN
    return _LESSER if held or is_empty or any(each.same_as for each in clauses) else _AFAR


def _leaves_open(count: Count) -> bool:
    """The stars of a 疊忌 are named where it is reported."""
    first = count.of[0].what
    return first is not Transformation.JI and (len(count.of) > count.least or isinstance(first, Group))


def _is_major(what: object) -> bool:
    return isinstance(what, Star) and what.kind is StarKind.MAJOR


def _is_childhood(ages: TimeContext) -> bool:
    return (ages.max_age or ADULT_FROM) < ADULT_FROM or ages.life_stage == (LifeStage.CHILDHOOD,)
