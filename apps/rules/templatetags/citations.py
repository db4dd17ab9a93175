from typing import Any

from django import template
from django.urls import reverse

from apps.accounts.authentication import viewer
from apps.rules.sources.full_text import sources_with_text
from apps.rules.sources.links import section_url

register = template.Library()
register.simple_tag(section_url)


@register.simple_tag(takes_context=True)
def cited_text_url(context: template.Context, source_id: str, locator: str) -> str:
    """Where this reader can open the cited section, or "". A page's citations share one query."""
    request: Any = context.get("request")
    if request is None or not source_id:
        return ""
    if not hasattr(request, "sources_with_text"):
        request.sources_with_text = set(sources_with_text(viewer(request)).values_list("pk", flat=True))
    if source_id not in request.sources_with_text:
        return ""
    return reverse("source-text", args=[source_id], query={"at": locator} if locator else None)
