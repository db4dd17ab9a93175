"""What users stored with the release opens whole: in its data folder, and restored from its backup.

These tests share their installations, so they are in one file. One that writes touches nothing that another reads.
"""

import re
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from tests.release import sample
from tests.release.browsing import Visitor
from tests.release.sample import MANIFEST, VISITS
from tests.release.visits import Visit, figures_by_version, losses
from tests.support.live import Account, Installation
from tests.support.services import postgresql, wait_for

pytestmark = pytest.mark.live

UPGRADED, ON_POSTGRESQL, ON_SQLITE = "upgraded", "restored on PostgreSQL", "restored on SQLite"
_WITH_POSTGRESQL = pytest.param(ON_POSTGRESQL, marks=pytest.mark.postgresql)
_UUID = "[0-9a-f]{8}-[0-9a-f-]{27}"


class _Site:
    """`site["expert"]` is that user of the release, and `site[None]` a guest."""

    def __init__(self, installation):
        self.installation = installation
        accounts = {name: Account(**account) for name, account in MANIFEST["accounts"].items()} | {None: None}
        self._visitors = {name: Visitor(installation.url, account) for name, account in accounts.items()}

    def __getitem__(self, user):
        return self._visitors[user]

    def wait_until_counted(self):
        wait_for(lambda: self[None].get("/healthz").json()["oldest_pending_seconds"] is None, 120)

    def faults(self, *visits):
        return [fault for visit in visits for fault in visit.faults(self[visit.user])]

    def figures(self):
        return {rule: figures_by_version(self["expert"].api(f"rules/{rule}/")) for rule in MANIFEST["figures"]}


def _start(stack, folder, way):
    database = {"DATABASE_URL": stack.enter_context(postgresql())} if way == ON_POSTGRESQL else {}
    installation = stack.enter_context(Installation(folder, **database))
    if way == UPGRADED:
        sample.write_data_folder(folder)
    else:
        installation.run("restore", sample.write_backup(folder / "released.backup"))
    site = _Site(installation.serve())
    site.wait_until_counted()
    return site


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with ExitStack() as stack:
        yield _start(stack, tmp_path_factory.mktemp("upgraded"), UPGRADED)


@pytest.fixture(scope="module", params=[UPGRADED, ON_SQLITE, _WITH_POSTGRESQL])
def site(request, tmp_path_factory):
    if request.param == UPGRADED:
        yield request.getfixturevalue("upgraded")
        return
    with ExitStack() as stack:
        yield _start(stack, tmp_path_factory.mktemp("restored"), request.param)


@pytest.mark.parametrize("kind", VISITS)
def test_every_row_shows_what_it_showed(site, kind):
    assert site.faults(*VISITS[kind]) == []


def test_every_version_keeps_its_figures(site):
    assert losses(MANIFEST["figures"], site.figures()) == []


@pytest.mark.parametrize("site", [UPGRADED, _WITH_POSTGRESQL], indirect=True)
def test_a_rebuild_gives_the_figures_that_the_release_gave(site):
    site.installation.run("rebuild_statistics")
    assert losses(MANIFEST["figures"], site.figures()) == []
    assert site.faults(*VISITS["pooled figures"], *VISITS["reviews"]) == []


def test_a_corrected_zone_sets_aside_only_people_whose_chart_it_moved(site):
    zones = MANIFEST["zones"]
    unmoved = [
        place
        for place, then in zones["charts"].items()
        if not losses(then["chart"]["gan_zhi"], site[zones["user"]].api(f"charts/{then['id']}/")["chart"]["gan_zhi"])
    ]
    assert {"Taipei", "Dublin in winter"} <= set(unmoved)
    assert site["expert"].api(f"rules/{zones['rule']}/")["statistics"]["sample_size"] >= len(unmoved)


def test_an_open_blind_test_is_still_the_same_and_can_be_answered(site):
    then = MANIFEST["open_test"]
    user = site[then["user"]]
    test = user.api("blind-tests/", {"chart_id": then["chart_id"]})
    assert losses(then["test"], test) == []
    answers = [{"id": each["id"], "verdict": "match"} for each in test["statements"]]
    revealed = user.api(f"blind-tests/{test['id']}/answers/", {"answers": answers})["statements"]
    assert [each["id"] for each in revealed if each["is_control"]] == then["controls"]


