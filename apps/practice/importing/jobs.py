"""An import's course: read, previewed, then saved, one batch at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F
from django.utils import timezone
from django.utils.translation import get_language

from apps.accounts.models import User
from apps.charts.births.given import Context
from apps.charts.births.lists.reading import Upload
from apps.common.database.staging import StagedRows
from apps.common.text.languages import Language
from apps.practice.importing import batches
from apps.practice.importing.rows import CLIENT_LIST, read_row, stored_context
from apps.practice.models import ClientImport, ImportRow, Outcome, Stage

BATCH = 100
KEPT_FOR = timedelta(days=1)
NEW_CLIENTS = (Outcome.READY, Outcome.DOUBTFUL, Outcome.SIMILAR)
TO_SAVE = (*NEW_CLIENTS, Outcome.MERGING)
DONE_WITH = (Outcome.SAVED, Outcome.MERGED)
LEFT_OUT = (Outcome.AMBIGUOUS, Outcome.UNGENDERED, Outcome.FAULTY, Outcome.UNTICKED, Outcome.DUPLICATE)
_WAITING = {Stage.READING: (Outcome.UNREAD,), Stage.SAVING: TO_SAVE}


@dataclass(frozen=True, slots=True)
class Progress:
    """In rows, of the present stage."""

    done: int
    total: int


def start(
    owner: User,
    data: bytes,
    file_name: str,
    *,
    encoding: str = "utf-8",
    answers: Mapping[str, str] | None = None,
    place: str = "",
    options: Mapping[str, Any] | None = None,
    is_listed: bool = True,
) -> ClientImport:
    """Keep a file's rows, to be read by `advance`. Raises `InputError` for `file`, `encoding` or `city`.

    Unless it `is_listed`, it does not show among the account's unfinished imports.
    """
    context = Context(answers=answers or {}, language=Language.find(get_language() or ""), home=owner.home_place)
    births = CLIENT_LIST.read(Upload(data, file_name, encoding, place), context)
    job = ClientImport(
        owner=owner,
        file_name=file_name[-255:] if is_listed else "",
        header=births.header,
        columns=births.columns,
        other_sheets=births.other_sheets,
        place=place,
        context=stored_context(births.context),
        options=options or {},
    )
    rows = StagedRows(
        ImportRow, (ImportRow(job=job, number=number, cells=cells) for number, cells in births.rows.items())
    )
    with transaction.atomic():
        job.save()
        rows.write()
    return job


def advance(job: ClientImport) -> bool:
    """Do one batch, and say whether more is waiting. Rows are read before the database is locked."""
    job.refresh_from_db(fields=["stage", "step"])
    if job.stage not in _WAITING:
        return False
    stage = Stage(job.stage)
    found = (job.rows.filter(outcome=outcome).order_by("number")[: BATCH + 1] for outcome in _WAITING[stage])
    waiting = sorted((row for rows in found for row in rows), key=lambda row: row.number)
    batch = [(row, read_row(job, row)) for row in waiting[:BATCH]]
    has_more = len(waiting) > BATCH
    with transaction.atomic():
        following = Stage.PREVIEW if stage is Stage.READING else Stage.DONE
        if not move(job, stage if has_more else following, step=job.step):
            return True  # another worker did this batch, or a row was changed meanwhile
        (batches.judge if stage is Stage.READING else batches.save)(job, batch)
    return has_more


def finish_stage(job: ClientImport) -> None:
    while advance(job):
        pass


def confirm(job: ClientImport) -> None:
    move(job, Stage.SAVING, stage=Stage.PREVIEW)


def tally(job: ClientImport) -> dict[Outcome, int]:
    """The number of rows of each outcome that any has."""
    counts = dict(job.rows.values_list("outcome").annotate(rows=Count("pk")))
    return {outcome: counts[outcome] for outcome in Outcome if outcome in counts}


def count(counts: Mapping[Outcome, int], outcomes: tuple[Outcome, ...]) -> int:
    return sum(counts.get(outcome, 0) for outcome in outcomes)


def progress(job: ClientImport) -> Progress:
    counts = tally(job)
    if job.stage == Stage.READING:
        total = sum(counts.values())
        return Progress(total - counts.get(Outcome.UNREAD, 0), total)
    return Progress(count(counts, DONE_WITH), count(counts, DONE_WITH + TO_SAVE))


def move(job: ClientImport, to: Stage, **only_if: object) -> bool:
    """Whether it moved. In a transaction, that also locks the import."""
    jobs = ClientImport.objects.filter(pk=job.pk, **only_if)
    is_moved = bool(jobs.update(stage=to, step=F("step") + 1, touched_at=timezone.now()))
    if is_moved:
        job.stage = to
    return is_moved
