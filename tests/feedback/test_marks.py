"""Answers stay with their reading, and show wherever their statement does."""

import re
from datetime import date
from html import unescape

import pytest

from apps.charts.services.people import edit_person, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.models import Verdict
from apps.feedback.services.client_links import create_link
from apps.rules.models import Reading
from apps.rules.reading import services
from tests.support.examples import BIRTH_INFO


@pytest.fixture
def chart(client, practitioner, make_rule):
    make_rule("rule")
    make_rule("other")
    client.force_login(practitioner)
    return save_chart(practitioner, cast_stored(BIRTH_INFO, {}), "Mei")


def read(client, chart, **asked):
    return client.get(f"/charts/{chart.pk}/reading/", asked)


def mark(client, page, verdict, rule="rule", **more):
    said = {"rule_id": rule, "verdict": verdict, **more}
    assert client.post(f"/readings/{page.context['reading'].pk}/verdict/", said).status_code == 302


def rate(client, page, **more):
    said = {"stars": 4, "comment": "Close enough", **more}
    assert client.post(f"/readings/{page.context['reading'].pk}/rating/", said).status_code == 302


def marks(page):
    return re.findall(r'id="(\w+):verdict-([\w-]+)"[^>]*aria-pressed="true"', page.text)


def speak(client, language):
    client.cookies["django_language"] = language


def test_marks_follow_a_question_a_language_and_a_hidden_rule(client, chart):
    first = read(client, chart)
    mark(client, first, "match")
    rate(client, first)
    asked = read(client, chart, query_text="How is next year?")
    assert marks(asked) == [("match", "rule")]
    assert "Close enough" not in asked.text
    speak(client, "vi")
    assert marks(read(client, chart)) == [("match", "rule")]
    speak(client, "en")
    assert read(client, chart).context["reading"] == first.context["reading"]
    client.post("/rules/other/preference/", {"hidden": "on"})
    after = read(client, chart)
    assert marks(after) == [("match", "rule")]
    assert "Close enough" in after.text
    assert "another copy of this reading" in after.text


def test_the_next_day_stores_no_copy_unless_its_date_is_asked_for(client, chart, monkeypatch):
    for day in (10, 11):
        monkeypatch.setattr(services, "today_at", lambda _chart, day=day: date(2024, 3, day))
        read(client, chart)
    assert Reading.objects.count() == 1
    assert read(client, chart, at="2024-03-11").context["reading"].target_date == date(2024, 3, 11)


def test_the_latest_mark_shows_everywhere_and_clearing_takes_all(client, chart, counts):
    pages = read(client, chart), read(client, chart, topic="marriage")
    mark(client, pages[0], "match")
    mark(client, pages[1], "miss")
    assert (marks(read(client, chart)), counts()) == ([("miss", "rule")], (0, 1))
    mark(client, pages[0], "clear")
    assert (marks(read(client, chart)), counts(), Verdict.objects.count()) == ([], (0, 0), 0)


def test_a_mark_is_of_one_person_one_version_and_one_period(client, chart, practitioner, make_rule):
    make_rule("yearly", condition={"scope": "annual", "palace": "ming", "palace_branch": ["zi", "chou"]})
    page = read(client, chart, at="2020-06-01")
    mark(client, page, "match", "yearly")
    mark(client, page, "match")
    assert len(marks(read(client, chart, at="2020-09-01"))) == 2
    assert 'data-mark="match"' in client.get(f"/charts/{chart.pk}/timeline/?year=2020").text
    assert "data-mark" not in client.get(f"/charts/{chart.pk}/timeline/?year=2021").text
    assert marks(read(client, chart, at="2021-06-01")) == [("match", "rule")]
    assert not marks(read(client, save_chart(practitioner, cast_stored(BIRTH_INFO, {}), "Twin")))
    make_rule("rule", claim={"zh": "另一回事", "en": "Something else."})
    assert not marks(read(client, chart))


def test_a_link_keeps_its_marks_and_its_rating_across_languages(client, chart):
    rate(client, read(client, chart), comment="Between colleagues")
    token = create_link(chart)
    client.logout()
    first = client.get(f"/link/{token}/reading/")
    assert "Between colleagues" not in first.text
    rate(client, first, feedback_token=token)
    speak(client, "ja")
    assert "Close enough" in client.get(f"/link/{token}/reading/").text
    mark(client, first, "miss", feedback_token=token)  # from a tab that was left open
    speak(client, "en")
    again = client.get(f"/link/{token}/reading/")
    assert (again.context["reading"], marks(again)) == (first.context["reading"], [("miss", "rule")])
    assert "Close enough" not in client.get(f"/link/{create_link(chart)}/reading/").text


def test_the_file_shows_a_rating_on_each_copy_of_its_reading(client, chart, make_rule):
    rate(client, read(client, chart))
    make_rule("added")
    read(client, chart)
    read(client, chart, topic="marriage")
    client.get(f"/link/{create_link(chart)}/reading/")
    assert chart.readings.count() == 4
    assert client.get(chart.person.get_absolute_url()).text.count("★ 4/5") == 2


def test_the_file_tells_readings_apart_and_reading_again_keeps_what_was_asked(client, chart):
    page = read(client, chart, query_text="Any news?", topic="marriage", years="2020,2021", corrected="on")
    stored = page.context["reading"]
    mark(client, page, "match")
    rate(client, page)
    file = " ".join(client.get(chart.person.get_absolute_url()).text.split())
    for words in ("Any news? · Marriage · 2020–2021 · Reading for 2020-", "Fits 1", "★ 4/5"):
        assert words in file
    own = client.get(stored.get_absolute_url()).text
    again = unescape(re.search(r'href="([^"]+)"\s*>Read again', own)[1])
    assert client.get(again).context["reading"] == stored

    assert "has been corrected" not in own
    edit_person(chart.person, cast_stored(BIRTH_INFO | {"gender": "female"}, {}).chart, "Mei", "recorded")
    assert "has been corrected" in client.get(stored.get_absolute_url()).text


def test_deleting_a_chart_says_what_goes_and_what_stays(client, chart):
    question = re.search(r'data-confirm="(Delete this chart[^"]+)"', client.get(chart.get_absolute_url()).text)[1]
    assert all(word in question for word in ("readings", "verdicts", "client links", "reports stay"))
