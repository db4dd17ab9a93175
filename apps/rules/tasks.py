from celery import shared_task

from apps.common.nudges import nudge
from apps.rules.library.base_rates import count_some


@shared_task(name="rules.count_base_rates")
def count_base_rates() -> None:
    """The next batch goes to the back of the queue, behind any feedback that arrived meanwhile."""
    if count_some():
        nudge(count_base_rates)
