from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command

from apps.common.backups.restoring import restore
from apps.common.backups.saving import back_up_before
from apps.common.startup import plain_errors, sole_starter


class Command(BaseCommand):
    help = "Load a backup. A database that has users needs --replace."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="replace all stored data, after backing it up; stop Xuanji first"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with plain_errors(), sole_starter():
            if replace:
                self.stdout.write(f"The present data is kept in {back_up_before('restore')}.")
            rows = restore(file, replace=replace)
            call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored {rows:,} rows from {file}.")
