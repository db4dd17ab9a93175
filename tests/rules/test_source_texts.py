from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.common.text.script import simplified
from apps.rules.library.shipped import read_shipped
from apps.rules.models import Source
from apps.rules.sources.full_text import MAX_TEXT_BYTES, outline_of
from tests.support.examples import BIRTH_INFO

ATTACH, READ = "/admin/rules/source/quanshu/text/", "/sources/quanshu/text/"
TEXT = "# 書 卷一\r\n## 紫微\r\n甲文\r\n# 書 卷二\r\n## 命宮\r\n### 紫微\r\n乙文\r\n### 天機\r\n丙文"
BACKEND = "apps.accounts.backends.RoleBackend"


@pytest.fixture
def attach(client, expert, make_rule):
    client.force_login(expert, BACKEND)

    def post(*parts, **fields):
        return client.post(ATTACH, {"uploads": [SimpleUploadedFile("a.md", part) for part in parts], **fields})

    return post


def test_every_shipped_locator_opens_its_section_of_the_book(attach, client, shared):
    attach(*(path.read_bytes() for path in sorted((shared / "reference/texts/ziwei").glob("quanshu-*.md"))))
    refs = (ref for rule in read_shipped("rules") for ref in rule["source_refs"])
    locators = {ref["locator"] for ref in refs if ref["source"] == "quanshu"}
    outline = outline_of(Source.objects.get(pk="quanshu").full_text)
    assert len(locators) > 50
    for locator in locators:
        section, is_found = outline.locate(locator)
        assert is_found
        assert " / ".join(each.title for each in section.path) == f"紫微斗數全書 {locator}"
        assert outline.locate(simplified(locator))[0] is section
    assert "紫微土，南北斗化帝座" in client.get(READ, {"at": "卷二 / 一命宮 / 紫微"}).text


def test_citations_open_the_section_from_the_rule_a_reading_and_admin(attach, client, make_rule, api, expert):
    make_rule(source_refs=[{"source": "quanshu", "locator": "卷二/紫微"}])
    chart = api(expert).post("/api/v1/charts/", {"name": "A", "birth_info": BIRTH_INFO}).json()["chart"]
    link = f"{READ}?at={quote('卷二/紫微', safe='')}"
    assert link not in client.get("/rules/rule/").text
    attach(pasted=TEXT)
    for page in ("/rules/rule/", f"/charts/{chart['id']}/reading/", "/admin/rules/rule/rule/change/"):
        assert link in client.get(page).text
    assert [word in client.get(link).text for word in ("甲文", "乙文", "丙文")] == [False, True, False]


def test_a_locator_that_leads_nowhere_is_said_to(attach, client, make_rule):
    make_rule(source_refs=[{"source": "quanshu", "locator": "卷二 / 財帛"}])
    attach(TEXT.encode("utf-8-sig"))
    page = client.get(READ, {"at": "卷二 / 財帛"})
    assert (page.context["section"].title, page.context["lost_locator"]) == ("書 卷二", "卷二 / 財帛")
    assert client.get(ATTACH).context["lost"] == ["卷二 / 財帛"]
    assert client.get(f"{READ}99/").status_code == 404


def test_raw_html_images_and_script_links_stay_text(attach, client):
    attach(pasted="<b>bold</b> ![a](/a.png) [b](javascript:void(0))\n\n|a|\n|-:|\n|1|")
    text = client.get(READ).context["text"]
    assert "&lt;b&gt;" in text
    assert not any(part in text for part in ("<b>", "<img", 'href="javascript', "style="))


def test_a_text_is_added_to_replaced_and_removed(attach):
    for fields, text in (
        ({"pasted": "一"}, "一"),
        ({"pasted": "二", "keep": "on"}, "一\n\n二"),
        ({"pasted": "三"}, "三"),
        ({}, "三"),
        ({"remove": ""}, ""),
    ):
        attach(**fields)
        assert Source.objects.get(pk="quanshu").full_text == text


@pytest.mark.parametrize("data", [b"a" * (MAX_TEXT_BYTES + 1), b"a\n" * 60_000, "紫微".encode("big5"), b"a\0"], ids=len)
def test_a_text_too_long_or_not_in_utf8_is_refused(attach, data):
    assert list(attach(data).context["form"].errors) == ["uploads"]


def test_a_text_reaches_members_but_no_guest_and_no_api_reply(attach, client, make_rule, api, expert, practitioner):
    make_rule()
    attach(pasted=TEXT)
    assert not any("乙文" in api(expert).get(f"/api/v1/{route}/").text for route in ("rules", "sources"))
    client.logout()
    assert "login" in client.get(READ).url
    assert READ not in client.get("/rules/rule/").text
    client.force_login(practitioner, BACKEND)
    assert client.get(READ).status_code == 200
    Source.objects.filter(pk="quanshu").update(visibility="private", owner=expert)
    assert client.get(READ).status_code == 404


def test_a_new_source_starts_private_and_its_rule_says_when_they_differ(client, make_rule, expert):
    client.force_login(expert, BACKEND)
    assert '<option value="private" selected>' in client.get("/admin/rules/source/add/?_popup=1").text
    Source.objects.create(id="notes", work_zh="秘本", owner=expert)
    for rule, source, warning in [
        ("private", "members", "members can read its source “秘本”"),
        ("members", "private", "Only you can see the source “秘本”"),
        ("private", "private", None),
    ]:
        Source.objects.filter(pk="notes").update(visibility=source)
        make_rule(by=expert, visibility=rule, source_refs=[{"source": "notes"}])
        page = client.get("/admin/rules/rule/rule/change/").text
        assert warning in page if warning else "source “秘本”" not in page
