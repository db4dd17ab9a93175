import sys
from argparse import ArgumentParser
from typing import Any

from celery.beat import EmbeddedService
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from apps.common.startup import DatabaseCommand
from config.celery import app


class Command(DatabaseCommand):
    help = "Run a Celery worker on the Redis at REDIS_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, help="how many processes (default: 2)")
        parser.add_argument("--scheduler", action="store_true", help="run the scheduler too; one is enough")
        parser.add_argument(
            "--threads",
            action="store_true",
            default=sys.platform in ("win32", "darwin"),
            help="use threads, not processes, as it always does on Windows and macOS, where it cannot fork",
        )

    def handle(self, *args: Any, concurrency: int, scheduler: bool, threads: bool, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A separate worker needs REDIS_URL. Without Redis, `xuanji serve` runs its own.")
        connection.close()
        flags = [f"--concurrency={concurrency}", "--without-gossip", "--without-mingle", "--without-heartbeat"]
        if scheduler and threads:
            EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler).start()
        elif scheduler:
            flags += ["--beat", f"--scheduler={app.conf.beat_scheduler}"]
        app.worker_main(["worker", f"--pool={'threads' if threads else 'prefork'}", *flags])
