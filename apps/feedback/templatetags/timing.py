"""The totals of the timing test, on any page."""

from django import template

from apps.feedback.timing_reports import Json, timing_finding

register = template.Library()


@register.inclusion_tag("feedback/timing/totals.html")
def timing_cohort(figures: Json) -> Json:
    return figures | {"finding": timing_finding(figures["overall"])}
