import re

import pytest
from django.template import Context, Template
from django.urls import reverse

from apps.feedback.models import LifeEvent, Rating
from apps.rules.reading.storing import readings_of
from tests.support.pages import markup

HTMX = {"HX-Request": "true"}
CONTROLS = Template(
    '{% for statement in segments %}{% include "feedback/parts/verdict.html" %}{% endfor %}'
    '{% include "feedback/parts/rating.html" %}'
)
EVENT = {
    "date_occurred": "２０２１年１月２０日",
    "event_type": "career_change",
    "valence": "favourable",
    "severity": "major",
    "dimension": "career",
    "description": "<i>Promoted</i>",
}


@pytest.fixture
def reading(make_rule, read, client, practitioner):
    make_rule()
    client.force_login(practitioner)
    return read()


def test_one_tap_saves_a_verdict(reading, client, counts):
    url = reverse("verdict", args=[reading.pk])
    reply = client.post(url, {"rule_id": "rule", "verdict": "miss"}, headers=HTMX)
    assert (re.findall(r'value="(\w+)" aria-pressed="true"', markup(reply.text)), counts()) == (["miss"], (0, 1))
    assert client.post(url, {"rule_id": "rule", "verdict": "match"}).url.startswith(reading.get_absolute_url())
    assert counts() == (1, 1)
    assert client.post(url, {"rule_id": "\0", "verdict": "match"}).status_code == 400


def test_the_rating_form_keeps_what_was_typed_and_then_saves_it(reading, client, counts):
    url, said = reverse("rating", args=[reading.pk]), {"career": "miss", "comment": "Not my work"}
    refused = client.post(url, said, headers=HTMX).text
    assert ("Not my work" in refused, "required" in refused, Rating.objects.count()) == (True, True, 0)
    assert "is saved" in client.post(url, said | {"stars": 5}, headers=HTMX).text
    assert counts() == (0, 1)
    again = CONTROLS.render(Context({"reading": reading}))
    assert re.findall(r'value="(\w+)"[^>]* checked', again) == ["5", "miss"]


def test_the_controls_take_three_queries_and_pass_a_token_on(make_rule, read, django_assert_num_queries):
    rules = [make_rule(f"rule{number}") for number in range(5)]
    rules.append(make_rule("future", scope="annual", condition={"palace": "ming", "palace_branch": "zi"}))
    reading = readings_of(read(target_date="2092-08-01").chart.person.owner).get()  # as a page finds it
    context = {"reading": reading, "segments": [{"rule_id": rule.pk} for rule in rules]}
    assert reading.result  # a page has opened it before it draws the controls
    with django_assert_num_queries(3):
        page = CONTROLS.render(Context(context | {"feedback_token": "abc"}))
    assert (markup(page).count('name="feedback_token" value="abc"'), page.count("once its period has begun")) == (6, 1)


def test_an_event_is_added_under_its_chart_year_and_deleted(reading, client):
    url = reverse("events", args=[reading.chart_id])
    assert "No events yet" in client.get(url).text
    refused = client.post(url, EVENT | {"date_occurred": "1980-01-01"}).text
    assert ("before the birth" in refused, "Promoted" in refused) == (True, True)
    page = client.post(url, EVENT, follow=True).text
    assert ("&lt;i&gt;Promoted" in page, "chart year 2020, in" in page) == (True, True)
    client.post(reverse("event-delete", args=[reading.chart_id, LifeEvent.objects.get().pk]))
    assert not LifeEvent.objects.exists()


def test_nobody_else_can_answer_for_a_chart(reading, client, expert):
    events = reverse("events", args=[reading.chart_id])
    client.post(events, EVENT)
    deletion = reverse("event-delete", args=[reading.chart_id, LifeEvent.objects.get().pk])
    urls = [reverse("verdict", args=[reading.pk]), reverse("rating", args=[reading.pk]), events, deletion]
    client.force_login(expert)
    assert {client.post(url).status_code for url in urls} == {404}
    client.logout()
    assert {client.post(url, {"feedback_token": "made-up"}).status_code for url in urls} <= {403, 404}
    assert client.get(events).url.startswith("/accounts/login/")
