"""Finding phrases in what someone typed, whatever its script, case or accents."""

import re
from functools import cache

from apps.common.text.script import fold, without_accents

_ENGLISH_ENDING = r"(?:s|es|d|ed|ing|ment|ments)?"


def normal(text: str) -> str:
    """The form in which phrases are looked for."""
    return re.sub(r"(?<=[a-z])-(?=[a-z])|\s+", " ", fold(text))


@cache
def phrases(listed: str) -> re.Pattern[str]:
    """Matches any of these comma-separated phrases, the longest first."""
    spellings = [spelling for phrase in listed.split(",") for spelling in _spellings(normal(phrase))]
    return re.compile("|".join(map(_pattern, sorted(spellings, key=len, reverse=True))))


def _spellings(phrase: str) -> list[str]:
    """Vietnamese is often typed without its marks. One syllable is then too ambiguous to go by."""
    bare = without_accents(phrase)
    return [phrase, bare] if " " in phrase and bare != phrase else [phrase]


def _pattern(phrase: str) -> str:
    if not re.match(r"[a-zà-ỹ]", phrase):
        return re.escape(phrase)
    if phrase.isascii():
        phrase = " ".join(
            f"{word.removesuffix('e')}(?:e|(?=ing))" if word.endswith("e") else word for word in phrase.split()
        )
        phrase = phrase.replace(" ", f"{_ENGLISH_ENDING} ") + _ENGLISH_ENDING
    return rf"(?<![a-zà-ỹ']){phrase}(?![a-zà-ỹ])"
