from typing import Any

from django import template

from apps.accounts.models import User
from apps.charts.services.people import people_of
from apps.charts.services.zone_corrections import ZoneCorrection
from apps.common.i18n import say

register = template.Library()


@register.inclusion_tag("charts/parts/zone_corrections.html")
def zone_corrections(owner: User) -> dict[str, Any]:
    """The people whose births an upgrade corrected, until their owner dismisses the list."""
    people = people_of(owner).filter(zone_correction__isnull=False).order_by("name_key")
    told = ((each, each.zone_correction) for each in people)
    return {"corrections": [(each, say(ZoneCorrection(**stored).message())) for each, stored in told if stored]}
