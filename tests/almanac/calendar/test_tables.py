"""The shipped tables, whole, against the programs that they come from. `python -m tools.make_calendar` writes them."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
import sxtwl

from apps.almanac.calendar import _tables, vietnamese
from apps.almanac.calendar.lunar import months_of
from apps.almanac.calendar.solar_terms import terms_of
from tools.make_calendar import MONTH_YEARS, TERM_YEARS, japanese_months, vietnamese_months


def test_every_term_starts_when_sxtwl_says():
    for year in TERM_YEARS:
        for ours, theirs in zip(terms_of(year), sxtwl.getJieQiByYear(year)[:24], strict=True):
            time = sxtwl.JD2DD(theirs.jd)
            day = datetime(time.Y, time.M, time.D, tzinfo=timezone(timedelta(hours=8)))
            instant = day + timedelta(hours=time.h, minutes=time.m, seconds=time.s)
            assert (ours.term.order, ours.instant.tzinfo) == (theirs.jqIndex, UTC)
            assert abs(ours.instant - instant) < timedelta(milliseconds=1)


def test_every_chinese_month_starts_and_ends_when_sxtwl_says():
    """It is asked the other way round from how the table was made: for the lunar dates of days."""
    for year in MONTH_YEARS[:-1]:
        for month in months_of(year):
            for day in (month.start, month.start + timedelta(month.length - 1)):
                theirs = sxtwl.fromSolar(day.year, day.month, day.day)
                lunar = theirs.getLunarYear(), theirs.getLunarMonth(), theirs.getLunarDay(), theirs.isLunarLeap()
                assert lunar == (year, month.number, (day - month.start).days + 1, month.leap)


def test_every_vietnamese_month_starts_on_its_new_moon():
    assert [year for year in MONTH_YEARS if vietnamese.month_starts(year) != vietnamese_months(year)] == []


def test_every_japanese_month_starts_on_its_new_moon():
    assert [year for year in MONTH_YEARS if _tables.month_starts("japanese", year) != japanese_months(year)] == []


@pytest.mark.parametrize(("answer", "year"), [(terms_of, 1896), (terms_of, 2104), (months_of, 1897), (months_of, 2102)])
def test_a_year_outside_the_tables_is_refused(answer, year):
    with pytest.raises(ValueError, match="has no year"):
        answer(year)
