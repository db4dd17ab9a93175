import re
from html import unescape

import pytest
from django.template.loader import render_to_string

from apps.charts.forms.ziwei import casting_from_query
from apps.charts.models import Person, SavedChart
from apps.charts.presenters.ziwei.board import board_context
from tests.support.pages import markup

BIRTH = {"date": "1985-03-15", "time": "14:30", "gender": "male", "timezone": "Asia/Shanghai"}
PERSON = {"name": "陳大文", "time_source": "recorded"}

pytestmark = pytest.mark.django_db


def save(client, **person):
    return client.post("/ziwei/save/", PERSON | person, query_params=BIRTH)


@pytest.fixture
def saved(client, practitioner):
    client.force_login(practitioner)
    save(client)
    return SavedChart.objects.get()


def test_a_guest_casts_a_chart_and_nothing_is_stored(client):
    reply = client.post("/", BIRTH, follow=True)
    assert reply.redirect_chain[0][0].startswith("/ziwei/?date=1985-03-15&time=14:30")
    assert 'data-branch="wei" data-palace="ming"' in markup(reply.text)
    assert "no-store" in reply["Cache-Control"]
    assert reply["Referrer-Policy"] == "same-origin"
    assert not Person.objects.exists()


def test_an_error_keeps_what_was_typed(client):
    typed = BIRTH | {"date": "1985-02-30", "tianma": "month"}
    for reply in (client.post("/", typed), client.get("/ziwei/", typed)):
        assert "no day 30" in reply.text
        assert 'value="1985-02-30"' in reply.text
        assert re.search(r'<details open>.*value="month" selected', reply.text, re.DOTALL)


@pytest.mark.parametrize("signed_in", [False, True])
def test_conventions_are_remembered_from_the_form_but_not_from_a_link(client, practitioner, signed_in):
    if signed_in:
        client.force_login(practitioner)
    client.post("/", BIRTH | {"algorithm_version": "common", "tianma": "month"})
    client.get("/ziwei/", BIRTH | {"plate": "earth"})
    if signed_in:
        client.cookies.clear()
        client.force_login(practitioner)
    assert client.get("/").context["form"].initial == {"algorithm_version": "common", "tianma": "month"}


def test_a_guest_who_signs_in_returns_to_the_same_chart(client):
    chart = client.get("/ziwei/", BIRTH)
    link = re.search(r'href="([^"]+)">Sign in to save', markup(chart.text))[1]
    assert client.get(unescape(link)).context["next"] == chart.wsgi_request.get_full_path()
    assert save(client).url.startswith("/accounts/login/")


def test_saving_asks_for_the_name_and_how_the_time_is_known(client, practitioner):
    client.force_login(practitioner)
    assert set(save(client, name=" ", time_source="").context["person_form"].errors) == {"name", "time_source"}
    assert save(client).url == SavedChart.objects.get().get_absolute_url()
    assert Person.objects.get().time_source == "recorded"


def test_the_owner_lists_opens_corrects_and_deletes(client, saved):
    url = saved.get_absolute_url()
    file = saved.person.get_absolute_url()
    assert file in client.get("/charts/", {"q": "陈"}, follow=True).text
    assert file not in client.get("/charts/", {"q": "李\0"}, follow=True).text
    assert url in client.get(file).text
    assert "陳大文" in client.get(url).text
    assert 'value="14:30"' in client.get(f"{url}edit/").text
    corrected = client.post(f"{url}edit/", BIRTH | PERSON | {"time": "16:30"}, follow=True)
    assert 'data-branch="wu" data-palace="ming"' in markup(corrected.text)
    assert client.get(f"{url}delete/").status_code == 405
    assert "No clients yet" in client.post(f"{url}delete/", follow=True).text
    assert not Person.objects.exists()


def test_a_correction_that_makes_a_twin_is_refused_on_the_name(client, saved):
    save(client, name="Other")
    reply = client.post(f"{saved.get_absolute_url()}edit/", BIRTH | PERSON | {"name": "other"})
    assert list(reply.context["person_form"].errors) == ["name"]


def test_a_stranger_finds_nothing(client, saved, stranger):
    url = saved.get_absolute_url()
    client.force_login(stranger)
    replies = client.get(url), client.get(f"{url}edit/"), client.post(f"{url}edit/"), client.post(f"{url}delete/")
    assert {reply.status_code for reply in replies} == {404}
    assert saved.person.get_absolute_url() not in client.get("/charts/", follow=True).text
    client.logout()
    assert client.get(url).url.startswith("/accounts/login/")


@pytest.mark.parametrize(("at", "fault"), [("1980-01-01", "before the birth"), ("soon\0", "Write the date")])
def test_a_bad_moment_leaves_a_saved_chart_natal_and_says_why(client, saved, at, fault):
    reply = client.get(saved.get_absolute_url(), {"at": at, "layer": "daily"})
    assert fault in reply.text
    assert reply.context["board"].periods == ()


@pytest.mark.parametrize(
    "query",
    [
        {"date": "1900-01-01", "time": "00:00"},
        {"date": "1900-01-01", "time": "00:00", "at": "1900-01-01", "flow_boundary": "solar_terms"},
        {"date": "1900-01-01", "at": "2100-12-31T23:59", "late_zi": "next_day"},
        {"date": "1900-01-01", "at": "1900-01-01T00:20", "time_basis": "true_solar", "longitude": "80"},
        {"date": "2100-12-31", "time": "23:59", "late_zi": "next_day"},
        {"date": "2100-12-31", "time": "23:59", "at": "2100-12-31", "age_boundary": "birthday"},
        {"date": "1986-07-01", "time": "子時"},
        {"at": "2026-01-01", "layer": "nonsense"},
    ],
)
def test_the_page_holds_at_the_edges_of_the_calendar(client, query):
    assert client.get("/ziwei/", BIRTH | {"layer": "hourly", "minor": "1"} | query).status_code == 200


def test_the_page_shows_corrections_and_what_other_conventions_would_move(client):
    late = {"date": "1988-07-01", "time": "00:40", "city": "Beijing", "time_basis": "true_solar"}
    reply = client.get("/ziwei/", BIRTH | late)
    assert "−60:00" in reply.text
    link = re.search(r'href="([^"]+late_zi=next_day[^"]*)"', reply.text)[1]
    day = reply.context["board"].chart.natal.facts.day
    assert client.get(unescape(link)).context["board"].chart.natal.facts.day == day + 1


def test_an_embedded_board_is_inert_and_can_be_repeated():
    board = board_context(casting_from_query(BIRTH | {"at": "2026-07-01"}), name="<b>Ann</b>")
    html = render_to_string("charts/parts/board.html", {"board": board})
    assert html.count("data-branch=") == 12
    assert html.count(" seat") == 2
    assert not re.search(r" id=|<button|<b>Ann", html)
