"""Read a chart. Pages, the API and MCP each build a `ReadingRequest` and call `read_casting`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any
from uuid import UUID

from apps.accounts.models import User
from apps.almanac.here import readers_now
from apps.charts.conditions.vocabulary import LifeStage
from apps.charts.models import Person, SavedChart
from apps.charts.services.people import charts_of, recast
from apps.charts.services.ziwei import Casting, conventions_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart
from apps.common.errors import NotFoundError, SignInRequiredError
from apps.common.text.languages import Language
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.cache import current_library
from apps.rules.library.patterns import patterns_for
from apps.rules.library.triggers import trigger_set
from apps.rules.models import Reading, RuleStatistics, School
from apps.rules.reading.composer.question import Question, understand
from apps.rules.reading.composer.question_years import Present
from apps.rules.reading.composer.reading import Composition, compose
from apps.rules.reading.composer.spans import FIRST_YEAR, LAST_YEAR, birth_year, first_day, year_span
from apps.rules.reading.composer.timing import Timing, timing_of
from apps.rules.reading.selection import Selection, Wishes
from apps.rules.signals import reading_shown
from apps.rules.vocabulary import Topic


@dataclass(frozen=True, slots=True)
class ReadingRequest:
    """`topic` and `years` outrank what `query_text` says. If it `is_corrected`, they do so even when they are empty.

    With no `at`, `age` or `life_stage`, it is for the first year that is asked about, or else for today.
    """

    query_text: str = ""
    topic: Topic | None = None
    years: Sequence[int] = ()
    at: date | datetime | None = None
    age: int | None = None
    life_stage: LifeStage | None = None
    language: Language = Language.TRADITIONAL
    detailed: bool = False
    wishes: Wishes = field(default_factory=Wishes)
    is_corrected: bool = False
    asks_months: bool = False

    @property
    def names_a_time(self) -> bool:
        return bool(self.at or self.age or self.life_stage)


@dataclass(frozen=True, slots=True)
class Interpretation:
    """A reading for one viewer. `statistics` are the records of its rules, by version."""

    casting: Casting
    request: ReadingRequest
    viewer: User | None
    composition: Composition
    statistics: Mapping[int, RuleStatistics]
    years_out_of_range: Sequence[int]


def read_casting(casting: Casting, request: ReadingRequest, viewer: User | None) -> Interpretation:
    """Nothing is stored. Raises `InputError`."""
    chart, library = casting.chart, current_library()
    for year in request.years:
        check_year(chart, year, "years")
    timing = timing_of(chart, today_at(chart), request.at, request.age, request.life_stage)
    now = Present(timing.luck.year, timing.luck.month, birth_year(chart))
    question = understand(request.query_text, now, request.topic, request.years)
    if request.is_corrected:
        question = question.corrected(request.topic, request.years, asks_months=request.asks_months)
    outside = [year for year in question.years if year not in years_of(chart)]
    question = replace(question, years=tuple(year for year in question.years if year not in outside))
    if not request.names_a_time:
        timing = _in_first_year(timing, question)
    selection = Selection(library, viewer, _with_school_id(request.wishes), question)
    dimensions, triggers = request.wishes.dimensions, trigger_set(library)
    audience = None if request.wishes.for_client else viewer  # a client sees a guest's sources, patterns and figures
    composition = compose(
        timing, question, dimensions, selection.statements_at, triggers, patterns_for(audience, library.stamp)
    )
    return Interpretation(casting, request, audience, composition, selection.statistics, outside)


def years_of(chart: Chart) -> range:
    """Those that can be read."""
    return range(max(birth_year(chart), FIRST_YEAR), LAST_YEAR + 1)


def record_shown(user: User | None, birth: Birth, person: Person | None = None) -> None:
    """Call it whenever a reading is shown: a blind test taken afterwards in that account is not blind.

    `user` is who sees the reading. Without a `person`, it counts for each of their saved people who has this birth.
    """
    if user is not None:
        reading_shown.send(Reading, user=user, birth=birth, person=person)


def saved_chart(pk: UUID, viewer: User | None) -> SavedChart:
    if viewer is None:
        raise SignInRequiredError("chart_id", Message(gettext_noop("Sign in to use a saved chart.")))
    if saved := charts_of(viewer).filter(pk=pk).first():
        return saved
    raise NotFoundError("chart_id", Message(gettext_noop("You have no chart with this id.")))


def as_saved(saved: SavedChart, switches: Mapping[str, Any]) -> Casting:
    """A convention that the chart was not cast under is refused, not ignored."""
    casting = recast(saved)
    for key, value in switches.items():
        if conventions_of(saved.options | {key: value}) != casting.chart.conventions:
            raise InputError(
                f"options.{key}",
                Message(
                    gettext_noop("A saved chart is read as it was cast. To use other conventions, save another chart.")
                ),
            )
    return casting


def today_at(chart: Chart) -> date:
    return readers_now(chart.moment.zone).date()


def timing_today(chart: Chart) -> Timing:
    return timing_of(chart, today_at(chart), None, None, None)


def check_year(chart: Chart, year: int, name: str) -> int:
    if year not in (years := years_of(chart)):
        fault = gettext_noop("This chart’s years run from %(first)s to %(last)s.")
        raise InputError(name, Message(fault, first=years[0], last=years[-1]))
    return year


def _in_first_year(timing: Timing, question: Question) -> Timing:
    if not question.years or question.years[0] == timing.luck.year:
        return timing
    chart = timing.chart
    day = max(first_day(chart, year_span(chart, question.years[0])), chart.moment.clock.date())
    return timing_of(chart, timing.today, day, None, None)


def _with_school_id(wishes: Wishes) -> Wishes:
    """The reader may have given its name."""
    if wishes.school is None:
        return wishes
    if school := School.find(wishes.school):
        return replace(wishes, school=school.pk)
    known = ", ".join(f"{school.pk} ({school})" for school in School.objects.order_by("pk"))
    fault = Message(gettext_noop("“%(text)s” is not one of: %(choices)s."), text=wishes.school, choices=known)
    raise InputError("options.preferred_school", fault)
