from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.practice.consulting.finding import due_follow_ups
from apps.practice.consulting.records import read_record, record_of
from apps.practice.consulting.sheet import sheet_context
from tests.practice.consulting import TYPED, post, result_fields


def test_a_consultation_keeps_its_moment_and_shows_that_moments_qimen_chart(desk, hold):
    held = hold()
    assert (held.held_at, held.timezone) == (datetime(2024, 5, 1, 6, 30, tzinfo=UTC), "Asia/Taipei")
    assert desk.get(held.get_absolute_url()).context["qimen"]["chart"].moment.clock == datetime(2024, 5, 1, 14, 30)
    assert held.get_absolute_url() in desk.get(held.person.get_absolute_url()).text
    assert "qimen" not in desk.get(hold(held.person, qimen_method="").get_absolute_url()).context


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("held_at", "2024-05-01"),
        ("held_at", "3000-01-01 10:00"),
        ("timezone", "Qqqzzzx"),
        ("follow_up_on", "2024-04-30"),
        ("follow_up_on", "soon"),
        ("predictions", "x\n" * 31),
        ("predictions", "x" * 501),
        ("question", "\0"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_fault_names_its_field_and_keeps_the_notes(desk, make_client, field, value):
    reply = desk.post(reverse("consultation-new", args=[make_client().pk]), TYPED | {field: value})
    assert list(reply.context["form"].errors) == [field]
    assert "Private worry" in reply.text


def test_a_city_gives_the_zone(hold):
    assert hold(timezone="香港").timezone == "Asia/Hong_Kong"


def test_an_hour_that_came_twice_is_asked_about_and_survives_an_edit(desk, hold):
    typed = TYPED | {"timezone": "America/Toronto", "held_at": "2023-11-05 01:30"}
    second = "2023-11-05 01:30-05:00"
    held = hold(**typed | {"held_at": second})
    assert second in post(desk, "consultation-edit", held, typed).context["form"].errors["held_at"][0]
    assert desk.get(reverse("consultation-edit", args=[held.pk])).context["form"]["held_at"].value() == second
    assert held.held_at == datetime(2023, 11, 5, 6, 30, tzinfo=UTC)


def test_a_due_follow_up_is_on_the_client_list_until_what_happened_is_recorded(desk, hold):
    held = hold()
    hold(held.person, follow_up_on="2099-01-01")
    assert list(desk.get(reverse("clients")).context["due"]) == [held]
    first, second = result_fields(held)
    post(desk, "consultation", held, {first: "match", second: "miss", "outcome": "Hired", "follow_up_on": ""})
    assert ([each["fit"] for each in held.predictions], held.outcome) == (["match", "miss"], "Hired")
    assert "Follow-ups due" not in desk.get(reverse("clients")).text
    post(desk, "consultation-edit", held, TYPED | {"predictions": "A move abroad\nA raise"})
    assert [each["fit"] for each in held.predictions] == ["miss", ""]


def test_a_follow_up_falls_due_by_the_clock_where_it_was_held(hold, practitioner, monkeypatch):
    taipei = hold()
    hold(taipei.person, timezone="America/Vancouver")
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2024, 10, 31, 17, tzinfo=UTC))
    assert list(due_follow_ups(practitioner)) == [taipei]


@pytest.mark.parametrize("name", ["clients", "consultations"])
def test_lists_take_no_more_queries_for_more_consultations(desk, hold, make_client, name):
    def queries(more):
        for each in more:
            hold(make_client(name=each))
        with CaptureQueriesContext(connection) as captured:
            assert "Should I change jobs?" in desk.get(reverse(name)).text
        return len(captured)

    assert queries("a") == queries("bcd")


def test_nobody_else_reaches_a_consultation_or_lends_it_a_reading(desk, hold, make_client, stranger):
    held, other = hold(), hold(make_client(name="林"))
    post(desk, "consultation-read", other)
    assert desk.post(reverse("consultation-reading", args=[held.pk, other.reading_id])).status_code == 404
    desk.force_login(stranger)
    for name in ("", "-edit", "-compose", "-read", "-delete"):
        assert desk.post(reverse(f"consultation{name}", args=[held.pk])).status_code == 404
    assert desk.get(reverse("consultation-report", args=[held.pk])).status_code == 404
    assert "No consultations yet" in desk.get(reverse("consultations")).text


def test_a_consultations_chart_carries_its_question_with_the_client_as_asker(desk, hold):
    held = hold(qimen_question="travel", qimen_direction="east")
    for context in (desk.get(held.get_absolute_url()).context, sheet_context(held)):
        roles = context["qimen"]["answer"].roles
        assert [role.role for role in roles] == ["Asker", "Birth year", "Destination"]
        assert (roles[1].symbol[-1], roles[2].place) == ("乙", "East (震三)")
    assert "Question: Travel" in desk.get(context["qimen"]["url"]).text
    assert read_record(record_of(held))["qimen_question"] == "travel"
