"""A birth as it was understood: in JSON, in Markdown, and in the words that the form shows."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import hour_branch, year_pillar
from apps.almanac.calendar.hour_ranges import WHOLE_DAY
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate, to_lunar
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.spellings import TypedBirth
from apps.almanac.calendar.zones import utc_label
from apps.charts.births.places import find_place
from apps.charts.births.reading import BirthAsRead
from apps.charts.services.ziwei import CalendarType
from apps.charts.ziwei.vocabulary import Gender
from apps.common.i18n import in_script, is_chinese, label, say, word
from apps.common.text.markdown import escape, fact_lines
from apps.common.text.messages import InputError


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    text: str


def birth_json(read: BirthAsRead) -> dict[str, Any]:
    """Raises the questions that are still open."""
    when, birth_info = read.settled(), read.birth(Gender.FEMALE).as_json()
    del birth_info["gender"]
    return {
        "birth_info": birth_info if read.is_hour_known else None,
        "date": when.date.isoformat(),
        "lunar": _lunar(when).as_json(),
        "hour_branch": hour_branch(read.moment().local.hour).value if read.is_hour_known else None,
        "hour_range": None if read.hours == WHOLE_DAY else str(read.hours),
        "timezone": read.timezone,
        "longitude": read.location.get("longitude"),
        "notes": [say(note) for note in read.notes],
    }


def birth_markdown(read: BirthAsRead) -> str:
    lines = fact_lines((line.name, escape(line.text)) for line in birth_lines(read))
    title = _("The birth, as it was read")
    return "\n\n".join((f"# {title}", "\n".join(lines), *(escape(say(note)) for note in read.notes)))


def birth_lines(
    read: BirthAsRead, basis: TimeBasis = TimeBasis.STANDARD, calendar: LunarCalendar | None = None
) -> list[Line]:
    """As much as is settled: both calendars, the 時辰 on that time basis, and the place."""
    if read.when is None:
        return []
    lines = [
        Line(label(CalendarType.GREGORIAN), read.when.date.isoformat()),
        Line(label(CalendarType.LUNAR), _lunar_words(_lunar(read.when, calendar))),
    ]
    with suppress(InputError):  # a question is open
        lines += [Line(_("Time of birth"), _hour_words(read, basis)), Line(_("Place"), _place_words(read))]
    return lines


def _lunar(when: TypedBirth, calendar: LunarCalendar | None = None) -> LunarDate:
    return to_lunar(when.date, when.lunar or calendar or LunarCalendar.CHINESE)


def _lunar_words(lunar: LunarDate) -> str:
    year = word(year_pillar(lunar.year))
    if is_chinese():
        return f"{year}年{in_script(lunar.zh)}"
    text = (
        _("%(year)s year, leap month %(month)s, day %(day)s")
        if lunar.leap
        else _("%(year)s year, month %(month)s, day %(day)s")
    )
    return text % {"year": year, "month": lunar.month, "day": lunar.day}


def _hour_words(read: BirthAsRead, basis: TimeBasis) -> str:
    when = read.settled()
    if when.time is None:
        return _("hour unknown") if read.hours == WHOLE_DAY else in_script(str(read.hours))
    has_longitude = read.location.get("longitude") is not None
    moment = read.moment(basis if has_longitude or basis is not TimeBasis.TRUE_SOLAR else TimeBasis.STANDARD)
    hour = _("%(hour)s hour") % {"hour": label(hour_branch(moment.local.hour))}
    if when.is_hour_branch:
        return hour
    corrected = f" → {moment.local:%H:%M} {label(moment.basis)}" if moment.local != moment.clock else ""
    return f"{hour} · {moment.clock:%H:%M}{corrected}"


def _place_words(read: BirthAsRead) -> str:
    longitude, city = read.location.get("longitude"), read.location.get("city", "")
    place = find_place(city).place if city else None
    is_that_place = place is not None and place.longitude == longitude
    offset = (
        f" ({utc_label(read.moment().offset)})"
        if read.when and read.when.time is not None and not read.when.is_hour_branch
        else ""
    )
    parts = (
        place.label if place and is_that_place else city,
        read.timezone + offset,
        "" if longitude is None else f"{longitude:.2f}°",
    )
    return " · ".join(filter(None, parts))
