"""A birth's place and clock, once its day is known: the zone, daylight saving, and the 時辰 that a range holds."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from apps.almanac.calendar.hour_ranges import HourRange, double_hour_name, middle_of_double_hour
from apps.almanac.calendar.moment import Moment, TimeBasis, resolve
from apps.almanac.calendar.zones import DEFAULT_ZONE, find_zone, utc_label
from apps.charts.births.given import BirthText, Context
from apps.charts.births.places import Hints, Placed, PlaceQuestionError, find_place, place_birth
from apps.charts.births.questions import Doubt, Inquiry, verbatim
from apps.common.text.messages import InputError, Message, gettext_noop

_WEST_OF_MERIDIAN, _EAST_OF_MERIDIAN = -47, 15  # degrees: the reach of China's zone, which is the widest
_SAVING = {"yes": True, "no": False}


def hints_of(context: Context) -> Hints:
    home = find_place(context.home).place if context.home else None
    country = context.countries[0] if len(context.countries) == 1 else ""
    return Hints(home, context.language or "", country, context.rows_zone)


def place_words(text: BirthText) -> str:
    """The place and its country, as one text."""
    return ", ".join(dict.fromkeys(filter(None, (text.place.strip(), text.country.strip()))))


def settle_place(
    text: BirthText, day: dt.date, clock: dt.time | None, context: Context, inquiry: Inquiry
) -> Placed | None:
    """None while a question is open. Raises `InputError` for an unknown zone."""
    given = {"city": text.place, "country": text.country, "longitude": text.longitude, "latitude": text.latitude}
    given = {part: value for part, value in given.items() if value not in ("", None)}
    words, hints = place_words(text), hints_of(context)
    for doubt in (Doubt.PLACE, Doubt.REGION):
        try:
            placed = place_birth(
                words, day, clock, hints, timezone=text.timezone, longitude=text.longitude, basis=context.basis
            )
        except PlaceQuestionError as error:
            labels = {choice: verbatim(choice) for choice in error.choices}
            if not (words := inquiry.ask(doubt, "place", error.message, labels)):
                return None
            given.pop("city", None)
        else:
            break
    else:
        placed = place_birth(words, day, clock, hints, longitude=text.longitude, basis=context.basis)
    if placed.is_assumed and text.longitude is not None and not _is_near(placed, text.longitude, day):
        raise InputError("timezone", Message(gettext_noop("This location gives no time zone.")), "required")
    inquiry.notes += placed.notes
    if not (words or given or text.timezone or hints.home):
        return replace(placed, location={})  # so that the chart, too, says what it assumes
    location = {**placed.location, **given}
    if text.country and not text.place:
        del location["city"]
    if text.timezone and text.longitude is not None:  # complete as it stands, as in a chart's address
        location = {**given, "timezone": location["timezone"]}
    return replace(placed, location=location)


def _is_near(placed: Placed, longitude: float, day: dt.date) -> bool:
    offset = find_zone(placed.location["timezone"]).utcoffset(dt.datetime(day.year, 1, 1)) or dt.timedelta()
    return _WEST_OF_MERIDIAN <= longitude - offset / dt.timedelta(minutes=4) <= _EAST_OF_MERIDIAN


def zone_named(zone: str | int) -> str:
    """The name of a zone that was written beside a time; none for an offset that is not of whole hours."""
    if isinstance(zone, str):
        return zone
    return "" if zone % 60 or not -720 <= zone <= 840 else f"Etc/GMT{-zone // 60:+}"


def local_clock(clock: dt.datetime, written: str | int, timezone: str, inquiry: Inquiry) -> dt.datetime | None:
    """The place's own clock, for a time that was written with a zone. None while a question is open."""
    zone = find_zone(written) if isinstance(written, str) else dt.timezone(dt.timedelta(minutes=written))
    there = clock.replace(tzinfo=zone).astimezone(find_zone(timezone)).replace(tzinfo=None)
    if there == clock:
        return clock
    text = gettext_noop("The time is written in %(offset)s, which is not the clock of %(zone)s. What did that show?")
    message = Message(text, offset=utc_label(zone.utcoffset(clock) or dt.timedelta()), zone=timezone)
    clocks = {"converted": there, "as_written": clock}
    labels = {key: verbatim(f"{each:%Y-%m-%d %H:%M}") for key, each in clocks.items()}
    return clocks.get(inquiry.ask(Doubt.ZONE, "time", message, labels))


def settle_saving(clock: dt.datetime, timezone: str, inquiry: Inquiry) -> bool | None:
    """Asked only of a time that the clocks skipped or repeated."""
    try:
        resolve(clock, timezone)
    except InputError as error:
        labels = {"yes": Message(gettext_noop("Daylight saving")), "no": verbatim(TimeBasis.STANDARD)}
        return _SAVING.get(inquiry.ask(Doubt.DAYLIGHT_SAVING, error.field, error.message, labels))
    return None


def double_hours(
    day: dt.date, hours: HourRange, location: Mapping[str, Any], basis: TimeBasis, is_daylight_saving: bool | None
) -> list[dt.datetime]:
    """The middle of each 時辰 that a range touches, on that time basis."""
    clocks = [dt.datetime.combine(day, time) for time in hours.times()]
    if not hours.is_hour_branch:
        clocks = [_moment(clock, location, basis, is_daylight_saving).local for clock in clocks]
    return list(dict.fromkeys(dt.datetime.combine(each.date(), middle_of_double_hour(each.hour)) for each in clocks))


def choose_double_hour(middles: list[dt.datetime], inquiry: Inquiry) -> dt.datetime | None:
    """A chart needs one 時辰 of a range."""
    by_name = {double_hour_name(each.hour): each for each in middles}
    message = Message(gettext_noop("A chart needs one hour, and this time is not certain. Which is to be cast?"))
    return by_name.get(inquiry.ask(Doubt.HOUR, "time", message, {name: verbatim(name) for name in by_name}))


def _moment(clock: dt.datetime, location: Mapping[str, Any], basis: TimeBasis, is_saving: bool | None) -> Moment:
    zone, longitude = location.get("timezone", DEFAULT_ZONE), location.get("longitude")
    if basis is TimeBasis.TRUE_SOLAR and longitude is None:
        basis = TimeBasis.STANDARD
    try:
        return resolve(clock, zone, basis, longitude, is_saving)
    except InputError:  # a minute that the clocks skipped or repeated
        return resolve(clock, zone, basis, longitude, is_daylight_saving=False)
