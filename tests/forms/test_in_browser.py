"""Typed work survives, a failure shows and twice is once, at the seams that only a browser has."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.examples import BIRTH_INFO

BACK = "What you typed here is back"


@pytest.fixture(scope="module")
def user(server):
    return server.account("admin")


@pytest.fixture
def chart(server, user, page):
    page.on("dialog", lambda dialog: dialog.accept())
    server.sign_in(page, user)
    return server.api("charts/", {"birth_info": BIRTH_INFO, "name": "Mei"}, user)[1]["chart"]


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def sign_in_again(page, user):
    page.fill("[name=username]", user.name)
    page.fill("[name=password]", user.password)
    with page.expect_navigation():
        page.press("[name=password]", "Enter")


def switch_to(page, language):
    with page.expect_navigation():
        page.click(f".languages [value={language}]")


def test_the_birth_form_is_refilled_for_its_visitor_and_not_for_the_next(server, page):
    typed = {"date": "03/04/1985", "time": "下午2:30", "city": "台北"}
    page.goto(server.url)
    for name, text in typed.items():
        page.fill(f"[name={name}]", text)
    page.check("[name=gender][value=female]", force=True)
    page.locator("[name=answer_order]").last.check()
    press(page, "Cast the chart")
    assert "/ziwei/" in page.url
    for step in (page.go_back, page.reload, lambda: switch_to(page, "ja")):
        step()
        for name, text in typed.items():
            expect(page.locator(f"[name={name}]")).to_have_value(text)
        expect(page.locator("[name=gender][value=female]")).to_be_checked()
        expect(page.locator("[type=radio][name=answer_order]").last).to_be_checked()
    page.goto(f"{server.url}/almanac/")
    page.goto(server.url)
    expect(page.locator("[name=date]")).to_have_value("")
    assert "1985" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_notes_outlast_other_buttons_and_an_ended_sign_in_but_not_a_sign_out(server, page, user, chart):
    file, notes, notice = (
        f"{server.url}/clients/{chart['person_id']}/",
        page.locator("[name=notes]"),
        page.locator(".draft-notice"),
    )
    page.goto(file)
    notes.fill("Worried about\nher manager")
    page.get_by_text("Add an event").click()
    for day in ("no date", "2019-06-30"):
        page.fill("[name=date_occurred]", day)
        press(page, "Add the event")
        expect(notes).to_have_value("Worried about\nher manager")
        expect(notice).to_contain_text(BACK)
        if day == "no date":
            switch_to(page, "en")
            expect(page.locator("[name=date_occurred]")).to_have_value(day)
    expect(page.locator("[name=date_occurred]")).to_have_value("")

    page.context.clear_cookies(name="sessionid")
    press(page, "Save")
    expect(page.locator("main")).to_contain_text("nothing was saved")
    sign_in_again(page, user)
    expect(page).to_have_url(file)
    press(page, "Save")
    expect(notes).to_have_value("Worried about\nher manager")
    expect(notice).to_have_count(0)

    notes.fill("A second thought")
    page.reload()
    press(page, "Discard it")
    expect(notes).to_have_value("Worried about\nher manager")
    notes.fill("A secret")
    press(page, "Sign out")
    assert "secret" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_consultation_outlasts_lost_cookies_and_is_made_once(server, page, user, chart):
    file = f"{server.url}/clients/{chart['person_id']}/"
    page.goto(file)
    page.get_by_role("link", name="New consultation").click()
    page.get_by_label("Question").fill("Should I move?")
    page.get_by_label("Date and time").fill("2024-05-01 14:30")
    page.context.clear_cookies()
    press(page, "Save")
    page.get_by_role("link", name="Back to the form").click()
    sign_in_again(page, user)
    expect(page.get_by_label("Date and time")).to_have_value("2024-05-01 14:30")
    with page.expect_navigation():
        page.get_by_role("button", name="Save").dblclick()
    made = page.url
    page.go_back()
    expect(page.get_by_label("Question")).to_have_value("Should I move?")
    press(page, "Save")
    expect(page.locator("main")).to_contain_text("already saved")
    assert page.url == made

    page.goto(file)
    expect(page.get_by_text("Should I move?")).to_have_count(1)
    page.get_by_role("link", name="New consultation").click()
    expect(page.get_by_label("Question")).to_have_value("")
    page.get_by_label("Question").fill("For my eyes only")
    page.context.clear_cookies(name="sessionid")
    server.sign_in(page, server.account())
    page.wait_for_load_state()
    assert "eyes" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_chart_and_a_link_are_made_once(server, page, user, chart):
    page.goto(f"{server.url}/ziwei/?date=1971-02-03&time=04:05&gender=male")
    page.get_by_role("button", name="Save", exact=True).click()
    page.fill("[name=name]", "Only once")
    page.check("[name=time_source][value=recorded]")
    press(page, "Save the chart")
    saved = page.url
    page.go_back()
    page.get_by_role("button", name="Save", exact=True).click()
    press(page, "Save the chart")
    assert page.url == saved

    page.goto(f"{saved}links/")
    with page.expect_navigation():
        page.get_by_role("button", name="Make a link").dblclick()
    expect(page.locator("#address")).to_have_value(re.compile("/link/"))
    page.go_back()
    press(page, "Make a link")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    press(page, "Make a link")
    page.reload()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(2)


def test_a_rule_outlasts_an_ended_sign_in_and_its_other_buttons(server, page, user, chart):
    condition = {"palace": "guanlu", "required_stars": ["TIANFU"]}
    page.goto(f"{server.url}/admin/rules/rule/add/")
    page.fill("[name=title_zh]", "草稿")
    page.fill("[name=interpretation_zh]", "事業有所托。")
    page.click("[data-view=json]")
    page.fill("[name=condition]", json.dumps(condition))
    page.click("[data-add-citation]")
    page.locator(".citation .select2-selection").last.click()
    page.get_by_role("option", name="Ziwei Doushu Quanshu").click()
    page.fill("[name=citations-1-locator]", "卷一")
    page.context.clear_cookies(name="sessionid")
    press(page, "Save and continue editing")
    sign_in_again(page, user)
    expect(page.locator(".draft-notice")).to_contain_text(BACK)
    expect(page.get_by_label("Has all of 1")).to_have_value("TIANFU")
    expect(page.locator(".citation .select2-selection").last).to_contain_text("Quanshu")
    press(page, "Save and continue editing")
    expect(page.locator("[name=citations-0-locator]")).to_have_value("卷一")
    made = page.url
    page.go_back()
    press(page, "Save and continue editing")
    assert page.url == made

    page.fill("[name=title_zh]", "改過的草稿")
    for name in ("Mark reviewed", "Back-test", "Copy as my version"):
        page.locator(".object-tools").get_by_text(name).click()
        expect(page.locator(".draft-notice")).to_contain_text("Save your changes first")
    press(page, "Save and continue editing")
    press(page, "Mark reviewed")
    expect(page.locator(".standing")).to_contain_text("Reviewed by")
    expect(page.locator("[name=title_zh]")).to_have_value("改過的草稿")


def test_a_request_that_fails_says_why_and_leaves_nothing_looking_saved(server, page, user, chart):
    address, failure = f"{server.url}/charts/{chart['id']}/", page.locator(".failure")
    page.goto(address)
    page.context.set_offline(True)
    page.locator(".strips .steps a").first.click()
    expect(failure).to_contain_text("could not be loaded. The server cannot be reached")
    page.context.set_offline(False)
    page.locator(".strips .steps a").first.click()
    expect(failure).to_have_count(0)

    page.goto(f"{address}links/")
    press(page, "Make a link")
    link = page.input_value("#address")
    page.goto(f"{address}reading/")
    page.check("#rating [name=stars][value='3']")
    unsent = {"#rating [name=comment]": "Not sent yet", ".ask [name=query_text]": "Will I move?"}
    page.reload()
    for field, text in unsent.items():
        page.fill(field, text)
    for language in ("vi", "en"):
        switch_to(page, language)
        for field, text in unsent.items():
            expect(page.locator(field)).to_have_value(text)
    assert not page.evaluate("new FormData(document.querySelector('.asking form')).has('form_key')")
    page.get_by_role("button", name="Save the rating").click()
    expect(page.locator("#rating")).to_contain_text("The rating is saved")
    page.locator(".headlines .sentence").first.click()
    fits = page.locator(".statement:visible").first.get_by_role("button", name="Fits", exact=True)
    unmarked = fits.evaluate("button => getComputedStyle(button).backgroundColor")

    def fails_with(cause):
        fits.click()
        expect(failure).to_contain_text(f"That was not saved. {cause}")
        expect(fits).to_have_css("background-color", unmarked)

    page.context.set_offline(True)
    fails_with("The server cannot be reached")
    expect(page.locator("#rating")).not_to_contain_text("The rating is saved")
    page.context.set_offline(False)
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    fails_with("Your sign-in has ended")

    page.context.add_cookies(cookies)
    page.goto(f"{link}events/")
    page.fill("[name=date_occurred]", "2019-06-30")
    with page.expect_event("requestfailed"):
        page.context.set_offline(True)
    page.get_by_role("button", name="Add the event").click()
    expect(failure).to_contain_text("That was not saved. The server cannot be reached")
    page.context.set_offline(False)
    page.wait_for_function("() => navigator.onLine")
    press(page, "Add the event")
    expect(page.locator("main")).to_contain_text("The event is saved")

    page.goto(f"{link}reading/")
    with page.context.new_page() as other:
        other.goto(f"{address}links/")
        press(other, "Revoke")
    page.locator(".headlines .sentence").first.click()
    fails_with("It was deleted, or its link is no longer open")
