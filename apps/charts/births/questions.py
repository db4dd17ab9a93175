"""What the reader of births asks when the text does not settle a birth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from apps.common.text.messages import InputError, Message, gettext_noop


class Doubt(StrEnum):
    """A question's id."""

    ORDER = "order"  # 03/04/1985
    ERA = "era"  # 74/3/15
    DATE = "date"  # two dates that disagree, or one that cannot be read
    TIME = "time"  # the same of times
    MIDNIGHT = "midnight"  # 晚上12點 begins its date or ends it
    FUTURE = "future"
    PLACE = "place"
    ZONE = "zone"
    DAYLIGHT_SAVING = "daylight_saving"


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer. Give its `id` in `Context.answers`, or type `fields` over the birth form's fields of those names."""

    id: str
    label: Message
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Question:
    """`field` is `date`, `time`, `place`, `timezone` or `longitude`. With no choices, the text must be corrected."""

    id: Doubt
    field: str
    message: Message
    choices: tuple[Choice, ...] = ()
    code: str = "ambiguous"

    @property
    def is_for_file(self) -> bool:
        """Whether one answer serves every row of a file."""
        return self.id in (Doubt.ORDER, Doubt.ERA) and bool(self.choices)

    def as_error(self) -> InputError:
        """For a door with no buttons: the message names the choices."""
        if not self.choices:
            return InputError(self.field, self.message, self.code)
        text = gettext_noop("%(question)s The choices are: %(choices)s.")
        choices = tuple(Message("%(label)s [%(id)s]", label=each.label, id=each.id) for each in self.choices)
        return InputError(self.field, Message(text, question=self.message, choices=choices), self.code)

    @staticmethod
    def of_error(doubt: Doubt, field: str, error: InputError) -> "Question":
        return Question(doubt, field, error.message, code=error.code)
