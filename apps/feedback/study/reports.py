"""The study's figures as JSON, from which its pages are drawn too. Only the number of visitors is up to the minute."""

from collections.abc import Iterator
from typing import Any

from apps.feedback.evidence.pooling import Sums
from apps.feedback.models import StudyTotals
from apps.feedback.study.totals import BATCH, Figures
from apps.feedback.timing_reports import timing_figures
from apps.rules.library.cache import current_library
from apps.rules.models.rules import for_reader

Json = dict[str, Any]


def study_report(*, by_rule: bool = False) -> Json:
    row = StudyTotals.objects.first() or StudyTotals()
    shown, planned = Figures(row.shown), Figures(row.planned)
    report = {
        "people": Figures(row.running).people,
        "blind": _blind(shown.blind),
        "timing": timing_figures(shown.timing, BATCH),
        "planned": {"blind": _blind(planned.blind), "timing": timing_figures(planned.timing, BATCH)["overall"]},
    }
    return report | {"rules": list(_rules(shown))} if by_rule else report


def _blind(sums: Sums) -> Json:
    lift = sums.tested and {
        "value": sums.lift,
        "interval": sums.lift_interval,
        "own_rate": sums.own_rate,
        "control_rate": sums.own_rate - sums.lift,
    }
    return {"people_tested": sums.tested, "lift": lift or None}


def _rules(shown: Figures) -> Iterator[Json]:
    """The public rules whose current version has answers in both halves."""
    for entry in current_library().entries:
        if entry.rule.is_readable_by(None) and (arms := shown.arms(entry.version.pk)).lift is not None:
            sizes = {"own_answers": arms.own.size, "control_answers": arms.control.size}
            yield {
                "id": entry.id,
                "name": for_reader(entry.rule.titles) or entry.id,
                "version": entry.version.number,
                "lift": {"value": arms.lift, "interval": arms.interval, **sizes},
            }
