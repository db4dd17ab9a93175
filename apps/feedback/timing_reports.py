"""The timing test's totals as JSON, from which its pages are drawn too."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from apps.common.i18n import label
from apps.feedback.evidence.timing import OVERALL, Totals
from apps.feedback.statistics.timing import timing_pools
from apps.rules.vocabulary import TESTED_FROM, Topic

Json = dict[str, Any]


def timing_report(least: int) -> Json:
    """By cohort. Marks come only from public rules, so every reader has the same people in it."""
    return {cohort.value: timing_figures(totals, least) for cohort, totals in timing_pools().items()}


def timing_rows(report: Json) -> Iterator[Json]:
    """Under the accuracy report's CSV headings. A sample is an event."""
    for cohort, figures in report.items():
        for figure in [{"id": OVERALL} | figures["overall"], *figures["topics"]] if figures["topics"] else []:
            lift = figure["lift"] or {}
            low, high = lift.get("interval") or (None, None)
            counts = {"kind": f"timing_{cohort}", "people_tested": figure["people"], "samples": figure["events"]}
            yield figure | counts | {"lift": lift.get("value"), "lift_low": low, "lift_high": high}


def timing_figures(totals: Mapping[str, Totals], least: int) -> Json:
    topics = [topic for topic in Topic if totals.get(topic, Totals()).people]
    return {
        "overall": timing_figure(totals.get(OVERALL, Totals()), least),
        "topics": [{"id": topic.value, "name": label(topic)} | timing_figure(totals[topic], least) for topic in topics],
    }


def timing_finding(figure: Json) -> str:
    interval = figure["lift"] and figure["lift"]["interval"]
    if not interval:
        return _("Too few people to say.")
    if interval[0] > 0:
        return _("So far, events fall in marked years more often on people’s own charts than on decoys.")
    if interval[1] < 0:
        return _("So far, events fall in marked years less often on people’s own charts than on decoys.")
    return _("So far, this cannot be told from chance: the interval includes zero.")


def timing_figure(totals: Totals, least: int) -> Json:
    """A few people's figures are too lumpy for Student's interval, so they get none."""
    lift = totals.people >= max(1, least) and {
        "value": totals.lift,
        "interval": totals.interval if totals.people >= TESTED_FROM else None,
        "own_rate": totals.own_rate,
        "control_rate": totals.decoy_rate,
    }
    return {"people": totals.people, "events": totals.events, "lift": lift or None}
