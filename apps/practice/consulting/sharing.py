"""A report's link, and what it may show. Whoever holds one is a stranger to its author's private material."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

from django.core.signing import BadSignature, Signer
from django.utils import timezone

from apps.accounts.models import User
from apps.common.i18n import bilingual
from apps.feedback.models import ClientLink
from apps.practice.consulting.paragraphs import Paragraph
from apps.practice.models import Report
from apps.rules.library.cache import current_library
from apps.rules.library.clients import shown_to_clients
from apps.rules.library.patterns import patterns_for
from apps.rules.models import Rule
from apps.rules.vocabulary import State, Visibility

LINK_DAYS = 90


def open_link(report: Report) -> None:
    """A link that is open keeps its address, and lasts longer."""
    expiry = timezone.now() + timedelta(days=LINK_DAYS)
    row = Report.objects.filter(pk=report.pk)
    if not row.filter(link_expires_at__gt=timezone.now()).update(link_expires_at=expiry):
        row.update(link_id=uuid4(), link_expires_at=expiry)


def close_link(report: Report) -> None:
    Report.objects.filter(pk=report.pk).update(link_id=None, link_expires_at=None)


def token_of(report: Report) -> str | None:
    """It is signed, so that the database alone does not give it."""
    if report.link_id and report.link_expires_at and report.link_expires_at > timezone.now():
        return _signer().sign(report.link_id.hex)
    return None


def linked_report(token: str) -> Report | None:
    try:
        link_id = _signer().unsign(token)
    except BadSignature:
        return None
    live = Report.objects.filter(link_expires_at__gt=timezone.now(), consultation__person__owner__is_active=True)
    return live.filter(link_id=link_id).select_related("consultation__person__owner").first()


def note_opened(report: Report) -> None:
    """A client who has read the report is no longer blind on the client links that they hold."""
    links = ClientLink.objects.filter(chart__person=report.consultation.person, reading_shown_at=None)
    if links.exists():
        links.update(reading_shown_at=timezone.now())


def for_client(paragraphs: Sequence[Paragraph], owner: User) -> list[Paragraph]:
    """Without the sentences of any rule or pattern that a client link would not show today.

    A rewording may still hold a private rule's words, so it goes whole. One of a rule that was only retired stays.
    """
    used = {pk for each in paragraphs for pk in (*each.offer.rule_ids, *each.own_rule_ids)}
    withheld = used - shown_to_clients(owner, current_library())
    retired = Rule.objects.filter(pk__in=withheld, state=State.RETIRED).exclude(visibility=Visibility.PRIVATE)
    secret = withheld - set(retired.values_list("pk", flat=True))
    public = patterns_for(None)
    patterns = [bilingual(each.name_zh, each.name_en) for pk, each in patterns_for(owner).items() if pk not in public]

    def names_a_pattern(text: str) -> bool:
        return any(name in text for name in patterns)

    shown = []
    for each in paragraphs:
        if each.own_text:
            keeps_its_title = each.offer.group is None or secret.isdisjoint(each.offer.rule_ids)
            is_safe = secret.isdisjoint(each.own_rule_ids) and not (
                each.own_rule_ids and names_a_pattern(each.own_text)
            )
            shown += [each] if is_safe and keeps_its_title else []
            continue
        said = [
            (text, rule)
            for text, rule in each.offer.sentences
            if (rule not in withheld if rule else not names_a_pattern(text))
        ]
        if said or not each.offer.sentences:
            shown.append(replace(each, offer=replace(each.offer, sentences=said)) if each.offer.sentences else each)
    return shown


def _signer() -> Signer:
    return Signer(salt="report link", sep=".")
