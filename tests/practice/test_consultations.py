from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.charts.services.people import delete_chart
from apps.practice.consulting.finding import consultations_of, due_follow_ups
from apps.practice.consulting.records import record_of
from apps.practice.models import Consultation
from apps.rules.models import Rule

TYPED = {
    "question": "Should I change jobs?",
    "held_at": "2024-05-01 14:30",
    "timezone": "asia/taipei",
    "notes": "Private worry",
    "predictions": "An offer by autumn\r\n\r\nA move abroad",
    "follow_up_on": "2024-11-01",
    "qimen_method": "chaibu",
}


@pytest.fixture
def hold(desk, make_client):
    def held(person=None, **typed):
        reply = desk.post(reverse("consultation-new", args=[(person or make_client()).pk]), TYPED | typed)
        return Consultation.objects.get(pk=reply.url.split("/")[2])

    return held


def post(desk, name, held, data=None):
    reply = desk.post(reverse(name, args=[held.pk]), data, follow=True)
    held.refresh_from_db()
    return reply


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
        ("timezone", "Mars"),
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


def test_a_due_follow_up_is_on_the_client_list_until_what_happened_is_recorded(desk, hold):
    held = hold()
    hold(held.person, follow_up_on="2099-01-01")
    assert list(desk.get(reverse("clients")).context["due"]) == [held]
    post(desk, "consultation", held, {"fit_0": "match", "fit_1": "miss", "outcome": "Hired", "follow_up_on": ""})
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


def test_the_report_has_what_was_chosen_and_says_what_a_model_wrote(desk, hold, make_rule):
    make_rule("chosen")
    make_rule("passed")
    Rule.objects.update(model_written=True)
    held = hold()
    assert "Text of passed." in post(desk, "consultation-read", held).text
    typed = {"statements": ["chosen", "unknown"], "remark-chosen": "<b>Wait</b>", "own_words": "Be patient"}
    text = post(desk, "consultation-compose", held, typed | {"prints_predictions": "on"}).text
    for printed in ("Text of chosen.", "Model-written, not reviewed", "&lt;b&gt;Wait", "Be patient", "An offer by"):
        assert printed in text
    for printed in ("Reading for 2024-05-01, at nominal age 40", 'class="board"', "Conventions", "卷二", "[1]"):
        assert printed in text
    for left_out in ("Text of passed.", "Private worry", "qm-board"):
        assert left_out not in text


def test_a_report_can_be_in_another_language_and_outlives_a_corrected_birth(desk, hold, make_rule):
    make_rule()
    held = hold()
    post(desk, "consultation-read", held)
    english = held.reading
    post(desk, "consultation-compose", held, {"statements": "rule"})
    assert 'role="alert"' in post(desk, "consultation-read", held, {"day": "1900-02-02"}).text
    post(desk, "consultation-read", held, {"day": "2025-06-01", "language": "zh-hant"})
    desk.post(reverse("client-hour-adopt", args=[held.person_id]), {"hour": "031502-heaven"})
    text = desk.get(reverse("consultation-report", args=[held.pk])).text
    assert all(each in text for each in ("解讀 rule", "14:30", "has changed since", "Print or save as PDF"))
    desk.post(reverse("consultation-reading", args=[held.pk, english.pk]))
    assert "Text of rule." in desk.get(reverse("consultation-report", args=[held.pk])).text


def test_a_client_with_no_chart_keeps_the_consultation_and_gets_a_report(desk, hold):
    held = hold()
    post(desk, "consultation-read", held)
    delete_chart(held.reading.chart)
    assert "has no chart yet" in post(desk, "consultation-read", held).text
    assert "qm-board" in post(desk, "consultation-compose", held, {"prints_qimen": "on"}).text


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_gives_consultations_back(desk, hold, make_rule, stranger, tmp_path, kind):
    make_rule()
    held = hold()
    post(desk, "consultation-read", held)
    post(desk, "consultation-compose", held, {"statements": "rule", "remark-rule": "慢", "own_words": "一\r\n二"})
    post(desk, "consultation", held, {"fit_0": "match", "outcome": "Hired"})
    (path := tmp_path / f"list.{kind}").write_bytes(desk.get(reverse("clients-export", args=[kind])).getvalue())
    call_command("import_clients", str(path), "--user", "stranger")
    assert record_of(consultations_of(stranger).get()) == record_of(held)


def test_nobody_else_reaches_a_consultation_or_lends_it_a_reading(desk, hold, make_client, stranger):
    held, other = hold(), hold(make_client(name="林"))
    post(desk, "consultation-read", other)
    assert desk.post(reverse("consultation-reading", args=[held.pk, other.reading_id])).status_code == 404
    desk.force_login(stranger)
    for name in ("", "-edit", "-compose", "-read", "-delete"):
        assert desk.post(reverse(f"consultation{name}", args=[held.pk])).status_code == 404
    assert desk.get(reverse("consultation-report", args=[held.pk])).status_code == 404
    assert "No consultations yet" in desk.get(reverse("consultations")).text
