from datetime import date

import pytest

from apps.charts.forms.ziwei import casting_from_query
from apps.charts.presenters.ziwei.strips import strips
from apps.charts.ziwei.vocabulary import Layer

BIRTH = {"date": "1985-03-15", "time": "14:30", "gender": "male", "city": "Beijing"}


def test_a_strip_appears_once_the_one_above_it_is_laid():
    chart = casting_from_query(BIRTH).chart
    luck = chart.luck(date(2025, 8, 1))
    assert [strip.is_laid for strip in strips(chart, luck, Layer.NATAL)] == [False, False]
    assert [len(strip.steps) for strip in strips(chart, luck, Layer.DAILY)] == [13, 10, 13, 29, 12]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"flow_boundary": "solar_terms"},
        {"age_boundary": "birthday", "date": "1986-01-20"},
        {"time_basis": "true_solar", "city": "Urumqi", "timezone": "Asia/Shanghai", "late_zi": "next_day"},
        {"city": "New York", "lunar_calendar": "vietnamese"},
    ],
)
@pytest.mark.parametrize("day", [date(1986, 1, 25), date(1988, 7, 1), date(2025, 8, 1)])
def test_every_step_leads_to_its_own_period(changes, day):
    chart = casting_from_query(BIRTH | changes).chart
    for place, strip in enumerate(strips(chart, chart.luck(day), Layer.HOURLY)):
        for step in strip.steps:
            after = strips(chart, chart.luck(step.at), strip.layer)[place]
            assert [each.title for each in after.steps if each.holds_moment] == [step.title]
