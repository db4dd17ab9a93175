"""A source's attached text, a section at a time."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account
from apps.rules.sources.full_text import outline_of, sources_with_text


@never_cache
@login_required
@require_safe
def source_text(request: HttpRequest, pk: str, number: int | None = None) -> HttpResponse:
    """The section with this number, or else the one that the locator `?at=` names."""
    source = get_object_or_404(sources_with_text(account(request)), pk=pk)
    outline, locator = outline_of(source.full_text), request.GET.get("at", "")[:200]
    if number is not None and number >= len(outline.sections):
        raise Http404
    section, is_found = outline.locate(locator) if number is None else (outline.sections[number], True)
    is_whole = not any(child.children for child in section.children) and section.parent is not None
    context = {
        "source": source,
        "section": section,
        "lost_locator": "" if is_found else locator,
        "text": mark_safe(outline.html(section, with_children=is_whole)),
        "previous": outline.sections[section.number - 1] if section.number > 1 else None,
        "next": next((later for later in outline.sections[1:] if later.start >= section.end), None),
    }
    return render(request, "rules/source_text.html", context)
