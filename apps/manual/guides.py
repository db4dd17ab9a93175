"""The Markdown pages under docs/, as help in the reader's language.

A Chinese page has the headings of its English one, in the same order. Both get the English anchors, so that one
address serves every language.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from apps.common.text.languages import Language
from apps.manual.simplifying import simplified_guide

ENGLISH_FOLDER: Path = settings.BASE_DIR / "docs"
CHINESE_FOLDER = ENGLISH_FOLDER / "zh-Hant"

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
# A wide table scrolls by itself, and a keyboard must be able to scroll it.
_SCROLLING = {
    "<table>": '<div class="scroll" tabindex="0"><table class="data">',
    "</table>": "</table></div>",
    "<pre>": '<pre tabindex="0">',
}


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str


@dataclass(frozen=True)
class Guide:
    name: str
    language: Language
    title: str
    sections: tuple[Section, ...]
    html: SafeString


@cache
def guide_names() -> frozenset[str]:
    return frozenset(path.stem for path in ENGLISH_FOLDER.glob("*.md"))


@cache
def read_guide(name: str, wanted: Language) -> Guide:
    """One of `guide_names()`. It is in English unless Chinese is wanted and there is a Chinese page."""
    language, text = _text(name, wanted)
    tokens = _markdown.parse(text)
    headings = _headings(tokens)
    sections = []
    for (opening, title), anchor in zip(headings, _anchors(ENGLISH_FOLDER, name), strict=True):
        opening.attrSet("id", anchor)
        if opening.tag == "h2":
            sections.append(Section(anchor, title))
    for token in tokens:
        for child in token.children or ():
            _readdress(child, name)
    html = _markdown.renderer.render(tokens[3:], _markdown.options, {})  # the page prints the title itself
    for plain, scrolling in _SCROLLING.items():
        html = html.replace(plain, scrolling)
    return Guide(name, language, headings[0][1], tuple(sections), mark_safe(html))


def guide_address(name: str, anchor: str = "") -> str:
    return reverse("guide", args=[name]) + (f"#{anchor}" if anchor else "")


def _text(name: str, wanted: Language) -> tuple[Language, str]:
    chinese = CHINESE_FOLDER / f"{name}.md"
    if wanted not in (Language.TRADITIONAL, Language.SIMPLIFIED) or not chinese.exists():
        return Language.ENGLISH, (ENGLISH_FOLDER / chinese.name).read_text("utf-8")
    text = chinese.read_text("utf-8")
    return wanted, simplified_guide(text) if wanted is Language.SIMPLIFIED else text


def _headings(tokens: list[Token]) -> list[tuple[Token, str]]:
    return [(token, tokens[place + 1].content) for place, token in enumerate(tokens) if token.type == "heading_open"]


@cache
def _anchors(folder: Path, name: str) -> list[str]:
    """As a Git host makes them from the headings, so that the files' links work there too."""
    path = folder / f"{name}.md"
    headings = _headings(_markdown.parse(path.read_text("utf-8"))) if path.exists() else []
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for _, title in headings]


def _readdress(token: Token, name: str) -> None:
    """Turn a link between files into one between pages."""
    if token.type == "image":
        token.attrSet("src", reverse("guide-picture", args=[PurePosixPath(str(token.attrs["src"])).stem]))
    elif token.type == "link_open" and not (link := urlsplit(str(token.attrs["href"]))).scheme:
        target, anchor = PurePosixPath(link.path).stem or name, unquote(link.fragment)
        if target in guide_names():
            english = dict(zip(_anchors(CHINESE_FOLDER, target), _anchors(ENGLISH_FOLDER, target), strict=False))
            token.attrSet("href", guide_address(target, english.get(anchor, anchor)))
        else:  # a file of the repository, which is not served
            del token.attrs["href"]
