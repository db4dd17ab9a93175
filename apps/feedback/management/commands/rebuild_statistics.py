from typing import Any

from apps.common.startup import DatabaseCommand
from apps.feedback.statistics.recount import rebuild


class Command(DatabaseCommand):
    help = "Count every figure afresh from the stored feedback. It is safe to run beside a live server."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuild(self._report)
        self.stdout.write("The statistics are rebuilt.")

    def _report(self, stage: str, done: int, total: int) -> None:
        self.stdout.write(f"{done:,} of {total:,} {stage} ({done / total:.0%})")
        self.stdout.flush()
