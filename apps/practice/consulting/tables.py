"""A report's tables of years and months, from the timeline, as text in the active language."""

from collections.abc import Iterator, Sequence
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.almanac.calendar.cycle import year_pillar
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.vocabulary import Layer, Palace
from apps.charts.ziwei.weighing import Band
from apps.common.i18n import label, word
from apps.practice.consulting.paragraphs import MONTHS, YEARS
from apps.rules.reading.composer.answers import LOOK_AHEAD, Outlook, outlook
from apps.rules.reading.composer.spans import LAST_YEAR
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timeline import Stretch, months_of
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.segments import Json
from apps.rules.reading.presenters.timeline_page import SIGNS
from apps.rules.reading.services import years_of
from apps.rules.reading.timeline import TimelineRequest, lay_out_years
from apps.rules.vocabulary import Topic

_FEWEST_YEARS = 5
_OUTLOOKS = {
    Outlook.FAVOURED: gettext_lazy("Favoured"),
    Outlook.OPEN_UNDER_STRAIN: gettext_lazy("An opening under strain"),
    Outlook.CALLS_FOR_CARE: gettext_lazy("Calls for care"),
    Outlook.NOT_FAVOURED: gettext_lazy("Not favoured"),
}


def tables_for(casting: Casting, result: Json) -> dict[str, Json]:
    """The years that a reading's question is about, and the months of the first year of its answer."""
    answer, possible = result.get("answer") or {}, years_of(casting.chart)
    topic = Topic(answer["topic"]) if answer.get("topic") else None
    named = answer.get("years") or [_year_ahead(casting, result)]
    wanted = [year for year in _years_shown(result, named, topic) if year in possible] or [possible[0]]
    timeline = lay_out_years(casting, TimelineRequest(wanted[0], wanted[-1]))
    years = [each for each in timeline.periods if each.span.year in wanted]
    first = next((each for each in years if each.span.year == named[0]), years[0])
    return {YEARS: _years(years, topic), MONTHS: _months(first, topic)}


def _year_ahead(casting: Casting, result: Json) -> int:
    """The reading's year, or the next if only its last two months are left."""
    luck = casting.chart.luck(date.fromisoformat(result["target_date"]))
    return min(luck.year + (luck.month >= 10), LAST_YEAR)


def _years_shown(result: Json, named: Sequence[int], topic: Topic | None) -> list[int]:
    """“When?” shows every year that was searched. Otherwise a few years are filled out with those that follow."""
    if topic and not result["question"]["years"]:
        return list(range(result["year"], max(result["year"] + LOOK_AHEAD, *named) + 1))
    return sorted({*named, *range(named[0], named[0] + _FEWEST_YEARS)})


def _years(years: Sequence[Stretch], topic: Topic | None) -> Json:
    rows = [
        {
            "cells": [
                f"{year.span.year} {word(year_pillar(year.span.year))}",
                str(year.timing.luck.age),
                _band(year, topic),
                " · ".join([*_outlooks(year, topic), *_stacks(year, Layer.ANNUAL)]),
            ],
            "is_marked": bool(topic and year.is_marked(topic)),
        }
        for year in years
    ]
    return {
        "heading": _heading(_("Year by year"), topic),
        "columns": [_("Year"), _("Nominal age"), _palace(topic, Layer.ANNUAL), _("What stands out")],
        "rows": rows,
    }


def _months(year: Stretch, topic: Topic | None) -> Json:
    rows = [
        {
            "cells": [
                words.capital(words.month_name(month.span)),
                f"{words.day_name(month.span.start)} – {words.day_name(month.span.end)}",
                _band(month, topic),
                " · ".join(map(label, month.flags)),
            ],
            "is_marked": bool(topic and month.is_marked(topic)),
        }
        for month in months_of(year)
    ]
    return {
        "heading": _heading(_("The months of %(year)s") % {"year": year.span.year}, topic),
        "columns": [_("Month"), _("Dates"), _palace(topic, Layer.MONTHLY), _("What stands out")],
        "rows": rows,
    }


def _heading(text: str, topic: Topic | None) -> str:
    return f"{text} · {label(topic)}" if topic else text


def _palace(topic: Topic | None, layer: Layer) -> str:
    return words.capital(words.palace_name(SUBJECTS[topic].palace if topic else Palace.MING, layer))


def _band(stretch: Stretch, topic: Topic | None) -> str:
    band = stretch.weighing(topic).band
    return label(band) if band is Band.QUIET else f"{SIGNS[band]} {label(band)}"


def _outlooks(year: Stretch, topic: Topic | None) -> Iterator[str]:
    if topic:
        if text := _OUTLOOKS.get(outlook(year, topic)):
            yield str(text)
        return
    for kind in (Outlook.FAVOURED, Outlook.CALLS_FOR_CARE):
        if topics := [label(each) for each in year.marks if outlook(year, each) is kind]:
            yield _("%(heading)s: %(text)s") % {"heading": _OUTLOOKS[kind], "text": word(topics)}


def _stacks(stretch: Stretch, layer: Layer) -> Iterator[str]:
    return (words.stacked_stars(stack) for stack in stretch.stacks if layer in stack.layers)
