"""The totals of the timing test, on any page."""

from collections.abc import Mapping
from typing import Any

from django import template

from apps.feedback.evidence.timing import Totals
from apps.feedback.timing_reports import timing_figures, timing_finding

register = template.Library()


@register.inclusion_tag("feedback/timing/totals.html")
def timing_totals(totals: Mapping[str, Totals], least: int = 1) -> dict[str, Any]:
    """By group. A group's figure is shown once `least` people are in it."""
    return timing_cohort(timing_figures(totals, least))


@register.inclusion_tag("feedback/timing/totals.html")
def timing_cohort(figures: dict[str, Any]) -> dict[str, Any]:
    """The same, from a cohort of the accuracy report."""
    return figures | {"finding": timing_finding(figures["overall"])}
