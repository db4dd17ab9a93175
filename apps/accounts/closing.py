"""Deleting an account."""

from time import monotonic

from axes.utils import reset as forget_failed_sign_ins
from celery import signature
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from apps.accounts.models import User
from apps.common.database.locks import delete_whole, giving_way, let_writers_in
from apps.common.nudges import nudge
from apps.common.text.messages import InputError, Message, gettext_noop

# Each is sent with `user`, in a transaction.
account_emptying = Signal()  # a receiver deletes one batch of what may be large, and returns whether it found any
account_closing = Signal()  # last, so that apps can remove what the cascade would leave

ERASING_TASK = "accounts.erase_closed"
_SECONDS_IN_A_REQUEST = 5


def delete_account(user: User) -> bool:
    """Shut it, and erase what it holds. False if a worker must finish. Raises `InputError` for the last admin."""
    with transaction.atomic():
        check_not_last_admin(user)
        forget_failed_sign_ins(username=user.username)
        User.objects.filter(pk=user.pk).update(is_active=False, is_closing=True)
    if not (is_erased := erase(user, _SECONDS_IN_A_REQUEST)):
        nudge(signature(ERASING_TASK))
    return is_erased


def erase(user: User, seconds: float) -> bool:
    """A batch at a time, for about that long. Returns whether the account is gone."""
    deadline = monotonic() + seconds
    while _erase_a_batch(user):
        let_writers_in()
        if monotonic() >= deadline:
            return False
    return True


@giving_way
def _erase_a_batch(user: User) -> bool:
    """Returns whether any is left."""
    account = User.objects.filter(pk=user.pk, is_closing=True)
    if not account.select_for_update():
        return False  # another process has finished
    if any(found for _, found in account_emptying.send(User, user=user)):
        return True
    account_closing.send(User, user=user)
    delete_whole(account)
    return False


def check_not_last_admin(user: User) -> None:
    """Call it in the transaction that removes them, so that two admins cannot leave at once."""
    if list(_admins().select_for_update()) == [user]:
        text = gettext_noop("This is the only administrator. Make another one first.")
        raise InputError("account", Message(text), "last_admin")


def is_last_admin(user: User) -> bool:
    return list(_admins()) == [user]


def _admins() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("pk")
