import re

from playwright.sync_api import expect


def test_tet_1985_on_the_vietnamese_wall_calendar(page, server):
    page.goto(f"{server.url}/almanac/month/?year=1985&month=1")
    page.get_by_role("button", name="Tiếng Việt").click()
    expect(page.locator("thead th").first).to_have_text("Thứ Hai")
    tet = page.locator("td", has=page.locator("time[datetime='1985-01-21']"))
    expect(tet).to_contain_text(re.compile(r"1/1\s+Tết Nguyên Đán\s+Canh Thân"))

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    tet.get_by_role("link").click()
    expect(page.locator(".leaf .lunar")).to_contain_text("năm Ất Sửu")


def test_a_crowded_month_of_six_weeks_prints_whole_on_one_sheet(page, server):
    page.goto(f"{server.url}/almanac/month/?year=2029&month=4&ruleset=vn_classical_v1")
    expect(page.locator("tbody tr")).to_have_count(6)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, landscape=True))) == 1
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 980, "height": 740})  # a Letter sheet within its margins
    assert page.locator(".wall").evaluate("wall => wall.scrollHeight <= wall.clientHeight")

    page.context.add_cookies([{"name": "django_language", "value": "ja", "url": server.url}])  # a line more, for 六曜
    page.goto(f"{server.url}/almanac/month/?year=2027&month=5")
    expect(page.locator("tbody tr:has(.japanese)")).to_have_count(6)
    assert page.locator(".wall").evaluate("wall => wall.scrollHeight <= wall.clientHeight")
