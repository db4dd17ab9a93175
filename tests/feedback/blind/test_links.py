import re
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from apps.feedback.models import BlindTest, ClientLink, LifeEvent, Verdict
from apps.feedback.services.blind_tests import result_of
from apps.feedback.services.client_links import create_link
from apps.rules.models import Reading, RulePreference, Source


@pytest.fixture
def phone():
    """As a browser under `no-referrer` sends its forms."""
    return Client(enforce_csrf_checks=True, headers={"Origin": "null"})


def answer_page(client, url):
    page = client.get(url).text
    said = dict.fromkeys(re.findall(r'type="radio" name="([^"]+)"', page), "match")
    return client.post(url, said | {"test": re.search(r'name="test" value="([^"]+)"', page)[1]}, follow=True)


def test_a_link_is_shown_once_stored_hashed_and_revocable(pair, chart, client, phone, practitioner, stranger):
    pair()
    url = f"/charts/{chart().pk}/links/"
    client.force_login(practitioner)
    assert "errorlist" in client.post(url, {"days": 91}).text
    token = re.search(r"/link/([\w-]+)/", client.post(url, {"days": 3}).text)[1]
    assert token not in client.get(url).text + str(ClientLink.objects.values().get())
    assert phone.get(f"/link/{token}/").status_code == 200
    revoke = f"{url}{ClientLink.objects.get().pk}/revoke/"
    client.force_login(stranger)
    assert client.get(url).status_code == client.post(revoke).status_code == 404
    client.force_login(practitioner)
    client.post(revoke)
    assert phone.get(f"/link/{token}/").status_code == 404


def test_every_page_of_a_link_is_private_and_expires(pair, chart, phone):
    pair()
    saved = chart()
    token = create_link(saved)
    urls = [f"/link/{token}/", f"/link/{token}/reading/", f"/charts/{saved.pk}/events/?feedback_token={token}"]
    for status in (200, 404):
        for reply in map(phone.get, urls):
            assert (reply.status_code, reply["Referrer-Policy"]) == (status, "no-referrer")
            assert "no-store" in reply["Cache-Control"]
            assert "noindex" in reply["X-Robots-Tag"]
        ClientLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))


def test_a_link_is_rate_limited(db, phone, settings):
    settings.THROTTLE, settings.GUEST_REQUESTS_PER_MINUTE = True, 1
    assert 429 in [phone.get("/link/mistyped/").status_code for _ in range(3)]
    cache.clear()


def test_the_markup_of_the_two_halves_is_the_same(pair, chart, phone):
    pair()
    items = re.findall(r'<li class="card">.*?</li>', phone.get(f"/link/{create_link(chart())}/").text, re.S)
    plain = [re.sub(r"[0-9a-f-]{36}|Claim of \w+", "", item) for item in items]
    assert plain == [plain[0]] * 2


def test_the_accounts_reading_does_not_unblind_a_link(pair, chart, client, phone, practitioner):
    pair()
    saved = chart()
    client.force_login(practitioner)
    client.get(f"/charts/{saved.pk}/reading/")
    assert "Statements that you accepted" in answer_page(phone, f"/link/{create_link(saved)}/").text
    assert BlindTest.objects.get().was_blind


def test_a_links_reading_unblinds_that_link_alone(pair, chart, client, phone, practitioner):
    pair()
    client.force_login(practitioner)
    for where, is_blind in [("same link", False), ("other link", True), ("account", True), ("account, seen", False)]:
        saved = chart()
        token = create_link(saved)
        phone.get(f"/link/{token}/reading/")
        if where == "account, seen":
            client.get(saved.readings.get().get_absolute_url())
        if "account" in where:
            answer_page(client, f"/charts/{saved.pk}/blind-test/")
        else:
            answer_page(phone, f"/link/{token if where == 'same link' else create_link(saved)}/")
        assert saved.blind_tests.get().was_blind is is_blind, where


def test_a_link_reads_as_its_owner_without_drafts_or_notes(make_rule, chart, phone, expert):
    RulePreference.objects.create(user=expert, rule=make_rule("mine", by=expert, visibility="members"), note="Aside")
    make_rule("unready", by=expert, state="draft")
    page = phone.get(f"/link/{create_link(chart(expert))}/reading/").text
    assert "Text of mine." in page
    assert "unready" not in page
    assert "Aside" not in page


