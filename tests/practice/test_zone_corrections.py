"""Births saved under version 0.1's zones."""

from datetime import date, datetime

import pytest

from apps.accounts.models import User
from apps.charts.models import Person, SavedChart
from apps.charts.services.people import birth_key, recast
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.vocabulary import Gender
from apps.practice.zone_corrections import correct_saved_births
from apps.rules.models import Reading

HUE = {"timezone": "Asia/Bangkok", "longitude": 107.6, "latitude": 16.46}
URUMQI = {"timezone": "Asia/Urumqi", "longitude": 87.6, "latitude": 43.8}


def upgraded(owner, when, place, **options):
    """A chart with a reading, stored as that version stored them, after the first start."""
    info = Birth(*datetime.fromisoformat(when).timetuple()[:5], Gender.MALE, **place).as_json()
    person = Person.objects.create(owner=owner, name="Old", name_key="old", birth_info=info, birth_key="old")
    saved = SavedChart.objects.create(person=person, birth_info=info, options=options)
    Reading.objects.create(chart=saved, birth_info=info, conventions=options, target_date=date(2020, 1, 1), result={})
    User.objects.update(has_old_zones=True)
    correct_saved_births()
    return SavedChart.objects.get()


@pytest.mark.parametrize(
    ("when", "place", "options", "was", "now"),
    [
        ("1990-07-10 13:30", {"timezone": "Europe/Dublin"}, {}, 13, 12),
        ("1960-07-10 13:30", {"timezone": "Europe/Oslo"}, {}, 13, 12),
        ("1970-07-10 13:30", HUE, {"time_basis": "true_solar"}, 13, 12),
        ("1988-07-10 13:30", URUMQI, {}, 13, 12),
    ],
)
def test_a_moved_chart_is_told_and_its_reading_stays(practitioner, when, place, options, was, now):
    saved = upgraded(practitioner, when, place, **options)
    casting, reading = recast(saved), saved.readings.get()
    assert casting.chart.moment.local.hour == now
    assert "moved the chart" in casting.notes()[0]
    assert cast_stored(reading.birth_info, reading.conventions).chart.moment.local.hour == was
    assert saved.person.birth_changed_at is not None
    assert saved.person.birth_key == birth_key(casting.chart)


@pytest.mark.parametrize(
    ("when", "place", "is_told"),
    [
        ("1990-01-10 13:30", {"timezone": "Europe/Dublin"}, False),
        ("1990-07-10 14:30", {"timezone": "Europe/Dublin"}, False),
        ("1990-07-10 13:30", HUE, False),
        ("1988-07-10 13:30", {"timezone": "Asia/Urumqi"}, False),  # a zone given by hand
        ("1970-07-10 13:30", HUE, True),
    ],
)
def test_a_chart_that_did_not_move_keeps_its_samples(practitioner, when, place, is_told):
    person = upgraded(practitioner, when, place).person
    assert (person.birth_changed_at, bool(person.zone_correction)) == (None, is_told)


def test_a_time_that_the_corrected_history_skips_still_opens(practitioner):
    saved = upgraded(practitioner, "1960-03-20 02:30", {"timezone": "Europe/Oslo"})
    reading = saved.readings.get()
    assert recast(saved).chart.natal == cast_stored(reading.birth_info, {}).chart.natal


def test_the_owner_is_told_once_and_can_dismiss_it(client, practitioner):
    upgraded(practitioner, "1990-07-10 13:30", {"timezone": "Europe/Dublin"})
    client.force_login(practitioner)
    assert "moved the chart" in client.get("/clients/").text
    client.post("/charts/corrections/dismiss/")
    correct_saved_births()
    assert "moved the chart" not in client.get("/clients/").text
