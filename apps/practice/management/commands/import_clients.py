from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.accounts.users import find_user
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.forms.preferences import account_conventions
from apps.charts.forms.ziwei import options_from_fields
from apps.common.i18n import say
from apps.common.startup import DatabaseCommand
from apps.common.tables import MAX_BYTES
from apps.common.text.messages import InputError
from apps.practice.importing import jobs
from apps.practice.importing.preview import headings_into_notes, in_words
from apps.practice.models import ClientImport, Outcome


class Command(DatabaseCommand):
    help = "Import a CSV or XLSX list of clients, printing each row as it was read. It fails if any row cannot be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--user", required=True, help="the account that gets the clients")
        add("--dry-run", action="store_true", help="save nothing")
        add("--encoding", default="utf-8", help="of a CSV file, such as big5 or gb18030; by default utf-8")
        add("--city", default="", help="the place of birth where a row gives none; by default, China's time")
        for order in DateOrder:
            flag = f"--{order.replace('_', '-')}"
            add(flag, dest="order", action="store_const", const=order, help="how to read 03/04/1985")

    def handle(self, *args: Any, dry_run: bool, **given: Any) -> None:
        job = _start(**given)
        try:
            jobs.finish_stage(job)
            similar = [*job.rows.filter(outcome=Outcome.SIMILAR).order_by("number").values_list("number", flat=True)]
            if not dry_run:
                jobs.confirm(job)
                jobs.finish_stage(job)
            self._print_rows(job)
            counts = jobs.tally(job)
        finally:
            job.delete()
        if similar and not dry_run:
            numbers = ", ".join(map(str, similar))
            self.stdout.write(f"Rows imported though another client has the same name and date: {numbers}")
        summary = ", ".join(f"{Outcome(outcome).label}: {count}" for outcome, count in counts.items())
        self.stdout.write(f"{summary}.{' Nothing was saved.' if dry_run else ''}")
        if unread := counts.get(Outcome.FAULTY, 0) + counts.get(Outcome.AMBIGUOUS, 0):
            hint = " For dates in doubt, give --day-first or --month-first." if Outcome.AMBIGUOUS in counts else ""
            raise CommandError(f"Rows left out: {unread}. Correct them and run this again.{hint}")

    def _print_rows(self, job: ClientImport) -> None:
        if headings := headings_into_notes(job):
            self.stdout.write(f"Columns that go into the notes: {', '.join(headings)}")
        if job.other_sheets:
            self.stdout.write(f"Sheets that were not read: {', '.join(job.other_sheets)}")
        for row in job.rows.order_by("number"):
            words = in_words(job, row)
            read = [words.details.name, words.birth, *words.details.tags] if words.details else [words.written]
            outcome = " ".join([f"[{Outcome(row.outcome).label}]", *words.remarks])
            self.stdout.write(f"Row {row.number}: {' · '.join(read)} {outcome}")


def _start(file: Path, user: str, encoding: str, order: DateOrder | None, city: str, **_: Any) -> ClientImport:
    owner = find_user(user)
    if owner is None:
        raise CommandError(f"user: There is no user called “{user}”. Make one with `xuanji adduser`.")
    options = options_from_fields(account_conventions(owner))
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        return jobs.start(owner, data, "", encoding=encoding, order=order, place=city, options=options)
    except OSError as error:
        raise CommandError(f"file: {error.strerror}: {file}") from error
    except InputError as error:
        hint = " Give it with --encoding." if error.field == "encoding" else ""
        raise CommandError(f"{error.field}: {say(error.message)}{hint}") from error
