from celery import shared_task

from apps.accounts.closing import ERASING_TASK, erase
from apps.accounts.models import User
from apps.common.nudges import nudge


@shared_task(name=ERASING_TASK)
def erase_closed() -> None:
    """Both the nudge and the sweep. After a second it goes to the back of the queue."""
    if (user := User.objects.filter(is_closing=True).order_by("?").first()) and not erase(user, seconds=1):
        nudge(erase_closed)
