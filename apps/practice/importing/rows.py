"""What the headings of a client list mean, and one row read as the client form would read it."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from django.utils import timezone

from apps.charts.births.given import Context
from apps.charts.births.lists.cells import ListRow
from apps.charts.births.lists.entries import UnsettledError, cast_entry, not_one_of
from apps.charts.births.lists.headings import BIRTH_HEADINGS
from apps.charts.births.lists.reading import ListKind
from apps.charts.births.questions import Doubt, Question
from apps.charts.models import TimeSource
from apps.charts.services.ziwei import conventions_of
from apps.common.errors import each_error
from apps.common.text.languages import Language
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.practice.details import Details, details_of
from apps.practice.importing.extras import Extras, read_extras
from apps.practice.models import ClientImport, ImportRow, Outcome

HEADINGS = BIRTH_HEADINGS | {
    "time_source": "time source|時間來源",
    "tags": "tags|tag|labels|group|category|標籤|分類|類別|群組|分組|タグ|nhãn|thẻ|nhóm",
    "charts": "saved charts",
    "family": "family links",
    "events": "life events",
    "consultations": "consultation records",
    "reason": "why left out|未匯入原因|未导入原因|lý do chưa nhập|取り込まなかった理由",
}
_EXPECTED = Message(gettext_noop("It needs a column for the name (姓名) and one for the date of birth (出生日期)."))
CLIENT_LIST = ListKind(HEADINGS, ("name", "given_name"), _EXPECTED)


@dataclass(frozen=True, slots=True)
class RowAsRead:
    """Either `details`, or what stopped it: `faults` to correct, `questions` to answer, or the lack of a gender."""

    cells: ListRow
    details: Details | None = None
    extras: Extras = field(default_factory=Extras)
    faults: tuple[InputError, ...] = ()
    questions: tuple[Question, ...] = ()
    lacks_gender: bool = False

    @property
    def outcome(self) -> Outcome:
        """Before it is compared with other rows and with clients."""
        if self.details:
            return Outcome.DOUBTFUL if self.details.is_doubtful else Outcome.READY
        return Outcome.FAULTY if self.faults else Outcome.AMBIGUOUS if self.questions else Outcome.UNGENDERED

    @property
    def shared_question(self) -> str:
        """Equal for rows that one answer serves: those with a doubt of the whole file, or of the same place."""
        for question in sorted(self.questions, key=lambda question: not question.is_for_file):
            if question.is_for_file:
                return question.id
            if question.id == Doubt.PLACE:
                return f"{question.id} {self.cells.by_column().get('city', '')}"
        return ""


def stored_context(context: Context) -> dict[str, Any]:
    """For `ClientImport.context`: what the account and the whole file say."""
    return {name: value for name, value in asdict(context).items() if value != getattr(Context(), name)}


def _context(job: ClientImport, row: ImportRow) -> Context:
    stored = Context(**job.context)
    return replace(
        stored,
        answers={**stored.answers, **row.answers},
        language=Language.find(stored.language or ""),
        countries=tuple(stored.countries),
        today=timezone.localdate(),
    )


def cells_of(job: ClientImport, row: ImportRow) -> ListRow:
    return ListRow(job.header, job.columns, row.cells, row.added)


def read_row(job: ClientImport, row: ImportRow) -> RowAsRead:
    cells = cells_of(job, row)
    try:
        details = _details(job, row, cells)
        return RowAsRead(cells, details, read_extras(cells.by_column(), details))
    except UnsettledError as error:
        faults = tuple(question.as_error() for question in error.questions if not question.choices)
        questions = tuple(question for question in error.questions if question.choices)
        return RowAsRead(cells, faults=faults, questions=questions, lacks_gender=bool(error.gender_fault))
    except InputError as error:
        return RowAsRead(cells, faults=tuple(each_error(error)))


def _details(job: ClientImport, row: ImportRow, cells: ListRow) -> Details:
    listed, time_source = cells.listed(job.place), _time_source(cells.by_column().get("time_source", ""))
    entry = replace(listed.entry, is_stored=bool(time_source) and "charts" in job.columns)
    return details_of(
        cast_entry(entry, _context(job, row), conventions_of(job.options)),
        name=listed.name,
        time_source=time_source,
        tags=",".join(map(str, cells.all_in("tags"))),
        notes="\n".join([*cells.notes(), *listed.unused]),
    )


def _time_source(text: str) -> str:
    if text and text.lower() not in TimeSource.values:
        raise not_one_of("time_source", text, tuple(TimeSource.values))
    return text.lower()
