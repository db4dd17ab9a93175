"""Filters that name the parts of a day."""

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
