"""The totals of the timing test, on any page."""

from collections.abc import Mapping
from typing import Any

from django import template

from apps.accounts.authentication import viewer
from apps.feedback.evidence.timing import Totals
from apps.feedback.statistics.timing import timing_pools
from apps.feedback.timing_reports import timing_figures, timing_finding
from apps.rules.library.statistics import GUESTS_SEE_FROM

register = template.Library()


@register.simple_tag(takes_context=True)
def timing_cohorts(context: template.RequestContext) -> dict[str, Any]:
    """Each cohort's totals, and the `least` people of whom this reader is shown a figure."""
    pools = {cohort.value: totals for cohort, totals in timing_pools().items()}
    return {**pools, "least": 1 if viewer(context.request) else GUESTS_SEE_FROM}


@register.inclusion_tag("feedback/timing/totals.html")
def timing_totals(totals: Mapping[str, Totals], least: int = 1) -> dict[str, Any]:
    """By group. A group's figure is shown once `least` people are in it."""
    figures = timing_figures(totals, least)
    return figures | {"finding": timing_finding(figures["overall"])}
