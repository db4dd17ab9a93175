import json
import re
import sqlite3
from contextlib import closing

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TOTALS = "feedback_studytotals"


def every_table(site):
    with closing(sqlite3.connect(site.folder / "data" / "xuanji.sqlite3")) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: database.execute(f'SELECT * FROM "{name}"').fetchall() for name in names}


def test_a_visitor_on_a_phone_leaves_nothing_but_larger_totals(loaded_installation, page):
    def check_the_page():
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert not Axe().run(page).response["violations"]

    loaded_installation.env["XUANJI_OPEN_STUDY"] = "on"
    site, addresses = loaded_installation.serve("--web-only"), []
    before, log = every_table(site), site.web.log.read_text()
    page.on("request", lambda request: addresses.append(request.url.removeprefix(site.url)))
    page.set_viewport_size({"width": 390, "height": 800})

    page.goto(f"{site.url}/study/")
    page.get_by_label("Date of birth").fill("民國74年3月15日")
    page.get_by_label("Time of birth", exact=True).fill("14:30")
    page.check("[name=gender][value=female]")
    page.get_by_label("Place of birth").fill("Taipei")
    expect(page.locator(".understood")).to_contain_text("Asia/Taipei")
    page.get_by_label("This is my own birth").check()
    check_the_page()
    page.get_by_role("button", name="Begin").click()

    expect(page.locator(".claims li").first).to_be_visible()
    half = page.locator(".claims li").count() // 2
    for choice in page.locator(".claims [value=match]").all():
        choice.check()
    page.select_option("[name=topic_0]", "marriage")
    page.fill("[name=when_0]", "2012")
    page.reload()
    expect(page.locator("[name=when_0]")).to_have_value("2012")
    check_the_page()
    page.get_by_role("button", name="See the result").click()

    expect(page.locator(".score b")).to_have_text([f"{half} / {half}"] * 2)
    expect(page.locator("#own-events")).to_contain_text("2012")
    page.go_back()
    expect(page.locator("#study")).to_contain_text("Visitors counted: 1.")
    check_the_page()
    page.get_by_role("link", name="Open the reading").click()
    expect(page.locator(".sentence").first).to_be_visible()
    assert not page.locator("[href*='1985']").count()
    page.get_by_role("link", name="Your result").click()
    page.get_by_role("button", name="Erase my birth").click()
    expect(page.get_by_role("status")).to_contain_text("erased")

    assert "74" not in page.evaluate("JSON.stringify(sessionStorage) + JSON.stringify(localStorage)")
    assert "study_visit" not in {cookie["name"] for cookie in page.context.cookies()}
    assert all(re.fullmatch(r"/static/.*|[/a-z]+", address) for address in addresses), addresses
    assert site.web.log.read_text() == log
    after = every_table(site)
    after["sqlite_sequence"] = [row for row in after["sqlite_sequence"] if row[0] != TOTALS]
    before["sqlite_sequence"] = [row for row in before["sqlite_sequence"] if row[0] != TOTALS]
    ((_, running, shown, planned),) = after.pop(TOTALS)
    assert (before.pop(TOTALS), shown, planned) == ([], "{}", "{}")
    assert after == before
    people = {group: sums[0] for group, sums in json.loads(running).items()}
    assert people == {"people": 1, "blind": 1, "timing:overall": 1, "timing:marriage": 1}
