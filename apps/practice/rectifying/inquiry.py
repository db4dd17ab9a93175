"""Seeking one person's hour: the claims to ask, the answers so far, and the ranking that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from apps.charts.conditions.vocabulary import Scope
from apps.charts.models import Person
from apps.charts.ziwei.conventions import Conventions
from apps.feedback.evidence.sampling import Fit
from apps.practice.models import HourAnswer
from apps.practice.rectifying.candidates import Candidate, candidates_for
from apps.practice.rectifying.events import EventJudge, EventReason
from apps.practice.rectifying.questions import best_claims
from apps.rules.library.cache import Entry, current_library
from apps.rules.library.presenters import provenance
from apps.rules.models import RulePreference

AT_A_TIME = 5
CLEAR_LEAD = 3
_POINTS = {Fit.MATCH: 1, Fit.MISS: -1, Fit.UNSURE: 0}


@dataclass(frozen=True, slots=True)
class Claim:
    """`fit` is the client's answer, once they have given one."""

    entry: Entry
    fit: Fit | None

    @property
    def text(self) -> str:
        return self.entry.version.claim

    @property
    def provenance(self) -> str:
        return provenance(self.entry.rule)

    @property
    def points(self) -> int:
        return _POINTS[self.fit] if self.fit else 0


@dataclass(frozen=True)
class Standing:
    """A candidate with its reasons: the claims that it makes and that were answered either way, and the events."""

    candidate: Candidate
    claims: list[Claim]
    events: list[EventReason]

    @cached_property
    def points(self) -> float:
        return round(sum(claim.points for claim in self.claims) + sum(each.points for each in self.events), 1) + 0.0


class Inquiry:
    """It uses only rules that the person's owner may read and has not hidden."""

    def __init__(self, person: Person, conventions: Conventions) -> None:
        self._person, self._library = person, current_library()
        hidden = RulePreference.hidden_by(person.owner)
        self._entries = [
            entry
            for entry in self._library.entries
            if entry.rule.pk not in hidden and entry.rule.is_readable_by(person.owner)
        ]
        self.candidates = candidates_for(person, conventions)

    def record(self, fits: Mapping[int, Fit]) -> None:
        """Answers by rule version, in place of earlier ones. One to a claim that is not offered is dropped."""
        offered = {entry.version.pk for entry in self._claimed_by}
        rows = [HourAnswer(person=self._person, version_id=pk, fit=fit) for pk, fit in fits.items() if pk in offered]
        HourAnswer.objects.bulk_create(
            rows, update_conflicts=True, update_fields=["fit"], unique_fields=["person", "version"]
        )

    def answered(self) -> list[Claim]:
        offered = {entry.version.pk: entry for entry in self._claimed_by}
        answers = self._person.hour_answers.values_list("version", "fit")
        return [Claim(offered[version], Fit(fit)) for version, fit in answers if version in offered]

    def standings(self, answered: list[Claim]) -> list[Standing]:
        """In the candidates' order."""
        judge = EventJudge(self._entries, list(self._person.events.order_by("date_occurred", "event_type")))
        return [
            Standing(
                candidate,
                [claim for claim in answered if claim.points and number in self._claimed_by[claim.entry]],
                judge.reasons(candidate.chart),
            )
            for number, candidate in enumerate(self.candidates)
        ]

    def next_claims(self, answered: list[Claim], standings: list[Standing]) -> list[Claim]:
        asked = {claim.entry for claim in answered}
        unasked = {entry: charts for entry, charts in self._claimed_by.items() if entry not in asked}
        return [Claim(entry, None) for entry in best_claims(unasked, [each.points for each in standings], AT_A_TIME)]

    @cached_property
    def _claimed_by(self) -> dict[Entry, frozenset[int]]:
        """Each natal claim that any candidate makes, with the numbers of those that do."""
        made = [set(self._library.matching(self._person.owner, each.chart.natal)) for each in self.candidates]
        claiming = (e for e in self._entries if e.rule.scope == Scope.BASE and e.version.claims)
        return {
            entry: charts
            for entry in claiming
            if not entry.condition.is_timing
            and (charts := frozenset(number for number, entries in enumerate(made) if entry in entries))
        }


def ranked(standings: list[Standing]) -> list[tuple[int, Standing]]:
    """The best first, each with its place. Equals share one."""
    best_first = sorted(standings, key=lambda each: -each.points)
    return [(1 + sum(other.points > each.points for other in standings), each) for each in best_first]


def in_the_running(standings: list[Standing]) -> int:
    most = max(each.points for each in standings)
    return sum(round(most - each.points, 1) < CLEAR_LEAD for each in standings)
