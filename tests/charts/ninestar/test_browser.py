from playwright.sync_api import expect


def test_the_compass_in_japanese_on_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{server.url}/nine-star/")
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("九星気学")
    page.locator("[name=date]").fill("1985年3月15日")
    page.locator("[name=at]").fill("2014-07-01")
    page.get_by_role("button", name="九星を調べる").click()

    expect(page.locator(".ki-stars dd").first).to_have_text("六白金星")
    year = page.locator("[data-period=year]")
    expect(year.locator(".ki-centre")).to_have_text("四緑")
    expect(year.locator("[data-direction=northwest] text")).to_have_text(["北西", "五黄", "五黄殺"])
    expect(year.locator("[data-direction=southeast] .ki-mark")).to_have_text("暗剣殺")
    expect(year.locator("[data-direction=north] .ki-mark")).to_have_text("歳破")
    expect(year.locator("div.lucky dd")).to_have_text("北東、南、南西")

    box = {way: year.locator(f"[data-direction={way}]").bounding_box() for way in ("north", "south", "east", "west")}
    assert box["south"]["y"] < box["north"]["y"]
    assert box["east"]["x"] < box["west"]["x"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_in_vancouver_a_direction_and_a_day_for_a_move_are_found_in_japanese(browser, server):
    with browser.new_context(locale="ja-JP", timezone_id="America/Vancouver") as context:
        page = context.new_page()
        page.goto(f"{server.url}/nine-star/")
        expect(page.locator(".here summary")).to_contain_text("America/Vancouver")
        page.get_by_label("生年月日").fill("1990年2月4日")
        page.locator("[name=time]").fill("9時")
        page.get_by_label("出生地").fill("大阪")
        page.get_by_label("動く時期").fill("2027年4月")
        page.get_by_role("button", name="九星を調べる").click()

        expect(page.locator(".ki-summary")).to_have_text("二黒土星の引っ越しの吉方位（2027年4月）：南西")
        expect(page.locator(".ki-answer")).to_contain_text("2027-04-04 17:17 – 2027-05-05 10:24 America/Vancouver")
        page.locator("[data-way=southwest] a").first.click()
        expect(page.locator(".ki-day")).to_contain_text("当日に使える吉方位：南西")
        expect(page.locator("g.lucky[data-direction=southwest]")).to_have_count(3)

        page.locator(".here summary").click()
        page.get_by_label("都市またはタイムゾーン").fill("東京")
        page.get_by_role("button", name="この場所を使う").click()
        expect(page.locator(".ki-answer")).to_contain_text("Asia/Tokyo")
        other_tab = context.new_page()
        other_tab.goto(f"{server.url}/almanac/")
        other_tab.locator(".here summary", has_text="Asia/Tokyo").click()
        other_tab.get_by_role("button", name="この端末のタイムゾーンを使う").click()
        expect(other_tab.locator(".here summary")).to_contain_text("America/Vancouver")


def test_without_cookies_the_zone_goes_in_the_address_once(browser, server):
    with browser.new_context(locale="en-GB", timezone_id="America/Vancouver") as context:
        context.add_init_script("Object.defineProperty(document, 'cookie', {get: () => '', set: () => {}})")
        page, loads = context.new_page(), []
        page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
        page.goto(f"{server.url}/nine-star/?date=1985-03-15")
        expect(page.locator(".here summary")).to_contain_text("America/Vancouver")
        page.get_by_role("button", name="Show the stars").click()
        expect(page.locator("[data-period=month]")).to_contain_text("America/Vancouver")
        expect(page.locator(".ki")).to_contain_text("1985-03-15 Asia/Tokyo")
        assert len(loads) == 3
