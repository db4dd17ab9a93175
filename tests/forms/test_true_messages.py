"""A save replaces only what it was meant to, and says what it did."""

from datetime import date

import pytest
from django.urls import reverse

from apps.feedback.serializers import LifeEventInput, event_reported
from apps.feedback.services.answers import record_events
from apps.practice.consulting.predictions import with_results
from apps.practice.details import read_details
from apps.practice.exporting import client_rows
from apps.practice.importing.extras import read_extras
from apps.rules.library.editing import mark_reviewed
from tests.practice.conftest import CHEN
from tests.practice.consulting import result_fields
from tests.support.admin_forms import form_data, submit

EVENT = {"date_occurred": "2019-06-30", "event_type": "health_event"}
DETAILS = {"valence": "neutral", "severity": "moderate", "dimension": "general"}


def descriptions(person):
    return sorted(person.events.values_list("description", flat=True))


def test_a_page_adds_a_second_event_of_the_day_and_an_export_keeps_both(desk, make_client, practitioner):
    person = make_client()
    file, timeline = reverse("client-event", args=[person.pk]), reverse("events", args=[person.charts.get().pk])
    for url, text in [(file, "買房"), (file, "父親過世"), (timeline, "搬家"), (timeline, "父親過世")]:
        assert desk.post(url, EVENT | DETAILS | {"description": text}).status_code == 302
    assert descriptions(person) == ["搬家", "父親過世", "買房"]
    exported = {"events": list(client_rows(practitioner))[1][-2]}
    copy = make_client(name="Copy")
    record_events(copy.pk, read_extras(exported, read_details(CHEN, {})).events)
    assert descriptions(copy) == descriptions(person)


def test_a_programs_event_replaces_that_of_its_id_or_else_of_its_type_and_date(make_client):
    person = make_client()
    for sent in [
        {"description": "a"},
        {"description": "b"},
        {"description": "c", "id": "mine"},
        {"description": "d", "id": "mine", "date_occurred": "2020-01-01"},
    ]:
        record_events(person.pk, [event_reported(LifeEventInput().run_validation(EVENT | sent), "date")])
    assert descriptions(person) == ["b", "d"]


@pytest.mark.parametrize(
    ("lines", "fits"),
    [
        (["An offer by the autumn", "秋天前搬家"], ["match", "miss"]),
        (["An offer by autumn", "九月以前遷居"], ["match", "miss"]),
        (["A child", "秋天之前搬家", "An offer by autumn"], ["", "miss", "match"]),
        (["An offer by autumn", "An offer by winter", "秋天前搬家"], ["match", "", "miss"]),
        (["A child"], [""]),
    ],
)
def test_a_prediction_keeps_its_result_through_rewording_and_moving(lines, fits):
    before = [{"text": "An offer by autumn", "fit": "match"}, {"text": "秋天前搬家", "fit": "miss"}]
    assert [each["fit"] for each in with_results(lines, before)] == fits


def test_a_follow_up_says_what_was_done_with_it(desk, make_client):
    person = make_client()
    record = submit(desk, reverse("consultation-new", args=[person.pk]), predictions="An offer").url
    [tick] = result_fields(person.consultations.get())

    def said(url=record, **typed):
        return desk.post(url, form_data(desk.get(url)) | {tick: ""} | typed, follow=True).text

    assert "The follow-up is set for 2099-01-01" in said(follow_up_on="2099-01-01")
    assert person.consultations.values_list("follow_up_on", "followed_up_on").get() == (date(2099, 1, 1), None)
    assert "closed, with nothing new recorded" in said(follow_up_on="")
    assert "What happened is recorded" in said(**{tick: "match"})
    editing = reverse("consultation-edit", args=[person.consultations.get().pk])
    assert "earlier wording: Came true" in said(editing, predictions="A job offer")


def test_restore_is_offered_and_reports_success_only_where_it_changes_the_rule(client, expert, make_rule):
    make_rule()
    make_rule(claim={"zh": "新", "en": "New."})
    mark_reviewed(["rule"], by=expert)
    client.force_login(expert)
    older, newest = (reverse("admin:rules_rule_restore", args=["rule", revision, 3]) for revision in (1, 2))
    history = client.get(reverse("admin:rules_rule_history", args=["rule"])).text
    assert (older in history, newest in history) == (True, False)
    assert "nothing was changed" in client.post(newest, follow=True).text
    assert "now says what it said then" in client.post(older, follow=True).text


def test_a_client_is_told_that_the_practitioner_reads_their_words(desk, make_client):
    page = desk.get(reverse("events", args=[make_client().charts.get().pk])).text
    assert "practitioner who keeps this chart" in page
    assert "never see" not in page
