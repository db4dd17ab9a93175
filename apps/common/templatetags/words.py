"""Filters that every template has: `{{ star|word }}`, `{{ star.zh|in_script }}`, `{{ zh|bilingual:en }}`."""

from django import template

from apps.common import i18n

register = template.Library()
register.filter("word", i18n.word)
register.filter("in_script", i18n.in_script)
register.filter("bilingual", i18n.bilingual)
register.filter("percent", i18n.percent)


@register.filter
def share(part: float) -> str:
    """A percentage with enough digits that a rare thing never reads as 0%."""
    return f"{part:.1%}" if part >= 0.001 or not part else f"{part * 100:.2g}%"
