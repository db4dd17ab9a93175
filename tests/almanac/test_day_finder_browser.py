import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

ZONE = "America/Vancouver"


@pytest.fixture
def phone(browser):
    with browser.new_context(locale="vi", timezone_id=ZONE, viewport={"width": 390, "height": 800}) as context:
        yield context.new_page()


def test_a_house_moving_day_for_two_clients_in_vietnamese_and_its_feed(phone, browser, server):
    account = server.account()
    for name, year in (("Nguyễn Thị Lan", 1995), ("Trần Văn Minh", 1990), ("Lê Hoa", 1988)):
        birth = {"birth_datetime": {"year": year, "month": 6, "day": 1, "hour": 9}, "gender": "female"}
        birth["location"] = {"timezone": "Asia/Ho_Chi_Minh"}
        assert server.api("charts/", {"name": name, "birth_info": birth}, account)[0] == 201
    server.sign_in(phone, account)
    before = datetime.now(ZoneInfo(ZONE))
    phone.goto(f"{server.url}/almanac/find/")
    todays = f"{before:%Y-%m-%d}|{datetime.now(ZoneInfo(ZONE)):%Y-%m-%d}"
    expect(phone.locator("[name=start]")).to_have_value(re.compile(todays))
    expect(phone.locator("main")).to_contain_text(ZONE)

    phone.get_by_label("Hoặc tự nhập việc").fill("chuyen nha")
    phone.fill("[name=start]", "2027-03-01")
    phone.fill("[name=end]", "2027-06-30")
    phone.get_by_text("Chọn từ khách hàng của bạn").click()
    for typed, name, listed in (("nguyen", "Nguyễn Thị Lan", 1), ("minh", "Trần Văn Minh", 2)):
        phone.get_by_role("searchbox").fill(typed)
        expect(phone.locator("[name=clients]")).to_have_count(listed)
        phone.get_by_label(name).check()
    phone.locator(".finder button.primary").click()

    expect(phone.locator("#shortlist h2")).to_contain_text("Chuyển nhà")
    expect(phone.locator(".participants li")).to_contain_text(["Kim Lâu: phạm", "Trần Văn Minh"])
    expect(phone.locator(".agreement").first).to_have_text("Cả hai bộ lịch đều khuyên nên")
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    days = re.findall(r"\?date=([\d-]+)", phone.locator("#shortlist").inner_html())

    phone.get_by_text("Thêm những ngày này vào lịch của bạn").click()
    address = phone.locator("a[href^='webcal:']").first.get_attribute("href")
    assert re.findall(r"animals=(\w+)", address) == ["horse", "pig"]
    assert not re.search("clients|birth", address)
    with browser.new_context() as calendar_app:
        events = Calendar.from_ical(calendar_app.request.get(address.replace("webcal", "http", 1)).body()).events
    assert [event.start.isoformat() for event in events] == sorted(days) != []
    assert all(event["summary"].startswith("Ngày tốt: Chuyển nhà") for event in events)
