"""Xuanji as uv installs it from the wheel, with only its declared requirements, and as pip does from a git address."""

import ast
import json
import os
import re
import subprocess
import sys
import sysconfig
import urllib.request
import venv
import zipfile
from contextlib import ExitStack
from email import message_from_bytes
from importlib.metadata import distributions, packages_distributions, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from apps.practice.importing.jobs import BATCH
from tests.support.live import ROOT, Installation
from tests.support.services import Redis, postgresql, wait_for
from tests.support.workbook import BIRTHS, taiwanese_workbook
from tools.tutorial import CHINESE, ENGLISH, follow

pytestmark = pytest.mark.live

_OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
_MAINTAINERS_TOOLS = ("config/build_hook.py", "commands/makemessages.py")
_AS_A_USER = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", *_OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    """Nothing of the development environment is in it, so a requirement that is not declared is missed.

    It is installed with no compiler on the path.
    """
    pip = [sys.executable, "-m", "pip"]
    if subprocess.run([*pip, "index", "versions", "--retries", "1", "celery"], capture_output=True).returncode:
        pytest.skip("No package index answers")
    folder = tmp_path_factory.mktemp("clean")
    venv.create(folder, symlinks=True)
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", folder / "bin/python", wheel]
    subprocess.run(install, env=os.environ | {"PATH": str(folder / "bin"), "CC": "false", "CXX": "false"}, check=True)
    return (str(folder / "bin/xuanji"),)


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """It borrows the dependencies, to save installing them again."""
    folder, target = tmp_path_factory.mktemp("environment"), f"git+{ROOT.as_uri()}"
    venv.create(folder, symlinks=True)
    # A folder named in a .pth file is searched, but its own .pth files are not: so no editable checkout is lent.
    next(folder.glob("lib/*/site-packages")).joinpath("lent.pth").write_text(sysconfig.get_path("purelib"))
    pip = [folder / "bin/python", "-m", "pip", "install", "--ignore-installed", "--no-compile"]
    subprocess.run([*pip, *_OFFLINE, target], cwd=folder, check=True)
    return (str(folder / "bin/xuanji"),)


@pytest.mark.parametrize("origin", ["from_wheel", "from_git"])
def test_an_installed_xuanji_casts_outside_the_checkout(origin, request, tmp_path):
    command = request.getfixturevalue(origin)
    with Installation(tmp_path, command, **_AS_A_USER) as site:
        installed_in = site.run("diffsettings").stdout.partition("BASE_DIR = ")[2].splitlines()[0]
        assert command[0].removesuffix("bin/xuanji") in installed_in
        chart = site.run("chart", "1985-03-15 14:30", "--gender", "male", "--json").stdout
        assert json.loads(chart)["chart"]["base_chart"]["bureau"] == 3


def test_an_install_has_neither_source_of_the_calendar(from_wheel):
    folder = next(Path(from_wheel[0]).parents[1].glob("lib/*/site-packages"))
    installed = {canonicalize_name(each.name) for each in distributions(path=[str(folder)])}
    assert {"xuanji", "django"} <= installed
    assert not installed & {"sxtwl", "ephem"}


@pytest.mark.parametrize(("origin", "edition"), [("from_wheel", ENGLISH), ("from_git", CHINESE)], ids=["wheel", "git"])
def test_an_install_serves_its_files_and_leads_through_the_tutorial(origin, edition, request, page, tmp_path):
    with Installation(tmp_path, request.getfixturevalue(origin), **_AS_A_USER) as site:
        site.serve()
        home = _OPENER.open(urllib.request.Request(site.url, headers={"Accept-Language": "zh-TW"})).read().decode()
        assert "跳到主要內容" in home
        for file in re.findall(r'"(/static/[^"]+)"', home):
            assert _OPENER.open(site.url + file).read()
        assert b"--paper" in _OPENER.open(f"{site.url}/static/css/base.css").read()
        assert site.api("rules/")[1]["results"]

        page.context.add_cookies([{"name": "django_language", "value": edition.locale.lower(), "url": site.url}])
        page.goto(f"{site.url}/help/tutorial/")
        expect(page.locator("article")).to_contain_text(edition.question)
        assert page.locator("article img").evaluate_all("all => all.map(each => each.naturalWidth > 0)") == [True] * 6
        site.sign_in(page, site.first_admin())
        follow(page, edition)
        assert page.pdf().startswith(b"%PDF")


@pytest.mark.parametrize("deployment", ["one machine", "production"])
def test_a_messy_workbook_goes_from_import_to_a_counted_verdict(deployment, from_wheel, page, tmp_path):
    with ExitStack() as stack:
        urls = {}
        if deployment == "production":
            urls = {"DATABASE_URL": stack.enter_context(postgresql()), "REDIS_URL": stack.enter_context(Redis()).url}
        site = stack.enter_context(Installation(tmp_path, from_wheel, **_AS_A_USER, **urls))
        if urls:
            # With threads, as on Windows and macOS. The tests of the Compose file have a worker that forks.
            site.serve("--web-only").start("worker", "--threads", "--scheduler")
        else:
            site.serve()
        mei = site.account()
        site.sign_in(page, mei)
        _import(site, page, taiwanese_workbook(more=BATCH))  # more than a request reads, so the worker must

        page.goto(f"{site.url}/clients/?q=0987654321")
        page.click("a.name:has-text('陳美')")
        expect(page.locator("main header")).to_contain_text("1985-03-15 14:30")
        chart = next(row for row in _all(site, mei, "charts/") if row["name"] == "陳美")
        birth = site.api(f"charts/{chart['id']}/", account=mei)[1]["chart"]["birth_info"]
        assert birth["location"]["timezone"] == "Asia/Taipei"

        reading = site.api("interpretations/", {"chart_id": chart["id"]}, mei)[1]
        rule = reading["interpretations"][0]["segments"][0]["rule_id"]
        said = {
            "interpretation_log": {"interpretation_id": reading["interpretation_id"]},
            "verdicts": [{"rule_id": rule, "verdict": "match"}],
        }
        evaluation = f"evaluations/{site.api('evaluations/', said, mei)[1]['id']}/"
        wait_for(lambda: site.api(evaluation, account=mei)[1]["status"] == "success", 120)
        assert site.api(f"rules/{rule}/", account=mei)[1]["statistics"]["verdict_samples"] == 1
        assert [process.log.read_text() for process in site.processes if process.poll() is not None] == []


def _import(site, page, workbook):
    page.goto(f"{site.url}/clients/import/")
    page.set_input_files("[name=file]", {"name": "客戶.xlsx", "mimeType": "application/zip", "buffer": workbook})
    page.click("text=Show the preview")
    page.click("button:has-text('00:00 on the next day')", timeout=120_000)
    page.click(f"text=Import the clients ({len(BIRTHS) + BATCH})")
    expect(page.get_by_role("status")).to_contain_text("Rows left out: 1.", timeout=120_000)


def _all(site, account, route):
    while route:
        listed = site.api(route.removeprefix(site.url), account=account)[1]
        yield from listed["results"]
        route = listed["next"]


def test_the_wheel_requires_all_that_it_imports(wheel):
    with zipfile.ZipFile(wheel) as files:
        metadata = message_from_bytes(files.read(next(n for n in files.namelist() if n.endswith("info/METADATA"))))
        sources = [files.read(n) for n in files.namelist() if n.endswith(".py") and not n.endswith(_MAINTAINERS_TOOLS)]
    imported = {name.partition(".")[0] for source in sources for name in _imports(source)}
    installed, providers = _with_dependencies(metadata.get_all("Requires-Dist"), set()), packages_distributions()
    outside = imported - sys.stdlib_module_names - {"apps", "config", "_typeshed"}
    assert "django" in outside
    assert [name for name in outside if not installed & set(map(canonicalize_name, providers[name]))] == []


def _imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def _with_dependencies(lines, found, extras=()):
    for wanted in map(Requirement, lines or ()):
        applies = not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras))
        if applies and canonicalize_name(wanted.name) not in found:
            found.add(canonicalize_name(wanted.name))
            _with_dependencies(requires(wanted.name), found, wanted.extras)
    return found
