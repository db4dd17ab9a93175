"""The guides, as the product shows them."""

import re
from fnmatch import fnmatchcase

import pytest
from django.urls import URLResolver, get_resolver

from apps.common.text.languages import Language
from apps.manual.contents import GUIDES_BY_READER, PARTS_BY_ROUTE
from apps.manual.guides import guide_names, read_guide
from tools.make_glossary import PAGES, rewritten

LANGUAGES = (Language.ENGLISH, Language.TRADITIONAL, Language.SIMPLIFIED)
TRANSLATED = [name for _, names in GUIDES_BY_READER[:-1] for name in names]


def opened(client, address, language="en"):
    reply = client.get(address, headers={"Accept-Language": language})
    assert reply.status_code == 200, address
    return reply.text


def leads_somewhere(name, anchor, language):
    guide = read_guide(name, language)
    return not anchor or f'id="{anchor}"' in guide.html


@pytest.mark.parametrize("name", TRANSLATED)
def test_a_guide_for_users_is_in_chinese_with_the_same_sections(name):
    english, traditional, simplified = (read_guide(name, language) for language in LANGUAGES)
    assert (traditional.language, simplified.language) == LANGUAGES[1:]
    assert re.findall("<h. id=.*?>", english.html) == re.findall("<h. id=.*?>", traditional.html)
    assert not re.search("[這個們會為與]", re.sub("<[^>]*>", "", simplified.html))
    assert "**" not in re.sub("(?s)<code.*?</code>", "", traditional.html)  # bold that Markdown did not take


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_and_picture_of_the_help_opens(language, client, db):
    html = "".join(read_guide(name, language).html for name in guide_names())
    links = re.findall(r'href="/help/([\w-]+)/#?([^"]*)"', html)
    assert len(links) > 50
    assert [link for link in links if not leads_somewhere(*link, language)] == []
    assert re.findall(r'href="(?!/help/|https?:)[^"]*"', html) == []
    for picture in re.findall(r'<img src="([^"]+)"', html):
        reply = client.get(picture, headers={"Accept-Language": language})
        assert b"".join(reply.streaming_content).startswith(b"\x89PNG")


def route_names(resolver, prefix=""):
    for route in resolver.url_patterns:
        if isinstance(route, URLResolver):
            yield from route_names(route, f"{route.namespace}:" if route.namespace else prefix)
        elif route.name:
            yield prefix + route.name


def test_pages_are_sent_to_parts_that_exist():
    names = list(route_names(get_resolver()))
    for route, part in PARTS_BY_ROUTE.items():
        name, _, anchor = part.partition("#")
        assert leads_somewhere(name, anchor, Language.ENGLISH), part
        assert any(fnmatchcase(each, route) for each in names), route


def test_a_page_links_to_the_part_that_explains_it(client, expert):
    client.force_login(expert)
    assert 'href="/help/clients/#importing-a-list"' in opened(client, "/clients/import/")
    assert 'href="/help/expert/"' in opened(client, "/admin/")
    assert opened(client, "/accounts/tokens/").count('href="/api/docs/"') == 2
    assert 'href="/help/"' in client.get("/nowhere/").text


def test_the_help_is_in_the_readers_language_or_says_that_it_is_not(client, db):
    assert '<h2 id="importing-a-list">匯入名單</h2>' in opened(client, "/help/clients/", "zh-TW")
    assert '<h2 id="importing-a-list">导入名单</h2>' in opened(client, "/help/clients/", "zh-CN")
    assert "英語で表示しています" in opened(client, "/help/clients/", "ja")
    assert "沒有中文版" in opened(client, "/help/api/", "zh-TW")
    assert "十分鐘入門" in opened(client, "/help/", "zh-TW")


@pytest.mark.parametrize("address", ["/help/nothing/", "/help/pictures/", "/help/pictures/nothing.png"])
def test_only_guides_and_their_pictures_are_served(address, client, db):
    assert client.get(address).status_code == 404


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_the_glossary_has_the_names_that_the_pages_use(page):
    assert page.read_text("utf-8") == rewritten(page), "Run python -m tools.make_glossary"


@pytest.mark.parametrize(
    ("words", "language", "first"),
    [
        ("備份", "zh-TW", "own-computer/#back-up"),
        ("忘记 密码", "zh-TW", "own-computer/#a-forgotten-password"),
        ("還原", "zh-CN", "own-computer/#restore-or-move-to-a-new-computer"),
        (" REVIEW desk", "vi", "expert/#the-review-desk"),
    ],
)
def test_a_search_puts_the_part_about_the_words_first(words, language, first, client, db):
    found = client.get("/help/", {"q": words}, headers={"Accept-Language": language}).context["found"]
    assert found[0].part.address == f"/help/{first}"


def test_a_search_that_finds_nothing_says_so(client, db):
    assert "does not have these words" in opened(client, "/help/?q=backup+<xyzzy>")
    assert "does not have these words" not in opened(client, "/help/?q=+")


@pytest.mark.parametrize(
    ("host", "is_local"), [("127.0.0.1:8000", True), ("localhost", True), ("[::1]:8000", True), ("testserver", False)]
)
def test_a_link_that_nobody_else_can_open_says_so(host, is_local, client, admin_user):
    client.force_login(admin_user)
    made = client.post("/accounts/invitations/", {"note": "Mei", "role": "practitioner"}, headers={"Host": host})
    assert made.context["secret"]
    assert ("/help/own-computer/#links-for-other-people" in made.text) == is_local


def test_the_pages_own_links_into_the_help_lead_somewhere(settings):
    templates = "".join(path.read_text("utf-8") for path in (settings.BASE_DIR / "templates").rglob("*.html"))
    links = re.findall(r"{% url 'guide' '([\w-]+)' %}#?([^\"]*)", templates)
    assert links
    assert [link for link in links if not leads_somewhere(*link, Language.ENGLISH)] == []
