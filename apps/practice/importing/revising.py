"""Changing rows in the preview: answering, correcting and unticking.

Each leaves the rows that it affects unread, for `jobs.advance` to judge again. A row that was left out can be
changed after the rest were saved, which brings the preview back.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q

from apps.charts.births.lists.cells import storable
from apps.charts.births.questions import Doubt
from apps.common.errors import NotFoundError
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.practice.importing import jobs
from apps.practice.models import ClientImport, ImportRow, Outcome, Stage

_OF_THE_FILE = (Doubt.ORDER, Doubt.ERA)
_SETTLED = (*jobs.DONE_WITH, Outcome.UNTICKED)


def answer_all(job: ClientImport, question: Doubt, choice: str) -> None:
    """For every row that still asks it. The order also narrows a date such as 07/08/01, which asks more."""
    asking = Q(asks=question) | Q(outcome=Outcome.AMBIGUOUS) if question is Doubt.ORDER else Q(asks=question)
    with _revising(job):
        rows = job.rows.filter(asking).exclude(outcome__in=jobs.DONE_WITH)
        _answer([row for row in rows if row.asks == question or question not in row.answers], question, choice)


def answer_row(job: ClientImport, number: int, question: Doubt, choice: str) -> None:
    """An answer about a place is also for the other rows that name it."""
    with _revising(job):
        row = _open_row(job, number)
        is_shared = question is Doubt.PLACE and row.asks.startswith(Doubt.PLACE)
        _answer(list(job.rows.filter(asks=row.asks)) if is_shared else [row], question, choice)
        _judge_again(job, row)


def correct(job: ClientImport, number: int, cells: Mapping[int, str], added: Mapping[str, str]) -> None:
    """`cells` are by their place in the row; `added` are for columns that the list lacks."""
    with _revising(job):
        row = _open_row(job, number)
        for place, text in cells.items():
            row.cells[place] = storable(text)
        row.added |= {column: str(storable(text)) for column, text in added.items()}
        changed = {*added, *(job.columns[place] for place in cells)}
        if changed - {"name", "gender", "tags", "notes"}:
            row.answers = {question: choice for question, choice in row.answers.items() if question in _OF_THE_FILE}
        row.save(update_fields=["cells", "added", "answers"])
        _judge_again(job, row, Outcome.UNREAD)


def give_gender(job: ClientImport, number: int, gender: str) -> None:
    if "gender" in job.columns:
        correct(job, number, {job.columns.index("gender"): gender}, {})
    else:
        correct(job, number, {}, {"gender": gender})


def tick(job: ClientImport, number: int, *, is_ticked: bool) -> None:
    with _revising(job):
        _judge_again(job, _open_row(job, number), Outcome.UNREAD if is_ticked else Outcome.UNTICKED)


@contextmanager
def _revising(job: ClientImport) -> Iterator[None]:
    with transaction.atomic():
        if not jobs.move(job, Stage.READING, stage__in=(Stage.READING, Stage.PREVIEW, Stage.DONE)):
            raise InputError("number", Message(gettext_noop("The clients are being saved. Try again afterwards.")))
        yield


def _open_row(job: ClientImport, number: int) -> ImportRow:
    if row := job.rows.filter(number=number).exclude(outcome__in=jobs.DONE_WITH).first():
        return row
    raise NotFoundError("number", Message(gettext_noop("That row is already imported. Correct the client's file.")))


def _answer(rows: list[ImportRow], question: Doubt, choice: str) -> None:
    for row in rows:
        row.answers[question] = choice
        row.outcome, row.asks = row.outcome if row.outcome in _SETTLED else Outcome.UNREAD, ""
    fields = ["answers", "outcome", "asks"]
    ImportRow.objects.bulk_create(rows, 500, update_conflicts=True, update_fields=fields, unique_fields=["id"])


def _judge_again(job: ClientImport, row: ImportRow, outcome: Outcome | None = None) -> None:
    """Rows of the same name and date were judged against it, so they are judged again too."""
    if row.likeness:
        job.rows.filter(likeness=row.likeness).exclude(outcome__in=_SETTLED).update(outcome=Outcome.UNREAD, likeness="")
    if outcome:
        job.rows.filter(pk=row.pk).update(outcome=outcome, likeness="", person_id=None)
