"""Which of the matching rules a reader is shown, in what order, and under which dimension."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from apps.accounts.models import User
from apps.common.text.script import fold
from apps.rules.library.cache import Entry, Library
from apps.rules.library.clients import shown_to_clients
from apps.rules.library.statistics import RateBand, band_of, is_below, statistics_of
from apps.rules.models import RulePreference, RuleStatistics
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.reading import Composition, asked_dimension
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.timing import Timing
from apps.rules.vocabulary import Consensus, Dimension, TextMode

_DEMOTED = (RateBand.LOW, RateBand.VERY_LOW)


@dataclass(frozen=True, slots=True)
class Wishes:
    """A reader's filters. `school` is an id. A reading `for_client` is the reader's, less what is private."""

    focus: Sequence[Dimension] = ()
    labels: Collection[Consensus] = tuple(Consensus)
    threshold: float = 0.5
    school: str | None = None
    reviewed_only: bool = False
    for_client: bool = False

    @property
    def dimensions(self) -> list[Dimension]:
        return list(dict.fromkeys(self.focus)) or list(Dimension)


class Selection:
    """One reader's view of the library, for one reading. It takes one query for each time that is read."""

    def __init__(self, library: Library, viewer: User | None, wishes: Wishes, question: Question) -> None:
        self._library, self._viewer, self._wishes, self._question = library, viewer, wishes, question
        self._hidden = RulePreference.hidden_by(viewer)
        if wishes.for_client and viewer:
            self._hidden |= library.by_id.keys() - shown_to_clients(viewer, library)
        self._found: dict[tuple[int, int, int], list[Statement]] = {}
        self.statistics: dict[int, RuleStatistics] = {}  # by version

    def statements_at(self, timing: Timing) -> list[Statement]:
        """In reading order."""
        key = (timing.luck.year, timing.luck.month, timing.luck.age)
        if key not in self._found:
            matching = self._library.matching(self._viewer, timing.chart.natal, timing.luck)
            self.statistics |= statistics_of([entry.version.pk for entry in matching])
            wanted = [each for entry in matching if self._is_wanted(each := self._statement(entry, timing))]
            self._found[key] = sorted(_standing(wanted), key=_rank)
        return self._found[key]

    def _statement(self, entry: Entry, timing: Timing) -> Statement:
        row = self.statistics.get(entry.version.pk)
        band = band_of(row)
        return Statement(
            entry,
            timing,
            Consensus.MINORITY_VIEW if band in _DEMOTED else Consensus(entry.rule.consensus_label),
            row.match_rate if row and band is not RateBand.UNTESTED else None,
            entry.rule.school_id == self._wishes.school,
            self._relevance(entry) if self._question.text else 0,
        )

    def _relevance(self, entry: Entry) -> int:
        stars = [spelling for star in entry.condition.stars for spelling in (fold(star.zh), star.lower())]
        asked = asked_dimension(self._question)
        return (
            2 * self._question.hits([*entry.keywords, *stars])
            + (asked in entry.dimensions)
            + (asked is entry.dimensions[0])
        )

    def _is_wanted(self, each: Statement) -> bool:
        entry, wishes = each.entry, self._wishes
        return (
            each.shown_as in wishes.labels
            and entry.rule.consensus_label in wishes.labels
            and self._hidden.isdisjoint((entry.id, *entry.ancestors))
            and not is_below(self.statistics.get(entry.version.pk), wishes.threshold)
            and not (wishes.reviewed_only and entry.rule.reviewed_at is None)
            and (not wishes.focus or any(dimension in wishes.focus for dimension in entry.dimensions))
        )


def _standing(wanted: Sequence[Statement]) -> list[Statement]:
    """Only a rule that is shown supersedes or replaces another. What continued a superseded text goes with it."""
    overriding = {each.id: each.entry.supersedes for each in wanted if each.entry.supersedes}
    superseded = {old for new, olds in overriding.items() for old in olds if new not in overriding.get(old, ())}
    for each in sorted(wanted, key=lambda statement: len(statement.entry.ancestors)):
        if each.entry.text_mode is TextMode.CONTINUES and each.entry.refines in superseded - each.entry.supersedes:
            superseded.add(each.id)
    replaced = {each.entry.refines for each in wanted if each.entry.text_mode is TextMode.REPLACES}
    return [each for each in wanted if each.id not in superseded and each.id not in replaced]


def _rank(each: Statement) -> tuple[int, int, bool, float]:
    """An estimated base rate may not be in yet, so it cannot be what orders a reading."""
    rate = None if each.entry.condition.is_timing else each.entry.base_rate
    return -each.relevance, each.shown_as.order, not each.is_of_preferred_school, rate or 1


def by_dimension(composition: Composition, wishes: Wishes) -> dict[Dimension, list[Statement]]:
    """Each statement once: under the paragraph that tells it, or else under its first dimension."""
    told = {point.statement: key for key, paragraph in composition.paragraphs.items() for point in paragraph.points}
    groups: dict[Dimension, list[Statement]] = {dimension: [] for dimension in wishes.dimensions}
    for each in composition.statements:
        groups[told.get(each) or next(tag for tag in each.entry.dimensions if tag in groups)].append(each)
    asked = asked_dimension(composition.question)
    filled = [(dimension, group) for dimension, group in groups.items() if group]
    return dict(sorted(filled, key=lambda pair: pair[0] is not asked))
