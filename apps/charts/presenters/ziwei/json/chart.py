"""A chart as the API gives it. Replies share their smaller parts: copy one before changing it."""

from collections.abc import Mapping
from datetime import UTC, datetime
from time import perf_counter
from typing import Any

from apps.almanac.calendar.dates import LAST_DAY
from apps.almanac.calendar.moment import Moment
from apps.almanac.calendar.zones import utc_label
from apps.charts.conditions.patterns import Pattern
from apps.charts.presenters.ziwei.json.palaces import Json, base_chart, stars_by_branch
from apps.charts.presenters.ziwei.json.patterns import base_chart_extras, xuan_patterns_json
from apps.charts.presenters.ziwei.json.periods import Periods
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.differences import differences
from apps.charts.ziwei.timelines import days_of_month, months_of_year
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
    stars = stars_by_branch(natal)
    return {
        "birth_info": chart.birth.as_json(),
        "conventions": chart.conventions.as_json(),
        "time": _time(chart.moment),
        "lunar": chart.lunar.as_json(),
        "gan_zhi": chart.moment.pillars.as_json(),
        "base_chart": base_chart(natal, stars) | base_chart_extras(natal, patterns),
        "xuan_patterns": xuan_patterns_json(natal, patterns),
        **_luck(casting, Periods(natal, chart.counted_lunar.year, stars), patterns),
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


def _luck(casting: Casting, periods: Periods, patterns: Mapping[str, Pattern]) -> Json:
    chart, sections, found = casting.chart, casting.sections, dict[str, Any]()
    at = casting.at or datetime.now(UTC)
    if isinstance(at, datetime):
        at = (at.astimezone(chart.moment.zone) if at.tzinfo else at).date()
    day = min(max(at, chart.moment.clock.date()), LAST_DAY)
    if sections.include_decade_luck:
        found["childhood_luck"] = periods.childhood()
        found["decade_luck"] = periods.decades(sections.decade_luck_years)
    if sections.include_annual_luck:
        first = max(casting.luck.year if casting.luck else day.year, periods.born)
        found["annual_luck"] = periods.years(first, sections.annual_luck_years)
    if sections.include_monthly_luck:
        found["monthly_luck"] = periods.months(months_of_year(chart, (casting.luck or chart.luck(day)).year))
    if sections.include_daily_luck:
        found["daily_luck"] = periods.days(days_of_month(chart, day))
    if casting.luck:
        found["luck_at"] = periods.at(casting.luck)
    periods.add_patterns(patterns)
    return found
