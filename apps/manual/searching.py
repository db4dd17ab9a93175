"""Finding the parts of the help that mention some words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import unescape

from apps.common.text.languages import Language
from apps.common.text.script import fold
from apps.manual.contents import GUIDES_BY_READER
from apps.manual.guides import Guide, guide_address, read_guide

LONGEST_QUERY = 100
_MOST_FOUND = 20
_HEADING = re.compile(r'<h\d id="([^"]*)">(.*?)</h\d>')


@dataclass(frozen=True)
class Part:
    guide: Guide
    address: str
    title: str
    lines: dict[str, str]  # each paragraph or table row, by its folded text


@dataclass(frozen=True)
class Found:
    part: Part
    excerpt: str


def search(query: str, language: Language) -> list[Found]:
    """The parts that have every word: those whose title is nearest to them first, then in the manual's order."""
    words = fold(query).split()

    def count_in(text: str) -> int:
        return sum(word in text for word in words)

    def rank(part: Part) -> tuple[int, int]:
        in_title = count_in(fold(part.title))
        return -in_title, len(part.title) if in_title else 0

    parts = [part for part in _parts(language) if count_in(_folded(part)) == len(words)]
    parts.sort(key=rank)
    return [Found(part, part.lines[max(part.lines, key=count_in)]) for part in parts[:_MOST_FOUND]]


def _folded(part: Part) -> str:
    return "\n".join([fold(part.title), *part.lines])


@cache
def _parts(language: Language) -> list[Part]:
    guides = (read_guide(name, language) for _, names in GUIDES_BY_READER for name in names)
    return [part for guide in guides for part in _parts_of(guide) if part.lines]


def _parts_of(guide: Guide) -> Iterator[Part]:
    pieces = ["", guide.title, *_HEADING.split(guide.html)]
    for anchor, title, html in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        lines = filter(None, map(_plain, re.split("</(?:p|li|tr|pre)>", html)))
        yield Part(guide, guide_address(guide.name, anchor), _plain(title), {fold(line): line for line in lines})


def _plain(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())
