"""What the timeline's two pages draw: a life as a grid, and one year with its reasons and months."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any, Protocol

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import year_pillar
from apps.charts.ziwei.vocabulary import Layer
from apps.charts.ziwei.weighing import Band
from apps.common.i18n import label, word
from apps.rules.library.presenters import provenance
from apps.rules.library.statistics import statistics_json
from apps.rules.reading.composer.periods import PeriodReading
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timeline import Stretch
from apps.rules.reading.composer.timing import ADULT_FROM
from apps.rules.reading.presenters import answers, prose, words
from apps.rules.reading.presenters.prose import Sentence
from apps.rules.reading.presenters.segments import usual_notes
from apps.rules.reading.timeline import OpenYear, Timeline
from apps.rules.vocabulary import Topic

# Support points up and strain down, so that neither rests on colour.
SIGNS = {Band.SUPPORTED: "▲", Band.MIXED: "▲▼", Band.STRAINED: "▼", Band.QUIET: "·"}


class Event(Protocol):
    @property
    def date_occurred(self) -> date: ...


@dataclass(frozen=True, slots=True)
class Cell:
    """A child's year has no cell for a topic of adults."""

    band: Band
    sign: str
    is_marked: bool
    is_warning: bool
    description: str


@dataclass(frozen=True, slots=True)
class Row:
    year: int
    pillar: str
    age: int
    is_now: bool
    stacks: str
    cells: Sequence[Cell | None]
    events: Sequence[Event]


def grid_context(timeline: Timeline, events: Iterable[Event]) -> dict[str, Any]:
    known, years = list(events), timeline.periods
    decades = [list(group) for _number, group in groupby(years, lambda each: each.timing.luck.decade.number)]
    adult = [year for year in years if year.timing.luck.age >= ADULT_FROM]
    return {
        "topics": list(Topic),
        "signs": SIGNS.items(),
        "decades": [(_decade_name(group), [_row(year, timeline, known) for year in group]) for group in decades],
        "shares": [
            (topic, sum(year.is_marked(topic) for year in adult), f"{timeline.triggers.topics[topic].share:.0%}")
            for topic in Topic
        ],
        "adult_years": len(adult),
        "triggers": timeline.triggers,
        "notes": timeline.casting.notes(),
    }


def year_context(year: OpenYear, *, signed_in: bool) -> dict[str, Any]:
    stretch = year.stretch
    topics = [
        {
            "topic": topic,
            "cell": _cell(stretch, topic),
            "outlook": answers.outlook_sentence(stretch, topic),
            "sentences": [
                Sentence(words.palace_sentence(stretch.overlay, stretch.weighing(topic))),
                *(prose.in_full(each) for each in signs),
            ],
            "share": f"{year.triggers.topics[topic].share:.0%}",
        }
        for topic, signs in year.signs.items()
        if stretch.is_marked(topic) or stretch.marks[topic].against
    ]
    months = [
        {"sign": SIGNS[each.weighing.band], "band": each.weighing.band, "flags": month.stretch.flags, **_passage(each)}
        for month in year.months
        for each in month.readings
    ]
    periods = [_passage(year.reading), _passage(year.decade)]
    told = [one.statement for each in (*periods, *topics, *months) for one in each["sentences"] if one.statement]
    standings = {
        each.id: (
            provenance(each.entry.rule),
            statistics_json(year.statistics.get(each.entry.version.pk), signed_in=signed_in)["note"],
        )
        for each in told
    }
    usual = usual_notes(standings.values())
    for passage in (*periods, *topics, *months):
        passage["sentences"] = [
            (each, [note for note in standings[each.statement.id] if note not in usual] if each.statement else [])
            for each in passage["sentences"]
        ]
    return {
        "span": stretch.span,
        "periods": periods,
        "topics": topics,
        "months": months,
        "usual": usual,
        "triggers": year.triggers,
    }


def _passage(period: PeriodReading) -> dict[str, Any]:
    sentences = prose.period_sentences(period)
    return {"name": prose.period_heading(period), "start": period.span.start, "sentences": list(sentences)}


def _decade_name(years: Sequence[Stretch]) -> str:
    first, natal = years[0], years[0].overlay.natal
    decade = first.timing.luck.decade
    if not decade.number:
        return _("Childhood")
    return _("Decade of ages %(first)s–%(last)s, in %(palace)s") % {
        "first": decade.age_start,
        "last": decade.age_end,
        "palace": words.palace_name(natal.palace_at(decade.life), Layer.NATAL),
    }


def _row(year: Stretch, timeline: Timeline, events: Sequence[Event]) -> Row:
    span = year.span
    return Row(
        span.year,
        word(year_pillar(span.year)),
        year.timing.luck.age,
        span.year == timeline.present.luck.year,
        " ".join(_new_stacks(year)),
        [_cell(year, topic) for topic in Topic],
        [event for event in events if span.start <= event.date_occurred <= span.end],
    )


def _new_stacks(year: Stretch) -> Iterator[str]:
    return (words.stacked_stars(stack) for stack in year.stacks if Layer.ANNUAL in stack.layers)


def _cell(year: Stretch, topic: Topic) -> Cell | None:
    if year.timing.is_child and not SUBJECTS[topic].is_for_children:
        return None
    weighing, is_marked = year.weighing(topic), year.is_marked(topic)
    sums = {"band": label(weighing.band), "support": weighing.support, "strain": weighing.strain}
    description = _("%(band)s: support %(support)s, strain %(strain)s") % sums
    return Cell(
        weighing.band,
        SIGNS[weighing.band],
        is_marked,
        SUBJECTS[topic].is_warning,
        _("Marked") + f" · {description}" if is_marked else description,
    )
