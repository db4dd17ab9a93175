"""Every page of the table in Chromium. The `page` fixture also fails on a breach of the content security policy."""

import json
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve

from tests.security.table import TABLE
from tests.security.visiting import filled
from tests.support.live import Installation

pytestmark = pytest.mark.live

_BUILD = "import json; from tests.security.world import build_world; print(json.dumps(build_world()))"
_NOT_PAGES = ("/api/", "/healthz", "/accounts/data/", "/admin/autocomplete/", "/admin/jsi18n/")
_FRAGMENTS = ("/brief/", "/find/clients/")  # text for a button to copy, and options for a form to take in
_DJANGOS_OWN = ("/delete/", "/history/", "/password_change/", "/done/")
_WIDER_THAN_THE_WINDOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def site(tmp_path_factory, prebuilt_small):
    with Installation(tmp_path_factory.mktemp("site")) as running:
        prebuilt_small.copy_to(running)
        running.world = json.loads(running.run("shell", "-v", "0", "-c", _BUILD).stdout)
        yield running.serve("--web-only")


def _pages(world):
    """Each view once, for the first who may see it."""
    pages = {}
    for row in TABLE:
        address = filled(row.address, world)
        path = urlsplit(address).path
        if path.endswith(_FRAGMENTS):
            continue
        is_ours = not (path.startswith("/admin/") and path.endswith(_DJANGOS_OWN)) or "/rule/" in path
        if row.method == "GET" and row.who and is_ours and not path.startswith(_NOT_PAGES) and "." not in path:
            pages.setdefault(resolve(path).view_name, (address, row.who[0]))
    return [*pages.values(), ("/no-such-page/", "guest"), ("/accounts/invitations/", "owner")]


def _faults(page, axe):
    for violation in axe.run(page).response["violations"]:
        if violation["impact"] in ("serious", "critical"):
            yield f"{violation['id']} at {[node['target'][0] for node in violation['nodes'][:3]]}"
    if page.locator("xj").count():
        yield "typed markup became an element"


def test_every_page_passes_axe_and_every_site_page_fits_a_phone(site, page):
    axe, faults = Axe(), []
    for address, who in _pages(site.world):
        is_admin = address.startswith("/admin/")
        page.context.clear_cookies()
        if session := site.world["sessions"].get(who):
            page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        page.set_viewport_size({"width": 1280, "height": 900})
        assert page.goto(site.url + address).status < 500
        faults += [f"{address}: {fault}" for fault in _faults(page, axe)]
        page.set_viewport_size({"width": 390, "height": 800})
        if not is_admin and (excess := page.evaluate(_WIDER_THAN_THE_WINDOW)) > 0:
            faults.append(f"{address}: {excess} px too wide")
    assert not faults, "\n".join(faults)


def test_the_api_can_be_browsed_and_tried_with_no_other_server(site, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.url}/api/docs/")
    page.click("#operations-ziwei-ziwei_cast_create .opblock-summary-control")
    page.click("text=Try it out")
    with page.expect_response("**/ziwei/cast/") as cast:
        page.click("button.execute")
    assert cast.value.status == 200
    page.wait_for_selector(".live-responses-table")
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
