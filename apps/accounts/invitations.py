"""Links with which one person makes one account."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.accounts.models import Invitation, Role, User
from apps.accounts.users import digest_of
from apps.common.text.messages import InputError, Message, gettext_noop

LAPSED = Message(gettext_noop("This invitation was used, withdrawn or has expired. Ask for a new one."))


def invite(by: User, note: str, role: str) -> str:
    """The link's secret. It cannot be shown again."""
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    secret, expiry = secrets.token_urlsafe(24), timezone.now() + timedelta(days=settings.INVITATION_DAYS)
    Invitation.objects.create(invited_by=by, note=note, role=role, digest=digest_of(secret), expires_at=expiry)
    return secret


def open_invitations() -> QuerySet[Invitation]:
    """Those that have not expired, and whose maker is still an active admin."""
    return Invitation.objects.filter(
        expires_at__gt=timezone.now(), invited_by__is_superuser=True, invited_by__is_active=True
    )


def find_invitation(secret: str) -> Invitation | None:
    return open_invitations().filter(digest=digest_of(secret)).first()


def role_given(invitation: Invitation | None) -> Role:
    return Role(invitation.role) if invitation else Role.PRACTITIONER


@transaction.atomic
def admit(user: User, invitation: Invitation | None) -> User:
    """Save a new user, and use up their invitation. Raises `InputError` if another just took it, or the name."""
    if invitation and not invitation.delete()[0]:
        raise InputError("invitation", LAPSED, "lapsed")
    user.role = role_given(invitation)
    try:
        user.save()
    except IntegrityError:
        raise InputError("username", Message(gettext_noop("Someone has just taken this name.")), "unique") from None
    return user
