from fnmatch import fnmatchcase

from django import template
from django.urls import ResolverMatch, reverse

from apps.manual.contents import PARTS_BY_ROUTE
from apps.manual.guides import guide_address

register = template.Library()


@register.filter
def help_address(match: ResolverMatch | None) -> str:
    """The part of the help that explains this page, or else its contents."""
    for route, part in PARTS_BY_ROUTE.items():
        if match and fnmatchcase(match.view_name, route):
            return guide_address(*part.split("#"))
    return reverse("help")
