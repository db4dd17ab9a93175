"""Accounts, their tokens, an invitation and a session."""

import re

from tests.support.live import Account
from tools.release_sample.stage import Stage

_ROLES = {
    "admin": "admin",
    "expert": "expert",
    "colleague": "expert",
    "practitioner": "practitioner",
    "researcher": "practitioner",  # hides the shipped library, so no later library touches these figures
    "excluded": "practitioner",
    "successor_csv": "practitioner",  # these two are empty, for the tests to import clients into
    "successor_xlsx": "practitioner",
}


def create(stage: Stage) -> None:
    for name, role in _ROLES.items():
        printed = stage.site.run("adduser", name, "--role", role).stdout
        stage.accounts[name] = Account(name, re.findall(r"Password: (\S+)", printed)[0], printed.split()[-1])


def fill(stage: Stage) -> None:
    _settings(stage)
    _invitation(stage)
    stage.facts["session"] = {"user": "practitioner", "cookie": stage["practitioner"].cookie("sessionid")}
    stage.expect_page("accounts", "admin", "/admin/accounts/user/", list(_ROLES))
    stage.expect_page("accounts", "practitioner", "/api/v1/reviews/", status=403)


def _settings(stage: Stage) -> None:
    user, email = stage["practitioner"], "practitioner@example.org"
    user.submit("/accounts/tokens/", name="Booking script")
    user.submit("/accounts/email/", email=email, password=user.account.password)
    stage.expect_page("accounts", "practitioner", "/accounts/tokens/", ["Booking script", user.account.token[:8]])
    stage.expect_page("accounts", "practitioner", "/accounts/email/", [email])
    stage["colleague"].submit("/", date="1985-03-15", time="14:30", gender="male", time_basis="clock")
    stage.expect_page("preferences", "colleague", "/", marks=[["", "time_basis=clock"]])


def _invitation(stage: Stage) -> None:
    page = stage["admin"].submit("/accounts/invitations/", note="A pupil from Tainan", role="expert")
    stage.expect_page("accounts", "admin", "/accounts/invitations/", ["A pupil from Tainan"])
    stage.expect_page("accounts", None, re.findall(r"/accounts/join/[\w-]+/", page.text)[0])
