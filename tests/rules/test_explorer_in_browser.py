from playwright.sync_api import expect

# Her 命宮 transforms its own 忌, which Feixing reads and another school rejects.
QUERY = "date=1990-05-09&time=10:00&gender=female"


def test_a_question_is_answered_corrected_and_opened(server, page):
    page.goto(f"{server.url}/ziwei/reading/?{QUERY}")
    expect(page.locator(".statement:visible")).to_have_count(0)
    page.get_by_label("Your question").fill("Should I change jobs in 2028?")
    page.get_by_role("button", name="Ask").click()
    expect(page.locator(".verdict-text")).to_contain_text("a change of job")
    expect(page.get_by_label("Years", exact=True)).to_have_value("2028")

    page.get_by_label("Topic").select_option("home")
    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".verdict-text")).to_contain_text("buying or moving home")

    sentence = page.locator(".headlines .sentence").first
    sentence.click()
    statement = page.locator(".headlines .statement")
    expect(statement.get_by_text("Why does this apply?")).to_be_visible()
    expect(page.locator(f".lit[data-branch={sentence.get_attribute('data-branches').split()[0]}]")).to_be_visible()
    sentence.click()
    expect(statement).to_have_count(0)
    expect(page.get_by_text("Model-written, not reviewed").locator("visible=true")).to_have_count(1)


def test_the_full_list_has_tabs_and_toggles(server, page):
    page.goto(f"{server.url}/ziwei/reading/?{QUERY}")
    page.get_by_text("Every statement that applies").click()
    page.get_by_role("navigation", name="Parts of the reading").get_by_role("link", name="Personality").click()
    disputed, minority = (page.locator(f"[data-rule={rule}]") for rule in ("self_ming_ji", "dispute_self_ji_minority"))
    expect(minority).to_be_visible()
    assert disputed.bounding_box()["y"] == minority.bounding_box()["y"]

    page.get_by_label("Disputed").uncheck()
    expect(minority).to_be_hidden()
    expect(disputed).to_be_hidden()
    expect(page.locator("[data-standing=consensus]:visible").first).to_be_visible()
    expect(page.get_by_text("Consensus")).to_have_count(0)


def test_the_timeline_fits_a_phone_and_opens_a_year(server, page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{server.url}/ziwei/?{QUERY}")
    page.get_by_role("link", name="Timeline").click()
    expect(page.locator("#now")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert 100 < page.locator("td.marked").count() < 500
    page.get_by_role("link", name="2028").click()
    expect(page.locator(".months > h3")).to_have_count(14)  # its leap month is read in two halves
