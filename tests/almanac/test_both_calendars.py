from datetime import date

import pytest

from apps.almanac.calendar.dates import FIRST_DAY, LAST_DAY
from apps.almanac.calendar.lunar import LunarCalendar, LunarDate, to_gregorian, to_lunar
from tests.support.examples import BIRTH_INFO


@pytest.mark.parametrize("calendar", LunarCalendar)
@pytest.mark.slow
def test_every_day_converts_to_lunar_and_back(calendar):
    days = map(date.fromordinal, range(FIRST_DAY.toordinal(), LAST_DAY.toordinal() + 1))
    assert [day for day in days if to_gregorian(to_lunar(day, calendar)) != day] == []


def test_tet_1985_is_a_month_before_chinas_new_year():
    new_years = [to_gregorian(LunarDate(1985, 1, 1, calendar=calendar)) for calendar in LunarCalendar]
    assert new_years == [date(1985, 2, 20), date(1985, 1, 21)]


@pytest.mark.django_db
def test_a_ziwei_chart_can_be_cast_on_the_vietnamese_calendar(api):
    def cast(birth, **options):
        return api().post("/api/v1/ziwei/cast/", {"birth_info": birth, "options": options}).json()["chart"]

    chinese, vietnamese = cast(BIRTH_INFO), cast(BIRTH_INFO, lunar_calendar="vietnamese")
    assert (chinese["lunar"]["month"], vietnamese["lunar"]["month"]) == (1, 2)
    life = [
        next(p["branch"] for p in c["base_chart"]["palaces"] if p["palace"] == "ming") for c in (chinese, vietnamese)
    ]
    assert life == ["wei", "shen"]

    lunar_birth = BIRTH_INFO | {"calendar_type": "lunar", "lunar_calendar": "vietnamese"}
    lunar_birth["birth_datetime"] = BIRTH_INFO["birth_datetime"] | {"month": 2, "day": 24}
    assert cast(lunar_birth, lunar_calendar="vietnamese")["base_chart"] == vietnamese["base_chart"]
