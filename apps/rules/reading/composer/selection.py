"""Which of the matching rules a reading shows, in what order, and under which dimension."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from apps.rules.library.cache import Entry
from apps.rules.library.statistics import RateBand, band_of, is_below
from apps.rules.models import RuleStatistics
from apps.rules.reading.composer.question import Question
from apps.rules.vocabulary import Consensus, Dimension

_DEMOTED = (RateBand.LOW, RateBand.VERY_LOW)


@dataclass(frozen=True, slots=True)
class Wishes:
    question: Question
    focus: Sequence[Dimension]
    labels: Collection[Consensus]
    threshold: float
    school: str | None
    reviewed_only: bool
    hidden: Collection[str]


@dataclass(frozen=True, slots=True, eq=False)
class Chosen:
    """`shown_as` is the rule's label, unless its record has demoted it to a minority view."""

    entry: Entry
    statistics: RuleStatistics | None
    shown_as: Consensus
    relevance: int


def choose(matching: Iterable[Entry], statistics: Mapping[int, RuleStatistics], wishes: Wishes) -> list[Chosen]:
    """In reading order. Only a rule that is shown supersedes another."""
    wanted = [
        each
        for entry in matching
        if _is_wanted(each := _weigh(entry, statistics.get(entry.version.pk), wishes.question), wishes)
    ]
    overriding = {each.entry.rule.pk: each.entry.supersedes for each in wanted if each.entry.supersedes}
    superseded = {old for new, olds in overriding.items() for old in olds if new not in overriding.get(old, ())}
    return sorted((each for each in wanted if each.entry.rule.pk not in superseded), key=lambda c: _rank(c, wishes))


def _weigh(entry: Entry, row: RuleStatistics | None, question: Question) -> Chosen:
    label = Consensus.MINORITY_VIEW if band_of(row) in _DEMOTED else Consensus(entry.rule.consensus_label)
    return Chosen(entry, row, label, question.score(entry))


def _is_wanted(each: Chosen, wishes: Wishes) -> bool:
    rule = each.entry.rule
    return (
        each.shown_as in wishes.labels
        and rule.consensus_label in wishes.labels
        and rule.pk not in wishes.hidden
        and not is_below(each.statistics, wishes.threshold)
        and not (wishes.reviewed_only and rule.reviewed_at is None)
        and (not wishes.focus or any(dimension in wishes.focus for dimension in each.entry.dimensions))
    )


def _rank(each: Chosen, wishes: Wishes) -> tuple[int, int, bool, float]:
    rule = each.entry.rule
    return -each.relevance, each.shown_as.order, rule.school_id != wishes.school, rule.base_rate or 1


def by_dimension(chosen: Sequence[Chosen], wishes: Wishes) -> dict[Dimension, list[Chosen]]:
    """Each rule once, under its first dimension; under a later one if that would otherwise be empty."""
    dimensions = list(dict.fromkeys(wishes.focus)) or list(Dimension)
    filed = {each: next(tag for tag in each.entry.dimensions if tag in dimensions) for each in chosen}
    sizes = dict.fromkeys(dimensions, 0)
    for dimension in filed.values():
        sizes[dimension] += 1
    for empty in [dimension for dimension, size in sizes.items() if not size]:
        if spare := next((c for c in chosen if empty in c.entry.dimensions and sizes[filed[c]] > 1), None):
            sizes[filed[spare]] -= 1
            filed[spare] = empty
    groups: dict[Dimension, list[Chosen]] = {dimension: [] for dimension in dimensions}
    for each, dimension in filed.items():
        groups[dimension].append(each)
    asked = wishes.question.dimensions
    filled = [(dimension, group) for dimension, group in groups.items() if group]
    return dict(sorted(filled, key=lambda pair: (pair[0] not in asked, -pair[1][0].relevance)))
