from itertools import product

import pytest
from playwright.sync_api import expect

PALACES = ("命宮", "夫妻", "財帛", "官祿")
STARS = ("紫微", "天機", "太陽", "武曲", "天同")
TEXT = "\n\n".join(
    f"# {palace}\n\n" + "\n\n".join(f"## {star}\n\n{star}在此，試驗用的一句話。" for star in STARS)
    for palace in PALACES
)
PLACES = {f"desk-{number:02}": place for number, place in enumerate(product(PALACES, STARS))}


@pytest.fixture
def teacher(server, page):
    """With a school, a text and twenty private rules of their own, which go when the test ends."""
    account = server.account("expert")
    server.sign_in(page, account)
    page.goto(f"{server.url}/admin/rules/school/add/")
    page.fill("[name=id]", "desk")
    page.fill("[name=name_zh]", "試驗派")
    page.click("[name=_save]")
    assert server.api("sources/", {"id": "desk", "work": "講義", "visibility": "private"}, account)[0] == 201
    page.goto(f"{server.url}/admin/rules/source/desk/text/")
    page.fill("[name=pasted]", TEXT)
    page.get_by_role("button", name="Attach").click()
    for pk, (palace, star) in PLACES.items():
        rule = {
            "id": pk,
            "title": f"{star}在{palace}",
            "condition": {"palace": palace, "required_stars": [star]},
            "interpretation": {"zh": "解讀"},
            "dimension_tags": ["general"],
            "school": "desk",
            "source_refs": [{"source": "model_summary"}],
            "state": "active",
            "visibility": "private",
        }
        assert server.api("rules/", rule, account)[0] == 201
    yield account
    for route in (*(f"rules/{pk}/" for pk in PLACES), "sources/desk/"):
        assert server.api(route, account=account, method="DELETE")[0] == 204
    page.goto(f"{server.url}/admin/rules/school/desk/delete/")
    page.click("#content [type=submit]")
    expect(page.locator(".messagelist .success")).to_be_visible()


def test_twenty_rules_are_reviewed_by_keyboard_alone(server, page, teacher):
    keyboard, input_method = page.keyboard, page.context.new_cdp_session(page)

    def decide(*keys, send=keyboard.press):
        """Returns the rule that was on the desk."""
        pk = page.locator(".desk").get_attribute("data-rule")
        with page.expect_event("load"):  # choosing a passage changes the address too
            for key in keys:
                send(key)
        return pk

    def with_input_method(code):
        event = {"type": "rawKeyDown", "key": "Process", "code": code, "windowsVirtualKeyCode": 229}
        input_method.send("Input.dispatchKeyEvent", event)

    page.goto(f"{server.url}/admin/rules/rule/desk/?school=desk")
    expect(page.locator(".desk-board .palace.lit")).to_have_count(1)
    undone = decide("x")
    decide("u")
    assert decide("c") == undone
    retired = decide("x")
    keyboard.press("n")
    keyboard.type("crux 0")
    disputed = decide("Escape", "d")
    keyboard.press("r")
    keyboard.type(" xs")
    revised = decide("Control+Enter")
    uncited = decide("Digit0", "KeyC", send=with_input_method)
    skipped = decide("s")
    for _ in range(14):
        decide("c")
    expect(page.get_by_text("No rule is waiting here.")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name="Bring back the skipped (1)").press("Enter")
    assert decide("c") == skipped
    expect(page.locator("[name=school] :checked")).to_contain_text("18 / 19")

    rules = {pk: server.api(f"rules/{pk}/", account=teacher)[1] for pk in PLACES}
    for pk, rule in rules.items():
        is_cited = pk not in (retired, disputed, uncited)
        source = ("desk", " / ".join(PLACES[pk])) if is_cited else ("model_summary", "")
        assert [(ref["source"], ref["locator"]) for ref in rule["source_refs"]] == [source]
        assert bool(rule["reviewed_at"]) == (pk not in (retired, disputed))
    assert (rules[retired]["state"], rules[disputed]["consensus_label"]) == ("retired", "disputed")
    assert rules[revised]["interpretation"]["zh"] == "解讀 xs"
    page.goto(f"{server.url}/admin/rules/rule/{disputed}/history/")
    expect(page.get_by_text("Disputed at the review desk: crux 0")).to_be_visible()
