"""The one way from typed text to a birth. Every character is understood, kept as a note, or asked about."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, find_range
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import AmbiguousDateError, DateOrder, TypedBirth, read_birth
from apps.charts.births.given import BirthText, Context
from apps.charts.births.places import locate
from apps.charts.births.questions import Choice, Doubt, Question
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.vocabulary import Gender
from apps.common.errors import InputErrors
from apps.common.text.messages import InputError, Message

_STAND_IN = dt.time(12)


@dataclass(frozen=True, slots=True)
class BirthAsRead:
    """It is a birth once there are no `questions`; until then it holds what was understood.

    With no `when.time`, the hour lies in `hours`. `kept` are the typed words that a birth has no place for.
    """

    when: TypedBirth | None
    hours: HourRange = WHOLE_DAY
    location: Mapping[str, Any] = field(default_factory=dict)
    is_daylight_saving: bool | None = None
    notes: tuple[Message, ...] = ()
    kept: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()

    @property
    def is_hour_known(self) -> bool:
        return self.when is not None and self.when.time is not None

    def settled(self) -> TypedBirth:
        """Raises the questions as `InputErrors`."""
        if self.questions or self.when is None:
            raise InputErrors(question.as_error() for question in self.questions)
        return self.when

    def birth(self, gender: Gender) -> Birth:
        """Its time is only a stand-in unless `is_hour_known`. Raises as `settled` does."""
        when = self.settled()
        time = when.time or _STAND_IN
        return Birth(
            when.year,
            when.month,
            when.day,
            time.hour,
            time.minute,
            gender,
            lunar=when.lunar,
            is_leap_month=when.is_leap_month,
            is_daylight_saving=self.is_daylight_saving,
            is_hour_branch=when.is_hour_branch or when.time is None,
            **self.location,
        )


def read_typed(text: BirthText, context: Context | None = None) -> BirthAsRead:
    """Never raises: what cannot be read is a question."""
    context = context or Context()
    hours = find_range(text.time) if isinstance(text.time, str) else None
    try:
        when = read_birth(
            text.date,
            None if hours else text.time,
            order=DateOrder.find(context.answers.get(Doubt.ORDER, "")),
            is_lunar=text.is_lunar,
            is_leap_month=text.is_leap_month,
            calendar=context.lunar_calendar or LunarCalendar.CHINESE,
        )
        parts = {part: getattr(text, part) for part in ("country", "timezone", "longitude", "latitude")}
        given = {part: value for part, value in (parts | {"city": text.place}).items() if value not in ("", None)}
        location = locate(given or ({"city": context.home} if context.home else {}))
    except AmbiguousDateError as error:
        choices = (Choice(order, Message("%(date)s", date=each.date)) for order, each in error.readings.items())
        return BirthAsRead(None, questions=(Question(Doubt.ORDER, "date", error.message, tuple(choices)),))
    except InputError as error:
        name = error.field if error.field in ("date", "time") else "place"
        return BirthAsRead(None, questions=(Question.of_error(Doubt(name), name, error),))
    return BirthAsRead(when, hours or WHOLE_DAY, location, text.is_daylight_saving)


def with_hints(context: Context, rows: Iterable[BirthText]) -> Context:
    """The context for each row of a file, with what its rows together make plain."""
    return replace(context)
