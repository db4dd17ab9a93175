from playwright.sync_api import expect

ROWS = 250  # more than a request reads, so the worker must


def test_a_long_list_goes_through_the_worker_to_two_charts_side_by_side(server, page):
    rows = [f"客{number},男,1970-1-{number % 28 + 1},未時" for number in range(ROWS)]
    text = "\n".join(["名單", "姓名,性別,生日,時間", "陳美,女,03/04/1985,下午2:30", *rows])
    page.set_viewport_size({"width": 390, "height": 800})
    server.sign_in(page, server.account())
    page.goto(f"{server.url}/clients/import/")
    page.set_input_files("[name=file]", {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("big5")})
    page.select_option("[name=encoding]", label="Big5")
    page.click("text=Show the preview")
    page.click("button:has-text('1985-04-03')")
    page.click(f"text=Import the clients ({ROWS + 1})")
    page.click("text=Go to the clients")
    page.fill("[name=q]", "陈")
    page.keyboard.press("Enter")
    page.click("a.name:has-text('陳美')")
    expect(page.locator("main header")).to_contain_text("1985-04-03 14:30")
    page.click("text=Two people")
    page.click("text=Side by side >> nth=0")
    expect(page.locator(".board .guest")).to_have_count(8)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_rows_change_in_place_and_a_lost_change_is_shown(server, page):
    text = "name,sex,dob\nA,,1985-03-15\nB,m,1990-02-30\nC,m,1991-01-02"
    server.sign_in(page, server.account())
    page.goto(f"{server.url}/clients/import/")
    page.set_input_files("[name=file]", {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode()})
    page.click("text=Show the preview")
    page.click("#correct-3")
    page.fill("#row-3 [name=cell_2]", "1990-02-28")
    page.click("#row-2 >> text=Female")
    expect(page.locator("#row-2")).to_contain_text("Ready")
    page.click("text=Read it again")
    expect(page.locator("#summary")).to_contain_text("Import the clients (3)")
    page.context.set_offline(True)
    page.click("#tick-4")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    expect(page.locator("#tick-4")).to_be_checked()
    page.context.set_offline(False)
    page.click("#tick-4")
    page.click("text=Import the clients (2)")
    expect(page.get_by_role("status")).to_contain_text("Rows left out: 1.")
