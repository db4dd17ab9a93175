"""An import's course: read, previewed, then saved, one batch at a time."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F
from django.utils import timezone

from apps.accounts.models import User
from apps.almanac.calendar.spellings import DateOrder
from apps.practice.importing import batches
from apps.practice.importing.rows import CLIENT_LIST, read_row
from apps.practice.models import ClientImport, ImportRow, Outcome, Stage

BATCH = 100
KEPT_FOR = timedelta(days=1)
_IMPORTABLE = (Outcome.READY, Outcome.SIMILAR)
_WAITING = {Stage.READING: (Outcome.UNREAD,), Stage.SAVING: _IMPORTABLE}


def start(
    owner: User,
    data: bytes,
    file_name: str,
    *,
    encoding: str = "utf-8",
    order: DateOrder | None = None,
    place: str = "",
    options: Mapping[str, Any] | None = None,
) -> ClientImport:
    """Keep a file's rows, to be read by `advance`. Raises `InputError` for `file`, `encoding` or `city`."""
    table = CLIENT_LIST.read(data, encoding, place)
    job = ClientImport(
        owner=owner,
        file_name=file_name[-255:],
        header=table.header,
        columns=table.columns,
        other_sheets=table.other_sheets,
        place=place,
        options=options or {},
    )
    rows = [
        ImportRow(job=job, number=number, cells=cells, date_order=order or "") for number, cells in table.rows.items()
    ]
    with transaction.atomic():
        job.save()
        ImportRow.objects.bulk_create(rows, batch_size=500)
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
        if not _move(job, stage if has_more else following, step=job.step):
            return True  # another worker did this batch
        (batches.judge if stage is Stage.READING else batches.save)(job, batch)
    return has_more


def finish_stage(job: ClientImport) -> None:
    while advance(job):
        pass


@transaction.atomic
def answer(job: ClientImport, order: DateOrder, number: int | None = None) -> None:
    """Say how to read the ambiguous date of one row, or of all that are still in doubt."""
    rows = job.rows.filter(outcome=Outcome.AMBIGUOUS)
    if _move(job, Stage.READING, stage=Stage.PREVIEW):
        (rows if number is None else rows.filter(number=number)).update(date_order=order, outcome=Outcome.UNREAD)


def confirm(job: ClientImport) -> None:
    _move(job, Stage.SAVING, stage=Stage.PREVIEW)


def tally(job: ClientImport) -> dict[str, int]:
    """The number of rows of each outcome that any has."""
    counts = dict(job.rows.values_list("outcome").annotate(rows=Count("pk")))
    return {outcome: counts[outcome] for outcome in Outcome if outcome in counts}


def importable(counts: Mapping[str, int]) -> int:
    return sum(counts.get(outcome, 0) for outcome in _IMPORTABLE)


def progress(job: ClientImport, counts: Mapping[str, int]) -> dict[str, int]:
    """How many rows of this stage are `done`, of its `total`."""
    if job.stage == Stage.READING:
        total = sum(counts.values())
        return {"done": total - counts.get(Outcome.UNREAD, 0), "total": total}
    done = counts.get(Outcome.SAVED, 0)
    return {"done": done, "total": done + importable(counts)}


def _move(job: ClientImport, to: Stage, **only_if: object) -> bool:
    jobs = ClientImport.objects.filter(pk=job.pk, **only_if)
    is_moved = bool(jobs.update(stage=to, step=F("step") + 1, touched_at=timezone.now()))
    if is_moved:
        job.stage = to
    return is_moved
