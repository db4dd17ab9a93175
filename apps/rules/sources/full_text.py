"""A source's full text: attaching it, who may read it, and the section that a locator names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from django.db.models import Q, QuerySet
from markdown_it import MarkdownIt

from apps.accounts.models import User
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.rules.models import Citation, Rule, Source

MAX_LOCATOR = 200

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "text_join"])
_WHOLE = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table").disable("image")


@dataclass(eq=False, slots=True)
class Section:
    """It runs from its heading's line to `end`, and its own text from `body` to its first child."""

    number: int
    title: str
    level: int
    start: int
    body: int
    end: int
    parent: "Section | None" = None
    children: list["Section"] = field(default_factory=list)

    @property
    def path(self) -> list["Section"]:
        """From the outermost heading to this one."""
        return [*self.parent.path, self] if self.parent else []


class Outline:
    """`sections[0]` is the whole text."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self.sections = [Section(0, "", 0, 0, 0, len(self._lines))]
        for token, inline in pairwise(_BLOCKS.parse(text)):
            if token.type == "heading_open" and token.level == 0 and token.map:
                self._open(inline.content.strip("*_ "), int(token.tag[1]), *token.map)
        self._keys = [_key(section.title) for section in self.sections]

    def locate(self, locator: str) -> tuple[Section, bool]:
        """The deepest section that the locator leads to, and whether that is all of the way."""
        section = self.sections[0]
        for part in locator.split(" / ") if " / " in locator else re.split("[/／>›]", locator):
            if part.strip():
                if not (found := self._under(section, _key(part))):
                    return section, False
                section = found
        return section, True

    def locator_of(self, section: Section, work: str) -> str:
        """Its path of headings, less the work's own title where that is not needed to find it."""
        titles = [each.title for each in section.path if each.title]
        short = [*filter(None, (re.sub(rf"^{re.escape(work)}(\s+|$)", "", top) for top in titles[:1])), *titles[1:]]
        paths = (" / ".join(path) for path in (short, titles, titles[-1:]))
        fitting = [path for path in paths if len(path) <= MAX_LOCATOR]
        return next((path for path in fitting if self.locate(path) == (section, True)), fitting[0] if fitting else "")

    def own_lines(self, section: Section) -> list[str]:
        """Between its heading and the next."""
        return self._lines[section.body : section.children[0].start if section.children else section.end]

    def html(self, section: Section, *, with_children: bool) -> str:
        """Safe to show: raw HTML is escaped, and images and script addresses stay text."""
        lines = self._lines[section.body : section.end] if with_children else self.own_lines(section)
        tokens = _WHOLE.parse("\n".join(lines))
        for token in tokens:
            token.attrs.pop("style", None)  # a column's alignment, which the content policy forbids
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{max(2, min(6, int(token.tag[1]) - section.level + 1))}"
        return str(_WHOLE.renderer.render(tokens, _WHOLE.options, {}))

    def _open(self, title: str, level: int, start: int, body: int) -> None:
        parent = self.sections[-1]
        while parent.parent and parent.level >= level:
            parent.end, parent = start, parent.parent
        section = Section(len(self.sections), title, level, start, body, len(self._lines), parent)
        parent.children.append(section)
        self.sections.append(section)

    def _under(self, outer: Section, key: str) -> Section | None:
        """The outermost heading that is these words; failing that, one that holds them, as 全書 卷二 holds 卷二."""
        inner = [
            (its_key != key, section.level, section.number)
            for section, its_key in zip(self.sections[outer.number + 1 :], self._keys[outer.number + 1 :], strict=True)
            if section.start < outer.end and key in its_key
        ]
        return self.sections[min(inner)[2]] if inner else None


@lru_cache(maxsize=4)
def outline_of(text: str) -> Outline:
    return Outline(text)


def _key(title: str) -> str:
    words = " ".join(re.findall(r"\w+", fold(title)))
    return f" {words} "


MAX_TEXT_BYTES, MAX_TEXT_LINES = 2 * 2**20, 50_000


def sources_open_to(viewer: User) -> QuerySet[Source]:
    """Those whose text, if they have one, this reader may read."""
    return Source.objects.readable_by(viewer).filter(Q(is_text_private=False) | Q(owner=viewer))


def sources_with_text(viewer: User | None) -> QuerySet[Source]:
    """None for a guest, however public the source."""
    return sources_open_to(viewer).exclude(full_text="") if viewer else Source.objects.none()


def attach_text(source: Source, parts: Iterable[bytes], *, keep: bool = False) -> None:
    """The parts in order become its text, or with `keep` follow it. Raises `InputError` for the field `uploads`."""
    texts = [source.full_text] if keep else []
    size = sum(len(text.encode()) for text in texts)
    for part in parts:
        if (size := size + len(part)) > MAX_TEXT_BYTES:
            raise _too_long()
        texts.append(_decoded(part))
    whole = "\n\n".join(text.strip("\n") for text in texts if text.strip())
    if whole.count("\n") >= MAX_TEXT_LINES:
        raise _too_long()
    source.full_text = whole
    source.save(update_fields=["full_text"])


def lost_locators(source: Source, viewer: User) -> list[str]:
    """Those of the viewer's rules that lead to no section of the text."""
    cited = Citation.objects.filter(source=source, rule__in=Rule.objects.readable_by(viewer))
    locators = cited.order_by("locator").values_list("locator", flat=True).distinct()
    outline = outline_of(source.full_text)
    return [locator for locator in locators if not outline.locate(locator)[1]]


def _decoded(data: bytes) -> str:
    fault = InputError("uploads", Message(gettext_noop("This is not text in UTF-8. Save it in that encoding.")))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise fault from error
    if "\0" in text:
        raise fault
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _too_long() -> InputError:
    text = gettext_noop("A source's text is at most %(size)s MB and %(lines)s lines.")
    return InputError("uploads", Message(text, size=MAX_TEXT_BYTES >> 20, lines=MAX_TEXT_LINES))
