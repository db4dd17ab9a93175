"""The study's pages: who is counted, and what a visitor can learn before answering."""

import re
import time
from base64 import urlsafe_b64decode

import pytest
from django.db import OperationalError
from django.test import Client

from apps.almanac.calendar.cycle import Branch
from apps.feedback.models import StudyTotals
from apps.feedback.study import taking
from apps.feedback.study.reports import study_report
from apps.feedback.study.visits import VISIT_SECONDS
from apps.rules.editing import save_rule
from tests.support.examples import rule_record

ENTRY = {"date": "1985-03-15", "time": "14:30", "gender": "male", "consent": "on"}
ELSEWHERE = {"any": [{"palace": "ming", "palace_branch": branch.value} for branch in Branch if branch != "wei"]}


@pytest.fixture(autouse=True)
def _rules(make_rule):
    make_rule("own")
    make_rule("other", condition=ELSEWHERE)


def enter(client, **fields):
    """The answers of someone who accepts only their own claim."""
    page = client.post("/study/", ENTRY | fields, follow=True)
    fits = {field.name: "match" if "own" in field.label else "miss" for field in page.context["form"].claims}
    return fits | {"test": page.context["test_id"]}


def take(client, **fields):
    return client.post("/study/test/", enter(client, **fields), follow=True)


def counted():
    return study_report()["people"]


def test_it_is_closed_until_the_operator_opens_it_and_its_totals_outlast_it(client, settings):
    settings.OPEN_STUDY = False
    assert client.post("/study/", ENTRY).status_code == 404
    assert "Open study" not in client.get("/evidence/").text
    settings.OPEN_STUDY = True
    take(client)
    settings.OPEN_STUDY = False
    dashboard = client.get("/evidence/").text
    assert "Visitors counted: 1." in dashboard
    assert "Take part" not in dashboard


@pytest.mark.parametrize(
    ("fields", "faulty"), [({"consent": ""}, "consent"), ({"date": "2099-01-01"}, "date"), ({"time": ""}, "time")]
)
def test_it_needs_consent_and_a_whole_birth(client, fields, faulty):
    page = client.post("/study/", ENTRY | fields)
    assert list(page.context["form"].errors) == [faulty]
    assert "study_visit" not in client.cookies


def test_nothing_tells_the_halves_apart_before_the_answers(client, make_rule):
    for number in range(12):
        make_rule(f"own{number}")
        make_rule(f"other{number}", condition=ELSEWHERE)
    first = enter(client)
    items = re.findall(r'<li class="card">.*?</li>', client.get("/study/test/").text, re.DOTALL)
    assert (len(items), len({re.sub(r"Claim of \w+|claim_\d+", "", item) for item in items})) == (20, 1)
    assert not re.search(b"true|1985", urlsafe_b64decode(client.cookies["study_visit"].value))
    assert enter(Client(), time="14:31") == first  # a second draw to compare it with
    assert client.get("/study/result/").url == client.get("/study/reading/").url == "/study/test/"


def test_a_signed_in_visitor_is_asked_only_public_rules(client, make_rule, expert):
    make_rule("own_private", by=expert, visibility="private")
    make_rule("other_members", by=expert, visibility="members", condition=ELSEWHERE)
    client.force_login(expert)
    assert {each.rule_id for each in take(client).context["statements"]} == {"own", "other"}
    assert "own_private" not in client.get("/study/reading/").text


def test_a_reload_a_second_tap_and_a_replay_count_once(client):
    answers, replaying = enter(client), Client()
    replaying.cookies["study_visit"] = client.cookies["study_visit"].value
    for each in (client, client, replaying):
        assert "added to the totals" in each.post("/study/test/", answers, follow=True).text
    assert client.get("/study/test/").url == "/study/result/"
    assert "taken part before" in take(client, date="1985-03-16").text
    assert counted() == 1


def test_one_address_is_counted_only_so_often_a_day(settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(taking, "FROM_AN_ADDRESS_A_DAY", 1)
    take(Client())
    assert "too many have come from your network" in take(Client()).text
    take(Client(REMOTE_ADDR="192.0.2.1"))
    assert counted() == 2


def test_someone_who_has_seen_their_reading_gets_a_result_and_is_not_counted(client):
    page = take(client, has_seen="on")
    assert (page.context["arms"].lift, counted()) == (1, 0)
    assert "was not blind" in page.text


def test_answers_that_the_database_refused_can_be_sent_again(client, monkeypatch):
    def refuse(*_):
        raise OperationalError("database is locked")

    answers, client.raise_request_exception = enter(client), False
    with monkeypatch.context() as patch:
        patch.setattr(taking, "add_visitor", refuse)
        assert client.post("/study/test/", answers).status_code >= 500
    client.post("/study/test/", answers)
    assert counted() == 1


def test_each_bad_event_is_named_and_nothing_is_counted_until_all_are_right(client):
    answers = enter(client) | {"topic_0": "marriage", "when_0": "民國104年"}
    bad = {"topic_1": "home", "when_2": "2010", "topic_3": "exams", "when_3": "1970", "topic_4": "loss", "when_4": "\0"}
    page = client.post("/study/test/", answers | bad)
    assert (set(page.context["form"].errors), counted()) == ({"when_1", "topic_2", "when_3", "when_4"}, 0)
    assert "民國104年" in page.text
    page = client.post("/study/test/", answers, follow=True)
    assert [(event.topic, event.year) for event in page.context["events"]] == [("marriage", 2015)]
    assert StudyTotals.objects.get().running["timing:marriage"][:2] == [1, 1]


def test_a_visit_that_is_too_old_altered_or_erased_starts_again(client, monkeypatch):
    answers = enter(client) | {"form_key": "0" * 32}
    with monkeypatch.context() as patch:
        later = time.time() + VISIT_SECONDS + 5
        patch.setattr(time, "time", lambda: later)
        reply = client.post("/study/test/", answers)
    assert (reply.url, "form_accepted" in reply.cookies, counted()) == ("/study/", False, 0)
    client.cookies["study_visit"] = client.cookies["study_visit"].value[:-9] + "é"
    assert client.get("/study/test/").url == "/study/"
    take(client)
    client.post("/study/forget/")
    assert client.get("/study/reading/").url == "/study/"


def test_answers_to_a_rule_that_has_since_changed_are_not_counted(client):
    answers = enter(client)
    save_rule(rule_record("own", claim={"en": "Another claim of own."}), by=None)
    page = client.post("/study/test/", answers, follow=True)
    assert "here is a new test" in page.text
    assert "Another claim" in page.text
    assert not counted()


def test_the_home_page_invites_guests_while_it_is_open(client, settings, practitioner):
    assert 'href="/study/"' in client.get("/").text
    settings.OPEN_STUDY = False
    assert 'href="/study/"' not in client.get("/").text
    settings.OPEN_STUDY = True
    client.force_login(practitioner)
    assert 'href="/study/"' not in client.get("/").text


def test_the_first_visitor_is_not_told_that_nobody_gave_events(client):
    page = client.post("/study/test/", enter(client) | {"topic_0": "home", "when_0": "2015"}, follow=True).text
    assert "Visitors counted: 1." in page
    assert "People: 0" not in page
    assert "“Unsure” are left out" in page
