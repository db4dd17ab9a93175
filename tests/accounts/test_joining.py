import pytest
from django.test import Client
from django.utils import timezone

from apps.accounts.invitations import admit, find_invitation, invite
from apps.accounts.models import Invitation, User
from apps.common.text.messages import InputError

INVITATIONS, SIGN_UP = "/accounts/invitations/", "/accounts/sign-up/"


@pytest.fixture
def join(db, password):
    def post(link, name, client=None, **more):
        return (client or Client()).post(link, {"username": name, "password1": password, "password2": password} | more)

    return post


@pytest.fixture
def link(browse, admin, secret):
    return secret(browse(admin).post(INVITATIONS, {"note": "林老師", "role": "expert"}))


def test_an_invitation_makes_one_account_with_its_role_and_is_stored_hashed(link, join, client):
    assert link.split("/")[-2] not in str(Invitation.objects.values().get())
    assert join(link, "林美", client, role="admin", is_superuser="on").status_code == 302
    assert User.objects.get(username="林美").role == "expert"
    assert "林美" in client.get("/accounts/").text
    assert join(link, "second").status_code == 404
    assert not User.objects.filter(username="second").exists()


@pytest.mark.parametrize("fault", [{"password2": "other"}, {"username": "CHIEF"}, {"username": "a\0b"}, {"email": "x"}])
def test_a_mistake_keeps_the_invitation_and_what_was_typed(link, join, fault):
    reply = join(link, "mei", **{"email": "mei@example.org"} | fault)
    assert "errorlist" in reply.text
    assert "mei" in reply.text
    assert join(link, "mei").status_code == 302


@pytest.mark.parametrize("end", ["expired", "withdrawn", "maker demoted"])
def test_an_invitation_ends(link, join, browse, admin, end):
    if end == "expired":
        Invitation.objects.update(expires_at=timezone.now())
    elif end == "withdrawn":
        browse(admin).post(f"{INVITATIONS}{Invitation.objects.get().pk}/withdraw/")
    else:
        User.objects.update(is_superuser=False)
    assert join(link, "mei").status_code == 404


def test_of_two_who_opened_a_link_at_once_only_one_uses_it(admin):
    secret = invite(admin, "Mei", "practitioner")
    first, second = find_invitation(secret), find_invitation(secret)
    admit(User(username="first"), first)
    with pytest.raises(InputError, match="was used"):
        admit(User(username="second"), second)
    assert not User.objects.filter(username="second").exists()


@pytest.mark.parametrize("route", [INVITATIONS, f"{INVITATIONS}1/withdraw/", "/accounts/reset-link/"])
def test_only_an_admin_handles_links(route, browse, expert, client):
    asked = {"note": "x", "role": "admin", "username": "expert"}
    assert browse(expert).post(route, asked).status_code == 403
    assert "/login/" in client.post(route, asked).url


def test_sign_up_is_closed_by_default(join, client):
    assert join(SIGN_UP, "mei").status_code == 404
    assert SIGN_UP not in client.get("/accounts/login/").text
    assert not User.objects.exists()


def test_open_sign_up_makes_practitioners_a_few_an_hour(join, client, settings, throttled):
    settings.OPEN_SIGN_UP = True
    assert SIGN_UP in client.get("/accounts/login/").text
    assert [join(SIGN_UP, name, role="admin").status_code for name in "abc"] == [302, 302, 429]
    assert [user.role for user in User.objects.all()] == ["practitioner"] * 2
