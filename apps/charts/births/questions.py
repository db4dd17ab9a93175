"""What the reader of births asks when the text does not settle a birth, and its record of one reading."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from apps.common.text.messages import InputError, Message, gettext_noop


class Doubt(StrEnum):
    """A question's id."""

    ORDER = "order"  # 03/04/1985
    ERA = "era"  # 74/3/15
    DATE = "date"  # any other date with several readings, or with none
    CHECK = "check"  # a weekday, or a year's 干支 or animal, that is not the date's
    CALENDAR = "calendar"  # the rest of a list's row names another calendar
    TIME = "time"
    NOTED_TIME = "noted_time"  # the rest of the row gives another time
    HOUR = "hour"  # which 時辰 of a range to cast
    WORDS = "words"  # figures that are no part of the date or the time
    FUTURE = "future"
    BIRTHPLACE = "birthplace"  # words beside the date that may be a place
    PLACE = "place"
    REGION = "region"  # the place that was chosen has several zones
    ZONE = "zone"  # the time was written in a zone that is not the place's
    DAYLIGHT_SAVING = "daylight_saving"


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    label: Message


@dataclass(frozen=True, slots=True)
class Question:
    """`field` is `date`, `time`, `place`, `timezone` or `is_daylight_saving`. With no choices, it is a plain fault.

    `answer` is the id of the choice that was given, or that the place or the language made.
    """

    id: Doubt
    field: str
    message: Message
    choices: tuple[Choice, ...] = ()
    code: str = "ambiguous"
    answer: str = ""

    @property
    def is_for_file(self) -> bool:
        """Whether one answer serves every row of a file."""
        return self.id in (Doubt.ORDER, Doubt.ERA)

    def as_error(self) -> InputError:
        """For the API and commands, which have no buttons: it names each choice, and the answer that makes it."""
        if not self.choices:
            return InputError(self.field, self.message, self.code)
        text = gettext_noop("%(question)s The choices are: %(choices)s.")
        choices = tuple(
            Message("%(label)s [%(question)s=%(id)s]", label=each.label, question=self.id.value, id=each.id)
            for each in self.choices
        )
        return InputError(self.field, Message(text, question=self.message, choices=choices), self.code)


class Inquiry:
    """What is noted, kept and asked while one birth is read."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.notes: list[Message] = []
        self.kept: list[str] = []
        self.asked: list[Question] = []

    def ask(self, doubt: Doubt, field: str, message: Message, labels: Mapping[str, Message], usual: str = "") -> str:
        """The id of the choice that was given, else `usual`. With neither, the question stays open."""
        given = self.answers.get(doubt, "")
        answer = given if given in labels else usual if usual in labels else ""
        choices = tuple(Choice(str(key), label) for key, label in labels.items())
        self.asked.append(Question(doubt, field, message, choices, answer=str(answer)))
        return answer

    def refuse(self, doubt: Doubt, field: str, message: Message, code: str = "invalid") -> None:
        self.asked.append(Question(doubt, field, message, code=code))


def verbatim(text: object) -> Message:
    """A label that is the same in every language."""
    return Message("%(text)s", text=text)
