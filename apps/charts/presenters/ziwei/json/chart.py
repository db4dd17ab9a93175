"""A chart as the API gives it. Replies share their smaller parts: copy one before changing it."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from apps.almanac.calendar.moment import Moment
from apps.almanac.calendar.zones import utc_label
from apps.charts.conditions.patterns import Pattern, find_patterns
from apps.charts.presenters.ziwei.json.bazi import bazi_json
from apps.charts.presenters.ziwei.json.palaces import Json, base_chart, stars_by_branch
from apps.charts.presenters.ziwei.json.patterns import base_chart_extras, xuan_patterns_json
from apps.charts.presenters.ziwei.json.periods import periods_json
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.periods import periods_asked_for
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.differences import differences
from apps.common.i18n import say


def cast_result(
    casting: Casting, started: float, patterns: Mapping[str, Pattern] | None = None, **saved_fields: Any
) -> Json:
    """The whole reply. `started` is a reading of `perf_counter`."""
    chart = saved_fields | chart_json(casting, patterns)
    found: Json = {"status": "success", "chart": chart, "notes": casting.notes()}
    if casting.sections.include_differences:
        found["differences"] = differences_json(casting)
    if casting.sections.include_markdown:
        found["markdown"] = chart_markdown(casting, patterns)
    return found | {"calculation_duration_ms": round((perf_counter() - started) * 1000, 3)}


def chart_json(casting: Casting, patterns: Mapping[str, Pattern] | None = None) -> Json:
    """With the shipped patterns, unless given those that the reader may see."""
    chart, natal = casting.chart, casting.chart.natal
    patterns = shipped_patterns() if patterns is None else patterns
    stars, found = stars_by_branch(natal), find_patterns(natal, patterns)
    return {
        "birth_info": chart.birth.as_json(),
        "conventions": chart.conventions.as_json(),
        "time": _time(chart.moment),
        "lunar": chart.lunar.as_json(),
        "gan_zhi": chart.moment.pillars.as_json(),
        "base_chart": base_chart(natal, stars) | base_chart_extras(natal, found),
        "xuan_patterns": xuan_patterns_json(natal, found),
        **periods_json(natal, periods_asked_for(casting), stars, patterns),
        **({"bazi": bazi_json(casting)} if casting.sections.include_bazi else {}),
    }


def differences_json(casting: Casting) -> list[Json]:
    return [
        {"switch": each.switch.value, "choice": each.choice.value, "effects": [say(effect) for effect in each.effects]}
        for each in differences(casting.chart, casting.at)
    ]


def _time(moment: Moment) -> Json:
    return {
        "clock": moment.clock.isoformat(timespec="seconds"),
        "timezone": moment.zone.key,
        "utc_offset": utc_label(moment.offset),
        "corrections": [
            {**correction.as_json(), "seconds": round(amount.total_seconds())}
            for correction, amount in moment.corrections.items()
        ],
        "local": moment.local.isoformat(timespec="seconds"),
    }
