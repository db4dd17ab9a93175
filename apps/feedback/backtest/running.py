"""A rule or a topic against an expert's cases, and against each case's decoys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256

import orjson
from django.core.cache.backends.locmem import LocMemCache
from django.utils import timezone

from apps.accounts.models import User
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import luck_at
from apps.feedback.backtest.events import CaseEvent, events_of
from apps.feedback.backtest.subjects import Bearing, Subject
from apps.feedback.evidence.dates import Precision
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import DECOYS, Totals, decoys_of
from apps.feedback.models import Case, CaseVerdict
from apps.rules.models import RuleVersion
from apps.rules.reading.composer.spans import luck_in, year_span

_OLDEST = 100
# This process's last few back-tests, each as its outcomes by a digest of the case. They hold no birth.
_recent = LocMemCache("back-tests", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 24}})

Period = tuple[int, date | None]  # one of a chart's years, and for a monthly rule a day in it


@dataclass(frozen=True, slots=True)
class Judged:
    """One event. `period` is None if it is dated too roughly, and `decoy_share` is None unless it is counted."""

    bearing: Bearing
    period: Period | None
    holds: bool = False
    decoy_share: float | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of one case. `events` are in its order. `decoy_share` is of its decoys that a natal rule matches."""

    is_match: bool
    events: Sequence[Judged] = ()
    decoy_share: float = 0

    @property
    def is_counted(self) -> bool:
        return any(each.decoy_share is not None for each in self.events)

    def pairs(self, bearing: Bearing) -> list[tuple[bool, float]]:
        """Whether it held, and on what share of the decoys. A period counts once, however many events fall in it."""
        counted = (each for each in self.events if each.bearing is bearing)
        by_period = {each.period: (each.holds, each.decoy_share) for each in counted if each.decoy_share is not None}
        return list(by_period.values())


@dataclass(frozen=True, slots=True)
class Tally:
    """Of the events of one bearing: in how many it held, and in how many it would have on decoys."""

    totals: Totals
    inside: int
    expected: float
    is_as_on_decoys: bool  # at every event, all the decoys did as the case did


@dataclass(frozen=True)
class BackTest:
    outcomes: Sequence[tuple[Case, Outcome]]

    @cached_property
    def listed(self) -> list[tuple[Case, Outcome]]:
        """The counted first. One that it never matches is among them, or its misses would be hidden."""
        shown = (each for each in self.outcomes if each[1].is_match or each[1].is_counted)
        return sorted(shown, key=lambda each: not each[1].is_counted)

    @property
    def matched(self) -> int:
        return sum(outcome.is_match for _, outcome in self.outcomes)

    @property
    def matched_on_decoys(self) -> float:
        return sum(outcome.decoy_share for _, outcome in self.outcomes)

    @property
    def counted(self) -> int:
        return sum(outcome.is_counted for _, outcome in self.outcomes)

    def tally(self, bearing: Bearing) -> Tally:
        totals, every = Totals(), []
        for _, outcome in self.outcomes:
            if pairs := outcome.pairs(bearing):
                totals = totals.plus(Totals.of(pairs))
                every += pairs
        inside, expected = sum(holds for holds, _ in every), sum(share for _, share in every)
        return Tally(totals, inside, expected, all(holds == share for holds, share in every))


def back_test(subject: Subject, expert: User) -> BackTest:
    """Only the cases that have changed since its last page are worked out again."""
    key = _digest(expert.pk, subject.key, timezone.localdate().year)
    cases = [(case, _digest(case.birth_info, case.events)) for case in expert.cases.all()]
    known: dict[str, Outcome] = _recent.get(key, {})
    outcomes = {digest: known.get(digest) or _outcome(subject, case) for case, digest in cases}
    if outcomes.keys() != known.keys():
        _recent.set(key, outcomes)
    return BackTest([(case, outcomes[digest]) for case, digest in cases])


def years_held(subject: Subject, chart: Chart, events: Sequence[CaseEvent]) -> Iterator[int]:
    """Up to the last event; with none, up to this year. A natal rule has none, nor has a monthly one."""
    if subject.is_timing and not subject.is_monthly:
        born = chart.moment.clock.date()
        so_far = min(timezone.localdate().year, born.year + _OLDEST)
        last = max((chart.luck(event.when.day).year for event in events), default=so_far)
        yield from (year for year in range(chart.luck(born).year, last + 1) if _holds(subject, chart, (year, None)))


def give_verdict(case: Case, version: RuleVersion, fit: Fit) -> None:
    CaseVerdict.objects.update_or_create(case=case, version=version, defaults={"fit": fit})


def verdicts_on(version_id: int | None, expert: User) -> dict[int, str]:
    """By case."""
    return dict(CaseVerdict.objects.filter(version=version_id, case__owner=expert).values_list("case", "fit"))


def rate_of(verdicts: dict[int, str]) -> Rate:
    counts = Counter(verdicts.values())
    return Rate(counts[Fit.MATCH], counts[Fit.MATCH] + counts[Fit.MISS])


def _outcome(subject: Subject, case: Case) -> Outcome:
    chart, events = cast_stored(case.birth_info, {"algorithm_version": subject.preset}).chart, events_of(case)
    if not subject.is_timing:
        matching = sum(subject.holds(decoy.natal, None) for decoy in decoys_of(chart))
        return Outcome(subject.holds(chart.natal, None), decoy_share=matching / DECOYS)
    judged = list(_judged(subject, chart, events))
    return Outcome(any(each.holds for each in judged) or any(years_held(subject, chart, events)), judged)


def _judged(subject: Subject, chart: Chart, events: Sequence[CaseEvent]) -> Iterator[Judged]:
    decoys: list[Chart] = []
    for event in events:
        bearing = subject.bearing(event) if subject.bearing else Bearing.UNRELATED
        if subject.is_monthly and event.when.precision is Precision.YEAR:
            yield Judged(bearing, None)
            continue
        period, share = (chart.luck(event.when.day).year, event.when.day if subject.is_monthly else None), None
        if bearing is not Bearing.UNRELATED:
            decoys = decoys or decoys_of(chart)
            share = sum(_holds(subject, decoy, period) for decoy in decoys) / DECOYS
        yield Judged(bearing, period, _holds(subject, chart, period), share)


def _holds(subject: Subject, chart: Chart, period: Period) -> bool:
    year, day = period
    luck = luck_at(chart.natal, chart.counted_lunar, chart.moment_of(day)) if day else None
    return subject.holds(chart.natal, luck or luck_in(chart, year_span(chart, year)))


def _digest(*parts: object) -> str:
    return sha256(orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)).hexdigest()
