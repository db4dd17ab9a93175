from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from apps.common.backups.saving import back_up
from apps.common.startup import plain_errors


class Command(BaseCommand):
    help = "Write all stored data to one file. The server can keep running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        with plain_errors():
            rows = back_up(file)
        self.stdout.write(f"Wrote {rows:,} rows to {file.resolve()}.")
        if not rows:
            self.stdout.write(f"Nothing is stored yet. The data folder is {settings.DATA_DIR}.")
