import json

import pytest
from playwright.sync_api import expect

TEXT = "Your work and your money are both well kept."


@pytest.fixture(scope="module")
def author(server):
    return server.account("expert")


def require(clause, key):
    adder = clause.locator("> .builder-adder")
    adder.get_by_label("Add a requirement").select_option(key)
    adder.get_by_role("button", name="Add").click()


def place(page, name):
    return page.locator(f'.builder-tree [data-place="{name}"]')


def condition(page):
    return json.loads(page.locator("[name=condition]").input_value())


def save(page, **states):
    for name, value in states.items():
        page.select_option(f"[name={name}]", value)
    page.fill("[name=reason]", "Checked against the book")
    page.click("[name=_continue]")
    expect(page.locator(".messagelist .success")).to_be_visible()
    page.wait_for_load_state()  # the page's script ends the draft, by a cookie that a test may then clear


def test_an_expert_builds_a_rule_that_members_read_and_guests_find_only_once_public(server, page, author):
    server.sign_in(page, author)
    page.goto(f"{server.url}/admin/rules/rule/add/")
    page.fill("[name=title_zh]", "府相朝垣")
    require(place(page, ""), "all")
    page.get_by_role("button", name="Add a clause").click()
    for index, (palace, star) in enumerate([("guanlu", "TIANFU"), ("caibai", "TIANXIANG")]):
        clause = place(page, f"all[{index}]").locator(".builder-clause")
        clause.get_by_label("Palace", exact=True).select_option(palace)
        require(clause, "required_stars")
        clause.get_by_label("Has all of 1").select_option(star)
    expect(page.locator(".builder-preview:not([aria-busy]) .builder-census strong")).to_have_text("8.3%")
    chart = page.locator(".builder-examples a").first.get_attribute("href")
    reading = server.url + chart.replace("/ziwei/", "/ziwei/reading/")
    page.fill("[name=interpretation_zh]", "事業與財源各有所托。")
    page.fill("[name=interpretation_en]", TEXT)
    page.fill("[name=id]", "built-with-pickers")
    page.click(".citation .select2-selection")
    page.get_by_role("option", name="Ziwei Doushu Quanshu").click()
    page.fill("[name=citations-0-locator]", "卷一 / 斗數骨髓賦")
    save(page, state="active")
    editing, expert_session = page.url, page.context.cookies()

    page.context.clear_cookies()
    practitioner = server.account()
    server.sign_in(page, practitioner)
    page.goto(reading)
    assert TEXT in page.content()
    for url in (editing, f"{server.url}/admin/rules/rule/add/", f"{server.url}/admin/rules/source/add/"):
        page.goto(url)
        expect(page.locator(".errornote")).to_contain_text("not authorized")
    assert server.api("rules/built-with-pickers/", {"state": "retired"}, practitioner, "PATCH")[0] in (403, 405)

    def traces():
        page.context.clear_cookies()
        urls = (reading, f"{server.url}/rules/built-with-pickers/", f"{server.url}/api/v1/rules/built-with-pickers/")
        return [TEXT in page.goto(url).text() for url in urls]

    def release(**states):
        page.context.clear_cookies()
        page.context.add_cookies(expert_session)
        page.goto(editing)
        save(page, **states)

    assert traces() == [False] * 3
    release(visibility="public")
    assert traces() == [True] * 3
    release(state="retired")  # other tests share this server


def test_every_requirement_is_added_by_keyboard_and_starts_valid(server, page, author):
    server.sign_in(page, author)
    page.goto(f"{server.url}/admin/rules/rule/add/")
    adder = place(page, "").locator("> .builder-adder select")
    adder.wait_for()
    keys = adder.locator("option").evaluate_all("options => options.map(option => option.value).slice(1)")
    for _ in keys:
        adder.focus()
        for key in ("ArrowDown", "Tab", "Enter"):
            page.keyboard.press(key)
        assert page.evaluate("document.activeElement.closest('.builder-row') !== null")
    assert list(condition(page)) == ["palace", *keys]
    expect(page.locator(".builder-preview:not([aria-busy]) .builder-sentence")).to_be_visible()

    page.get_by_label("From age").fill("40")
    page.get_by_label("To age").fill("30")
    expect(page.locator(".builder-wrong")).to_have_attribute("data-place", "time_context")
    page.get_by_role("button", name="Remove “Age”").press("Enter")
    assert "time_context" not in condition(page)


def test_json_in_names_comes_back_to_the_pickers_and_bad_json_stays(server, page, author):
    server.sign_in(page, author)
    page.goto(f"{server.url}/admin/rules/rule/add/")
    page.get_by_role("button", name="JSON").click()
    page.fill("[name=condition]", '{"palace": {"star": "天相"}, "flanked_by": [["化忌"], ["天粱"]]}')
    page.get_by_role("button", name="Pickers").click()
    expect(page.locator(".builder-note")).to_contain_text("Correct the JSON")
    expect(page.locator(".builder-error")).to_contain_text("flanked_by[1][0]")
    page.fill("[name=condition]", '{"palace": {"star": "天相"}, "flanked_by": [["化忌"], ["天梁"]]}')
    page.get_by_role("button", name="Pickers").click()
    page.get_by_label("On the other 1").select_option("QINGYANG")
    assert condition(page) == {"scope": "base", "palace": {"star": "TIANXIANG"}, "flanked_by": [["ji"], ["QINGYANG"]]}
    page.get_by_role("button", name="Add another citation").click()
    expect(page.locator(".citation .select2-selection")).to_have_count(2)
