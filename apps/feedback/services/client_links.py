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
from apps.rules.models import Reading
from apps.rules.reading.presenters.json import language_of
from apps.rules.reading.services import ReadingRequest, read_casting
from apps.rules.reading.storing import store_reading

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
    """The link's own reading, by the rules that its owner reads. It is kept, so that the client's answers stay."""
    saved, shown, language = link.chart, link.reading, active_language()
    casting = recast(saved)
    made_by = (saved.birth_info, casting.chart.conventions.as_json(), language)
    if shown and (shown.birth_info, shown.conventions, language_of(shown.result)) == made_by:
        return shown
    found = read_casting(casting, ReadingRequest(language=language, detailed=True), saved.person.owner)
    with transaction.atomic():
        link.reading = reading = store_reading(saved, found)
        link.reading_shown_at = link.reading_shown_at or timezone.now()
        link.save(update_fields=["reading", "reading_shown_at"])
    return reading


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