def test_an_old_reading_takes_a_new_verdict_and_it_is_counted(site):
    then = MANIFEST["unjudged"]
    verdicts = [{"rule_id": then["rule"], "verdict": "match"}]
    reading = {"interpretation_id": then["reading"]}
    site[then["user"]].api("evaluations/", {"interpretation_log": reading, "verdicts": verdicts})
    site.wait_until_counted()
    figures = site["expert"].api(f"rules/{then['rule']}/")["statistics"]
    assert (figures["sample_size"], figures["match_rate"]) == (1, 1)


def test_an_upgrade_signs_nobody_out(upgraded):
    session = MANIFEST["session"]
    page = Visitor(upgraded.installation.url).get("/accounts/", Cookie=f"sessionid={session['cookie']}")
    assert page.address == "/accounts/"
    assert session["user"] in page.words()


def test_a_revision_that_the_release_recorded_can_be_restored(upgraded):
    expert, then = upgraded["expert"], MANIFEST["first_revision"]
    edited = expert.api(f"rules/{then['id']}/")
    assert losses(then, edited) != []
    expert.post(f"/admin/rules/rule/{then['id']}/restore/1/over/{edited['revision']}/")
    assert losses(then, expert.api(f"rules/{then['id']}/")) == []


@pytest.mark.parametrize("kind", ["yaml", "csv", "xlsx"])
def test_an_exported_rule_file_imports_with_the_same_meaning(upgraded, kind):
    """Rules that are missing come back as they were written, and those that are there stay as they are."""
    expert, then = upgraded["expert"], MANIFEST["rule_files"]
    before = [expert.api(f"rules/{rule}/") for rule in then["kept"]]
    preview = expert.upload("/admin/rules/rule/import/", f"rules.{kind}", sample.files()[f"rules.{kind}"])
    expert.post("/admin/rules/rule/import/confirm/", **preview.fields())
    added = [expert.api(f"rules/{rule['id']}/") for rule in then["added"]]
    for rule in added:
        expert.api(f"rules/{rule['id']}/", method="DELETE")
    expert.api(f"sources/{then['added_source']}/", method="DELETE")
    assert [loss for old, new in zip(then["added"], added, strict=True) for loss in losses(old, new)] == []
    after = [expert.api(f"rules/{rule}/") for rule in then["kept"]]
    assert [rule["revision"] for rule in after] == [rule["revision"] for rule in before]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_client_export_imports_whole(upgraded, tmp_path, kind):
    user, then, file = f"successor_{kind}", MANIFEST["client_files"], tmp_path / f"clients.{kind}"
    file.write_bytes(sample.files()[file.name])
    upgraded.installation.run("import_clients", file, "--user", user)

    def first_link(address, to):
        return re.findall(f"/{to}/{_UUID}/", upgraded[user].get(address).text)[0]

    visits = [Visit(user, first_link("/consultations/", "consultations"), **then["consultation"])]
    for name, pages in then["pages"].items():
        client = first_link(f"/clients/?q={quote(name)}", "clients")
        visits += [Visit(user, client + page, words=words) for page, words in pages.items()]
    assert upgraded.faults(*visits) == []
    charts = [upgraded[user].api(f"charts/{row['id']}/") for row in upgraded[user].api("charts/")["results"]]
    assert [old for old in then["charts"] if all(losses(old, new) for new in charts)] == []


def test_a_lost_row_is_noticed(upgraded):
    spare = MANIFEST["spare_event"]
    visit = Visit(**spare["visit"])
    assert upgraded.faults(visit) == []
    upgraded[visit.user].post(spare["delete"])
    assert upgraded.faults(visit) == [f"{visit.address}: “{visit.words[0]}” is not shown"]


def test_a_staged_list_is_answered_and_imported(upgraded):
    (staged,) = (visit for visit in VISITS["clients"] if visit.address.startswith("/clients/import/"))
    user = upgraded[staged.user]
    assert "One answer serves" in user.get(staged.address).text
    user.post(f"{staged.address}answer/", order="day_first")
    closing = user.post(f"{staged.address}confirm/").text
    assert "Clients imported: 2." in closing
    assert "1990-04-03 09:00" in closing
