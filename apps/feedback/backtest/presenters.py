"""Cases and their back-test, as a page's context."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from django.urls import reverse

from apps.charts.forms.ziwei import birth_fields, query_of
from apps.charts.services.ziwei import cast_stored
from apps.feedback.backtest.events import events_of
from apps.feedback.backtest.running import BackTest, Outcome, years_held
from apps.feedback.backtest.subjects import Bearing, Subject
from apps.feedback.models import Case
from apps.feedback.timing_reports import timing_figure


def case_row(case: Case, options: dict[str, str] | None = None) -> dict[str, Any]:
    casting = cast_stored(case.birth_info, options or {})
    return {
        "case": case,
        "chart": casting.chart,
        "time": birth_fields(casting)["time"],
        "chart_url": f"{reverse('cast')}?{query_of(casting)}",
        "events": [(event, None) for event in events_of(case)],
    }


def tested_row(subject: Subject, case: Case, outcome: Outcome) -> dict[str, Any]:
    row, events = case_row(case, {"algorithm_version": subject.preset.value}), events_of(case)
    judged = {"events": list(zip(events, outcome.events, strict=True))} if outcome.events else {}
    return row | judged | {"outcome": outcome, "years": list(_spans(years_held(subject, row["chart"], events)))}


def summary(result: BackTest) -> dict[str, Any]:
    tallies = {bearing.value: result.tally(bearing) for bearing in (Bearing.PREDICTED, Bearing.CONTRARY)}
    return {
        "total": len(result.outcomes),
        "left_out": len(result.outcomes) - result.counted,
        "tallies": [
            {
                "bearing": bearing,
                "inside": tally.inside,
                "expected": tally.expected,
                "is_as_on_decoys": tally.is_as_on_decoys,
            }
            | timing_figure(tally.totals, 1)
            for bearing, tally in tallies.items()
        ],
    }


def _spans(years: Iterable[int]) -> Iterator[str]:
    for _offset, run_of_years in groupby(enumerate(years), lambda pair: pair[1] - pair[0]):
        first, *rest = (year for _place, year in run_of_years)
        yield f"{first}–{rest[-1]}" if rest else str(first)
