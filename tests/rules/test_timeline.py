from datetime import date, timedelta
from itertools import pairwise

import pytest

from apps.charts.casting import cast_request
from apps.charts.services.people import save_chart
from apps.feedback.models import LifeEvent
from tests.support.examples import BIRTH_INFO

ROUTE = "/api/v1/ziwei/timeline/"
GUEST = "/ziwei/timeline/?date=1985-03-15&time=14:30&gender=male"


@pytest.fixture
def periods(db, api):
    return lambda **body: api().post(ROUTE, {"birth_info": BIRTH_INFO, **body}).json()["periods"]


def test_by_default_it_is_a_hundred_years_from_the_birth(periods):
    years = periods()
    assert [(each["year"], each["age"]) for each in (years[0], years[-1])] == [(1985, 1), (2084, 100)]
    assert (years[0]["month"], years[0]["leap"], len(years[0]["topics"])) == (None, None, 14)


@pytest.mark.parametrize(("options", "count"), [({}, 25), ({"flow_boundary": "solar_terms"}, 24)])
def test_months_follow_each_other_without_a_gap(periods, options, count):
    months = periods(start_year=2025, end_year=2026, step="month", options=options)
    assert len(months) == count
    for one, following in pairwise(months):
        assert date.fromisoformat(one["end"]) + timedelta(days=1) == date.fromisoformat(following["start"])
    assert [(each["month"], each["start"]) for each in months if each["leap"]] == [(6, "2025-07-25")][: count - 24]


def test_the_first_and_last_years_can_be_laid_out(db, api):
    for year, asked in ((1900, 1900), (2100, 2100)):
        birth = BIRTH_INFO | {"birth_datetime": {"year": year, "month": 6, "day": 1, "hour": 12}}
        assert api().post(ROUTE, {"birth_info": birth, "start_year": asked, "step": "month"}).status_code == 200
        question = {"birth_info": birth, "query_text": "When will I go abroad, and in which months?"}
        assert api().post("/api/v1/interpretations/", question).status_code == 200


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"start_year": 1980}, "start_year"),
        ({"start_year": 2030, "end_year": 2029}, "end_year"),
        ({"start_year": 1990, "end_year": 2090, "step": "month"}, "end_year"),
        ({"step": "week"}, "step"),
    ],
)
def test_bad_input_names_its_field(db, api, body, field):
    reply = api().post(ROUTE, {"birth_info": BIRTH_INFO} | body)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)


def test_a_rule_outside_the_trigger_set_marks_nothing(make_rule, periods):
    make_rule("eager", scope="annual", condition={"time_context": {"min_age": 1}}, topics={"marriage": 1})
    assert not any(each["topics"]["marriage"]["marked"] for each in periods())


def test_a_persons_events_lie_in_their_lunar_year(client, practitioner):
    client.force_login(practitioner)
    chart = save_chart(practitioner, cast_request({"birth_info": BIRTH_INFO}), "林小明")
    LifeEvent.objects.create(person=chart.person, event_type="other", date_occurred="2020-01-10", description="<i>wed")
    page = client.get(f"/charts/{chart.pk}/timeline/").text
    assert page.index("year=2019") < page.index("&lt;i&gt;wed") < page.index("year=2020")


def test_a_year_opens_to_its_months(db, client):
    page = client.get(f"{GUEST}&year=2025").text
    assert all(name in page for name in ("Month 1 (January 29 to February 27)", "Leap month 6 (August 9 to August 22)"))
    assert [client.get(f"{GUEST}&year={year}").status_code for year in ("1984", "x", "2100")] == [404, 404, 200]


def test_a_reading_keeps_the_boards_period_and_gives_it_back(db, client):
    birth = GUEST.partition("?")[2]
    assert "at=2031-05-01&amp;layer=monthly" in client.get(f"/ziwei/?{birth}&at=2031-05-01&layer=monthly").text
    page = client.get(f"/ziwei/reading/?{birth}&at=2031-05-01&layer=monthly")
    assert page.context["result"]["year"] == 2031
    assert page.context["board_query"].endswith("at=2031-05-01&layer=monthly")


def test_what_was_understood_can_be_corrected_even_to_no_topic(db, client):
    asked = GUEST.replace("timeline", "reading") + "&query_text=marriage+in+2027"
    assert client.get(asked).context["pickers"].initial == {"topic": "marriage", "years": "2027", "months": False}
    answer = client.get(f"{asked}&corrected=on&topic=&years=2028").context["result"]["answer"]
    assert (answer["topic"], answer["years"]) == (None, [2028])
