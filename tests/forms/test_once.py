"""A form that is sent twice is acted on once, and one that meets an ended sign-in leads back to its page."""

import pytest
from django.urls import reverse

from apps.accounts import once
from apps.accounts.models import ApiToken, Invitation, Submission
from apps.accounts.users import create_user
from apps.charts.models import Person, SavedChart
from apps.feedback.models import ClientLink
from apps.practice.models import Consultation
from apps.rules.models import Rule
from tests.support.admin_forms import form_data

RULE = {"title_zh": "題", "interpretation_zh": "文。", "condition": '{"palace": "ming", "required_stars": ["TIANFU"]}'}
BIRTH = {"date": "1990-01-02", "time": "03:04", "gender": "male"}


def test_whatever_a_form_makes_is_made_once_for_each_time_it_is_opened(client, make_client, make_rule):
    admin = create_user("admin", "admin")[0]
    person = make_client(admin)
    client.force_login(admin)
    for model, url, typed in [
        (SavedChart, reverse("chart-save", query=BIRTH), {"name": "A", "time_source": "recorded"}),
        (Person, reverse("client-new"), {"time_source": "recorded", "calendar": "gregorian", **BIRTH}),
        (Consultation, reverse("consultation-new", args=[person.pk]), {"question": "Why?"}),
        (Rule, reverse("admin:rules_rule_add"), RULE),
        (ClientLink, reverse("links", args=[person.charts.get().pk]), {}),
        (Invitation, reverse("invitations"), {"note": "Mei"}),
        (ApiToken, reverse("account-tokens"), {"name": "Laptop"}),
    ]:
        for opening in range(2):
            before, sent = model.objects.count(), form_data(client.get(url)) | typed
            if model is Person:  # one name and birth is one client
                sent["name"] = f"Client {opening}"
            first, second = client.post(url, sent), client.post(url, sent)
            assert model.objects.count() == before + 1, url
            assert second.url == first.get("Location", url)
            assert first.cookies["form_accepted"].value == sent["form_key"][0]


def test_a_rule_is_copied_once(client, expert, make_rule):
    make_rule()
    client.force_login(expert)
    url = reverse("admin:rules_rule_copy", args=["rule"])
    assert len({client.post(url, {"form_key": "0" * 32}).url for _tap in range(2)}) == 1
    assert Rule.objects.count() == 2


def test_a_refused_form_can_be_sent_again_and_other_contents_are_another_thing(desk):
    url = reverse("account-tokens")
    opened = form_data(desk.get(url))
    assert "form_accepted" not in desk.post(url, opened).cookies
    assert not Submission.objects.exists()
    for name in ("Laptop", "Phone"):
        desk.post(url, opened | {"name": name})
    assert ApiToken.objects.filter(name__in=["Laptop", "Phone"]).count() == 2


@pytest.mark.parametrize(("first_ends", "said"), [(True, "already saved"), (False, "still being saved")])
def test_a_second_tap_waits_for_the_first(desk, monkeypatch, first_ends, said):
    url = reverse("account-tokens")
    sent = form_data(desk.get(url)) | {"name": "Laptop"}
    desk.post(url, sent)
    Submission.objects.update(location="")
    monkeypatch.setattr(once, "_LONGEST_WAIT", 5 if first_ends else 0)
    monkeypatch.setattr(once.time, "sleep", lambda _seconds: first_ends and Submission.objects.update(location=url))
    assert said in desk.post(url, sent, follow=True).text
    assert ApiToken.objects.filter(name="Laptop").count() == 1


def test_signing_in_again_leads_to_the_page_of_the_form(client, make_client):
    person = make_client()
    url, page = reverse("client-notes", args=[person.pk]), person.get_absolute_url()
    reply = client.post(url, {"form_key": "0" * 32}, headers={"Referer": f"http://testserver{page}"})
    assert (reply.url, "form_accepted" in reply.cookies) == (f"/accounts/login/?next={page}", False)
    assert client.post(url, headers={"Referer": "http://example.com/"}).url == f"/accounts/login/?next={url}"
    assert client.get(page, headers={"HX-Request": "true"}).status_code == 403
