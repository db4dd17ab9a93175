import re

from playwright.sync_api import expect

MESSY_LIST = """客戶名單 2024

姓名;性別;出生日期;時間;介紹人
陳美;女;民國７４年３月１５日;午時-申時;王太太
林志明;男;1982年農曆閏四月初五;下午2:30;
;;;;
林志明;男;1982年農曆閏四月初五;14:30;
"""


def test_a_messy_list_becomes_a_printed_report_on_a_phone(server, page):
    def press(name, role="button"):
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        with page.expect_navigation():
            page.locator("main").get_by_role(role, name=name).first.click()

    page.set_viewport_size({"width": 390, "height": 844})
    page.on("dialog", lambda dialog: dialog.accept())
    server.sign_in(page, server.account())
    page.goto(f"{server.url}/clients/import/")
    page.set_input_files("[name=file]", {"name": "名單.csv", "mimeType": "text/csv", "buffer": MESSY_LIST.encode()})
    press("Show the preview")
    press("Import the clients (2)")
    press("Go to the clients", "link")

    press("Find the hour", "link")
    expect(page.locator(".candidate")).to_have_count(7)
    page.get_by_label("Match", exact=True).first.check()
    press("Save and ask more")
    leader = page.locator(".candidate").first
    leader.locator("summary").click()
    expect(leader.locator(".reasons")).to_contain_text("+1")
    press("Adopt")
    expect(page.locator("main header").first).to_contain_text("Rectified")

    press("New consultation", "link")
    page.get_by_label("Question").fill("Should I change jobs?")
    page.get_by_label("Date and time").fill("2024-05-01 14:30")
    page.get_by_label("Qimen chart of the moment").select_option("chaibu")
    page.get_by_label("Notes").fill("Worried about her manager")
    page.get_by_label("Your predictions").fill("An offer by autumn")
    page.get_by_label("Follow up on").fill("2024-11-01")
    press("Save")
    expect(page.locator(".qm-palace")).to_have_count(9)

    press("Prepare the report")
    cards = page.locator(".paragraph")
    answer, career, headlines = (page.locator(f"[data-key={key}]") for key in ("answer", "career", "headlines"))
    expect(answer.get_by_role("textbox")).to_have_value(re.compile("a change of job"))
    drafted = career.get_by_role("textbox").input_value()
    page.get_by_label("Prepared by").fill("Mei Lin")
    page.get_by_label("Contact line").fill("02-2345-6789")
    page.get_by_label("In your own words").last.fill("Wait until the summer is over.")
    career.get_by_role("textbox").fill("You work best when trusted.")
    expect(career.get_by_text("Your words")).to_be_visible()
    career.get_by_role("button", name="Move up").click()
    headlines.get_by_role("checkbox").uncheck()
    order = cards.evaluate_all("cards => cards.map(card => card.dataset.key)")
    assert order.index("career") < order.index("headlines")
    page.reload()
    assert cards.evaluate_all("cards => cards.map(card => card.dataset.key)") == order
    press("Save and see the report")
    page.emulate_media(media="print")
    sheet = page.locator(".sheet")
    for printed in ("陳美", "Mei Lin", "02-2345-6789", "a change of job", "Year by year", "The months of", "age 40"):
        expect(sheet).to_contain_text(printed)
    expect(sheet.locator(".own")).to_have_text(["Wait until the summer is over.", "You work best when trusted."])
    for left_out in ("her manager", drafted, "What sets this chart apart"):
        expect(sheet).not_to_contain_text(left_out)
    assert sheet.inner_text().count("language model") == 1
    expect(sheet.locator(".palace")).to_have_count(12)
    expect(page.get_by_role("button")).to_have_count(0)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    assert {(round(float(width)), round(float(height))) for width, height in sizes} == {(595, 842)}
    assert 2 <= len(sizes) <= 4  # the Qimen chart can take one more than the draft's three
    page.emulate_media(media="screen")
    press("Send as a link")
    page.goto(page.locator("#address").input_value())
    expect(sheet).to_contain_text("You work best when trusted.")

    page.goto(f"{server.url}/clients/")
    press("陳美 · 2024-05-01", "link")
    page.get_by_label("Came true").check()
    page.get_by_label("What happened").fill("Hired in October")
    press("Save")
    page.goto(f"{server.url}/clients/")
    expect(page.locator("main")).not_to_contain_text("Follow-ups due")

    press("Search by chart", "link")
    page.get_by_label("Palace", exact=True).first.select_option("ming")
    press("Search")
    expect(page.locator("#found li")).to_have_count(2)
