"""The passages of attached texts that best match a rule.

Each line scores for the rule's terms that it or its headings hold, a rare term for more. The terms are what the
condition names and, for less, the words of the rule's title and text. Its citations add nothing to a score.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from math import log
from types import UnionType

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.syntax import Count, Pattern
from apps.charts.conditions.vocabulary import Group, Scope
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace, Transformation
from apps.common.text.script import fold
from apps.rules.library.records import RuleRecord, SourceRef
from apps.rules.models import Source
from apps.rules.sources.full_text import Section, outline_of

_PASSAGES = 3
# A term's weight, by where in the rule it comes from.
_NAMED, _SHORTENED, _IN_TITLE, _IN_TEXT = 1.0, 0.4, 0.15, 0.1
_IN_PATTERN, _ONE_OF_MANY = 0.7, 0.5
# What it counts for, by where in the book it is found.
_IN_HEADING, _IN_LINE, _OPENING_LINE = 2.0, 1.0, 0.5
_USUAL_LENGTH = 30  # a line of this length counts in full, and a longer one, which holds more by chance, for less
_LINE_LENGTH, _CONTEXT_LENGTH, _MOST_WORDS = 100, 40, 200
_LETTERS_A_CHARACTER = 3  # those lengths are of Chinese

# Old books call some palaces by other names, and shorten stars to one character.
_OLD_NAMES = {Palace.FUQI: ("妻妾", "妻宮"), Palace.MING: ("守命", "坐命", "安命", "入命", "身命")}
_SHORT_NAMES = {
    **{star: star.zh[0] for star in Star.row("紫微 武曲 廉貞 貪狼 巨門 破軍 左輔 右弼 祿存 陀羅 火星 鈴星")},
    **{star: star.zh[1] for star in Star.row("天機 天府 天相 天梁 七殺 文昌 文曲 天魁 天鉞 天馬 擎羊 地空 地劫")},
    Star.TAIYANG: "日",
    Star.TAIYIN: "月",
}
_PERIODS = {Scope.DECADE: ("大限", "大運"), Scope.ANNUAL: ("流年", "太歲"), Scope.MONTHLY: ("流月", "斗君")}
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORDS = re.compile(rf"([{_IDEOGRAPHS}]{{2,}})|[^\W\d_{_IDEOGRAPHS}]{{3,}}")
_MARKS = re.compile(r"^(?:\s*(?:>|[-+*]\s))+|\*+|`+")

_Term = tuple[str, ...]  # its spellings, folded


@dataclass(frozen=True, slots=True)
class Passage:
    """The `text` that matches, with a little of what stands `before` and `after` it in its section.

    It `is_on_subject` if it or its headings name what the rule is about, and not only some of the rule's words.
    """

    source: Source
    section: Section
    locator: str
    is_cited: bool
    is_on_subject: bool
    before: str
    text: str
    after: str


class _Book:
    """A text as lines, each in its section. A long line is cut into several."""

    def __init__(self, text: str) -> None:
        self.outline = outline_of(text)
        placed = [
            (section, piece)
            for section in self.outline.sections
            for line in self.outline.own_lines(section)
            for piece in _pieces(_plain(line))
        ]
        self.sections, self.lines = [section for section, _ in placed], [line for _, line in placed]
        folded = [fold(line) for line in self.lines]
        self._folded, self._starts = "\n".join(folded), [0, *accumulate(len(line) + 1 for line in folded)]
        self._titles = [fold(section.title) for section in self.outline.sections]

    def lines_with(self, term: _Term) -> dict[int, float]:
        found: dict[int, float] = {}
        for match in re.finditer("|".join(map(re.escape, term)), self._folded):
            line = bisect_right(self._starts, match.start()) - 1
            held = _IN_LINE * min(1, 2 * _USUAL_LENGTH / (_USUAL_LENGTH + len(self.lines[line])))
            found.setdefault(line, held + _OPENING_LINE * (match.start() == self._starts[line]))
        return found

    def headings_with(self, term: _Term) -> set[int]:
        return {number for spelling in term for number, title in enumerate(self._titles) if spelling in title}

    def lines_under(self, number: int) -> range:
        """Those of a section and of the sections within it."""
        outer = self.outline.sections[number]
        first = bisect_left(self.sections, number, key=lambda section: section.number)
        return range(first, bisect_left(self.sections, outer.end, key=lambda section: section.start))

    def passage(self, source: Source, line: int, cited: Collection[Section], subject: Sequence[_Term]) -> Passage:
        section = self.sections[line]
        said = fold(" ".join((*(each.title for each in section.path), self.lines[line])))

        def beside(other: int) -> str:
            return self.lines[other] if 0 <= other < len(self.lines) and self.sections[other] is section else ""

        before, after, room = beside(line - 1), beside(line + 1), _CONTEXT_LENGTH * _width(self.lines[line])
        return Passage(
            source,
            section,
            self.outline.locator_of(section, source.work_zh),
            section in cited,
            all(any(spelling in said for spelling in term) for term in subject),
            before if len(before) <= room else f"…{before[-room:]}",
            self.lines[line],
            after if len(after) <= room else f"{after[:room]}…",
        )


_book = lru_cache(maxsize=32)(_Book)


def _width(line: str) -> int:
    return 1 if re.search(f"[{_IDEOGRAPHS}]", line) else _LETTERS_A_CHARACTER


def _plain(line: str) -> str:
    """Without the marks of Markdown's lists, quotations, emphasis and tables. A ruled line leaves nothing."""
    cells = (cell.strip() for cell in _MARKS.sub("", line).split("|"))
    return " · ".join(cell for cell in cells if re.search(r"[^\W_]", cell))


