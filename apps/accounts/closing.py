"""Deleting an account."""

from axes.utils import reset as forget_failed_sign_ins
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from apps.accounts.models import User
from apps.common.text.messages import InputError, Message, gettext_noop

account_closing = Signal()  # sent with `user`, so that apps can remove what the cascade would leave


@transaction.atomic
def delete_account(user: User) -> None:
    """With all that it holds. Raises `InputError` for the last admin."""
    check_not_last_admin(user)
    account_closing.send(User, user=user)
    forget_failed_sign_ins(username=user.username)
    user.delete()


def check_not_last_admin(user: User) -> None:
    """Call it in the transaction that removes them, so that two admins cannot leave at once."""
    if list(_admins().select_for_update()) == [user]:
        text = gettext_noop("This is the only administrator. Make another one first.")
        raise InputError("account", Message(text), "last_admin")


def is_last_admin(user: User) -> bool:
    return list(_admins()) == [user]


def _admins() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("pk")
