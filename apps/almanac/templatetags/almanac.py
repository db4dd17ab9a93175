"""Filters that name the parts of a day."""

from urllib.parse import urlencode

from django import template

from apps.almanac.days.japan import japanese_day
from apps.almanac.presenters import choosing, words

register = template.Library()
for _filter in (
    japanese_day,
    choosing.advice_rows,
    choosing.birth_years,
    choosing.everyday_verdicts,
    choosing.finding_name,
    choosing.japanese_notes,
    choosing.lucky_directions,
    choosing.verdict_line,
    choosing.verdict_name,
    choosing.year_and_age,
    words.deity_name,
    words.deity_verdict,
    words.difference_note,
    words.hour_deity_name,
    words.lunar_in_cell,
    words.lunar_in_full,
    words.lunar_span,
    words.month_heading,
    words.ruleset_name,
    words.ruleset_source,
):
    register.filter(_filter)


@register.simple_tag(takes_context=True)
def kept_choices(context: template.RequestContext) -> str:
    """The query that goes with the reader from tab to tab. A draft on trial does not."""
    query = context.request.GET
    keys = ("timezone",) if context.get("trial") else ("ruleset", "timezone")
    kept = {key: query[key] for key in keys if query.get(key)}
    return f"?{urlencode(kept)}" if kept else ""
