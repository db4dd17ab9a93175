import re

import pytest
from playwright.sync_api import expect

from tests.support.live import Account, Installation
from tests.support.services import wait_for

pytestmark = pytest.mark.live


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Started where the environment names a real installation."""
    folder = tmp_path_factory.mktemp("demo")
    (folder / "tmp").mkdir()
    real = {"DATABASE_URL": f"sqlite:///{folder}/real.sqlite3", "REDIS_URL": f"unix://{folder}/redis.sock"}
    with Installation(folder, TMPDIR=str(folder / "tmp"), **real) as site:
        yield site.serve("--people", "10", command="demo")


def test_a_client_on_a_phone_is_tested_then_reads_rates_and_adds_an_event(demo, page):
    def fits_the_phone():
        return page.evaluate("document.documentElement.scrollWidth") <= 390

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(demo.url + re.search(r"/link/\S+", demo.web.log.read_text())[0])
    page.get_by_role("button", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".claims li")).to_have_count(20)
    assert fits_the_phone()
    for choice in page.locator(".claims [value=match]").all():
        choice.check()
    page.get_by_role("button", name="See the result").click()
    expect(page.locator(".score b")).to_have_text(["10 / 10", "10 / 10"])

    page.get_by_role("link", name="Open the reading").click()
    page.locator(".headlines .sentence").first.click()
    fits = page.locator(".statement:visible").first.get_by_role("button", name="Fits", exact=True)
    fits.click()
    expect(fits).to_have_attribute("aria-pressed", "true")
    page.check("#rating [name=stars][value='4']")
    page.get_by_role("button", name="Save the rating").click()
    expect(page.locator("#rating")).to_contain_text("The rating is saved")
    assert fits_the_phone()

    page.get_by_role("link", name="Add life events").click()
    page.fill("[name=date_occurred]", "2020-05-01")
    page.select_option("[name=event_type]", "career_change")
    page.get_by_role("button", name="Add the event").click()
    expect(page.get_by_role("status")).to_contain_text("The event is saved")

    wait_for(lambda: demo.api("reports/accuracy/")[1]["library"]["people_tested"] == 11, 60)
    page.goto(f"{demo.url}/evidence/")
    expect(page.locator(".simulated")).to_be_visible()
    assert fits_the_phone()


def test_the_demo_has_both_tests_every_cohort_and_the_experts_tools(demo, page):
    report, log = demo.api("reports/accuracy/")[1], demo.web.log.read_text()
    assert all(cohort["overall"]["people"] for cohort in report["timing"].values())
    assert report["study"]["blind"]["people_tested"] == report["study"]["timing"]["overall"]["people"] == 10
    demo.sign_in(page, Account("expert", re.search(r"expert / (\S+)", log)[1], ""))
    for address, words in [
        ("/study/", "What is kept"),
        ("/cases/", "Simulated case 1"),
        ("/admin/rules/rule/desk/", "Demonstration text"),
    ]:
        text = page.request.get(demo.url + address).text()
        assert (address in log, words in text, "figures here are simulated" in text) == (True, True, True), address


def test_the_demo_prints_sign_ins_and_leaves_nothing_behind(demo):
    assert re.findall(r"Sign in as (\w+): \w+ / \S+", demo.web.log.read_text()) == ["practitioner", "expert", "admin"]
    assert demo.api("reports/accuracy/")[1]["simulated"] is True
    assert demo.api("/healthz")[1]["status"] == "ok"
    demo.web.terminate()
    demo.web.wait(60)
    assert {path.name for path in demo.folder.rglob("*")} == {"tmp", demo.web.log.name}
