"""The example birth has its 命宮 in 未, so the fixture's trigger marks promotion in 2003 and 2015."""

from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from apps.charts.services.people import edit_chart, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.demo import invented_chart
from apps.feedback.evidence.dates import EventDate
from apps.feedback.models import EventMark, Exclusion, LifeEvent, TimingFigure
from apps.feedback.reports import accuracy_report
from apps.feedback.services.client_links import create_link
from apps.feedback.services.timing import take_timing_test
from apps.feedback.simulated_lives import give_invented_events
from apps.feedback.statistics.recount import count_pending, rebuild
from apps.feedback.statistics.timing import timing_pools
from apps.practice.details import read_details
from apps.practice.exporting import client_rows
from apps.practice.files import save_client
from apps.practice.importing.extras import read_extras
from apps.rules.vocabulary import Topic
from tests.support.examples import BIRTH_INFO

DETAILS = {"valence": "neutral", "severity": "moderate", "dimension": "general"}
TYPED = {"name": "林", "gender": "male", "date": "1985-03-15", "time": "14:30", "time_source": "recalled"}


@pytest.fixture
def saved(marking, practitioner, client):
    client.force_login(practitioner)
    return save_chart(practitioner, cast_stored(BIRTH_INFO, {}), "林")


@pytest.fixture
def give(saved, client):
    def post(when, topic="promotion", by=client, **more):
        sent = {"date_occurred": when, "topic": topic, **DETAILS, **more}
        assert by.post(reverse("events", args=[saved.pk]), sent).status_code == 302

    return post


def cohorts():
    """The events, and the share that were marked, of each cohort that has any."""
    count_pending()
    return {name: (pool["overall"].events, pool["overall"].own_rate) for name, pool in timing_pools().items() if pool}


def test_a_year_or_a_month_is_kept_as_given_and_only_a_topic_is_tested(saved, give, client):
    give("2015年"), give("2010-02"), give("2015", ""), give("2015")
    events = saved.person.events.order_by("date_occurred", "topic")
    assert [(str(each.when), each.event_type) for each in events] == [
        ("2010-02", "career_change"),
        ("2015", "other"),
        ("2015", "career_change"),
    ]
    assert cohorts() == {"blind": (2, 0.5)}
    unstored = take_timing_test(cast_stored(BIRTH_INFO, {}).chart, [(Topic.PROMOTION, each.when) for each in events])
    assert timing_pools()["blind"]["promotion"].difference == unstored.totals["promotion"].difference
    for page in (saved.person.get_absolute_url(), reverse("chart-timeline", args=[saved.pk])):
        text = client.get(page).text
        assert "2010-02" in text
        assert not any(invented in text for invented in ("2010-02-15", "2015-08"))


@pytest.mark.parametrize("page", ["chart-timeline", "chart-reading"])
def test_events_given_after_the_timeline_or_a_reading_are_counted_apart(saved, give, client, page):
    give("2015")
    client.get(reverse(page, args=[saved.pk]))
    give("2015-06"), give("2016")
    assert cohorts() == {"blind": (1, 1), "seen": (1, 0)}
    assert "counted apart" in client.get(reverse("events", args=[saved.pk])).text


def test_a_timeline_seen_before_the_person_was_saved_counts(marking, practitioner, client):
    client.force_login(practitioner)
    client.get("/ziwei/timeline/?date=1985-03-15&time=14:30&gender=male")
    person = save_client(practitioner, read_details(TYPED, {}))
    client.post(reverse("client-event", args=[person.pk]), {"date_occurred": "2015", "topic": "promotion", **DETAILS})
    assert cohorts() == {"seen": (1, 1)}


def test_a_client_is_blind_until_one_of_their_links_shows_the_reading(saved, give, client):
    client.get(reverse("chart-timeline", args=[saved.pk]))
    visitor, first, second = Client(), create_link(saved), create_link(saved)
    give("2015", by=visitor, feedback_token=first)
    visitor.get(reverse("link-reading", args=[first]))
    give("2016", by=visitor, feedback_token=second)
    assert cohorts() == {"blind": (1, 1), "seen": (1, 0)}


def test_marks_outlast_a_change_of_triggers_and_a_rebuild(saved, give, make_rule):
    give("2015")
    make_rule("trigger", condition={"scope": "annual", "palace": "ming", "palace_branch": "zi"})
    give("2003")
    rebuild()
    assert cohorts() == {"blind": (2, 0.5)}
    assert len(set(EventMark.objects.values_list("trigger_digest"))) == 2


