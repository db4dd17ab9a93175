"""The open study's totals, on any page."""

from typing import Any

from django import template
from django.conf import settings

from apps.feedback.reports import finding
from apps.feedback.study.reports import Json, study_report
from apps.feedback.study.totals import PLANNED_PEOPLE

register = template.Library()


@register.inclusion_tag("feedback/study/figures.html")
def study_figures(study: Json) -> dict[str, Any]:
    return study | {"blind_finding": finding(study["blind"]), "planned_people": PLANNED_PEOPLE}


@register.inclusion_tag("feedback/study/panel.html")
def study_panel() -> dict[str, Any]:
    return {"study": study_report(), "is_open": settings.OPEN_STUDY}
