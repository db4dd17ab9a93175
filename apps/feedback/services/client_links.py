"""Client links: making, finding and revoking them, and the reading that one shows."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

from apps.charts.models import SavedChart
from apps.charts.services.people import recast
from apps.common.i18n import active_language
from apps.feedback.models import ClientLink
from apps.rules.library.cache import current_library
from apps.rules.library.clients import shown_to_clients
from apps.rules.models import Reading
from apps.rules.reading.selection import Wishes
from apps.rules.reading.services import ReadingRequest, read_casting
from apps.rules.reading.storing import store_unless_repeated

USUAL_DAYS = 14
MOST_DAYS = 90


def create_link(saved: SavedChart, days: int = USUAL_DAYS) -> str:
    """The new link's token. It cannot be shown again."""
    token = secrets.token_urlsafe(24)
    saved.links.create(digest=_digest(token), expires_at=timezone.now() + timedelta(days=days))
    return token


def live_link(token: str) -> ClientLink | None:
    links = ClientLink.objects.filter(digest=_digest(token), chart__person__owner__is_active=True)
    link = links.select_related("chart__person__owner").first()
    return link if link and link.is_live else None


def revoke_link(link: ClientLink) -> None:
    ClientLink.objects.filter(pk=link.pk, revoked_at=None).update(revoked_at=timezone.now())


def show_reading(link: ClientLink) -> Reading:
    """By the rules that its owner may show today: a stored reading keeps its words, and a link must not."""
    request = ReadingRequest(language=active_language(), detailed=True, wishes=Wishes(for_client=True))
    found = read_casting(recast(link.chart), request, link.chart.person.owner)
    with transaction.atomic():
        reading = store_unless_repeated(link.chart, found, among=link.readings.all())
        if reading.pk != link.reading_id:
            link.readings.add(reading)
            link.reading, link.reading_shown_at = reading, link.reading_shown_at or timezone.now()
            link.save(update_fields=["reading", "reading_shown_at"])
    return reading


def may_show(link: ClientLink, rule_id: str) -> bool:
    return rule_id in shown_to_clients(link.chart.person.owner, current_library())


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
