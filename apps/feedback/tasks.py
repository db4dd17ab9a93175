from time import sleep

from celery import shared_task

from apps.feedback.statistics.queue import RECOUNT_TASK, oldest_pending_age
from apps.feedback.statistics.recount import count_pending, keep_up

_GATHERING_SECONDS = 0.3


@shared_task(name=RECOUNT_TASK)
def recount() -> None:
    """Both the nudge and the sweep. It lets a burst gather first, so that its rules are counted once."""
    if (age := oldest_pending_age()) is not None:
        sleep(min(max(0, _GATHERING_SECONDS - age.total_seconds()), _GATHERING_SECONDS))
        count_pending()


@shared_task(name="feedback.upkeep")
def upkeep() -> None:
    keep_up()