def test_a_private_rule_is_on_a_link_only_while_its_author_chooses(make_rule, chart, client, phone, expert):
    Source.objects.create(id="notes", work_zh="秘本", visibility="private", owner=expert)
    secret = {"by": expert, "source_refs": [{"source": "notes"}]}
    make_rule("secret", visibility="private", **secret)
    saved = chart(expert)
    url = f"/link/{create_link(saved)}/reading/"
    client.force_login(expert)
    assert "秘本" in client.get(f"/charts/{saved.pk}/reading/").text
    assert "secret" not in phone.get(url).text + client.get(url).text
    client.post("/rules/secret/preference/", {"on_client_links": "on"})
    page = phone.get(url).text
    assert "Text of secret." in page
    assert "秘本" not in page
    for visibility in ("members", "private"):
        make_rule("secret", visibility=visibility, **secret)
    assert "secret" not in phone.get(url).text


@pytest.mark.parametrize("change", [{"state": "retired"}, {"visibility": "private"}])
def test_a_withdrawn_rule_leaves_a_link_and_stays_in_the_stored_reading(
    change, make_rule, chart, client, phone, expert
):
    make_rule("withdrawn", by=expert)
    token = create_link(chart(expert))
    stored = phone.get(f"/link/{token}/reading/").context["reading"]
    assert "withdrawn" in str(stored.result["shown"])
    make_rule("withdrawn", by=expert, **change)
    assert "withdrawn" not in phone.get(f"/link/{token}/reading/").text
    said = {"feedback_token": token, "rule_id": "withdrawn", "verdict": "match"}
    assert phone.post(f"/readings/{stored.pk}/verdict/", said).status_code == 400
    client.force_login(expert)
    assert "Text of withdrawn." in client.get(stored.get_absolute_url()).text


def test_a_links_blind_test_holds_no_private_claim(pair, chart, client, phone, expert):
    pair("_open", by=expert)
    pair("_secret", by=expert, visibility="private")
    saved = chart(expert)
    url = f"/link/{create_link(saved)}/"
    client.force_login(expert)
    assert "_secret" in client.get(f"/charts/{saved.pk}/blind-test/").text
    assert "_secret" not in phone.get(url).text
    assert "own_open" in answer_page(phone, url).text
    pair("_open", by=expert, visibility="private")
    assert "own_open" not in phone.get(url).text


def test_a_link_gives_feedback_for_its_own_person_only(pair, chart, phone):
    pair()
    mine, other = chart(), chart()
    token = create_link(mine)
    for each in (token, token, create_link(other)):
        phone.get(f"/link/{each}/reading/")
    assert Reading.objects.count() == 2
    said = {"feedback_token": token, "rule_id": "own", "verdict": "match"}
    event = {"event_type": "other", "date_occurred": "2020-01-01", "valence": "neutral", "severity": "minor"}
    for saved, status in ((mine, 302), (other, 404)):
        assert phone.post(f"/readings/{saved.readings.get().pk}/verdict/", said).status_code == status
        assert phone.post(f"/charts/{saved.pk}/events/", said | event | {"dimension": "career"}).status_code == status
    assert (Verdict.objects.get().chart, LifeEvent.objects.get().person) == (mine, mine.person)
    assert phone.get(f"/charts/{mine.pk}/", {"feedback_token": token}).status_code == 302


def test_without_a_link_a_form_still_needs_its_csrf_token(chart, phone, practitioner):
    phone.force_login(practitioner)
    assert phone.post(f"/charts/{chart().pk}/events/").status_code == 403


def test_each_link_leads_to_the_test_that_was_taken_through_it(pair, chart, client, phone, practitioner):
    pair()
    saved = chart()
    for _link in range(2):
        answer_page(phone, f"/link/{create_link(saved)}/")
    client.force_login(practitioner)
    addresses = re.findall(r'href="([^"]*blind-test/[^"]*)"', client.get(f"/charts/{saved.pk}/links/").text)
    shown = [client.get(address).context["result"] for address in addresses]
    assert shown == [result_of(link.tests.get()) for link in saved.links.order_by("-created_at")]
    assert shown[0] != shown[1]


def test_a_client_deletes_only_events_that_came_through_a_link(chart, client, phone, practitioner):
    saved = chart()
    url, token = f"/charts/{saved.pk}/events/", {"feedback_token": create_link(saved)}
    event = {"event_type": "other", "date_occurred": "2020-01-01", "valence": "neutral", "severity": "minor"}
    client.force_login(practitioner)
    client.post(url, event | {"dimension": "career", "description": "The practitioner's"})
    for description in ("The practitioner's", "The client's"):
        phone.post(url, event | token | {"dimension": "career", "description": description})
    assert (phone.get(url, token).text.count("/delete/"), client.get(url).text.count("/delete/")) == (1, 2)
    for each in LifeEvent.objects.all():
        phone.post(f"{url}{each.pk}/delete/", token)
    assert LifeEvent.objects.get().description == "The practitioner's"
