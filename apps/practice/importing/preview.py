"""An import in words: how each row was read, and what became of it. Pages and the command show the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.charts.births.lists.cells import usual_heading
from apps.charts.births.questions import Doubt, Question
from apps.charts.presenters.ziwei.words import lunar_date
from apps.common.i18n import label, say
from apps.common.text.messages import InputError
from apps.practice.births import birth_line
from apps.practice.details import Details
from apps.practice.importing import batches, jobs
from apps.practice.importing.duplicates import Clients, Held, additions, was_changed
from apps.practice.importing.rows import RowAsRead, read_row
from apps.practice.models import ClientImport, ImportRow, Outcome

_LONGEST_CELL = 40
_REPEATS = (Outcome.DUPLICATE, Outcome.MERGING)


@dataclass(frozen=True, slots=True)
class QuestionInWords:
    """`choices` are ids and labels. For a question of the whole file, `rows` is how many ask it."""

    id: str
    text: str
    choices: list[tuple[str, str]]
    rows: int = 1


@dataclass(frozen=True, slots=True)
class RowInWords:
    """`faults` and `questions` keep it out; `remarks` do not."""

    row: ImportRow
    read: RowAsRead
    written: str
    birth: str
    faults: list[str]
    questions: list[QuestionInWords]
    remarks: list[str]

    @property
    def is_open(self) -> bool:
        return self.row.outcome not in jobs.DONE_WITH

    def problems(self) -> list[str]:
        """For where there are no buttons."""
        asked = [_fault(self.read, question.as_error()) for question in self.read.questions]
        gender = [_("Give the gender: a chart depends on it.")] if self.read.lacks_gender else []
        return [*self.faults, *asked, *gender]


@dataclass(frozen=True, slots=True)
class Summary:
    counts: dict[Outcome, int]
    new: int
    merging: int
    doubtful: int
    saved: int
    merged: int
    left_out: int
    questions: list[QuestionInWords]


def summary(job: ClientImport) -> Summary:
    counts = jobs.tally(job)
    return Summary(
        counts,
        new=jobs.count(counts, jobs.NEW_CLIENTS),
        merging=counts.get(Outcome.MERGING, 0),
        doubtful=counts.get(Outcome.DOUBTFUL, 0),
        saved=counts.get(Outcome.SAVED, 0),
        merged=counts.get(Outcome.MERGED, 0),
        left_out=jobs.count(counts, jobs.LEFT_OUT),
        questions=list(_file_questions(job)),
    )


def in_words(job: ClientImport, rows: Sequence[ImportRow]) -> list[RowInWords]:
    reads = [read_row(job, row) for row in rows]
    clients = Clients(job.owner_id, (read.details.name for read in reads if read.details))
    return [
        RowInWords(
            row,
            read,
            _written(row),
            _birth(job, read.details) if read.details else "",
            [_fault(read, fault) for fault in read.faults],
            [_question(question) for question in read.questions],
            list(_remarks(job, row, read, clients)),
        )
        for row, read in zip(rows, reads, strict=True)
    ]


def all_in_words(job: ClientImport, outcomes: Sequence[Outcome] = tuple(Outcome)) -> Iterator[RowInWords]:
    rows = list(job.rows.filter(outcome__in=outcomes).order_by("number"))
    for start in range(0, len(rows), jobs.BATCH):
        yield from in_words(job, rows[start : start + jobs.BATCH])


def left_out_table(job: ClientImport) -> Iterator[list[object]]:
    """The rows that are not imported, each after its reason, as a list that can be corrected and imported."""
    added = sorted({column for each in job.rows.exclude(added={}).values_list("added", flat=True) for column in each})
    kept = [place for place, column in enumerate(job.columns) if column != "reason"]
    yield [_("Why left out"), *(job.header[place] for place in kept), *map(usual_heading, added)]
    for words in all_in_words(job, jobs.LEFT_OUT):
        row = words.row
        reason = " ".join([f"[{Outcome(row.outcome).label}]", *(words.problems() or words.remarks)])[:1000]
        cells = [*(row.cells[place] for place in kept), *(row.added.get(column, "") for column in added)]
        yield [reason, *cells, *row.cells[len(job.columns) :]]


def headings_into_notes(job: ClientImport) -> list[str]:
    return [heading for heading, column in zip(job.header, job.columns, strict=True) if heading and not column]


def _file_questions(job: ClientImport) -> Iterator[QuestionInWords]:
    """Each is put as its first row puts it."""
    for doubt in (Doubt.ERA, Doubt.ORDER):
        rows = job.rows.filter(asks=doubt).exclude(outcome=Outcome.UNTICKED)
        if first := rows.order_by("number").first():
            yield from (_question(each, rows.count()) for each in read_row(job, first).questions if each.id == doubt)


def _question(question: Question, rows: int = 1) -> QuestionInWords:
    choices = [(choice.id, say(choice.label)) for choice in question.choices]
    return QuestionInWords(question.id, say(question.message), choices, rows)


def _fault(read: RowAsRead, fault: InputError) -> str:
    return f"{read.cells.heading(fault.field)}: {say(fault.message)}"


def _written(row: ImportRow) -> str:
    cells = (" ".join(str(cell).split()) for cell in (*row.cells, *row.added.values()) if cell != "")
    return " · ".join(text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…" for text in cells)


def _birth(job: ClientImport, details: Details) -> str:
    chart = details.casting.chart
    line = birth_line(details.person(job.owner_id))
    lunar = chart.moment.lunar(chart.birth.lunar or chart.conventions.lunar_calendar)
    parts = [label(chart.birth.gender), line, lunar_date(lunar), chart.birth.city, chart.moment.zone.key]
    return " · ".join(filter(None, parts))


def _remarks(job: ClientImport, row: ImportRow, read: RowAsRead, clients: Clients) -> Iterator[str]:
    if not read.details:
        return
    if row.outcome in _REPEATS:
        yield from _of_duplicate(job, row, read, clients)
        return
    if row.outcome == Outcome.SIMILAR:
        yield _("Another has this name and date, but not this time or gender. Both are kept.")
        for client in clients.alike(read.details.person(job.owner_id))[:3]:
            yield _("Already a client: %(birth)s.") % {"birth": birth_line(client)}
    if row.outcome != Outcome.MERGED:
        yield from map(say, read.details.remarks)


def _of_duplicate(job: ClientImport, row: ImportRow, read: RowAsRead, clients: Clients) -> Iterator[str]:
    if row.person_id and (client := clients.by_id.get(row.person_id)):
        held, birth = Held.of_client(client), {"birth": birth_line(client)}
        if client.birth_key != row.birth_key and was_changed(client):
            yield _("Already a client, whose birth was since rectified or corrected, and stays %(birth)s.") % birth
        else:
            yield _("Already a client: %(birth)s.") % birth
    elif (first := batches.first_of(job, row)) and (details := read_row(job, first).details):
        held = Held.of_row(details, job.owner_id)
        yield _("Row %(number)s has this name and birth.") % {"number": first.number}
    else:
        return
    more = additions(read, held)
    if different := " · ".join([*more.lines, *more.tags]):
        is_added = row.outcome == Outcome.MERGING
        text = _("To be added to their file: %(details)s") if is_added else _("Not in their file: %(details)s")
        yield text % {"details": different}
    if read.extras.events or read.extras.consultations or read.extras.family:
        yield _("This row's family links, life events and consultations are not added to an existing file.")
