import re

from playwright.sync_api import expect

CHART = "/ziwei/?date=1985-03-15&time=14:30&gender=male&timezone=Asia/Shanghai"


def branches(page, selector):
    return set(page.locator(selector).evaluate_all("all => all.map(each => each.closest('.palace').dataset.branch)"))


def test_a_city_fills_the_place_and_the_chart_is_saved(page, server):
    server.sign_in(page, server.account())
    page.goto(server.url)
    page.get_by_label("Date of birth").fill("民國74年3月15日")
    page.get_by_label("Time of birth").fill("下午2:30")
    page.check("[name=gender][value=male]")
    page.fill("[name=city]", "北京")
    expect(page.locator(".place [role=option]").first).to_contain_text("Beijing")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Shanghai")
    expect(page.get_by_label("Longitude")).to_have_value(re.compile(r"^116\."))
    page.get_by_role("button", name="Cast the chart").click()
    expect(page.locator(".palace.life")).to_contain_text("癸未")

    page.get_by_role("button", name="Save", exact=True).click()
    page.fill("[name=name]", "陳大文")
    page.check("[name=time_source][value=recorded]")
    page.get_by_role("button", name="Save the chart").click()
    expect(page.locator(".centre-name")).to_have_text("陳大文")
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator(".copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("# Ziwei")

    page.get_by_role("button", name="Hide birth data").click()
    page.reload()
    assert not re.search("陳大文|1985|14:30|Beijing", page.inner_text("main"))
    for step in ("text=Read this chart", "button:text-is('Ask')", "text=Timeline", "#now a", "text=Read this year"):
        with page.expect_navigation():
            page.click(f"main >> {step}")
        assert not re.search("陳大文|1985-|14:30|Beijing", page.inner_text("main")), step
    page.get_by_role("link", name="Back to the chart").click()
    page.get_by_role("button", name="Hide birth data", pressed=True).click()
    page.get_by_role("link", name="Read this chart").click()
    expect(page.locator("h1")).to_contain_text("陳大文", use_inner_text=True)


def test_a_birth_typed_in_one_field_is_cast_and_outlasts_back_reload_and_another_language(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(server.url)
    date = page.locator("#id_date")
    date.fill("民國74年12月15日")
    assert date.evaluate("field => field.scrollWidth <= field.clientWidth")
    date.fill("03/04/1985 14:30 紐約")
    page.check("[name=gender][value=male]")
    page.check("[name=answer_order][value=month_first]")
    page.get_by_role("button", name="Cast the chart").click()
    expect(page).to_have_url(re.compile("date=1985-03-04.*America/New_York"))

    for step in (page.go_back, page.reload, lambda: page.locator("button[value=vi]").dispatch_event("click")):
        with page.expect_navigation():
            step()
        expect(date).to_have_value("03/04/1985 14:30 紐約")
        expect(page.locator("[name=answer_order][value=month_first]")).to_be_checked()


def test_a_palace_is_selected_by_keyboard_and_its_lines_are_drawn(page, server):
    page.goto(server.url + CHART)
    page.focus("#palace-wei")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#palace-zi")).to_be_focused()
    expect(page.locator("#detail-zi")).to_be_visible()
    assert "palace=zi" in page.url
    assert branches(page, ".palace.related") == {"chen", "wu", "shen"}
    assert branches(page, "[data-flown]") == {"you", "shen", "wu"}  # 戊: 貪狼 太陰 太陽 天機
    expect(page.locator(".board-lines g.flight")).to_have_count(4)
    page.keyboard.press("Escape")
    expect(page.locator(".board-lines *")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("#palace-zi")).to_have_attribute("aria-pressed", "true")


def test_the_layers_are_stepped_through_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(server.url + CHART)
    page.click(".palace[data-branch=si]")
    # 43–52 in 卯, then 2028 in 申, whose 斗君 is 卯; its second month, third day and 卯 hour follow from there.
    for layer, step, seat in [
        ("decade", 6, "mao"), ("annual", 2, "shen"), ("monthly", 2, "chen"), ("daily", 3, "wu"), ("hourly", 4, "you"),
    ]:  # fmt: skip
        page.click(f"#step-{layer}-{step}")
        expect(page.locator(f"[data-branch={seat}] .seat.on-{layer}")).to_be_visible()
        expect(page.locator(f".board .hua.on-{layer}")).to_have_count(4)
        expect(page.locator(f"#step-{layer}-{step}")).to_be_focused()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.go_back()
    expect(page.locator(".seat")).to_have_count(4)
    sizes = page.locator(".palace *").evaluate_all("all => all.map(e => parseFloat(getComputedStyle(e).fontSize))")
    assert min(sizes) >= 11
    expect(page.locator(".palace.selected")).to_have_attribute("data-branch", "si")
    page.reload()
    page.click("#minor")
    expect(page.locator(".seat")).to_have_count(5)
    expect(page.locator(".palace.selected")).to_have_attribute("data-branch", "si")
    page.click("#natal-only")
    expect(page.locator(".seat")).to_have_count(0)


def test_modes_are_kept_and_the_board_is_saved_as_a_picture(page, server):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(server.url + CHART)
    page.click("#mode-flying")
    expect(page.locator(".palace-flights li")).to_have_count(48)
    page.go_back()
    expect(page.locator("#mode-plain")).to_have_attribute("aria-current", "true")
    page.goto(server.url + CHART + "&at=2027-07-01")
    expect(page.locator("#mode-flying")).to_have_attribute("aria-current", "true")
    assert "mode=flying" in page.url

    for mode in ("stacked", "taiji"):
        page.click(f"#mode-{mode}")
        expect(page.locator("#workspace")).to_have_attribute("data-mode", mode)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.click(".palace[data-branch=si]")
    expect(page.locator("[data-branch=chou] .palace-taiji")).to_have_text("T·Wealth")
    page.click("#mode-sihua")
    page.click("#follow")
    expect(page.locator("[data-of=si]")).to_be_visible()
    page.reload()
    turns = page.locator("[data-of=si] .chain:last-child li").count()
    expect(page.locator(".board-lines g.flight")).to_have_count(turns + page.locator(".board [data-inward]").count())
    expect(page.locator(".arrow-letter")).to_have_count(page.locator(".board [data-outward]").count())
    expect(page.locator(".board-lines .arrow:not(.long)")).to_have_count(page.locator(".board [data-outward]").count())
    page.click("#bazi-annual-2026")
    expect(page.locator(".centre-layers")).to_contain_text("丙午")
    expect(page.locator(".centre-mode")).to_contain_text("Taiji")

    def saved_picture():
        with page.expect_download() as download:
            page.get_by_role("link", name="Save the picture").click()
        return download.value.path().read_bytes()

    page.get_by_role("button", name="Picture", exact=True).click()
    whole = saved_picture()
    page.get_by_label("Leave out the name and birth data").check()
    expect(page.locator(".centre-birth")).to_be_hidden()
    assert whole.startswith(b"\x89PNG")
    assert saved_picture() != whole
