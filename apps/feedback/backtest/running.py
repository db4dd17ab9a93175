"""One rule against an expert's cases."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.utils import timezone

from apps.accounts.models import User
from apps.charts.conditions.condition import Condition
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.chart import Chart
from apps.feedback.evidence.events import Event, EventFigure, Prediction, years_of_life
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Case, CaseVerdict
from apps.rules.library.validation import parse_condition
from apps.rules.models import Rule, RuleVersion

_OLDEST = 100


@dataclass(frozen=True, slots=True)
class Match:
    """`years` are those in which a timing rule holds, and `inside` the case's events that fell in them."""

    case: Case
    years: list[int] = field(default_factory=list)
    inside: list[dict[str, Any]] = field(default_factory=list)
    figure: EventFigure = field(default_factory=EventFigure)


@dataclass(frozen=True, slots=True)
class BackTest:
    """`figure` is None unless the rule predicts an event."""

    condition: Condition
    total: int
    matches: list[Match]
    figure: EventFigure | None


def back_test(rule: Rule, expert: User) -> BackTest:
    """Each case is cast under the preset of the rule's school."""
    condition, cases = parse_condition(rule.condition), list(expert.cases.all())
    prediction, options = (
        Prediction(condition, rule.event_type, rule.event_valence),
        {"algorithm_version": rule.school.preset},
    )
    found = (_match(prediction, case, cast_stored(case.birth_info, options).chart) for case in cases)
    matches = [match for match in found if match]
    figure = sum((match.figure for match in matches), EventFigure())
    return BackTest(condition, len(cases), matches, figure if rule.event_type and condition.is_timing else None)


def give_verdict(case: Case, version: RuleVersion, fit: Fit) -> None:
    CaseVerdict.objects.update_or_create(case=case, version=version, defaults={"fit": fit})


def verdicts_on(version_id: int | None, expert: User) -> dict[int, str]:
    """By case."""
    return dict(CaseVerdict.objects.filter(version=version_id, case__owner=expert).values_list("case", "fit"))


def rate_of(verdicts: dict[int, str]) -> Rate:
    counts = Counter(verdicts.values())
    return Rate(counts[Fit.MATCH], counts[Fit.MATCH] + counts[Fit.MISS])


def _match(prediction: Prediction, case: Case, chart: Chart) -> Match | None:
    """A life is searched up to its last event, as for live feedback; with none, up to this year."""
    condition = prediction.condition
    if not condition.is_timing:
        return Match(case) if condition.matches(chart.natal) else None
    events = [Event(event["type"], event["valence"], date.fromisoformat(event["day"])) for event in case.events]
    year_of = {event: chart.luck(event.day).year for event in events}
    last = max(year_of.values(), default=min(timezone.localdate().year, chart.moment.clock.year + _OLDEST))
    life = years_of_life(chart, last)
    years = [luck.year for luck in life if condition.matches(chart.natal, luck)]
    if not years:
        return None
    inside = [stored for stored, event in zip(case.events, events, strict=True) if year_of[event] in years]
    if not any(event.type == prediction.type for event in events):
        return Match(case, years, inside)
    return Match(case, years, inside, prediction.figure(year_of, set(years), len(life)))
