from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.accounts.users import find_user
from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.questions import Doubt
from apps.charts.forms.preferences import account_conventions
from apps.charts.forms.ziwei import options_from_fields
from apps.common.i18n import say
from apps.common.startup import DatabaseCommand
from apps.common.tables import MAX_BYTES
from apps.common.text.messages import InputError
from apps.practice.importing import jobs, preview
from apps.practice.models import ClientImport, Outcome

_UNSETTLED = (Outcome.FAULTY, Outcome.AMBIGUOUS, Outcome.UNGENDERED)
_FLAGGED = {
    Outcome.SIMILAR: "Rows imported though another client has the same name and date",
    Outcome.DOUBTFUL: "Rows imported whose hour depends on an assumed or rough place",
}
_HINTS = {
    Doubt.ORDER: "For dates in doubt, give --day-first or --month-first.",
    Doubt.ERA: "For years of two digits, give --era.",
}


class Command(DatabaseCommand):
    help = "Import a list of clients, printing each row as it was read. It fails if any row cannot be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, help="XLSX, CSV, vCard, Google Contacts, or text exported by 文墨天機")
        add("--user", required=True, help="the account that gets the clients")
        add("--dry-run", action="store_true", help="save nothing")
        add("--encoding", default="utf-8", help="of a text file, such as big5 or gb18030; by default utf-8")
        add("--city", default="", help="the place of birth where a row gives none; by default, the home place's time")
        add("--era", choices=["minguo", "western", "showa", "heisei"], help="how to read the year of 74/3/15")
        for order in DateOrder:
            flag = f"--{order.replace('_', '-')}"
            add(flag, dest="order", action="store_const", const=order, help="how to read 03/04/1985")

    def handle(self, *args: Any, dry_run: bool, **given: Any) -> None:
        job = _start(**given)
        try:
            jobs.finish_stage(job)
            flagged = [*job.rows.filter(outcome__in=_FLAGGED).order_by("number").values_list("outcome", "number")]
            if not dry_run:
                jobs.confirm(job)
                jobs.finish_stage(job)
            self._print_rows(job)
            summary = preview.summary(job)
        finally:
            job.delete()
        for flag, words in _FLAGGED.items():
            if not dry_run and (numbers := [str(number) for outcome, number in flagged if outcome == flag]):
                self.stdout.write(f"{words}: {', '.join(numbers)}")
        counts = ", ".join(f"{outcome.label}: {count}" for outcome, count in summary.counts.items())
        self.stdout.write(f"{counts}.{' Nothing was saved.' if dry_run else ''}")
        if unsettled := jobs.count(summary.counts, _UNSETTLED):
            hints = [_HINTS[Doubt(question.id)] for question in summary.questions]
            raise CommandError(" ".join([f"Rows left out: {unsettled}. Correct them and run this again.", *hints]))

    def _print_rows(self, job: ClientImport) -> None:
        if headings := preview.headings_into_notes(job):
            self.stdout.write(f"Columns that go into the notes: {', '.join(headings)}")
        if job.other_sheets:
            self.stdout.write(f"Sheets that were not read: {', '.join(job.other_sheets)}")
        for words in preview.all_in_words(job):
            details = words.read.details
            read = [details.name, words.birth, *details.tags] if details else [words.written]
            outcome = " ".join([f"[{Outcome(words.row.outcome).label}]", *words.problems(), *words.remarks])
            self.stdout.write(f"Row {words.row.number}: {' · '.join(read)} {outcome}")


def _start(file: Path, user: str, encoding: str, city: str, **given: Any) -> ClientImport:
    owner = find_user(user)
    if owner is None:
        raise CommandError(f"user: There is no user called “{user}”. Make one with `xuanji adduser`.")
    options = options_from_fields(account_conventions(owner))
    answers = {question.value: str(given[question]) for question in _HINTS if given[question]}
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
        return jobs.start(
            owner, data, file.name, encoding=encoding, answers=answers, place=city, options=options, is_listed=False
        )
    except OSError as error:
        raise CommandError(f"file: {error.strerror}: {file}") from error
    except InputError as error:
        hint = " Give it with --encoding." if error.field == "encoding" else ""
        raise CommandError(f"{error.field}: {say(error.message)}{hint}") from error
