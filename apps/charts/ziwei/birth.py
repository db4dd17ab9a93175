"""Birth data as it was given."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.moment import Moment, TimeBasis, clock_time, resolve
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.ziwei.vocabulary import Gender

_TIME_PARTS = ("year", "month", "day", "hour", "minute")
_PLACE_PARTS = ("city", "country", "latitude", "longitude", "timezone")


@dataclass(frozen=True, slots=True)
class Birth:
    """The date is lunar if `lunar` names a calendar. With no `timezone`, China's is assumed.

    With `is_hour_branch` only the 時辰 is known. It was not read from a clock, so it is not corrected.
    """

    year: int
    month: int
    day: int
    hour: int
    minute: int
    gender: Gender
    timezone: str | None = None
    lunar: LunarCalendar | None = None
    is_leap_month: bool = False
    is_daylight_saving: bool | None = None
    city: str | None = None
    country: str | None = None
    latitude: float | None = None
    longitude: float | None = None
    is_hour_branch: bool = False

    def moment(self, basis: TimeBasis = TimeBasis.STANDARD) -> Moment:
        """Raises `InputError` for a time that never was."""
        clock = clock_time(
            self.year, self.month, self.day, self.hour, self.minute, lunar=self.lunar, leap=self.is_leap_month
        )
        if self.is_hour_branch:
            return resolve(clock, self.timezone or DEFAULT_ZONE, TimeBasis.CLOCK, is_daylight_saving=False)
        return resolve(clock, self.timezone or DEFAULT_ZONE, basis, self.longitude, self.is_daylight_saving)

    def as_json(self) -> dict[str, Any]:
        """The API's `birth_info`, which is also how a birth is stored."""
        info = {
            "birth_datetime": {part: getattr(self, part) for part in _TIME_PARTS},
            "calendar_type": "lunar" if self.lunar else "gregorian",
            "is_leap_month": self.is_leap_month,
            "location": {part: value for part in _PLACE_PARTS if (value := getattr(self, part)) is not None},
            "gender": self.gender.value,
        }
        if self.lunar:
            info["lunar_calendar"] = self.lunar.value
        if self.is_daylight_saving is not None:
            info["is_daylight_saving"] = self.is_daylight_saving
        if self.is_hour_branch:
            info["is_hour_branch"] = True
        return info

    @staticmethod
    def from_json(info: Mapping[str, Any]) -> "Birth":
        """From a `birth_info` whose shape is valid."""
        is_lunar = info.get("calendar_type") == "lunar"
        return Birth(
            **info["birth_datetime"],
            **(info.get("location") or {}),
            gender=Gender(info["gender"]),
            lunar=LunarCalendar(info.get("lunar_calendar", LunarCalendar.CHINESE)) if is_lunar else None,
            is_leap_month=info.get("is_leap_month", False),
            is_daylight_saving=info.get("is_daylight_saving"),
            is_hour_branch=info.get("is_hour_branch", False),
        )