def _pieces(line: str) -> list[str]:
    """Cut at the ends of sentences, or failing that of phrases."""
    some = f".{{1,{_LINE_LENGTH * _width(line)}}}"
    return re.findall(f"{some}$|{some}[。！？；.!?;]|{some}[，、, ]|{some}", line)


def best_passages(
    record: RuleRecord, condition: Condition, sources: Sequence[Source], cited: Collection[SourceRef] = ()
) -> list[Passage]:
    """The best first, and from different sections while any other matches.

    The best of the sections that are `cited` goes before them, since that is the one to check.
    """
    books = [_book(source.full_text) for source in sources]
    scores = _scores(_terms(record, condition), books)
    ranked = sorted(scores, key=lambda place: (-scores[place], place))
    best_of_section: dict[Section, tuple[int, int]] = {}
    for book, line in ranked:
        best_of_section.setdefault(books[book].sections[line], (book, line))
    located = (
        book.outline.locate(ref.locator)
        for source, book in zip(sources, books, strict=True)
        for ref in cited
        if ref.source == source.pk
    )
    sections = {section for section, is_found in located if is_found}
    first = [place for section, place in best_of_section.items() if section in sections][:1]
    chosen = list(dict.fromkeys([*first, *best_of_section.values(), *ranked[:_PASSAGES]]))[:_PASSAGES]
    subject = _subject(condition)
    return [books[book].passage(sources[book], line, sections, subject) for book, line in chosen]


def _subject(condition: Condition) -> list[_Term]:
    """The names of its stars and patterns, then of its palaces. Books often leave 命宮 unsaid."""
    nodes = [node for node, _share in _required(condition.clause, 1)]

    def spellings(kinds: type | UnionType) -> _Term:
        names = (names for node in nodes if isinstance(node, kinds) for names, _weight in _names(node))
        return tuple(map(fold, chain.from_iterable(names)))

    stars, palaces = spellings(Star | Transformation | Pattern), spellings(Palace)
    return [stars, palaces] if palaces and Palace.MING not in nodes else [stars]


def _scores(terms: dict[_Term, float], books: Sequence[_Book]) -> dict[tuple[int, int], float]:
    """By book and line. A term in a heading counts for every line under it, and not again in the line."""
    total = sum(len(book.lines) for book in books)
    scores: defaultdict[tuple[int, int], float] = defaultdict(float)
    for term, weight in terms.items():
        found = [book.lines_with(term) for book in books]
        rarity = log(1 + total / (1 + sum(map(len, found))))
        for place, (book, lines) in enumerate(zip(books, found, strict=True)):
            for number in book.headings_with(term):
                lines |= dict.fromkeys(book.lines_under(number), _IN_HEADING)
            for line, counted in lines.items():
                scores[place, line] += weight * rarity * counted
    return scores


def _terms(record: RuleRecord, condition: Condition) -> dict[_Term, float]:
    terms: dict[_Term, float] = {}
    texts = record.texts.values()
    worded = (
        (_IN_TEXT, _words(part for text in texts for part in (text.short_form, text.interpretation))),
        (_IN_TITLE, _words(text.title for text in texts)),
    )
    for weight, words in worded:
        terms |= {(word,): weight for word in list(dict.fromkeys(words))[:_MOST_WORDS]}
    for node, share in _required((condition.scope, condition.clause), 1):
        for spellings, weight in _names(node):
            term = tuple(map(fold, spellings))
            terms[term] = max(terms.get(term, 0), share * weight)
    return terms


def _required(node: object, weight: float) -> Iterator[tuple[object, float]]:
    """All that a clause asks for, but nothing that it rules out. Its patterns are opened, for less."""
    yield node, weight
    if isinstance(node, Pattern):
        yield from _required(node.condition, weight * _IN_PATTERN)
    elif isinstance(node, tuple):
        for part in node:
            yield from _required(part, weight)
    elif is_dataclass(node) and not (isinstance(node, Count) and not node.least):
        is_choice = isinstance(node, Count) and len(node.of) > node.least
        for field in fields(node):
            if field.name not in ("not_", "excluded_stars"):
                yield from _required(getattr(node, field.name), weight * (_ONE_OF_MANY if is_choice else 1))


def _names(node: object) -> Iterator[tuple[Sequence[str], float]]:
    """What books call it: each term's spellings, and its weight."""
    if isinstance(node, Scope) and node in _PERIODS:
        yield _PERIODS[node], _NAMED
    elif isinstance(node, Pattern):
        yield [node.name_zh], _NAMED
    elif isinstance(node, Palace):
        names = (name for name in node.spellings if len(name) > 1 and not name.isascii())
        yield [*names, *_OLD_NAMES.get(node, ())], _NAMED
    elif isinstance(node, Transformation):
        yield [f"化{node.zh}"], _NAMED
        yield [node.zh], _SHORTENED
    elif isinstance(node, Branch | Group):
        yield [node.zh], _SHORTENED
    elif isinstance(node, Star):
        yield [node.zh], _NAMED
        if node in _SHORT_NAMES:
            yield [_SHORT_NAMES[node]], _SHORTENED


def _words(texts: Iterable[str]) -> Iterator[str]:
    """Chinese and Japanese have no spaces, so each pair of characters stands for a word."""
    for match in _WORDS.finditer(fold(" ".join(texts))):
        yield from map("".join, pairwise(match[1])) if match[1] else [match[0]]