def test_taking_back_a_miss_after_seeing_the_timeline_ends_the_blindness_of_the_rest(saved, give, client):
    def delete(year):
        client.post(reverse("event-delete", args=[saved.pk, LifeEvent.objects.get(date_occurred__year=year).pk]))

    give("2015"), give("2016"), give("2017")
    delete(2017)
    assert cohorts() == {"blind": (2, 0.5)}
    client.get(reverse("chart-timeline", args=[saved.pk]))
    delete(2016)
    assert cohorts() == {"seen": (1, 1)}


def test_the_api_keeps_an_events_marks_until_its_topic_or_year_changes(saved, give, read, answer):
    give("2015")
    reading, event = read(saved), {"event_type": "career_change", "date_occurred": "2015"}
    answer(reading, events=[event | {"description": "to manager"}, event | {"topic": "轉職"}])
    assert dict(LifeEvent.objects.values_list("topic", "description")) == {"promotion": "to manager", "job_change": ""}
    assert cohorts() == {"blind": (1, 1), "seen": (1, 0)}
    for year, share in (("2004", 0), ("2003", 0.5)):
        answer(reading, events=[event | {"id": "mine", "topic": "promotion", "date_occurred": year}])
        assert cohorts()["seen"] == (2, share)


def test_a_changed_birth_keeps_its_marks_apart_and_an_excluded_or_deleted_person_leaves(saved, give, practitioner):
    give("2015")
    later = BIRTH_INFO | {"birth_datetime": BIRTH_INFO["birth_datetime"] | {"hour": 20}}
    edit_chart(saved, cast_stored(later, {}))
    assert cohorts() == {"rectified": (1, 1)}
    exclusion = Exclusion.objects.create(account=practitioner)
    assert cohorts() == {}
    exclusion.delete()
    assert cohorts()
    saved.person.delete()
    assert (cohorts(), TimingFigure.objects.count(), EventMark.objects.count()) == ({}, 0, 0)


def test_events_given_without_an_hour_are_marked_when_there_is_one(marking, practitioner, client):
    client.force_login(practitioner)
    person = save_client(practitioner, read_details(TYPED | {"time": ""}, {}))
    client.post(reverse("client-event", args=[person.pk]), {"date_occurred": "2015", "topic": "promotion", **DETAILS})
    assert cohorts() == {}
    save_client(practitioner, read_details(TYPED, {}), person)
    assert cohorts() == {"rectified": (1, 1)}


def test_an_export_carries_the_topic_and_no_invented_day(saved, give, practitioner):
    give("2015")
    cells = dict(zip(*client_rows(practitioner), strict=True))
    (event,) = read_extras({"events": cells["life events"]}, read_details(TYPED, {})).events
    assert (event.when, event.topic) == (EventDate.of(2015), "promotion")


def test_the_dashboard_and_the_report_show_a_guest_five_people_or_more(marking, practitioner, client):
    chance = Random(1)
    for number in range(12):
        give_invented_events(invented_chart(practitioner, str(number), chance), chance, 30)
        count_pending()
        assert (accuracy_report(None)["timing"]["blind"]["overall"]["lift"] is None) == (number < 4)
    promotion = next(
        each for each in accuracy_report(practitioner)["timing"]["blind"]["topics"] if each["lift"]["value"]
    )
    assert (promotion["id"], promotion["lift"]["interval"]) == ("promotion", None)
    page = client.get(reverse("evidence")).text
    assert all(words in page for words in ("People: 12", "birth year alone", "Promotion"))
    assert "timing_blind,overall" in client.get(reverse("accuracy-csv")).text


def test_an_events_marks_are_shown_only_once_a_reading_has_been_seen(saved, give, client):
    address, file = reverse("events", args=[saved.pk]), saved.person.get_absolute_url()
    give("2015"), give("2012", "")
    assert "Its year was" not in client.get(address).text
    assert "Only then do they count" in client.get(file).text
    client.get(reverse("chart-reading", args=[saved.pk]))
    give("2016")
    page = client.get(address).text
    assert [page.count(text) for text in ("Its year was marked", "Its year was not", "Counted apart")] == [1, 1, 1]
    assert "added now are counted apart" in client.get(file).text
