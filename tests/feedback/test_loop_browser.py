import re

from playwright.sync_api import expect

from tests.support.services import wait_for


def test_from_a_birth_to_a_match_rate_and_an_experts_edit(page, loaded_installation):
    site = loaded_installation.serve()
    site.sign_in(page, site.account("expert"))
    page.goto(site.url)
    page.fill("[name=date]", "1985-03-15")
    page.fill("[name=time]", "14:30")
    page.check("[name=gender][value=male]", force=True)
    page.fill("[name=city]", "Beijing")
    page.get_by_role("button", name="Cast the chart").click()
    for fact in ("乙丑", "己卯", "癸丑", "己未", "癸未"):
        expect(page.locator("main")).to_contain_text(fact)

    page.get_by_role("button", name="Save", exact=True).click()
    page.fill("[name=name]", "Mei")
    page.check("[name=time_source][value=recorded]")
    page.get_by_role("button", name="Save the chart").click()
    page.wait_for_url("**/charts/*/")
    page.get_by_role("link", name="Read this chart").click()
    page.locator(".headlines .sentence").first.click()
    statement = page.locator(".statement:visible").first
    rule, fits = statement.get_attribute("data-rule"), statement.get_by_role("button", name="Fits", exact=True)
    fits.click()
    expect(fits).to_have_attribute("aria-pressed", "true")
    expect(fits).to_be_focused()
    page.check("#rating [name=stars][value='3']")
    page.get_by_role("button", name="Save the rating").click()
    expect(page.locator("#rating")).to_contain_text("The rating is saved")
    address = page.url
    assert "/readings/" in address
    page.get_by_label("Your question").fill("When will I marry?")
    page.get_by_role("button", name="Ask", exact=True).click()
    expect(page.locator("#answer")).to_be_visible()
    page.go_back()
    for language in ("ja", "en"):
        with page.expect_navigation():
            page.click(f".languages [value={language}]")
        expect(page.locator(".headlines .sentence").first).to_have_attribute("data-mark", "match")
        expect(page.locator("#rating [name=stars][value='3']")).to_be_checked()
    expect(page).to_have_url(re.compile(re.escape(address)))
    page.locator(".headlines .sentence").first.click()
    statement.get_by_role("button", name="Clear").click()
    expect(page.locator(".headlines .sentence").first).to_have_attribute("data-mark", "")
    fits.click()
    expect(fits).to_have_attribute("aria-pressed", "true")
    chart_url = page.get_by_role("link", name="Back to the chart").get_attribute("href")

    def sample_size():
        page.goto(f"{site.url}/admin/rules/rule/?id={rule}")
        return page.locator("td.field-sample_size").inner_text()

    wait_for(lambda: sample_size() == "1", 60)

    page.locator(".field-name a").click()
    for field in ("interpretation_en", "short_form_en"):
        page.fill(f"[name={field}]", "An expert's own words.")
    page.click("[name=_save]")
    expect(page.locator(".messagelist .success")).to_be_visible()
    page.goto(site.url + chart_url)
    page.get_by_role("link", name="Read this chart").click()
    expect(page.locator(f".statement[data-rule={rule}]").first).to_contain_text("An expert's own words.")
