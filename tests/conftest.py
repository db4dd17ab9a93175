import os
import shutil
from contextlib import ExitStack

import environ
import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect, sync_playwright
from rest_framework.test import APIClient

from apps.accounts.users import create_user, issue_token
from apps.rules.editing import save_rule
from apps.rules.library.shipped import load_schools_and_sources
from tests.support.examples import rule_record
from tests.support.live import ROOT, SMALL_LIBRARY, Installation
from tests.support.prebuilt import Prebuilt
from tests.support.services import Redis, postgresql

_LIVE_FIXTURES = {"server", "production", "installation"}
_SLOW_FIXTURES = {"prebuilt", "prebuilt_small"}
# Workers take whole files. One of these taken last would keep its worker busy long after the other is done.
_LONGEST_FILES = ("security/test_browser.py", "feedback/test_faults.py", "test_installing.py", "test_moving.py")
_DATABASE_FIXTURES = {"db", "transactional_db"}


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="run just the database tests, on PostgreSQL")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _LIVE_FIXTURES & set(item.fixturenames):
            item.add_marker("live")
        if _SLOW_FIXTURES & set(item.fixturenames) or item.get_closest_marker("live"):
            item.add_marker("slow")
    if config.getoption("--postgresql"):
        items[:] = [item for item in items if _runs_on_postgresql(item)]
    left_out = "sqlite" if config.getoption("--postgresql") else "postgresql"
    items[:] = [item for item in items if not item.get_closest_marker(left_out)]
    items.sort(key=lambda item: not item.path.as_posix().endswith(_LONGEST_FILES))


def _runs_on_postgresql(item):
    return item.get_closest_marker("postgresql") or (_uses_database(item) and not item.get_closest_marker("live"))


def _uses_database(item):
    return _DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if not request.config.getoption("--postgresql"):
        yield
        return
    from django.db import connections

    with postgresql() as url:
        settings.DATABASES["default"].update(environ.Env.db_url_config(url), OPTIONS={})
        connections["default"] = connections.create_connection("default")
        yield


@pytest.fixture(autouse=True)
def _english():
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _no_experts_without_a_database(request, monkeypatch):
    """Casting asks the database for experts' patterns, and for nothing else."""
    if not _uses_database(request.node):
        monkeypatch.setattr("apps.rules.library.patterns._current", lambda stamp=None: {})


@pytest.fixture(scope="session")
def shared():
    """The folder of specifications, texts and conformance cases beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is not here")
    return folder


@pytest.fixture
def practitioner(db):
    return create_user("practitioner", "practitioner")[0]


@pytest.fixture
def stranger(db):
    return create_user("stranger", "practitioner")[0]


@pytest.fixture
def expert(db):
    return create_user("expert", "expert")[0]


@pytest.fixture
def api():
    """`api()` is a guest's client; `api(user)` sends that user's token."""

    def client(user=None):
        return APIClient(headers={"Authorization": f"Token {issue_token(user, 'test')}"} if user else None)

    return client


@pytest.fixture(scope="session")
def prebuilt(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return Prebuilt((own if worker_id == "master" else own.parent) / "prebuilt")


@pytest.fixture(scope="session")
def prebuilt_small(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return Prebuilt((own if worker_id == "master" else own.parent) / "prebuilt-small", **SMALL_LIBRARY)


@pytest.fixture
def shipped_library(db, prebuilt):
    """The test's database holds the shipped library, with its base rates. Mark the test `sqlite`."""
    prebuilt.copy_library_to_test_database()


@pytest.fixture
def installation(tmp_path):
    """An empty data folder, with nothing running."""
    with Installation(tmp_path) as fresh:
        yield fresh


@pytest.fixture
def loaded_installation(installation, prebuilt_small):
    """A data folder with a sample of the shipped library and no users, with nothing running. Far quicker to start."""
    return prebuilt_small.copy_to(installation)


@pytest.fixture(scope="session")
def server(tmp_path_factory, prebuilt):
    """`xuanji serve` on SQLite, shared by many tests: leave its shipped rules as they are."""
    with Installation(tmp_path_factory.mktemp("server")) as running:
        yield prebuilt.copy_to(running).serve()


@pytest.fixture
def production(tmp_path, prebuilt_small):
    """PostgreSQL, Redis (`.redis`), a web process and a separate worker (`.worker`) with the scheduler."""
    with ExitStack() as stack:
        broker = stack.enter_context(Redis())
        urls = {"DATABASE_URL": stack.enter_context(postgresql()), "REDIS_URL": broker.url}
        running = prebuilt_small.copy_to(stack.enter_context(Installation(tmp_path, **urls))).serve("--web-only")
        running.redis, running.worker = broker, running.start("worker", "--concurrency", "1", "--scheduler")
        yield running


@pytest.fixture(scope="module")
def browser():
    """By module: while Playwright's event loop runs, the ORM and asyncio.run refuse to."""
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


def _is_a_breach(line):
    """A script with no address is a test's own, such as axe, which copies elements with their styles."""
    return "Content Security Policy" in line.text and line.location["url"]


@pytest.fixture
def page(browser):
    """An English desktop page. A script error or a breach of the content policy fails the test."""
    faults = []
    with browser.new_context(locale="en-GB", permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: _is_a_breach(line) and faults.append((page.url, line.text)))
        yield page
    assert not faults


@pytest.fixture
def make_rule(db):
    """`make_rule("id", condition=…)` saves an active, public rule. By default it meets 1985-03-15 14:30, male."""
    load_schools_and_sources()

    def make(id_="rule", by=None, **fields):
        return save_rule(rule_record(id_, **fields), by=by)

    return make
