import re
from datetime import datetime, timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

LOGIN, RESET, TOKENS = "/accounts/login/", "/accounts/reset/", "/accounts/tokens/"
NEW = {"new_password1": "a quiet river 7", "new_password2": "a quiet river 7"}


def _sign_in(name, password, route=LOGIN, **headers):
    return Client().post(route, {"username": name, "password": password}, headers=headers).status_code


def _follow(link):
    client = Client()
    opened = client.get(link)
    return client.post(opened.url, NEW).status_code if opened.status_code == 302 else opened.status_code


def test_a_new_password_needs_the_old_and_signs_other_browsers_out(browse, practitioner, password):
    here, elsewhere = browse(practitioner), Client()
    elsewhere.force_login(practitioner)
    assert here.post("/accounts/password/", NEW | {"old_password": "wrong"}).status_code == 200
    assert here.post("/accounts/password/", NEW | {"old_password": password}).status_code == 302
    assert (here.get("/accounts/").status_code, elsewhere.get("/accounts/").status_code) == (200, 302)
    assert _sign_in("practitioner", NEW["new_password1"]) == 302


def test_a_reset_goes_by_mail_works_once_and_betrays_no_address(browse, practitioner, password, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    own = browse(practitioner)
    assert own.post("/accounts/email/", {"email": "thief@example.org", "password": "wrong"}).status_code == 200
    own.post("/accounts/email/", {"email": "mei@example.org", "password": password})
    replies = [Client().post(RESET, {"email": f"{name}@example.org"}) for name in ("MEI", "thief")]
    assert [reply.url for reply in replies] == [LOGIN] * 2
    (mail,) = mailoutbox
    link = re.search(r"http\S+", mail.body).group()
    assert [_follow(link), _follow(link)] == [302, 404]
    assert _sign_in("practitioner", NEW["new_password1"]) == 302


def test_resets_and_guesses_at_a_password_are_limited(browse, practitioner, password, settings, throttled, client):
    settings.SENDS_EMAIL = True
    assert [client.post(RESET, {"email": f"{name}@example.org"}).status_code for name in "abc"] == [302, 302, 429]
    own = browse(practitioner)
    assert "Too many" in [own.post("/accounts/delete/", {"password": each}) for each in ("a", "b", password)][-1].text
    assert own.post("/accounts/password/", NEW | {"old_password": password}).status_code == 429


def test_with_no_mail_server_an_admin_hands_over_a_link(browse, admin, practitioner, secret, client, mailoutbox):
    assert "Ask an administrator" in client.post(RESET, {"email": "mei@example.org"}).text
    assert not mailoutbox
    for _ in range(10):
        _sign_in("practitioner", "forgotten")
    assert _follow(secret(browse(admin).post("/accounts/reset-link/", {"username": "Practitioner"}))) == 302
    assert _sign_in("practitioner", NEW["new_password1"]) == 302


def test_a_reset_link_lasts_a_day(browse, admin, practitioner, secret, monkeypatch):
    link = secret(browse(admin).post("/accounts/reset-link/", {"username": "practitioner"}))
    monkeypatch.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=25))
    assert _follow(link) == 404


def test_a_token_is_shown_once_and_works_until_its_owner_revokes_it(browse, practitioner, stranger, secret, client):
    own = browse(practitioner)
    token = secret(own.post(TOKENS, {"name": "<b>script</b>"}))
    listed = own.get(TOKENS).text
    assert "&lt;b&gt;script" in listed
    assert token not in listed
    revoke = f"{TOKENS}{practitioner.tokens.get().pk}/revoke/"
    assert browse(stranger).post(revoke).status_code == 404
    assert client.get("/api/v1/charts/", headers={"Authorization": f"Token {token}"}).status_code == 200
    own.post(revoke)
    assert client.get("/api/v1/charts/", headers={"Authorization": f"Token {token}"}).status_code == 401


def test_an_account_has_at_most_fifty_tokens(browse, practitioner):
    own = browse(practitioner)
    assert "Revoke one first" in [own.post(TOKENS, {"name": "x"}) for _ in range(51)][-1].text
    assert practitioner.tokens.count() == 50


@pytest.mark.parametrize("route", [LOGIN, "/admin/login/"])
def test_ten_failures_lock_a_name_out_for_a_while_on_both_sign_in_pages(route, browse, admin, expert, password):
    browse(admin), browse(expert)
    assert [_sign_in("chief", "wrong", route) for _ in range(10)] == [200] * 9 + [429]
    assert [_sign_in("chief", password, page) for page in (LOGIN, "/admin/login/")] == [429, 429]
    assert _sign_in("expert", password, route) == 302
    attempt = AccessAttempt.objects.get()
    assert "wrong" not in attempt.post_data
    AccessAttempt.objects.update(attempt_time=attempt.attempt_time - timedelta(minutes=16))
    assert _sign_in("chief", password, route) == 302


@pytest.mark.parametrize(("proxies", "other_caller"), [(0, 429), (1, 302)])
def test_a_forwarded_address_is_believed_only_from_a_declared_proxy(
    proxies, other_caller, browse, admin, password, settings
):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": proxies}
    browse(admin)
    for number in range(10):
        _sign_in("chief", "wrong", x_forwarded_for=f"198.51.100.{number}, 192.0.2.1")
    assert _sign_in("chief", password, x_forwarded_for="192.0.2.1") == 429
    assert _sign_in("chief", password, x_forwarded_for="192.0.2.2") == other_caller
    assert _sign_in("nobody", "wrong", x_forwarded_for="not an address") == 200
