from datetime import datetime

from playwright.sync_api import expect

from apps.almanac.calendar.zones import find_zone


def test_a_chart_is_explained_copied_and_stepped(page, server):
    page.goto(f"{server.url}/qimen/?year=2024&month=6&day=21&hour=10")
    west = page.locator("[data-palace='7']")
    west.locator("summary").click()
    expect(west.get_by_text("journeys and meetings fall through")).to_be_visible()
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator("button.copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("# Qimen Dunjia")
    page.get_by_role("link", name="Next hour").click()
    expect(page.locator("figcaption")).to_contain_text("丙辰 甲午")


def test_a_day_on_the_calendar_leads_to_its_charts(page, server):
    page.goto(f"{server.url}/qimen/times/")
    page.get_by_label("First day").fill("2024-06-20")
    page.get_by_label("Last day").fill("2024-06-22")
    page.get_by_role("button", name="Find times").click()
    page.locator(".qm-month a[href*='day=2024-06-21']").click()
    expect(page.locator("#day h3")).to_contain_text("21")
    page.locator("#day a").first.click()
    expect(page.locator("figcaption")).to_contain_text("2024-06-21")


def test_a_phone_in_vancouver_casts_the_present_hour_and_finds_one_for_a_contract(browser, server):
    zone, phone = "America/Vancouver", {"width": 390, "height": 844}
    with browser.new_context(locale="en-CA", timezone_id=zone, viewport=phone) as context:
        page = context.new_page()
        before = datetime.now(find_zone(zone)).replace(second=0, microsecond=0, tzinfo=None)
        page.goto(f"{server.url}/qimen/")
        expect(page.locator("figcaption")).to_contain_text(zone)
        cast_at = datetime.fromisoformat(page.locator("figcaption .muted").inner_text()[:16])
        assert before <= cast_at <= datetime.now(find_zone(zone)).replace(tzinfo=None)
        expect(page.get_by_role("link", name="Flying plate")).to_be_in_viewport()
        page.get_by_role("group", name="Ju method").get_by_role("link", name="Zhirun").click()
        expect(page.locator("figcaption")).to_contain_text("Zhirun")

        page = context.new_page()
        page.goto(f"{server.url}/qimen/times/")
        page.get_by_label("Purpose").select_option("contract")
        page.get_by_label("Year of birth").fill("1985")
        page.get_by_role("button", name="Find times").click()
        page.wait_for_url("**birth_year=1985**")
        best = page.locator("#best .qm-hits > li").first
        expect(best).to_contain_text(zone)
        expect(best).to_contain_text("suits the purpose")
        direction = best.locator("strong").first.inner_text().split()[0]
        best.get_by_role("link").click()
        expect(page.get_by_role("group", name=direction, exact=True)).to_contain_text("Direction found")
        expect(page.locator("figcaption")).to_contain_text(zone)
        expect(page.locator("figcaption")).to_contain_text("Zhirun")
        assert page.evaluate("document.documentElement.scrollWidth") <= phone["width"]
