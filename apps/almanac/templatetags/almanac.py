"""Filters that name the parts of a day."""

from urllib.parse import urlencode

from django import template

from apps.almanac.presenters import words

register = template.Library()
for _filter in (
    words.deity_name,
    words.deity_verdict,
    words.difference_note,
    words.lunar_in_cell,
    words.lunar_in_full,
    words.lunar_name,
    words.month_heading,
    words.ruleset_name,
):
    register.filter(_filter)


@register.simple_tag(takes_context=True)
def kept_choices(context: template.RequestContext) -> str:
    """The query that goes with the reader from tab to tab."""
    query = context.request.GET
    kept = {key: query[key] for key in ("ruleset", "timezone") if query.get(key)}
    return f"?{urlencode(kept)}" if kept else ""
