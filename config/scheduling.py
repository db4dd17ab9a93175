from typing import Any

from celery.beat import ScheduleEntry, Scheduler

MOST_WAITING = 100


class SweepScheduler(Scheduler):
    """Sends nothing while the queue is long. A sweep finds its work in the database, so a skipped one loses none."""

    def apply_async(self, entry: ScheduleEntry, *args: Any, **options: Any) -> Any:
        with self.app.connection_for_write() as broker:
            waiting = broker.default_channel.queue_declare(self.app.conf.task_default_queue).message_count
        return super().apply_async(entry, *args, **options) if waiting < MOST_WAITING else None
